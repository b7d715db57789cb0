"""Writing HTML elements."""

from html import escape
from typing import Any

from c45.ui.widgets import Looks


def tag(name: str, *inside: str, **attributes: object) -> str:
    """Write an element. What is `inside` is HTML already, and the attributes are escaped here."""
    ending = "" if name == "input" else f"{''.join(inside)}</{name}>"
    return opening(name, **attributes) + ending


def opening(name: str, **attributes: object) -> str:
    """Write a start tag. Here `class` is spelled `class_`, and `aria-label` is `aria_label`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{name}{written}>"


def typing_box(label: str, looks: Looks) -> dict[str, Any]:
    """The attributes of a box to type in. A phone must not correct what is typed."""
    plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    return plain | {"aria_label": label, "placeholder": looks.get("placeholder")}
