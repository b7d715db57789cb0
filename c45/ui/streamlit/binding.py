"""Making Streamlit's widgets show only a value, and report what the visitor does to it."""

from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

import streamlit as st

from c45.ui.session import per_session, session
from c45.ui.widgets import Change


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


def heard(key: str, change: Change) -> dict[str, Any]:
    """The arguments of a widget that keeps its own value, and only reports it."""
    _widgets().setdefault(key, _Widget(key, None, change)).change = change
    return {"key": key, "on_change": hear_widgets}


def hear_widgets() -> None:
    """Report every widget that has changed, and forget those that have gone.

    Streamlit calls its callbacks in no certain order, and a change must come before a press.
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
