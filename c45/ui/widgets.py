"""Streamlit's widgets, made to show only a value, and to report what the visitor does to it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any
from uuid import uuid4

import streamlit as st

from c45.document.shortening import shorten
from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.language.current import in_digits, language
from c45.learner.data import UNKNOWN_TEXT, spell
from c45.tables.guessing.numbers import typed_number
from c45.tables.source import Source
from c45.ui.internals import taken_uploads
from c45.ui.session import per_session, redraw, report, session, setting_option, visit

ASSETS = Path(__file__).parent / "assets"
PAGE_OF_COLUMNS = Phrase("Columns are shown {size} at a time, out of {total}. Start at number")
_MARKUP = re.compile(r"[#$&*+\-<=>@\[-`{-~]|[.:](?=\S)|(?<=\d)[.)](?= )")

Change = Callable[..., object]


@cache
def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def literal(text: object) -> str:
    """Escape a user's text for a place that reads Markdown."""
    # A backslash alone would leave links and arrows active; the word joiner breaks them up.
    return _MARKUP.sub("\u2060\\\\\\g<0>", " ".join(str(text).split()))


@dataclass
class _Widget:
    key: str  # Streamlit's, which is new whenever the widget is replaced
    value: Any  # the last that it was given, or that it reported
    change: Change


def _widgets() -> dict[str, _Widget]:
    return per_session("widgets", dict)


def bound(
    key: str, value: Any, change: Change, argument: str = "value", *, may_be_cleared: bool = False
) -> dict[str, Any]:
    """The arguments of a widget whose default, named `argument`, is always the true value.

    A browser may be a message behind. So a widget that shows anything else is replaced by a new
    one, and its late reports are not heard.
    """
    state = st.session_state
    widgets = _widgets()
    current = widgets[key].key if key in widgets else key
    if current not in state or state[current] != value:
        current = f"{key}--{uuid4().hex[:8]}"
    widgets[key] = _Widget(current, value, change)
    if may_be_cleared:  # Streamlit only lets a number be cleared if its default is None
        state.setdefault(current, value)
    return {"key": current, "on_change": hear_widgets, argument: None if may_be_cleared else value}


def hear_widgets() -> None:
    """Report every widget that has changed.

    One callback for each would not do. When messages come close together, Streamlit ends the
    earlier run in the middle of its callbacks, and never calls them again.
    """
    state = st.session_state
    widgets = _widgets()
    reported = session().reported  # taken now, since any use of the state can end this run
    for key, widget in list(widgets.items()):
        if widget.key not in state:
            widgets.pop(key, None)
        elif (value := state[widget.key]) != widget.value:
            widget.value = value
            reported.append(partial(widget.change, value))


def decimal_field(name: str, key: str, value: float | None, change: Change, **looks: Any) -> None:
    """Show a field for a number.

    Streamlit's takes only a point, and reads 2.500.000 as 2.5. An empty one gives None.
    """

    def read(text: str) -> None:
        number = typed_number(text, language().decimal_mark)
        if number is None and text.strip() not in ("", UNKNOWN_TEXT):
            raise C45Error(
                tr(
                    "“{text}” is not a number, so {name} has not changed.",
                    text=shorten(text, ()),
                    name=name,
                )
            )
        change(number)

    shown = "" if value is None else in_digits(spell(value))
    st.text_input(literal(name), **bound(key, shown, read), **looks)


def menu(
    label: str,
    key: str,
    titles: Mapping[Any, str | Phrase],
    value: Any,
    change: Change,
    **looks: Any,
) -> None:
    values = list(titles)
    shown = [str(title) for title in titles.values()]
    # A menu reports its option's title, so one with other titles must be a new widget.
    key = f"{key}-{hash((*values, *shown))}"
    binding = bound(key, values.index(value), lambda at: change(values[at]), "index")
    st.selectbox(label, range(len(values)), format_func=shown.__getitem__, **binding, **looks)


def button(label: str, change: Change, *arguments: Any, **looks: Any) -> None:
    def press() -> None:
        hear_widgets()  # first, since a field may have changed along with the click
        report(change, *arguments)

    st.button(label, on_click=press, **looks)


def panel(label: str, key: str, **looks: Any) -> Any:
    """A popover that knows whether it is `open`. A new label would close it."""
    key = _closed_panels().get(key, key)
    return st.popover(label, key=key, on_change=redraw, **looks)


def close_panel(key: str) -> None:
    """Close a panel by replacing it. Setting its state fails if no run has yet seen it open."""
    _closed_panels()[key] = f"{key}--{uuid4().hex[:8]}"


def _closed_panels() -> dict[str, str]:
    return per_session("closed panels", dict)


def component(name: str, code: str = "") -> Callable[..., Any]:
    """One of our own components. It is registered on use, since each server has a registry."""
    return st.components.v2.component(name, js=code or asset("forward.js"), isolate_styles=False)


def open_tab(names: dict[str, str]) -> str:
    """The key of the open tab. The caller draws only that one, below the row of names."""
    view = visit().view
    keys = {name: key for key, name in names.items()}
    current = view.tab if view.tab in names else next(iter(names))

    change = setting_option("tab")
    binding = bound(f"tabs-{view.page}", names[current], lambda name: change(keys[name]), "default")
    st.tabs(list(keys), **binding)
    return current


def field(key: str, default: Any, within: Any = None) -> dict[str, Any]:
    """The arguments of a form's field. A stored value that is not `within` these is passed over."""
    fields = visit().workspace.fields
    value = fields.get(key, default)
    if type(value) is not type(default) or (within is not None and value not in within):
        value = default
    return bound(key, value, partial(visit().workspace.set_field, key))


def choice_field(key: str, options: list[str]) -> dict[str, Any]:
    binding = field(key, options[0], options)
    binding["index"] = options.index(binding.pop("value"))
    return binding


def number_field(label: str, key: str, default: int, least: int, most: int, **looks: Any) -> int:
    binding = field(key, default, range(least, most + 1))
    return int(st.number_input(label, least, most, **binding, **looks))


def page_of(count: int, size: int, label: Phrase, key: str) -> range:
    """The positions to show, with a control for the others if they are too many for one page."""
    first = 1
    if count > size:
        words = tr(label, size=size, total=count)
        first = number_field(words, key, 1, 1, count, step=size, width=380)
    return range(count)[first - 1 : first - 1 + size]


def file_drop(label: str, name: str, receive: Change, *, is_single: bool = False) -> None:
    """An uploader that hands its files over, and is then empty again."""
    key = f"{name}-{st.session_state.setdefault(name, uuid4().hex)}"

    def take() -> None:
        sent = st.session_state.get(key) or []
        files: list[Source] = taken_uploads([sent] if is_single else sent)
        if files:
            st.session_state[name] = uuid4().hex
            visit().arrived |= {file.name for file in files}
            report(receive, files[0] if is_single else files)

    st.file_uploader(label, accept_multiple_files=not is_single, key=key, on_change=take)
