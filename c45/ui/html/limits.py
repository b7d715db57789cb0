"""What a browser cannot do, and the tables that would keep it busy for too long."""

import base64
from typing import Any

from c45.errors import C45Error
from c45.language import counted, tr
from c45.progress import Progress
from c45.tables.attempt import Refused, attempt
from c45.tables.guessing.infer import Reading
from c45.tables.limits import BROWSER_BYTES, BROWSER_CELLS, BROWSER_ROWS, MEGABYTE
from c45.tables.reader import read_table
from c45.tables.source import Overrides, Source, TextTable

# These need a library that has no version for browsers, or they make files in such a format.
LACKS = ("docx", "xlsx", "png", "homework", "exam", "marking", "site")


def files_in(sent: list[dict[str, Any]]) -> list[Source]:
    """The files that the browser has read. It sends only the name of one that is too large."""
    if any(each["content"] is None for each in sent):
        raise C45Error(
            tr(
                "This page takes files of up to {most} MB. For a larger table, use the c45 app.",
                most=BROWSER_BYTES // MEGABYTE,
            )
        )
    return [Source(each["name"], base64.b64decode(each["content"])) for each in sent]


def attempt_within_limits(
    source: Source, overrides: Overrides, table: TextTable | None, progress: Progress
) -> Reading | Refused:
    try:
        table = table or read_table(source, overrides)
    except C45Error as error:
        return Refused(None, str(error))
    if len(table.lines) > BROWSER_ROWS or table.cell_count > BROWSER_CELLS:
        problem = tr(
            "It has {rows} and {columns}, "
            "and this page takes up to {most_rows} rows and {most_cells} cells. "
            "Keep a sample of the rows, or use the c45 app.",
            rows=counted.rows(len(table.lines)),
            columns=counted.columns(len(table.columns)),
            most_rows=BROWSER_ROWS,
            most_cells=BROWSER_CELLS,
        )
        return Refused(table, problem)
    return attempt(source, overrides, table, progress)
