"""Writing CSV that is safe to open in a spreadsheet, and that the reader reads back."""

import csv
import io
import re
from collections.abc import Iterable

from c45.tables.guessing.numbers import is_number
from c45.tables.source import Cell

_FORMULA = re.compile(r"'*[=+\-@]")


def to_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Write rows as CSV. Quotes leave no doubt about the separator.

    A byte-order mark tells Excel that it is UTF-8.
    """
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(guard, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def guard(cell: Cell) -> str:
    """Make a cell safe.

    A leading apostrophe keeps a spreadsheet from running the text as a formula.
    """
    if cell is None:
        return "?"
    return f"'{cell}" if _FORMULA.match(cell) and not is_number(cell) else cell


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
