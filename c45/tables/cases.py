"""New cases, put into the codes of the table that a tree was learned from."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import counted, either, listed, tr
from c45.learner.data import (
    UNKNOWN,
    UNKNOWN_TEXT,
    UNSEEN,
    Cells,
    Dataset,
    Floats,
    Ints,
    spell,
)
from c45.tables.guessing.gaps import without_marks
from c45.tables.guessing.numbers import to_number
from c45.tables.guessing.quantities import Quantities
from c45.tables.loaded import habits_of
from c45.tables.preparing import OR, cuts_of, in_ranges, members_of
from c45.tables.source import Cell, Declared, TextColumn, TextTable, distinct_names, folded, tidy

Value = str | float | None


class NewCases(NamedTuple):
    table: TextTable
    cells: Cells
    labels: Ints | None  # None when the class is not among the columns
    notices: list[str]
    quantities: Quantities  # as their numbers were read
    new_classes: Sequence[str] = ()  # one for each case whose class training never had


def match(
    table: TextTable,
    dataset: Dataset,
    needed: Collection[int],
    decimal: str | None = None,
) -> NewCases:
    """Put cases into the training table's codes.

    Columns match by name, and only the `needed` attributes must be there.
    """
    if dataset.in_english and _name_count(table, dataset.in_english) > _name_count(table, dataset):
        dataset = dataset.in_english
    *found, target = _matching_columns(table, dataset)
    absent = [dataset.attributes[each].name for each in sorted(needed) if found[each] is None]
    if absent:
        raise C45Error(
            tr(
                "The tree tests {attributes}, but the cases have no such column. "
                "Their columns are: {columns}.",
                attributes=listed(absent),
                columns=listed(table.names, 12) or tr("none"),
            )
        )

    quantities = _quantities_in(table, [*found, target], dataset, decimal)
    columns: dict[int, Floats | Sequence[Cell]] = {}
    for position in sorted(needed):
        column = found[position]
        if column and dataset.numeric_flags[position]:
            columns[position] = quantities.read(column)
        elif column:
            categories = dataset.attributes[position].categories
            columns[position] = _cut_alike(column, categories, quantities).cells
    cells = encode(dataset, columns, len(table.lines))
    notices = [*table.notices, *_about_new_values(cells, dataset)]

    if target is None or not any(target.cells):
        return NewCases(table, cells, None, notices, quantities)

    target = _cut_alike(target, dataset.classes, quantities)
    labels = _category_codes(dataset.classes, target.cells)
    new_classes = [str(target.cells[row]) for row in np.flatnonzero(labels == UNSEEN).tolist()]
    if new_classes:
        notices.append(_about_new_classes(new_classes, dataset))
    return NewCases(table, cells, labels, notices, quantities, new_classes)


def _cut_alike(column: TextColumn, categories: Sequence[str], quantities: Quantities) -> TextColumn:
    """Put numbers into the training table's ranges, if that column was cut."""
    cuts = cuts_of(categories)
    if not (cuts and quantities.looks_numeric(column)):
        return column
    return in_ranges(column, quantities.read(column), cuts)


def _name_count(table: TextTable, dataset: Dataset) -> int:
    return sum(column is not None for column in _matching_columns(table, dataset))


def _matching_columns(table: TextTable, dataset: Dataset) -> Iterator[TextColumn | None]:
    """The column of each attribute, and last that of the class. None if the cases lack it."""
    by_loose_name = {loosely(column.name): column for column in table.columns}
    missing_marks = habits_of(dataset).missing_marks
    wanted = [(attribute.name, attribute.categories) for attribute in dataset.attributes]
    for name, known_values in [*wanted, (dataset.target, dataset.classes)]:
        column = table.column(name) if name in table.names else by_loose_name.get(loosely(name))
        # Whatever marked a missing value in the training table marks one here too.
        marks = [mark for mark in missing_marks if mark not in known_values]
        yield without_marks(column, marks) if column else None


def _quantities_in(
    table: TextTable, found: Sequence[TextColumn | None], dataset: Dataset, decimal: str | None
) -> Quantities:
    """A reader of the cases' numbers.

    If the cases could have either decimal mark, they have that of the training table.
    """
    habits = habits_of(dataset)
    is_written_alike = (
        habits.is_decimal_given or len(table.columns) == 1 or table.separator == habits.separator
    )
    usual = habits.decimal if is_written_alike else None
    columns = {column.name: column for column in table.columns}
    columns |= {column.name: column for column in found if column}  # these have their gaps
    return Quantities(replace(table, columns=list(columns.values())), decimal, usual)


def _about_new_values(cells: Cells, dataset: Dataset) -> Iterator[str]:
    has_new_values = (cells.codes == UNSEEN).any(axis=0)
    names = [
        attribute.name
        for position, attribute in enumerate(dataset.attributes)
        if has_new_values[position] and not attribute.numeric
    ]
    if names:
        yield tr(
            "Some values of {attributes} were never seen in training; a case stops at such a test.",
            attributes=listed(names),
        )


def _about_new_classes(new_classes: Sequence[str], dataset: Dataset) -> str:
    return tr(
        "No training row has the class {new}, so the tree is bound to be wrong on {cases}. "
        "Its classes are {classes}.",
        new=either(f'"{each}"' for each in dict.fromkeys(new_classes)),
        cases=counted.cases(len(new_classes)),
        classes=listed(dataset.classes),
    )


def encode(dataset: Dataset, columns: Mapping[int, Floats | Sequence[Cell]], rows: int) -> Cells:
    """Turn columns of numbers or of text into cells. An attribute with no column is unknown."""
    shape = (rows, len(dataset.attributes))
    cells = Cells(np.full(shape, UNKNOWN, dtype=np.int32), np.full(shape, np.nan))
    for position, values in columns.items():
        attribute = dataset.attributes[position]
        if not isinstance(values, np.ndarray):
            cells.codes[:, position] = _category_codes(attribute.categories, values)
        elif attribute.levels is not None:
            numbers = _as_in_training(attribute.levels, values)
            cells.numbers[:, position] = numbers
            cells.codes[:, position] = _number_codes(attribute.levels, numbers)
    return cells


def first_case(dataset: Dataset) -> dict[str, Value]:
    codes = zip(dataset.attributes, dataset.cells.codes[0].tolist(), strict=True)
    return {each.name: None if code == UNKNOWN else each.value(code) for each, code in codes}


def case_values(typed: Mapping[str, str], dataset: Dataset) -> dict[str, Value]:
    """The values of a case that fit this table, from a link's spelling of them."""
    values: dict[str, Value] = {}
    for attribute in (each for each in dataset.attributes if each.name in typed):
        text = typed[attribute.name]
        if text == UNKNOWN_TEXT:
            values[attribute.name] = None
        elif not attribute.numeric:
            values[attribute.name] = text
        elif (number := to_number(text, ".")) is not None:
            values[attribute.name] = number
    return values


def one_case(dataset: Dataset, values: Mapping[str, Value]) -> Cells:
    columns = [
        TextColumn(attribute.name, [_as_cell(values.get(attribute.name))])
        for attribute in dataset.attributes
    ]
    return match(TextTable(columns, [1]), dataset, range(len(columns)), ".").cells


def _as_cell(value: Value) -> Cell:
    if value is None:
        return None
    if isinstance(value, str):
        return tidy(value) or None
    return spell(value)


def text_table(dataset: Dataset) -> TextTable:
    """A dataset spelled out again, with its kinds declared and its class last."""
    columns = []
    for attribute, codes in zip(dataset.attributes, dataset.cells.codes.T, strict=True):
        values = [*map(attribute.value, range(attribute.value_count)), None]
        cells = [values[code] for code in codes.tolist()]
        kind: Declared = "numeric" if attribute.numeric else attribute.categories
        columns.append(TextColumn(attribute.name, cells, kind))
    labels = [dataset.classes[label] for label in dataset.labels.tolist()]
    costs = {each.name: each.cost for each in dataset.attributes if each.cost != 1}
    columns.append(TextColumn(dataset.target, labels, dataset.classes))
    table = TextTable(columns, range(1, len(dataset) + 1), costs=costs)
    if dataset.counts is None:
        return table
    name = distinct_names([*table.names, "Count"])[-1]
    counts = TextColumn(name, list(map(spell, dataset.counts)), ignored=True)
    return replace(table, columns=[*columns, counts], count=name)


def with_row_names(table: TextTable, dataset: Dataset) -> TextTable:
    if dataset.row_names is None:
        return table
    names = TextColumn(dataset.row_names.heading, list(map(dataset.name, range(len(dataset)))))
    return replace(table, columns=[names, *table.columns], row_names=names.name)


def rows_of(table: TextTable) -> Iterator[Sequence[Cell]]:
    yield table.names
    yield from zip(*(column.cells for column in table.columns), strict=True)


def _as_in_training(levels: Floats, numbers: Floats) -> Floats:
    """A number that went through 32 bits on one side only, 1.9 and 1.899999976, is one number."""
    numbers = numbers.copy()
    unseen = np.flatnonzero(~np.isin(numbers, levels))
    with np.errstate(over="ignore"):
        singles = numbers[unseen].astype(np.float32)
        is_near = np.isin(singles, levels.astype(np.float32))
    rows = unseen[is_near]
    singles = singles[is_near]
    widened = singles.astype(float)
    typed = singles.astype(str).astype(float)
    for ours, theirs in ((widened, typed), (typed, widened)):
        is_same = (numbers[rows] == ours) & np.isin(theirs, levels)
        numbers[rows[is_same]] = theirs[is_same]
    return numbers


def _number_codes(levels: Floats, numbers: Floats) -> Ints:
    codes = levels.searchsorted(numbers)
    is_seen = np.append(levels, np.nan)[codes] == numbers
    return np.where(np.isnan(numbers), UNKNOWN, np.where(is_seen, codes, UNSEEN))


def loosely(text: str) -> str | float:
    """A key that is equal for what `folded` makes equal, and also for 1 and 1.0."""
    return folded(text) if (number := to_number(text, ".")) is None else number


def _category_codes(categories: Sequence[str], cells: Sequence[Cell]) -> Ints:
    """An exact match if there is one, or else a loose one, or else the one group that has it."""
    exact = {value: code for code, value in enumerate(categories)}
    loose: dict[str | float, int] = {}
    for name in (name for name in categories if OR in name):
        for member in map(loosely, members_of(name)):
            loose[member] = UNSEEN if member in loose else exact[name]
    loose |= {loosely(value): code for value, code in reversed(exact.items())}
    code_of = {
        cell: UNKNOWN if cell is None else exact.get(cell, loose.get(loosely(cell), UNSEEN))
        for cell in set(cells)
    }
    return np.array([code_of[cell] for cell in cells], dtype=np.int32)
