"""Finding the table on a sheet: its margins go, its header is found, and its body is cut out."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import listed, tr
from c45.tables.finding.body import table_under, to_cell
from c45.tables.finding.header import SAMPLE_ROWS, is_header, split_header
from c45.tables.finding.margins import trimmed
from c45.tables.finding.orange import orange_table
from c45.tables.guessing.numbers import is_amount
from c45.tables.source import Cell, Overrides, Row, TextTable

_BEFORE_COMMENT = re.compile(r"(.+?) (?:#|//)(?!\d)")  # "Lot #5" is a name


class CaseHeader(NamedTuple):
    """What the training table knows of the header of a file of cases."""

    is_header: Callable[[Sequence[str]], bool]  # of a first row
    is_class: Callable[[str], bool]  # of a heading


ForCases = CaseHeader | None  # None for a table to learn from


def find_table(rows: list[Row], overrides: Overrides, for_cases: ForCases = None) -> TextTable:
    if not rows:
        raise C45Error(tr("The file is empty."))
    if overrides.trim and overrides.header is not False and (table := orange_table(rows)):
        return table
    rows, notices = trimmed(rows) if overrides.trim else (rows, [])

    line, first = rows[0]
    sample = [cells for _, cells in rows[1:SAMPLE_ROWS]]
    if overrides.header is not False and _has_row_names(first, sample):
        first = ["", *first]
        rows[0] = line, first
    has_header = overrides.header
    if has_header is None:
        has_header = for_cases.is_header(first) if for_cases else is_header(first, sample)
    headings, body, skipped = split_header(rows, overrides.trim) if has_header else (None, rows, [])

    if for_cases and headings and all(len(cells) == len(headings) - 1 for _, cells in body):
        headings = [each for each in headings if not for_cases.is_class(each)]  # it is to be found
    table = table_under(headings, body, overrides.trim)
    if len(table.columns) < (1 if for_cases else 2):
        raise C45Error(
            tr(
                "No table was found: line {line} holds only one column. "
                "A table needs an attribute and a class; check the separator.",
                line=str(line),
            )
        )
    if overrides.header is None and not has_header:
        notices.append(tr("No header row was found; the first line was kept as data."))
    twice = [c.name for c in table.columns if c.name in c.cells[:SAMPLE_ROWS]]
    twice = [name for name in twice if not is_amount(name)]
    if twice and overrides.header is None and not for_cases:
        skipped.append(
            tr(
                "Line {line} is the header, though the rows also have {headings} as values.",
                line=str(line),
                headings=listed(twice),
            )
        )
    table = replace(table, notices=[*notices, *skipped, *table.notices])
    return _without_stops(_without_comments(table)) if overrides.trim else table


def _has_row_names(first: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Whether the first column has R's row names.

    R writes no heading at all above its row names.
    """
    return (
        len(body) > 2
        and all(len(cells) == len(first) + 1 and cells[-1].strip() for cells in body)
        and len({cells[0] for cells in body}) == len(body)
        and is_header(first, [cells[1:] for cells in body])
    )


def _without_comments(table: TextTable) -> TextTable:
    """Remove comments from the ends of the rows, if one follows a number or a known value."""
    values = set(table.columns[-1].values)
    bare = {v: to_cell(found[1]) for v in values if (found := _BEFORE_COMMENT.match(v))}
    if not any(each in values or is_amount(each) for each in bare.values() if each):
        return table
    return _with_row_ends(table, bare, tr("A comment at the end of a row was dropped."))


def _without_stops(table: TextTable) -> TextTable:
    """Remove full stops from the ends of the rows.

    C4.5's rows may end in a full stop: all of them, or those that came from another file.
    """
    values = set(table.columns[-1].values)
    bare = {v: to_cell(v[:-1]) for v in values if v.endswith(".") and v.strip(".")}
    are_abbreviations = any(re.search(r"\.[^\W\d]", value) for value in bare)
    if not (
        values & set(bare.values()) or (bare and len(bare) == len(values) and not are_abbreviations)
    ):
        return table
    return _with_row_ends(table, bare, tr("A full stop at the end of a row was dropped."))


def _with_row_ends(table: TextTable, new: dict[str, Cell], notice: str) -> TextTable:
    """The table with some values of its last column replaced."""
    *others, last = table.columns
    return replace(
        table, columns=[*others, last.with_values(new)], notices=[*table.notices, notice]
    )
