"""From a table of text to a `Dataset`: the class, and each column's kind and use."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

from c45.errors import C45Error
from c45.learner.data import Dataset
from c45.tables.columns import Column, assemble, categorical_column, numeric_column
from c45.tables.guessing import notices
from c45.tables.guessing.identifiers import is_identifier
from c45.tables.guessing.numbers import NUMERIC_GAPS, STYLES
from c45.tables.guessing.quantities import Quantities
from c45.tables.limits import MAX_CLASSES
from c45.tables.source import Cell, Overrides, Source, TextColumn, TextTable, tidy

FEW_NUMBERS = 5  # this many can always be the codes of classes
FEW_FRACTIONS = 10


@dataclass(frozen=True, eq=False)
class Reading:
    """A dataset, with all that is needed to show the guesses and to read it again otherwise."""

    source: Source
    overrides: Overrides
    table: TextTable
    dataset: Dataset
    identifiers: Sequence[str]
    merged: Sequence[str]  # the columns in which letter case was merged
    decimal: str | None = None  # the mark that its numbers had, if they all had one


def interpret(source: Source, table: TextTable, overrides: Overrides) -> Reading:
    overrides = _checked(overrides, table)
    target = chosen_target(table, overrides)
    labelled, said = with_class(table, target, overrides)
    quantities = Quantities(labelled, overrides.decimal)
    chosen = {*overrides.categorical, *overrides.numeric}

    others = [
        column
        for column in labelled.columns
        if column.name != target and column.name not in overrides.ignore
        if column.name in chosen or not column.ignored
    ]
    empty = [c.name for c in others if c.name not in chosen and not c.declared and not any(c.cells)]
    identifiers = [
        column.name
        for column in others
        if column.name not in chosen and not _is_declared_attribute(column, table)
        if is_identifier(column, column is labelled.columns[0])
    ]
    if len(identifiers) + len(empty) == len(others):
        identifiers = identifiers[:-1]  # some attribute must stay
    used = [column for column in others if column.name not in (*identifiers, *empty)]
    if not used:
        raise C45Error(f"No column is left to predict {target} from. Use at least one attribute.")

    merged: list[str] = []

    def categories(column: TextColumn) -> Column:
        declared = column.declared if isinstance(column.declared, tuple) else ()
        cells = _merge_case(column.cells) if overrides.merge_case and not declared else column.cells
        merged.extend([] if cells is column.cells else [column.name])
        return categorical_column(column.name, cells, declared)

    columns, marks = [], set()
    for column in used:
        if _is_numeric(column, overrides, quantities):
            numbers, mark = quantities.read(column)
            marks.add(mark)
            columns.append(numeric_column(column.name, numbers))
            said += notices.about_numbers(column, mark, is_in_doubt=quantities.is_in_doubt(column))
        else:
            columns.append(categories(column))
            said += [] if column.name in chosen else notices.about_categories(column, labelled)
    classes = categories(labelled.columns[labelled.names.index(target)])
    _check_class_count(classes)

    columns = [
        each._replace(
            attribute=replace(each.attribute, cost=float(table.costs.get(each.attribute.name, 1)))
        )
        for each in columns
    ]
    dataset = assemble(columns, classes)
    said += notices.about_columns(identifiers, empty, merged) + notices.about_rows(dataset)
    dataset = replace(dataset, notices=(*table.notices, *notices.gathered(said)))
    return Reading(
        source,
        overrides,
        table,
        dataset,
        identifiers,
        merged,
        marks.pop() if len(marks) == 1 else None,
    )


def default_target(table: TextTable) -> str:
    """The last column that holds anything but row labels."""
    filled = [c for c in table.columns if any(c.cells) or table.format == "typed"] or table.columns
    is_label = filled[-1].name.lower() == "id" and len(filled) > 2
    return table.target or filled[-2 if is_label else -1].name


def _checked(overrides: Overrides, table: TextTable) -> Overrides:
    """The overrides with their names tidied like the headings, and found among them."""

    def find(name: str) -> str:
        if tidy(name) not in table.names:
            known = notices.some(table.names, most=20)
            raise C45Error(f'There is no column "{name}". The columns are {known}.')
        return tidy(name)

    if overrides.decimal not in (None, *STYLES):
        raise C45Error(f'The decimal mark must be "." or ",", not "{overrides.decimal}".')
    if both := set(overrides.categorical) & set(overrides.numeric):
        raise C45Error(f"{min(both)} cannot be both categorical and numeric.")
    return replace(
        overrides,
        target=None if overrides.target is None else find(overrides.target),
        categorical=tuple(map(find, overrides.categorical)),
        numeric=tuple(map(find, overrides.numeric)),
        ignore=tuple(map(find, overrides.ignore)),
    )


def chosen_target(table: TextTable, overrides: Overrides) -> str:
    kept = [column for column in table.columns if column.name not in overrides.ignore]
    return overrides.target or default_target(replace(table, columns=kept or table.columns))


def with_class(
    table: TextTable, target: str, overrides: Overrides
) -> tuple[TextTable, list[notices.Notice]]:
    """The rows that have a class."""
    column = table.columns[table.names.index(target)]
    has_class = [cell is not None for cell in column.cells]
    quantities = Quantities(replace(table, columns=[column]))
    is_declared = isinstance(column.declared, tuple) or target in overrides.categorical
    if not is_declared and quantities.looks_numeric(column):
        has_class = [cell is not None and cell.lower() not in NUMERIC_GAPS for cell in column.cells]
        _refuse_if_continuous(column, quantities.texts(column), sum(has_class), table)
    if not any(has_class):
        raise C45Error(
            f"No row has a value for the class, {target}. Fill it in, or choose another column."
        )
    if all(has_class):
        return table, []
    columns = [c._replace(cells=list(compress(c.cells, has_class))) for c in table.columns]
    lines = list(compress(table.lines, has_class))
    unlabelled = (row for row, labelled in enumerate(has_class) if not labelled)
    aside = [row for row in unlabelled if any(c.cells[row] for c in table.columns)]
    said = notices.about_unlabelled(len(aside), table.lines[aside[0]]) if aside else []
    return replace(table, columns=columns, lines=lines), said


def _refuse_if_continuous(
    column: TextColumn, texts: list[str], rows: int, table: TextTable
) -> None:
    has_fractions = any(re.search(r"[.,]0*[1-9]", text) for text in texts)
    mostly_distinct = len(texts) > max(rows / 2, 2 if has_fractions else FEW_NUMBERS)
    if mostly_distinct or len(texts) > (FEW_FRACTIONS if has_fractions else MAX_CLASSES):
        raise C45Error(
            f"{column.name} is a continuous number ({len(texts):,} different values, such as "
            f"{texts[0]} on line {table.line_of(column, texts[0])}), and ID3 and C4.5 need a class "
            "made of categories. Choose another class column, or group the numbers into ranges."
        )


def _check_class_count(classes: Column) -> None:
    if classes.attribute.value_count > MAX_CLASSES:
        raise C45Error(
            f"{classes.attribute.name} has {classes.attribute.value_count:,} different values, "
            f"and a class may have {MAX_CLASSES}. Choose another class column, or merge some."
        )


def _is_declared_attribute(column: TextColumn, table: TextTable) -> bool:
    """A DataFrame's row numbers are of a numeric type too, so that type proves nothing."""
    return bool(column.declared) and (table.format, column.declared) != ("frame", "numeric")


def _is_numeric(column: TextColumn, overrides: Overrides, quantities: Quantities) -> bool:
    if column.name in (*overrides.numeric, *overrides.categorical):
        return column.name in overrides.numeric
    return column.declared == "numeric" if column.declared else quantities.looks_numeric(column)


def _merge_case(cells: Sequence[Cell]) -> Sequence[Cell]:
    """Each value in its most common spelling; the very same list if nothing changes."""
    usual: dict[str, str] = {}
    spellings = [cell for cell, _ in Counter(cells).most_common() if cell is not None]
    for spelling in spellings:
        usual.setdefault(spelling.lower(), spelling)
    if len(usual) == len(spellings):
        return cells
    return [cell and usual[cell.lower()] for cell in cells]
