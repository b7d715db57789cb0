"""Finding the table in a grid of cells that may also hold titles, gaps and notes."""

from collections.abc import Sequence
from itertools import zip_longest

from c45.errors import C45Error
from c45.tables.guessing.header import filled_positions, first_table_row, is_header
from c45.tables.guessing.numbers import is_number
from c45.tables.limits import SPARE_ROWS, check_shape
from c45.tables.saving.writing import unguard
from c45.tables.source import Cell, Row, TextColumn, TextTable, distinct_names, tidy

SAMPLE_ROWS = 200
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．－", "0123456789.-")  # from Chinese keyboards


def find_table(rows: list[Row], header: bool | None, least_columns: int = 2) -> TextTable:
    if not rows:
        raise C45Error("The file is empty.")
    notices = []
    if footer := _footer_length(rows):
        notices.append(f"The notes from line {rows[-footer][0]} down were left out.")
        rows = rows[:-footer]
    if titles := first_table_row(rows[:SAMPLE_ROWS]):
        notices.append(f"The title lines above line {rows[titles][0]} were skipped.")
        rows = rows[titles:]

    first, sample = rows[0][1], [cells for _, cells in rows[1:SAMPLE_ROWS]]
    if _has_row_names(first, sample):
        first = ["", *first]
    if header is None:
        header = is_header(first, sample)
        notices += [] if header else ["No header row was found; the first line was kept as data."]
    body = [row for row in rows[1:] if row[1] != first] if header else rows
    if repeats := len(rows) - len(body) - header:
        notices.append(f"The header is repeated {repeats} more time(s); those lines were skipped.")
    if not body:
        raise C45Error("The file has a header but no data rows.")

    check_shape(len(body), max(len(cells) for _, cells in body))
    headings = [unguard(tidy(cell)) for cell in first] if header else []
    grid = list(zip_longest(*(cells for _, cells in body), fillvalue=""))
    grid += [("",) * len(body)] * (len(headings) - len(grid))
    kept, has_notes = _table_columns(headings, grid)
    if has_notes:
        notices.append("Notes in columns beside the table were left out.")
    body_is_blank = [not any(cells[p].strip() for p in kept if p < len(cells)) for _, cells in body]
    _check_widths(body, body_is_blank, len(first), kept[-1] + 1 if kept else 0, header)
    if len(kept) < least_columns:
        raise C45Error(
            f"No table was found: line {rows[0][0]} holds only one column. A table needs an "
            "attribute and a class; check the separator."
        )

    given = [headings[p] if p < len(headings) else "" for p in kept]
    names = distinct_names(given)
    if renamed := [new for old, new in zip(given, names, strict=True) if old and old != new]:
        notices.append(f"Repeated headings were numbered: {', '.join(renamed[:10])}.")
    columns = [
        TextColumn(name, _cells(grid[p], body_is_blank), unnamed=header and not old)
        for p, old, name in zip(kept, given, names, strict=True)
    ]
    lines = [line for (line, _), blank in zip(body, body_is_blank, strict=True) if not blank]
    return TextTable(columns, lines, notices, header=header)


def to_cell(text: str) -> Cell:
    text = unguard(tidy(text))
    if not text.isascii() and is_number(narrow := text.translate(_FULL_WIDTH)):
        return narrow
    return None if text in ("", "?") else text


def _cells(column: Sequence[str], is_blank: Sequence[bool]) -> list[Cell]:
    cell_of = {text: to_cell(text) for text in set(column)}  # each spelling is tidied once
    cells = list(map(cell_of.__getitem__, column))
    return (
        [c for c, blank in zip(cells, is_blank, strict=True) if not blank]
        if any(is_blank)
        else cells
    )


def _footer_length(rows: Sequence[Row]) -> int:
    """How many last rows are notes: thinly filled, and set off from the table by a blank line."""
    widths = sorted(len(filled_positions(cells)) for _, cells in rows[:SAMPLE_ROWS])
    usual, length = widths[len(widths) * 3 // 4], 0
    for back in range(1, min(len(rows) - 2, SPARE_ROWS // 2)):
        if len(filled_positions(rows[-back][1])) > usual / 2:
            break
        if rows[-back][0] - rows[-back - 1][0] > 1:
            length = back
    return length


def _has_row_names(first: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """R writes no heading at all above its row names."""
    return (
        len(body) > 2
        and all(len(cells) == len(first) + 1 and cells[-1].strip() for cells in body)
        and len({cells[0] for cells in body}) == len(body)
        and is_header(first, [cells[1:] for cells in body])
    )


def _table_columns(
    headings: Sequence[str], grid: Sequence[Sequence[str]]
) -> tuple[list[int], bool]:
    """The positions of the table's columns, and whether anything beside them was left out."""
    fill = [sum(map(bool, map(str.strip, column))) for column in grid]
    named = {p for p, heading in enumerate(headings) if heading}
    used = [p for p in range(len(grid)) if fill[p] or p in named]
    if not used:
        return [], False
    # Empty columns divide the sheet into blocks. The first full block is the table.
    blocks = [[used[0]]]
    for position in used[1:]:
        if position > blocks[-1][-1] + 1:
            blocks.append([])
        blocks[-1].append(position)
    dense = {p for p in used if fill[p] > max(fill) / 2}
    parts = [b for b in blocks if dense & set(b) & (named or dense)] or blocks[:1]
    inside = [p for block in parts for p in block]
    anchors = [p for p in inside if p in named or p in dense] or inside
    kept = [p for p in inside if anchors[0] <= p <= anchors[-1]]
    return kept, len(kept) < len(used)


def _check_widths(
    body: Sequence[Row], is_blank: Sequence[bool], width: int, table_end: int, header: bool
) -> None:
    """A value too many or too few shifts the others into the wrong columns."""
    for (line, cells), blank in zip(body, is_blank, strict=True):
        spill = min(width, table_end)
        is_long = len(cells) > width and cells[spill].strip()
        if not blank and (is_long or len(cells) < spill):
            advice = (
                "Put quotes around a value that holds the separator."
                if is_long
                else "Write ? for a missing value."
            )
            raise C45Error(
                f"Line {line} has {len(cells)} value{'' if len(cells) == 1 else 's'} but the "
                f"{'header' if header else 'first row'} has {width}. {advice}"
            )
