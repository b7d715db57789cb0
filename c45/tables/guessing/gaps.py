"""Which marks mean a missing value, beside ? and a blank. NA can also be North America."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

from c45.learner.data import Floats, spell
from c45.tables.guessing.notices import Notice, read_as_gap
from c45.tables.guessing.numbers import GAP_LIKE, NUMERIC_GAPS, is_amount, to_number
from c45.tables.source import Overrides, TextColumn, TextTable

PROGRAMS_MARKS = ("NA", "<NA>", "nan", "NaN")  # what R and Python write for a gap


def with_gaps(
    table: TextTable, overrides: Overrides
) -> tuple[TextTable, tuple[str, ...], list[Notice]]:
    """The table without its marks, and which they were. If none are given, the file must show."""
    if (marks := overrides.missing_marks) is not None:
        columns = [without_marks(column, marks) for column in table.columns]
        return replace(table, columns=columns), tuple(marks), []
    values = {c.name: set(c.values) for c in table.columns if c.declared != "numeric"}
    shown = [mark for mark in PROGRAMS_MARKS if _is_shown_as_gap(mark, values.values())]
    columns = []
    notices = []
    used = dict.fromkeys(table.missing_marks)
    for column in table.columns:
        its = set() if column.declared else values[column.name]
        gaps = [m for m in shown if m in its and not (_is_code(m, its) or _are_numbers(its))]
        if column.name in overrides.categorical and _are_numbers(its):  # its gaps stay gaps
            gaps = sorted(its.difference(column.texts))
        columns.append(without_marks(column, gaps))
        notices += [read_as_gap(mark, column) for mark in gaps]
        used |= dict.fromkeys(gaps)
    return replace(table, columns=columns), tuple(used), notices


def without_marks(column: TextColumn, marks: Collection[str]) -> TextColumn:
    """The mark -999 also stands for -999.0."""
    numbers = {to_number(mark, ".") for mark in marks} - {None}
    values = column.values if marks else ()
    gaps = {v for v in values if v in marks or (numbers and to_number(v, ".") in numbers)}
    if not gaps:
        return column
    return column.with_values(dict.fromkeys(gaps)).without_declared(gaps)


def possible_marks(categories: Collection[str]) -> list[str]:
    """The categories of a column that may well stand for a gap."""
    alike = (each for each in categories if each.lower() in GAP_LIKE)
    return [each for each in alike if not _is_code(each, categories)]


def possible_sentinels(levels: Floats | None) -> list[str]:
    """A number such as -999, far beyond all the others."""
    if levels is None or len(levels) < 3:
        return []
    reach = 5 * max(abs(levels.item(1)), abs(levels.item(-2)))
    ends = (spell(each) for each in (levels[0], levels[-1]) if abs(each) > reach)
    return [each for each in ends if re.fullmatch("-99+|999+", each)]


def _is_shown_as_gap(mark: str, columns: Collection[set[str]]) -> bool:
    """Whether a text stands among numbers, or in two columns that have nothing else in common."""
    holding = [each for each in columns if mark in each and not _is_code(mark, each)]
    pairs = combinations(holding[:20], 2)
    return any(map(_are_numbers, holding)) or any(a & b == {mark} for a, b in pairs)


def _are_numbers(values: Collection[str]) -> bool:
    rest = [each for each in values if each.lower() not in NUMERIC_GAPS]
    return bool(rest) and all(map(is_amount, rest))


def _is_code(mark: str, values: Collection[str]) -> bool:
    """Whether a text is a real code: NA among EU and APAC, or a minus beside a plus."""
    if mark == "NA":
        codes = sum(
            bool(re.fullmatch("[A-Z]{2,5}", each)) for each in set(values) - {"NA", "YES", "NO"}
        )
        return codes > 0 and codes >= (len(values) - 1) / 2
    return mark.startswith("-") and "+" in values
