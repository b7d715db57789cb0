"""Editing cells, pasting a table, and starting one from nothing."""

import re
import zlib
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from c45.document.shortening import shorten
from c45.errors import C45Error
from c45.tables.editing import Typed, blank_table, edited
from c45.tables.formats.decoding import decode
from c45.tables.source import Overrides, Source, TextTable
from c45.ui.state import attempts
from c45.ui.state.session import session
from c45.ui.widgets import bound, page_of

ROWS_PER_PAGE = 200
COLUMNS_PER_PAGE = 30
MAX_TEXT_BYTES = 200_000


@dataclass
class Sheet:
    """Streamlit reports all edits since the grid was first drawn, so its base must stand still."""

    base: TextTable
    latest: TextTable
    rows: range
    columns: range
    key: str
    applied: object = None  # the edits that `latest` has, as Streamlit reported them


def cell_editor(table: TextTable) -> None:
    rows = page_of(len(table.lines), ROWS_PER_PAGE, "Rows", "editor-rows")
    columns = page_of(len(table.columns), COLUMNS_PER_PAGE, "Columns", "editor-columns")
    sheet: Sheet | None = st.session_state.get("sheet")
    is_current = sheet and sheet.latest is table and sheet.key in st.session_state
    if not (sheet and is_current and (sheet.rows.start, sheet.columns) == (rows.start, columns)):
        st.session_state.sheets = st.session_state.get("sheets", 0) + 1
        key = f"cells-{st.session_state.sheets}"
        sheet = st.session_state.sheet = Sheet(table, table, rows, columns, key)

    cells = {
        str(p): sheet.base.columns[p].cells[sheet.rows.start : sheet.rows.stop] for p in columns
    }
    titles = {
        str(p): st.column_config.TextColumn(shorten(table.columns[p].name, table.names))
        for p in columns
    }
    st.data_editor(
        pd.DataFrame(cells, dtype="string"),
        column_config=titles,
        num_rows="dynamic",
        hide_index=True,
        placeholder="?",
        row_height=28,
        height=28 * min(max(len(sheet.rows), 10) + 3, 18),  # another height would be another grid
        key=sheet.key,
        on_change=_apply,
        args=(sheet,),
    )


def _apply(sheet: Sheet) -> None:
    def typed(cells: dict[str, Any]) -> Typed:
        return {int(position): text for position, text in cells.items() if position.isdigit()}

    edits, first = st.session_state[sheet.key], sheet.rows.start
    # A grid also reports when it is drawn or taken away, perhaps after its table was left.
    is_news = edits != sheet.applied and (sheet.applied or any(edits.values()))
    if not is_news or sheet.latest is not attempts.as_given().table:
        return
    sheet.applied = deepcopy(dict(edits))
    changed = {first + int(row): typed(cells) for row, cells in edits["edited_rows"].items()}
    deleted = {first + row for row in edits["deleted_rows"]}
    sheet.latest = edited(sheet.base, changed, [typed(row) for row in edits["added_rows"]], deleted)
    attempts.replace_cells(sheet.latest)


def text_editor(source: Source, overrides: Overrides) -> None:
    """For a file in which no table was found: its text, to be corrected and read again."""
    if len(source.content) > MAX_TEXT_BYTES:
        st.caption("The file is too large to correct here. Correct it, and upload it again.")
        return
    try:
        text, _ = decode(source.content, overrides.encoding)
    except C45Error:
        return  # it is not text, and the banner says so
    label = "The file's text. Correct it here, or upload it again."
    typed = unsent(f"text-{zlib.crc32(source.content)}-{overrides.encoding}", text)
    st.text_area(label, height=320, **typed)
    st.button("Read it again", type="primary", on_click=_read_again, args=(typed["key"],))


def _read_again(key: str) -> None:
    if key in st.session_state:
        attempts.replace_text(st.session_state[key].encode())


def new_table_panels() -> None:
    icon = ":material/content_paste:"
    with st.popover("Paste a table", icon=icon, key="paste-panel", on_change="rerun"):
        label, typed = (
            "Copy the cells in your spreadsheet, and paste them here",
            unsent("pasted", ""),
        )
        st.text_area(label, height=200, width=420, **typed)
        st.button("Read it", type="primary", on_click=_paste, args=(typed["key"],))
    with st.popover("New table", icon=":material/add:", key="new-panel", on_change="rerun"):
        label = "Column names, with commas between and the class last"
        typed = unsent("headings", "Sky, Wind, Play")
        st.text_input(label, width=420, **typed)
        st.button("Start typing", type="primary", on_click=_start, args=(typed["key"],))


def unsent(name: str, default: str) -> dict[str, Any]:
    """Text that waits for its button. A form would lose it on another page."""
    texts = session().unsent
    return bound(name, texts.get(name, default), partial(texts.__setitem__, name))


def _paste(key: str) -> None:
    st.session_state["paste-panel"] = False
    attempts.submit_new(Source("Pasted table", st.session_state.get(key, "").encode()))


def _start(key: str) -> None:
    try:
        table = blank_table(re.split(r"[,;\t，]", st.session_state.get(key, "")))
    except C45Error as error:
        session().messages.append(str(error))
    else:
        st.session_state["new-panel"] = False
        attempts.submit_new(Source("New table", b""), table)
