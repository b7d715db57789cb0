"""Our widgets, each as Streamlit's own."""

import re
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any
from uuid import uuid4

import streamlit as st

from c45.player.script import packed
from c45.tables.source import TextTable
from c45.ui.session import report, session
from c45.ui.shell import asset
from c45.ui.streamlit.binding import bound, hear_widgets
from c45.ui.streamlit.internals import taken_uploads
from c45.ui.widgets import Box, Change, Looks, Titles, Tone, Widgets

if TYPE_CHECKING:
    from c45.document.charts import Plot

_JOINER = "\u2060"  # A backslash alone would leave links and arrows active. This breaks them up.
_MARKUP = re.compile(r"[$&*<>@\[-`{-~]|(?<=[-<>~])[-=]|(?<=www)\.|:(?=\S)", re.IGNORECASE)
_HEADING_OR_LIST = re.compile(r"^(?=#|([-+]|\d+[.)])( |$))")


class StreamlitWidgets(Widgets):
    def container(self, **looks: Looks) -> Box:
        return st.container(**looks)

    def columns(self, shares: Sequence[int], **looks: Looks) -> Sequence[Box]:
        return st.columns(shares, **looks)

    def tabs(self, names: Sequence[str], key: str, **looks: Looks) -> Sequence[Box]:
        return st.tabs(list(map(literal, names)), **looks)

    def fold(self, label: str, key: str, *, is_open: bool = False) -> Box:
        return st.expander(literal(label), is_open, key=key)

    def panel(self, label: str, key: str, **looks: Looks) -> Box:
        return st.popover(literal(label), key=key, **looks)

    def lazy_panel(
        self, label: str, key: str, *, is_needed: bool = False, **looks: Looks
    ) -> Box | None:
        panel = st.popover(literal(label), key=key, on_change=_run_again, **looks)
        return panel if panel.open or is_needed else None

    def space(self) -> None:
        st.space("stretch")

    def text(self, words: str, tone: Tone = "plain", **looks: Looks) -> None:
        if tone == "status":
            st.text(words, **looks)
        else:
            write = st.markdown if tone == "plain" else getattr(st, tone)
            write("  \n".join(map(literal, words.split("\n"))), **looks)

    def html(self, markup: str) -> None:
        st.html(markup)

    def chart(self, plot: "Plot", pick: Change | None = None) -> None:
        charts = import_module("c45.ui.streamlit.charts")  # Altair is slow to load
        charts.draw(plot, pick and partial(report, pick))

    def component(self, name: str, key: str, data: object = None) -> None:
        if name == "trees":  # their drawings are most of what a click sends, and they pack well
            data = packed({name: {"data": data}})
        mount(name, key, data)

    def button(self, label: str, action: Change, *arguments: Any, **looks: Looks) -> None:
        def press() -> None:
            hear_widgets()  # first, since a field may have changed along with the click
            report(action, *arguments)

        st.button(literal(label), on_click=press, **looks)

    def menu(
        self, label: str, key: str, titles: Titles, value: Any, change: Change, **looks: Looks
    ) -> None:
        style = looks.pop("style", "list")
        values = list(titles)
        shown = list(map(str if style == "list" else literal, titles.values()))
        at = values.index(value) if value in values else None
        # A menu reports its option's title, so one with other titles must be a new widget.
        key = f"{key}-{hash((*values, *shown))}"
        looks |= {"label": literal(label), "options": range(len(values))}
        looks["format_func"] = shown.__getitem__

        def choose(at: int | str | None) -> None:
            if isinstance(at, str):  # it was typed
                change(at)
            elif at is not None:  # after an interrupted run, a menu's closing comes as a choice
                change(values[at])

        match style:
            case "list":
                st.selectbox(**bound(key, at, choose, "index"), **looks)
            case "radio":
                st.radio(**bound(key, at, choose, "index"), **looks)
            case "segments":
                binding = bound(key, at, choose, "default")
                st.segmented_control(required=True, **binding, **looks)
            case "slider":  # Streamlit's plain slider always writes a decimal point
                st.select_slider(**bound(key, at, choose), **looks)
            case "tabs":
                name = shown[at or 0]
                st.tabs(shown, **bound(key, name, lambda new: choose(shown.index(new)), "default"))
            case "button":
                looks["on_click"] = lambda: report(choose, st.session_state[key])
                st.menu_button(key=key, **looks)

    def several(
        self,
        label: str,
        key: str,
        texts: Sequence[str],
        chosen: Sequence[str],
        change: Change,
        **looks: Looks,
    ) -> None:
        binding = bound(f"{key}-{hash(tuple(texts))}", list(chosen), change, "default")
        st.multiselect(literal(label), texts, **binding, **looks)

    def switch(self, label: str, key: str, value: bool, change: Change, **looks: Looks) -> None:
        is_checkbox = looks.pop("style", "toggle") == "checkbox"
        widget = partial(st.checkbox, wrap=True) if is_checkbox else st.toggle  # never cut short
        widget(literal(label), **bound(key, value, change), **looks)

    def field(self, label: str, key: str, value: str, change: Change, **looks: Looks) -> None:
        widget = st.text_area if "height" in looks else st.text_input
        widget(literal(label), **bound(key, value, change), **looks)

    def number(
        self,
        label: str,
        key: str,
        value: int | None,
        change: Change,
        allowed: range,
        **looks: Looks,
    ) -> None:
        widget = getattr(st, looks.pop("style", "number_input"))
        binding = bound(key, value, change, may_be_cleared=bool(looks.get("placeholder")))
        widget(literal(label), allowed[0], allowed[-1], **binding, **looks)

    def grid(self, table: TextTable, rows: range, columns: range, change: Change) -> None:
        import_module("c45.ui.streamlit.grid").draw(table, rows, columns, change)  # so is pandas

    def file(self, label: str, key: str, receive: Change, *, is_single: bool = False) -> None:
        ours = session()
        versions = ours.kept.setdefault("uploaders", {})
        version = f"{key}-{versions.setdefault(key, uuid4().hex)}"

        def take() -> None:
            sent = st.session_state.get(version) or []
            if files := taken_uploads([sent] if is_single else sent):
                del versions[key]
                ours.visit.arrived |= {file.name for file in files}
                ours.reported.append(partial(receive, files[0] if is_single else files))

        many = not is_single
        st.file_uploader(literal(label), accept_multiple_files=many, key=version, on_change=take)


def literal(text: object) -> str:
    """Escape a label. Streamlit reads nearly all as Markdown, and ours are plain text."""
    escaped = _MARKUP.sub(rf"{_JOINER}\\\g<0>", " ".join(str(text).split()))
    return _HEADING_OR_LIST.sub(_JOINER, escaped)


def _run_again() -> None:
    """Ask for a whole run, for a widget that changes nothing but what is drawn."""
    report(lambda: None)


def mount(name: str, key: str, data: object, code: str = "forward.js", **callbacks: Any) -> None:
    """Draw one of our own components. It is registered on use, since each server has a registry."""
    js = asset(f"streamlit/assets/{code}")
    component = st.components.v2.component(name, js=js, isolate_styles=False)
    # Unless the data is in a list, Streamlit loads pandas to see whether it is a DataFrame.
    component(key=key, data=[data], **callbacks)
