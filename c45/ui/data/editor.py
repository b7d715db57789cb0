"""Editing cells, pasting a table, and starting one from nothing."""

import re
import zlib
from functools import partial

from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.state import table_actions
from c45.tables.cross_tables import cross_table
from c45.tables.editing import blank_table
from c45.tables.formats.decoding import decode
from c45.tables.source import Overrides, Source, TextTable
from c45.ui.forms import PAGE_OF_COLUMNS, page_of, stored
from c45.ui.session import session, ui, visit

ROWS_PER_PAGE = 200
COLUMNS_PER_PAGE = 30
MAX_TEXT_BYTES = 200_000
TABLES_TYPED = "tables typed"
HEADINGS = Phrase("Sky, Wind, Play")
COUNTS = Phrase("Wind: Weak [6 yes, 2 no], Strong [3 yes, 3 no]")


def cell_editor(table: TextTable) -> None:
    label = Phrase("Rows are shown {size} at a time, out of {total}. Start at number")
    rows = page_of(len(table.lines), ROWS_PER_PAGE, label, "editor-rows")
    columns = page_of(len(table.columns), COLUMNS_PER_PAGE, PAGE_OF_COLUMNS, "editor-columns")
    ui.grid(table, rows, columns, partial(table_actions.replace_cells, visit()))


def text_editor(source: Source, overrides: Overrides) -> None:
    """Offer the text of a file in which no table was found, to be corrected and read again."""
    if len(source.content) > MAX_TEXT_BYTES:
        ui.text(
            tr("The file is too large to correct here. Correct it, and upload it again."), "caption"
        )
        return
    try:
        text, _ = decode(source.content, overrides.encoding)
    except C45Error:
        return  # it is not text, and the banner says so
    label = tr("The file's text. Correct it here, or upload it again.")
    key = f"text-{zlib.crc32(source.content)}-{overrides.encoding}"
    ui.field(label, *stored(key, text), height=320)
    ui.button(tr("Read it again"), _read_again, key, text, type="primary")


def _read_again(key: str, text: str) -> None:
    table_actions.replace_text(visit(), visit().workspace.fields.pop(key, text))


def new_table_panels() -> None:
    count = session().kept.get(TABLES_TYPED, 0)  # each gives the panels new keys, which closes them
    with ui.panel(tr("Paste a table"), f"paste-panel-{count}", icon=":material/content_paste:"):
        label = tr("Copy the cells in your spreadsheet, and paste them here")
        ui.field(label, *stored("pasted", ""), height=200, width=420)
        ui.button(tr("Read it"), _paste, type="primary")
    with ui.panel(tr("New table"), f"new-panel-{count}", icon=":material/add:"):
        label = tr("Column names, with commas between and the class last")
        ui.field(label, *stored("headings", tr(HEADINGS)), width=420)
        ui.button(tr("Start typing"), _start, type="primary")
        label = tr("Or type only counts: a cross-table, or each branch's counts by class")
        ui.field(label, *stored("counts", ""), height=122, width=420, placeholder=tr(COUNTS))
        ui.button(tr("Use these counts"), _count)


def _paste() -> None:
    """The text now belongs to its table, so the box is empty for the next."""
    fields = visit().workspace.fields
    _submit(tr("Pasted table"), fields.get("pasted", "").encode())
    fields.pop("pasted", None)


def _start() -> None:
    names = re.split(r"[,;\t，]", visit().workspace.fields.get("headings", tr(HEADINGS)))
    _submit(tr("New table"), b"", blank_table(names))


def _count() -> None:
    table = cross_table(visit().workspace.fields.get("counts") or tr(COUNTS))
    _submit(tr("Typed counts"), b"", table)


def _submit(name: str, content: bytes, table: TextTable | None = None) -> None:
    table_actions.submit_new(visit(), Source(name, content, is_typed=True), table)
    session().kept[TABLES_TYPED] = session().kept.get(TABLES_TYPED, 0) + 1
