"""Editing a table's cells, or the text of a file that has no table."""

import zlib
from functools import partial

from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.state import table_actions
from c45.tables.formats.decoding import decode
from c45.tables.source import Overrides, Source, TextTable
from c45.ui.forms import PAGE_OF_COLUMNS, page_of, stored
from c45.ui.session import ui, visit

ROWS_PER_PAGE = 200
COLUMNS_PER_PAGE = 30
MAX_TEXT_BYTES = 200_000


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
