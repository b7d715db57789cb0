"""Tables that say how often each row occurs: in one column, or in one for each class."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from c45.errors import C45Error
from c45.language import Phrase, tr
from c45.learner.data import Floats, spell
from c45.tables.guessing.notices import Notice, about_numbers
from c45.tables.guessing.numbers import fitting_marks
from c45.tables.guessing.quantities import Quantities
from c45.tables.limits import check_shape
from c45.tables.source import TextColumn, TextTable, distinct_names

FEW_BRANCHES = 6
MAX_TOTAL = 1e12
COUNT_HINT = Phrase("If {columns} says how often each row occurs, name it as the count column.")
_COUNT_NAME = re.compile(r"counts?|freq(uency)?|instances|occurrences", re.IGNORECASE)
_SHORT_COUNT_NAME = re.compile(r"n|nn|cnt|cases|rows|times|anzahl|frecuencia|人数", re.IGNORECASE)


def possible_counts(table: TextTable) -> list[str]:
    """The columns of whole numbers that are named like counts. They are only ever offered."""
    last = table.columns[-1]  # elsewhere, N may well be nitrogen
    named = [c for c in table.columns if _COUNT_NAME.fullmatch(c.name)]
    named += [last] if _SHORT_COUNT_NAME.fullmatch(last.name) else []
    if table.count:
        return []
    return [c.name for c in named if all(cell and cell.isdecimal() for cell in c.cells)]


def cross_table_hint(table: TextTable) -> list[Notice]:
    """A hint for a table of a few different names, each followed by two or more whole numbers."""
    first, *others = table.columns
    is_small = len(others) > 1 and len(first.values) == len(table.lines) <= FEW_BRANCHES
    if not is_small or not all(value.isdecimal() for column in others for value in column.values):
        return []
    hint = Phrase("If {columns} count the rows of each class, name them all as count columns.")
    return [Notice(hint, column.name) for column in others]


def with_counts(
    table: TextTable,
    names: Sequence[str] | None,
    decimal: str | None = None,
    target: str | None = None,
) -> tuple[TextTable, list[Notice]]:
    """The table with at most one column of counts, all above 0. None: as the file says."""
    names = ([table.count] if table.count else []) if names is None else list(dict.fromkeys(names))
    if not names:
        return replace(table, count=None), []
    others = [column for column in table.columns if column.name not in names]
    counted = [table.column(name) for name in names]
    quantities = Quantities(table, decimal or _mark_of_thousands(counted, table))
    counts = counts_in(table, names, quantities.decimal)
    notices = [
        notice
        for column in counted
        for notice in about_numbers(column, quantities.mark(column), "", is_in_doubt=False)
    ]
    if len(names) == 1 and others:  # a row that is yet to be classified needs no count
        classes = table.column(target or table.target or others[-1].name).cells
        counts[np.array([cell is None for cell in classes]) & ~(counts[:, 0] > 0)] = 1
    for row in np.flatnonzero(np.isnan(counts).all(axis=1)).tolist():
        if any(column.cells[row] for column in others):
            raise C45Error(
                tr(
                    "Line {line} has no count. Write how often it occurs, or 0.",
                    line=str(table.lines[row]),
                )
            )
    rows, places = (each.tolist() for each in np.nonzero(counts > 0))
    if not rows or np.nansum(counts) > MAX_TOTAL:
        raise C45Error(
            tr("The counts must add up to more than 0, and at most {most}.", most=int(MAX_TOTAL))
        )
    check_shape(len(rows), len(others))
    columns = [replace(c, cells=[c.cells[row] for row in rows]) for c in others]
    name = names[0]
    target = table.target
    if len(names) > 1:
        *_, name, target = distinct_names([*(c.name for c in others), "Count", "Class"])
        columns.append(TextColumn(target, [names[each] for each in places], tuple(names)))
    columns.append(TextColumn(name, list(map(spell, counts[rows, places])), ignored=True))
    lines = [table.lines[row] for row in rows]
    return replace(table, columns=columns, lines=lines, count=name, target=target), notices


def counts_in(table: TextTable, names: Sequence[str], decimal: str | None = None) -> Floats:
    """These columns as counts, with NaN for an empty cell."""
    counted = [table.column(name) for name in names]
    quantities = Quantities(table, decimal or _mark_of_thousands(counted, table))
    return np.column_stack([_counts(column, quantities) for column in counted])


def _mark_of_thousands(counted: Sequence[TextColumn], table: TextTable) -> str | None:
    """The decimal mark that makes the counts whole, if that is likely.

    Counts are usually whole, so beside 850 or between semicolons, 1.200 is twelve hundred.
    """
    texts = [text for column in counted if not column.declared for text in column.texts]
    is_likely = table.separator == ";" or any(t.isdecimal() and len(t) == 3 for t in texts)
    for mark, other in (".,", ",."):
        grouped = [text for text in texts if other in text]
        is_whole = mark in fitting_marks(texts) and not any(mark in text for text in texts)
        if grouped and is_whole and is_likely and table.format not in ("workbook", "frame"):
            return mark
    return None


def counts_of(table: TextTable) -> Floats | None:
    """The counts of a table that has been through `with_counts`."""
    return np.array(table.column(table.count).cells, dtype=float) if table.count else None


def _counts(column: TextColumn, quantities: Quantities) -> Floats:
    if column.texts and not quantities.looks_numeric(column):
        raise C45Error(
            tr("{name} cannot hold counts, since not all its values are numbers.", name=column.name)
        )
    numbers = quantities.read(column)
    if (numbers < 0).any():
        line = quantities.table.lines[int(np.argmax(numbers < 0))]
        raise C45Error(
            tr("Line {line} has a count below 0, in {name}.", line=str(line), name=column.name)
        )
    return numbers
