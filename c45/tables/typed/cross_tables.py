"""Typed counts as a table for the one reader, with a column of counts for each class."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import Phrase, listed, tr
from c45.learner.data import Floats
from c45.tables.cases import rows_of
from c45.tables.counts import counts_in
from c45.tables.finding.body import table_under
from c45.tables.finding.margins import TOTAL
from c45.tables.guessing.infer import Reading, interpret
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, Source, TextColumn, TextTable, distinct_names, narrowed
from c45.tables.typed.brackets import Lines, laid_out
from c45.tables.typed.lines import has_rows, parted

ATTRIBUTE = "A"  # if it is not named
MAX_LETTERS = 20_000
_CLASS = re.compile(r"yes|no|[-+]|pos(itive)?|neg(ative)?|(c|class) ?=? ?\w{1,3}", re.IGNORECASE)
NO_CROSS_TABLE = Phrase("A cross-table needs a row for each value, and a column for each class.")


class Corrections(NamedTuple):
    classes: Sequence[str] = ()  # the columns that hold counts; none, to guess them
    is_swapped: bool = False
    keeps_sums: bool = False


class CrossTable(NamedTuple):
    table: TextTable
    classes: tuple[str, ...]
    sums: list[str]  # a notice for each margin that was left out

    @property
    def attributes(self) -> list[TextColumn]:
        return [column for column in self.table.columns if column.name not in self.classes]

    def doubts(self) -> Iterator[str]:
        """Signs that something else was meant."""
        values = self.table.columns[0].cells
        if all(_CLASS.fullmatch(each or "") for each in values) and not any(
            map(_CLASS.fullmatch, self.classes)
        ):
            yield tr("The rows look like classes. If they are, swap the rows with the columns.")
        counts = np.nan_to_num(counts_in(self.table, self.classes))
        for row in (0, -1) if len(counts) > 2 else ():
            off = abs(2 * counts[row] - counts.sum(axis=0))
            if 0 < off.sum() < counts[row].sum() / 6 and np.count_nonzero(off) == 1:
                yield tr(
                    "{name} is nearly the sum of the others. "
                    "If it is the whole table and no branch, one count is mistyped.",
                    name=values[row] or "",
                )

    def read(self) -> Reading:
        # Each row is a branch, even where the values are numbers.
        as_values = {column.name: replace(column, declared="text") for column in self.attributes}
        columns = [as_values.get(column.name, column) for column in self.table.columns]
        table = replace(self.table, columns=columns)
        source = Source(tr("Typed counts"), b"", is_typed=True)
        return interpret(source, table, Overrides(count=self.classes, missing_marks=()))


def cross_tables(text: str, corrections: Corrections) -> list[CrossTable]:
    """Read typed counts: one cross-table, or one for each of several attributes."""
    if len(text) > MAX_LETTERS:
        raise C45Error(tr("That is too long for this box. Paste it as a table, or upload it."))
    text = narrowed(text).replace("−", "-")
    blocks = parted(text) if has_rows(text) else laid_out(text)
    if not blocks:
        raise C45Error(tr(NO_CROSS_TABLE))
    tables = [_table(lines, number) for number, lines in enumerate(blocks)]
    if corrections.is_swapped:
        tables = list(map(_swapped, tables))
    found = [_cross_table(table, corrections) for table in tables]
    splits = [each for each in found if len(each.table.lines) > 1]
    if splits and len(found) > 1:
        _check_totals(found)
    return splits or found  # beside splits, one node alone is the whole table


def _table(lines: Lines, number: int) -> TextTable:
    header, *rows = lines
    if len(rows) == 1 and len(rows[0]) == len(header) and are_amounts(rows[0]):  # one node alone
        header = ["", *header]
        rows = [["a", *rows[0]]]
    width = max(map(len, rows), default=0)
    if len(header) < width:  # its last column has no heading
        header = [*header, "Σ"]
    if len(rows) > 1 and len(rows[-1]) < width:  # a row of sums may lack its name or its last sum
        lacking = [""] * (width - len(rows[-1]))
        rows[-1] = [*lacking, *rows[-1]] if are_amounts(rows[-1]) else [*rows[-1], *lacking]
    corner = header[0] or chr(ord(ATTRIBUTE) + number)
    table = table_under([corner, *header[1:]], list(enumerate(rows, start=2)), may_trim=False)
    return replace(table, format="typed", header=None, notices=())


def _swapped(table: TextTable) -> TextTable:
    (_, *values), *rows = rows_of(table)
    names = distinct_names([ATTRIBUTE, *(row[0] or "Σ" for row in rows)])
    columns = map(TextColumn, names, [values, *(row[1:] for row in rows)])
    return replace(table, columns=list(columns), lines=range(1, len(values) + 1))


def _cross_table(table: TextTable, corrections: Corrections) -> CrossTable:
    given = [name for name in table.names[1:] if name in corrections.classes]
    numeric = list(takewhile(lambda c: are_amounts(c.cells), reversed(table.columns[1:])))[::-1]
    if len(numeric) < 2:
        raise C45Error(tr(NO_CROSS_TABLE))
    # An exercise may print each row's entropy after its counts.
    whole = list(takewhile(lambda c: not any("." in value for value in c.values), numeric))
    worked = [c.name for c in numeric[len(whole) :]] if len(whole) > 1 else []
    worked = [] if corrections.keeps_sums else worked
    table = replace(table, columns=[c for c in table.columns if c.name not in worked])
    names = _count_columns(table, [c.name for c in numeric if c.name not in worked])
    sums: list[str] = []
    if not corrections.keeps_sums:
        table, names, sums = _without_margins(table, names)
    given = [name for name in given if name in table.names]
    sums += [tr("The column {name} has fractions, so it is no class.", name=n) for n in worked]
    return CrossTable(table, tuple(given if len(given) > 1 else names), sums)


def _count_columns(table: TextTable, numeric: list[str]) -> list[str]:
    """The columns of numbers that are left once each row is told from the others, as by X, Y, Z."""
    while len(numeric) > 2:
        keys = [column.cells for column in table.columns if column.name not in numeric]
        if len(set(zip(*keys, strict=True))) == len(table.lines):
            break
        numeric = numeric[1:]
    return numeric


def _without_margins(table: TextTable, names: list[str]) -> tuple[TextTable, list[str], list[str]]:
    """Leave out a last column and a last row that are the sums of the others."""
    counts = counts_in(table, names)
    sums = []
    if len(names) > 2 and _is_sum(counts[:, -1], counts[:, :-1].T, names[-1]):
        sums.append(tr("The column {name} holds sums, so it is no class.", name=names[-1]))
        table = replace(table, columns=[c for c in table.columns if c.name != names[-1]])
        names = names[:-1]
        counts = counts[:, :-1]
    if len(counts) > 1 and _is_sum(counts[-1], counts[:-1], table.columns[0].cells[-1] or ""):
        name = table.columns[0].cells[-1] or "Σ"
        sums.append(
            tr("The row {name} holds the sums of the others, so it is no branch.", name=name)
        )
        table = table.only(range(len(counts) - 1))
    return table, names, sums


def _is_sum(last: Floats, others: Floats, name: str) -> bool:
    is_known = ~np.isnan(last)
    is_equal = np.allclose(last[is_known], np.nansum(others, axis=0)[is_known])
    if not is_equal and name.lower() in ("total", "sum", "σ", "∑"):
        raise C45Error(tr("{name} is not the sum of the other counts. Check them.", name=name))
    return is_equal and (len(others) > 1 or bool(TOTAL.fullmatch(name)))


def _check_totals(tables: Sequence[CrossTable]) -> None:
    """Attributes can only be compared on the same rows."""
    totals = [
        dict(zip(each.classes, np.nansum(counts_in(each.table, each.classes), axis=0), strict=True))
        for each in tables
    ]
    for each, its in zip(tables, totals, strict=True):
        if its.keys() != totals[0].keys() or not all(np.isclose(its[c], totals[0][c]) for c in its):
            raise C45Error(
                tr(
                    "The counts of {attributes} have different totals by class, "
                    "so they are not of the same rows. Check them, or type one at a time.",
                    attributes=listed([tables[0].table.names[0], each.table.names[0]]),
                )
            )
