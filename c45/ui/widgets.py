"""Small helpers around Streamlit's own widgets."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

import streamlit as st

from c45.ui.state.session import session

ASSETS = Path(__file__).parent / "assets"
_MARKUP = re.compile(r"[#$&*+\-<=>@\[-`{-~]|[.:](?=\S)|(?<=\d)[.)](?= )")


@cache
def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def literal(text: object) -> str:
    """Users' text for a place that reads Markdown."""
    # A backslash alone would leave links and arrows active; the word joiner breaks them up.
    return _MARKUP.sub("\u2060\\\\\\g<0>", " ".join(str(text).split()))


def bound(key: str, value: Any, change: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments for a widget that only shows a value and reports changes to it.

    The session is the one true record. A widget that shows anything else is replaced by a new one,
    since a browser that is a message behind would report its old value as a change.
    """
    state = st.session_state
    keys = state.setdefault("widget_keys", {})
    if (current := keys.get(key, key)) not in state or state[current] != value:
        current = keys[key] = f"{key}--{uuid4().hex[:8]}"
        state[current] = value
    return {"key": current, "on_change": lambda: change(state[current])}


def component(name: str, code: str = "") -> Callable[..., Any]:
    """One of our own components. It is registered on use, since each server has a registry."""
    return st.components.v2.component(name, js=code or asset("forward.js"), isolate_styles=False)


def open_tab(page: str, names: dict[str, str]) -> str:
    """The key of the open tab. The caller draws only that one, below the row of names."""
    tabs, keys = session().tabs, {name: key for key, name in names.items()}
    current = tabs[page] if tabs.get(page) in names else next(iter(names))
    change = bound(f"tabs-{page}", names[current], lambda name: tabs.update({page: keys[name]}))
    st.tabs(list(keys), **change)
    return current


def page_of(count: int, size: int, things: str, key: str) -> range:
    """The positions to show, with a control for the others if they are too many for one page."""
    first = 1
    if count > size:
        label = f"{things} are shown {size} at a time, out of {count:,}. Start at number"
        first = st.number_input(label, 1, count, step=size, key=f"{key}-{count // size}", width=380)
    return range(count)[first - 1 : first - 1 + size]
