"""Editing cells, pasting a table, and starting one from nothing."""

import re
import zlib
from copy import deepcopy
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import pandas as pd
import streamlit as st

from c45.document.shortening import shorten
from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.state import table_actions
from c45.tables.cross_tables import cross_table
from c45.tables.editing import TypedCells, blank_table, edited
from c45.tables.formats.decoding import decode
from c45.tables.source import Overrides, Source, TextTable
from c45.ui.session import report, visit
from c45.ui.widgets import PAGE_OF_COLUMNS, button, close_panel, field, page_of, panel

ROWS_PER_PAGE = 200
COLUMNS_PER_PAGE = 30
MAX_TEXT_BYTES = 200_000
HEADINGS = Phrase("Sky, Wind, Play")
COUNTS = Phrase("Wind: Weak [6 yes, 2 no], Strong [3 yes, 3 no]")


@dataclass
class Grid:
    """The editor's cells.

    Streamlit reports all edits since they were first drawn, so the base must stand still.
    """

    base: TextTable
    latest: TextTable
    rows: range
    columns: range
    key: str
    applied: object = None  # the edits that `latest` has, as Streamlit reported them


def cell_editor(table: TextTable) -> None:
    label = Phrase("Rows are shown {size} at a time, out of {total}. Start at number")
    rows = page_of(len(table.lines), ROWS_PER_PAGE, label, "editor-rows")
    columns = page_of(len(table.columns), COLUMNS_PER_PAGE, PAGE_OF_COLUMNS, "editor-columns")
    grid: Grid | None = st.session_state.get("grid")
    is_current = grid and grid.latest is table and grid.key in st.session_state
    if not (grid and is_current and (grid.rows.start, grid.columns) == (rows.start, columns)):
        key = f"cells-{uuid4().hex}"
        grid = st.session_state.grid = Grid(table, table, rows, columns, key)

    cells = {}
    titles = {}
    for at in columns:
        cells[str(at)] = grid.base.columns[at].cells[grid.rows.start : grid.rows.stop]
        titles[str(at)] = st.column_config.TextColumn(shorten(table.names[at], table.names))
    st.data_editor(
        pd.DataFrame(cells, dtype="string"),
        column_config=titles,
        num_rows="dynamic",
        hide_index=True,
        placeholder="?",
        row_height=28,
        height=28 * min(max(len(grid.rows), 10) + 3, 18),  # another height would be another grid
        key=grid.key,
        on_change=lambda: report(_apply, grid, deepcopy(dict(st.session_state[grid.key]))),
    )


def _apply(grid: Grid, edits: dict[str, Any]) -> None:
    def typed(cells: dict[str, Any]) -> TypedCells:
        return {int(position): text for position, text in cells.items() if position.isdigit()}

    first = grid.rows.start
    # A grid also reports when it is drawn or taken away, perhaps after its table was left.
    is_news = edits != grid.applied and (grid.applied or any(edits.values()))
    if not is_news or grid.latest is not table_actions.as_given(visit()).table:
        return
    grid.applied = edits
    changed = {first + int(row): typed(cells) for row, cells in edits["edited_rows"].items()}
    deleted = {first + row for row in edits["deleted_rows"]}
    grid.latest = edited(grid.base, changed, [typed(row) for row in edits["added_rows"]], deleted)
    table_actions.replace_cells(visit(), grid.latest)


def text_editor(source: Source, overrides: Overrides) -> None:
    """Offer the text of a file in which no table was found, to be corrected and read again."""
    if len(source.content) > MAX_TEXT_BYTES:
        st.caption(tr("The file is too large to correct here. Correct it, and upload it again."))
        return
    try:
        text, _ = decode(source.content, overrides.encoding)
    except C45Error:
        return  # it is not text, and the banner says so
    label = tr("The file's text. Correct it here, or upload it again.")
    key = f"text-{zlib.crc32(source.content)}-{overrides.encoding}"
    st.text_area(label, height=320, **field(key, text))
    button(tr("Read it again"), _read_again, key, text, type="primary")


def _read_again(key: str, text: str) -> None:
    table_actions.replace_text(visit(), visit().workspace.fields.pop(key, text))


def new_table_panels() -> None:
    with panel(tr("Paste a table"), "paste-panel", icon=":material/content_paste:"):
        label = tr("Copy the cells in your spreadsheet, and paste them here")
        st.text_area(label, height=200, width=420, **field("pasted", ""))
        button(tr("Read it"), _paste, type="primary")
    with panel(tr("New table"), "new-panel", icon=":material/add:"):
        label = tr("Column names, with commas between and the class last")
        st.text_input(label, width=420, **field("headings", tr(HEADINGS)))
        button(tr("Start typing"), _start, type="primary")
        label = tr("Or type only counts: a cross-table, or each branch's counts by class")
        st.text_area(label, width=420, placeholder=tr(COUNTS), **field("counts", ""))
        button(tr("Use these counts"), _count)


def _paste() -> None:
    """The text now belongs to its table, so the box is empty for the next."""
    fields = visit().workspace.fields
    source = Source(tr("Pasted table"), fields.get("pasted", "").encode(), is_typed=True)
    table_actions.submit_new(visit(), source)
    fields.pop("pasted", None)
    close_panel("paste-panel")


def _start() -> None:
    names = re.split(r"[,;\t，]", visit().workspace.fields.get("headings", tr(HEADINGS)))
    table_actions.submit_new(
        visit(), Source(tr("New table"), b"", is_typed=True), blank_table(names)
    )
    close_panel("new-panel")


def _count() -> None:
    table = cross_table(visit().workspace.fields.get("counts") or tr(COUNTS))
    table_actions.submit_new(visit(), Source(tr("Typed counts"), b"", is_typed=True), table)
    close_panel("new-panel")
