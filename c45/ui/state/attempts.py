"""Trying to read a visitor's table. A failure leaves the current table in place."""

from dataclasses import replace
from typing import Any

import streamlit as st

from c45.errors import C45Error
from c45.tables.guessing.infer import Reading, interpret
from c45.tables.reader import read_table
from c45.tables.source import Overrides, Source, TextTable
from c45.ui.state.session import Draft, session

FILE_GUESSES = {"encoding", "separator", "header", "sheet"}


def in_hand() -> Reading | Draft:
    """The table that corrections and edits apply to."""
    return session().draft or session().reading


def submit(
    source: Source, overrides: Overrides, table: TextTable | None = None, *, is_new: bool = False
) -> None:
    """Callbacks cannot draw, so the reading is left to `read_submitted`, which shows a spinner."""
    st.session_state.submitted = (source, overrides, table, is_new)


def read_submitted() -> None:
    if "submitted" not in st.session_state:
        return
    visitor, (source, overrides, table, is_new) = session(), st.session_state.submitted
    is_new = visitor.draft.is_new if visitor.draft and not is_new else is_new
    with st.spinner("Reading the table…"):
        try:
            table = table or read_table(source, overrides)
            visitor.use_own(interpret(source, table, overrides), is_new=is_new)
        except C45Error as error:
            visitor.draft = Draft(source, overrides, table, str(error), is_new)
        del st.session_state.submitted


def correct(name: str, value: Any) -> None:
    """Override one guess."""
    held = in_hand()
    if name in FILE_GUESSES:  # the columns may change, so what was said of them is dropped
        fresh = Overrides(**{each: getattr(held.overrides, each) for each in FILE_GUESSES})
        submit(held.source, replace(fresh, **{name: value}))
    else:
        submit(_own_source(held), replace(held.overrides, **{name: value}), held.table)


def set_use(column: str, use: str) -> None:
    """`use` is "categorical", "numeric" or "ignore"."""
    held = in_hand()
    lists: dict[str, Any] = {
        each: tuple(name for name in getattr(held.overrides, each) if name != column)
        + (column,) * (each == use)
        for each in ("categorical", "numeric", "ignore")
    }
    submit(_own_source(held), replace(held.overrides, **lists), held.table)


def replace_cells(table: TextTable) -> None:
    held = in_hand()
    submit(replace(_own_source(held), content=b""), held.overrides, table)


def _own_source(held: Reading | Draft) -> Source:
    """Changing a bundled table makes a copy of it."""
    visitor = session()
    if visitor.draft or visitor.is_own:
        return held.source
    return replace(held.source, name=f"{visitor.title} (your copy)")
