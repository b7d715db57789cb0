"""Streamlit's grid, for editing a table's cells."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

import pandas as pd
import streamlit as st

from c45.document.shortening import shorten
from c45.state import table_actions
from c45.tables.editing import TypedCells, edited
from c45.tables.source import TextTable
from c45.ui.session import visit
from c45.ui.streamlit.binding import heard
from c45.ui.widgets import Change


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


def draw(table: TextTable, rows: range, columns: range, change: Change) -> None:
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
        as_frame(cells),
        column_config=titles,
        num_rows="dynamic",
        hide_index=True,
        placeholder="?",
        row_height=28,
        height=28 * min(max(len(grid.rows), 10) + 3, 18),  # another height would be another grid
        **heard(grid.key, partial(_apply, grid, change)),
    )


def as_frame(cells: Mapping[str, Sequence[str | None]]) -> pd.DataFrame:
    return pd.DataFrame(cells, dtype="string")


def _apply(grid: Grid, change: Change, edits: Mapping[str, Any]) -> None:
    def typed(cells: dict[str, Any]) -> TypedCells:
        return {int(position): text for position, text in cells.items() if position.isdigit()}

    first = grid.rows.start
    # A grid also reports when it is drawn or taken away, perhaps after its table was left.
    is_news = edits != grid.applied and (grid.applied or any(edits.values()))
    if not is_news or grid.latest is not table_actions.as_given(visit()).table:
        return
    grid.applied = deepcopy(dict(edits))
    changed = {first + int(row): typed(cells) for row, cells in edits["edited_rows"].items()}
    deleted = {first + row for row in edits["deleted_rows"]}
    grid.latest = edited(grid.base, changed, [typed(row) for row in edits["added_rows"]], deleted)
    change(grid.latest)
