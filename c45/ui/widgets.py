"""Small helpers around Streamlit's own widgets."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any, cast
from uuid import uuid4

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from c45.tables.source import Source
from c45.ui.state.session import session

ASSETS = Path(__file__).parent / "assets"
PAGE_IS_STALE = "page-is-stale"
_MARKUP = re.compile(r"[#$&*+\-<=>@\[-`{-~]|[.:](?=\S)|(?<=\d)[.)](?= )")


@cache
def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def literal(text: object) -> str:
    """Users' text for a place that reads Markdown."""
    # A backslash alone would leave links and arrows active; the word joiner breaks them up.
    return _MARKUP.sub("\u2060\\\\\\g<0>", " ".join(str(text).split()))


def bound(
    key: str,
    value: Any,
    change: Callable[[Any], object],
    *,
    among: Iterable[Any] | None = None,
    argument: str = "value",
    may_be_cleared: bool = False,
) -> dict[str, Any]:
    """Arguments for a widget that only shows a value, and reports what the visitor does to it.

    The session is the one true record, and a browser may be a message behind. So the value is
    always the widget's default, as `argument` or as an index `among` its options. And a widget that
    shows anything else is replaced by a new one, so that its late reports are not heard.
    """
    state = st.session_state
    shown = state.setdefault("widgets", {})  # by `key`: the widget's own key, and its value
    if (current := shown.get(key, (key,))[0]) not in state or state[current] != value:
        current = f"{key}--{uuid4().hex[:8]}"
    shown[key] = current, value

    def report() -> None:
        # Streamlit takes the last word of a widget that has gone for a change.
        if current in state and shown[key][0] == current and shown[key][1] != state[current]:
            shown[key] = current, state[current]
            change(state[current])
            page_changed()

    default = {argument: value}
    if may_be_cleared:  # Streamlit only lets a number be cleared if its default is None
        state.setdefault(current, value)
        default = {argument: None}
    if among is not None:
        default = {"index": None if value is None else list(among).index(value)}
    return {"key": current, "on_change": report, **default}


def page_changed() -> None:
    """A report may come with a request of the player's, and then only the player is run."""
    st.session_state[PAGE_IS_STALE] = True


def component(name: str, code: str = "") -> Callable[..., Any]:
    """One of our own components. It is registered on use, since each server has a registry."""
    return st.components.v2.component(name, js=code or asset("forward.js"), isolate_styles=False)


def open_tab(page: str, names: dict[str, str]) -> str:
    """The key of the open tab. The caller draws only that one, below the row of names."""
    tabs, keys = session().tabs, {name: key for key, name in names.items()}
    current = tabs[page] if tabs.get(page) in names else next(iter(names))
    change = bound(
        f"tabs-{page}",
        names[current],
        lambda name: tabs.update({page: keys[name]}),
        argument="default",
    )
    st.tabs(list(keys), **change)
    return current


def page_of(count: int, size: int, things: str, key: str) -> range:
    """The positions to show, with a control for the others if they are too many for one page."""
    first = 1
    if count > size:
        label = f"{things} are shown {size} at a time, out of {count:,}. Start at number"
        binding = remembered(key, 1, most=count)
        first = st.number_input(label, 1, count, step=size, width=380, **binding)
    return range(count)[first - 1 : first - 1 + size]


def remembered(
    key: str, default: Any, among: Iterable[Any] | None = None, most: int | None = None
) -> dict[str, Any]:
    """`bound`, for a control whose value has no other home."""
    fields = session().fields
    value = fields.get(key, default)
    value = value if most is None else min(value, most)
    return bound(key, value, partial(fields.__setitem__, key), among=among)


def file_drop(
    label: str, name: str, receive: Callable[[list[Source]], object], *, is_single: bool = False
) -> None:
    """An uploader that hands its files over, and is then empty again."""
    key = f"{name}-{st.session_state.setdefault(name, uuid4().hex)}"

    def take() -> None:
        sent = st.session_state.get(key) or []
        # Until it is replaced, the uploader goes on reporting the files that were freed.
        files = [each for each in ([sent] if is_single else sent) if isinstance(each, UploadedFile)]
        if files and (context := get_script_run_ctx()):
            store = cast(MemoryUploadedFileManager, context.uploaded_file_mgr)
            st.session_state[name] = uuid4().hex
            receive([Source(file.name, file.getvalue()) for file in files])
            page_changed()
            for file in files:  # or Streamlit would hold the bytes until the session ends
                store.remove_file(context.session_id, file.file_id)

    st.file_uploader(label, accept_multiple_files=not is_single, key=key, on_change=take)
