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


def table_being_edited() -> Reading | Draft:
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
    edited = table_being_edited()
    if name in FILE_GUESSES:  # the columns may change, so what was said of them is dropped
        fresh = Overrides(**{each: getattr(edited.overrides, each) for each in FILE_GUESSES})
        submit(edited.source, replace(fresh, **{name: value}))
    else:
        submit(_own_source(edited), replace(edited.overrides, **{name: value}), edited.table)


def set_use(column: str, use: str) -> None:
    """`use` is "categorical", "numeric" or "ignore"."""
    edited = table_being_edited()
    lists: dict[str, Any] = {
        each: tuple(name for name in getattr(edited.overrides, each) if name != column)
        for each in ("categorical", "numeric", "ignore")
    }
    lists[use] += (column,)
    submit(_own_source(edited), replace(edited.overrides, **lists), edited.table)


def replace_cells(table: TextTable) -> None:
    edited = table_being_edited()
    submit(replace(_own_source(edited), content=b""), edited.overrides, table)


def _own_source(edited: Reading | Draft) -> Source:
    """Changing a bundled table makes a copy of it."""
    visitor = session()
    if visitor.draft or visitor.is_own:
        return edited.source
    return replace(edited.source, name=f"{visitor.title} (your copy)")
