"""Finding the table in a grid of cells that may also hold titles, gaps and notes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from c45.errors import C45Error
from c45.plurals import count_of
from c45.tables.formats.orange import orange_declarations
from c45.tables.guessing.header import is_header
from c45.tables.guessing.margins import SAMPLE_ROWS, one_header, trimmed
from c45.tables.guessing.notices import some
from c45.tables.guessing.numbers import is_amount
from c45.tables.limits import check_shape
from c45.tables.saving.writing import unguard
from c45.tables.source import (
    Cell,
    Overrides,
    Row,
    TextColumn,
    TextTable,
    distinct_names,
    narrowed,
    tidy,
)

# For a file of cases, which may have one column: whether this first row is a header.
HeaderTest = Callable[[Sequence[str]], bool] | None


def find_table(rows: list[Row], overrides: Overrides, for_cases: HeaderTest = None) -> TextTable:
    if not rows:
        raise C45Error("The file is empty.")
    may_trim = overrides.trim and overrides.header is not False
    if may_trim and (orange := orange_declarations(rows[:SAMPLE_ROWS])):
        return orange.applied_to(_table([rows[0], *rows[1 + orange.rows :]], True, [], for_cases))
    rows, notices = trimmed(rows) if overrides.trim else (rows, [])
    (line, first), sample = rows[0], [cells for _, cells in rows[1:SAMPLE_ROWS]]
    if overrides.header is not False and _has_row_names(first, sample):
        rows[0] = line, (first := ["", *first])
    if (header := overrides.header) is None:
        header = for_cases(first) if for_cases else is_header(first, sample)
        notices += [] if header else ["No header row was found; the first line was kept as data."]
    if header and may_trim:
        rows, skipped = one_header(rows)
        notices += skipped
    table = _table(rows, header, notices, for_cases)
    if header and overrides.header is None and not for_cases:
        twice = [
            c.name
            for c in table.columns
            if c.name in c.cells[:SAMPLE_ROWS] and not is_amount(c.name)
        ]
        if twice:
            notices.append(
                f"Line {line} is the header, though the rows also have {some(twice)} as values."
            )
    return _without_stops(replace(table, notices=notices)) if overrides.trim else table


def _table(
    rows: Sequence[Row], header: bool, notices: list[str], for_cases: HeaderTest
) -> TextTable:
    """It adds to the notices."""
    first = rows[0][1]
    body = [row for row in rows[1:] if row[1] != first] if header else rows
    if repeats := len(rows) - len(body) - header:
        notices.append(
            f"The header is repeated, and was skipped, on {count_of(repeats, 'more line')}."
        )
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
    if len(kept) < (1 if for_cases else 2):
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
    if not text.isascii() and is_amount(narrow := narrowed(text)):
        return narrow
    return None if text in ("", "?", "？") else text


def _cells(column: Sequence[str], is_blank: Sequence[bool]) -> list[Cell]:
    cell_of = {text: to_cell(text) for text in set(column)}  # each spelling is tidied once
    cells = list(map(cell_of.__getitem__, column))
    return (
        [c for c, blank in zip(cells, is_blank, strict=True) if not blank]
        if any(is_blank)
        else cells
    )


def _without_stops(table: TextTable) -> TextTable:
    """C4.5's rows may end in a full stop: all of them, or those that came from another file."""
    *others, last = table.columns
    values = set(filter(None, last.cells))
    bare = {v: to_cell(v[:-1]) for v in values if v.endswith(".") and v.strip(".")}
    are_abbreviations = any(re.search(r"\.[^\W\d]", value) for value in bare)
    if not (
        values & set(bare.values()) or (bare and len(bare) == len(values) and not are_abbreviations)
    ):
        return table
    last = last._replace(cells=[cell and bare.get(cell, cell) for cell in last.cells])
    notices = [*table.notices, "A full stop at the end of a row was dropped."]
    return replace(table, columns=[*others, last], notices=notices)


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
                f"Line {line} has {count_of(len(cells), 'value')} but the "
                f"{'header' if header else 'first row'} has {width}. {advice}"
            )
