"""New cases, put into the codes of the table that a tree was learned from."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.learner.data import UNKNOWN, UNSEEN, Attribute, Cells, Dataset, Floats, Ints, spell
from c45.tables.guessing.notices import some
from c45.tables.guessing.numbers import to_number
from c45.tables.guessing.quantities import Quantities
from c45.tables.source import Cell, TextColumn, TextTable, tidy

Value = str | float | None


class NewCases(NamedTuple):
    table: TextTable
    cells: Cells
    labels: Ints | None  # None when the class is not among the columns
    notices: list[str]


def match(
    table: TextTable,
    dataset: Dataset,
    needed: Collection[int],
    decimal: str | None = None,
    usual: str | None = None,
) -> NewCases:
    """Columns are matched by name. Only the `needed` attributes must be there."""
    by_name = {column.name.lower(): column for column in table.columns}
    by_name |= {column.name: column for column in table.columns}
    found = [
        by_name.get(each.name) or by_name.get(each.name.lower()) for each in dataset.attributes
    ]
    if absent := [dataset.attributes[each].name for each in sorted(needed) if found[each] is None]:
        raise C45Error(
            f"The tree tests {some(absent)}, but the cases have no such column. "
            f"Their columns are: {some(table.names or ['none'], 12)}."
        )

    quantities = Quantities(table, decimal, usual)
    columns = {
        position: quantities.read(column)[0] if dataset.numeric_flags[position] else column.cells
        for position in sorted(needed)
        if (column := found[position])
    }
    cells = encode(dataset, columns, len(table.lines))
    is_new = (cells.codes == UNSEEN).any(axis=0)
    new = [
        each.name
        for each, flag in zip(dataset.attributes, is_new, strict=True)
        if flag and not each.numeric
    ]

    target = by_name.get(dataset.target) or by_name.get(dataset.target.lower())
    labels = (
        _category_codes(dataset.classes, target.cells) if target and any(target.cells) else None
    )
    notices = list(table.notices)
    if new:
        notices.append(
            f"Some values of {some(new)} were never seen in training; a case stops at such a test."
        )
    return NewCases(table, cells, labels, notices)


def encode(dataset: Dataset, columns: Mapping[int, Floats | Sequence[Cell]], rows: int) -> Cells:
    """Numbers for each numeric attribute and text for the others. Those left out are unknown."""
    shape = (rows, len(dataset.attributes))
    cells = Cells(np.full(shape, UNKNOWN, dtype=np.int32), np.full(shape, np.nan))
    for position, values in columns.items():
        attribute = dataset.attributes[position]
        if not isinstance(values, np.ndarray):
            cells.codes[:, position] = _category_codes(attribute.categories, values)
        elif attribute.levels is not None:
            cells.numbers[:, position] = values
            cells.codes[:, position] = _number_codes(attribute.levels, values)
    return cells


def first_case(dataset: Dataset) -> dict[str, Value]:
    codes = zip(dataset.attributes, dataset.cells.codes[0].tolist(), strict=True)
    return {each.name: None if code == UNKNOWN else each.value(code) for each, code in codes}


def one_case(dataset: Dataset, values: Mapping[str, Value]) -> Cells:
    def cell(attribute: Attribute) -> Cell:
        value = values.get(attribute.name)
        return (
            tidy(value) or None
            if isinstance(value, str)
            else None
            if value is None
            else spell(value)
        )

    columns = [TextColumn(each.name, [cell(each)]) for each in dataset.attributes]
    return match(TextTable(columns, [1]), dataset, range(len(columns)), ".").cells


def text_table(dataset: Dataset) -> TextTable:
    """A dataset spelled out again, with its kinds declared and its class last."""
    columns = []
    for attribute, codes in zip(dataset.attributes, dataset.cells.codes.T, strict=True):
        values = [*map(attribute.value, range(attribute.value_count)), None]
        cells = [values[code] for code in codes.tolist()]
        columns.append(
            TextColumn(
                attribute.name, cells, "numeric" if attribute.numeric else attribute.categories
            )
        )
    labels = [dataset.classes[label] for label in dataset.labels.tolist()]
    costs = {each.name: each.cost for each in dataset.attributes if each.cost != 1}
    columns.append(TextColumn(dataset.target, labels, dataset.classes))
    return TextTable(columns, range(1, len(dataset) + 1), costs=costs)


def rows_of(table: TextTable) -> Iterator[Sequence[Cell]]:
    yield table.names
    yield from zip(*(column.cells for column in table.columns), strict=True)


def _number_codes(levels: Floats, numbers: Floats) -> Ints:
    codes = levels.searchsorted(numbers)
    is_seen = np.append(levels, np.nan)[codes] == numbers
    return np.where(np.isnan(numbers), UNKNOWN, np.where(is_seen, codes, UNSEEN))


def _category_codes(categories: Sequence[str], cells: Sequence[Cell]) -> Ints:
    """An exact match if there is one; else one in another letter case, or 1.0 for 1."""

    def loosely(text: str) -> str | float:
        return text.lower() if (number := to_number(text, ".")) is None else number

    exact = {value: code for code, value in enumerate(categories)}
    loose = {loosely(value): code for value, code in reversed(exact.items())}
    code_of = {
        cell: UNKNOWN if cell is None else exact.get(cell, loose.get(loosely(cell), UNSEEN))
        for cell in set(cells)
    }
    return np.array([code_of[cell] for cell in cells], dtype=np.int32)
