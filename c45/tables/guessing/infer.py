"""From a table of text to a `Dataset`: the class, and each column's kind and use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from c45.errors import C45Error
from c45.tables.columns import Column, assemble, categorical_column, numeric_column
from c45.tables.counts import COUNT_HINT, counts_of, possible_counts, with_counts
from c45.tables.guessing import notices
from c45.tables.guessing.gaps import possible_marks, possible_sentinels, with_gaps
from c45.tables.guessing.identifiers import is_identifier
from c45.tables.guessing.numbers import STYLES, is_number
from c45.tables.guessing.quantities import Quantities
from c45.tables.guessing.target import chosen_target, doubts, values_of, with_class
from c45.tables.loaded import Habits, LoadedDataset
from c45.tables.source import Cell, Overrides, Source, TextColumn, TextTable, folded, tidy


@dataclass(frozen=True, eq=False)
class Reading:
    """A dataset, with all that is needed to show the guesses and to read it again otherwise."""

    source: Source
    overrides: Overrides
    table: TextTable
    dataset: LoadedDataset
    identifiers: Sequence[str]
    merged: Sequence[str]  # the columns in which spellings were merged
    other_classes: Sequence[str]  # columns that may be meant as the class
    possible_marks: Sequence[str]  # values that may be meant as gaps


def offered_counts(table: TextTable, overrides: Overrides) -> list[str]:
    decided = (*overrides.numeric, *overrides.categorical, *overrides.ignore, overrides.target)
    names = possible_counts(table) if overrides.count is None else []
    return [name for name in names if name not in decided]


def interpret(source: Source, table: TextTable, overrides: Overrides) -> Reading:
    overrides = _checked(overrides, table)
    gapped, missing_marks, said = with_gaps(table, overrides.missing_marks)
    gapped = with_counts(gapped, overrides.count, overrides.decimal)
    target = chosen_target(gapped, overrides)
    labelled, about_rows = with_class(gapped, target, overrides)
    used, identifiers, empty, constant = _sorted_out(labelled, target, overrides)
    quantities = Quantities(labelled, overrides.decimal)
    merged: list[str] = []
    offered: list[str] = []

    def categories(column: TextColumn) -> Column:
        declared = column.declared if isinstance(column.declared, tuple) else ()
        cells = _merge_case(column.cells) if overrides.merge_case and not declared else column.cells
        merged.extend([] if cells is column.cells else [column.name])
        made = categorical_column(column.name, cells, declared)
        if overrides.missing_marks is None and not declared:
            offered.extend(marks := possible_marks(made.attribute.categories))
            said.extend(notices.about_possible_marks(column, marks))
        return made

    columns, marks = [], set()
    for column in used:
        if _is_numeric(column, overrides, quantities):
            numbers, mark = quantities.read(column)
            marks.add(mark)
            columns.append(numeric_column(column.name, numbers))
            if overrides.missing_marks is None:
                offered.extend(sentinels := possible_sentinels(columns[-1].attribute.levels))
                said += notices.about_possible_marks(column, sentinels)
            unit, is_in_doubt = quantities.unit(column), quantities.is_in_doubt(column)
            said += notices.about_numbers(column, mark, unit, is_in_doubt=is_in_doubt)
        else:
            is_chosen = column.name in overrides.categorical
            said += [] if is_chosen else notices.about_categories(column, labelled)
            columns.append(categories(column))
    classes = categories(labelled.column(target))
    about_class, others = doubts(gapped, target, classes.attribute.categories, overrides)

    dataset = assemble(columns, classes, table.costs)
    if table.format == "frame" and all(map(is_number, dataset.classes)):
        about_class.append(notices.CLASSES_ARE_TEXT)
    hints = [notices.Notice(COUNT_HINT, name) for name in offered_counts(table, overrides)]
    said = [*about_class, *about_rows, *hints, *said]
    said += notices.about_columns(identifiers, empty, constant, merged) + notices.about_rows(
        dataset
    )
    decimal = overrides.decimal or (marks.pop() if len(marks) == 1 else None)
    habits = Habits(
        tuple(table.names),
        table.separator,
        decimal,
        bool(overrides.decimal),
        missing_marks,
        overrides.class_cuts,
        tuple([table.count] if table.count and overrides.count is None else overrides.count or ()),
    )
    dataset = replace(
        dataset,
        notices=(*table.notices, *notices.gathered(said)),
        habits=habits,
        counts=counts_of(labelled),
    )
    return Reading(
        source, overrides, table, dataset, identifiers, merged, others, list(dict.fromkeys(offered))
    )


def _sorted_out(
    table: TextTable, target: str, overrides: Overrides
) -> tuple[list[TextColumn], list[str], list[str], list[str]]:
    """The attributes; and the names of the row labels, and of columns with no value or just one."""
    chosen = {*overrides.categorical, *overrides.numeric}
    others = [
        column
        for column in table.columns
        if column.name not in (target, table.count) and column.name not in overrides.ignore
        if column.name in chosen or not column.ignored
    ]
    guessed = [c for c in others if c.name not in chosen and not _is_declared_attribute(c, table)]
    empty = [column.name for column in guessed if not any(column.cells)]
    passed_over = () if overrides.target else table.names[table.names.index(target) :]
    constant = [c.name for c in guessed if c.name in passed_over and len(values_of(c)) == 1]
    identifiers = [
        c.name for c in guessed if is_identifier(c, c is table.columns[0]) and not table.count
    ]
    if len(identifiers) + len(empty) + len(constant) == len(others):
        identifiers = identifiers[:-1]  # some attribute must stay
    used = [column for column in others if column.name not in (*identifiers, *empty, *constant)]
    if not used:
        raise C45Error(f"No column is left to predict {target} from. Use at least one attribute.")
    return used, identifiers, empty, constant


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
    if overrides.target and (
        len(overrides.count or ()) > 1 or overrides.target in (overrides.count or ())
    ):
        raise C45Error(
            f"{overrides.target} cannot be the class: counts take one other column as the class, "
            f"or "
            "else have a column for each class."
        )
    return replace(
        overrides,
        count=overrides.count and tuple(map(find, overrides.count)),
        target=None if overrides.target is None else find(overrides.target),
        categorical=tuple(map(find, overrides.categorical)),
        numeric=tuple(map(find, overrides.numeric)),
        ignore=tuple(map(find, overrides.ignore)),
        missing_marks=overrides.missing_marks and tuple(map(tidy, overrides.missing_marks)),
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
        usual.setdefault(folded(spelling), spelling)
    if len(usual) == len(spellings):
        return cells
    spelled = {each: usual[folded(each)] for each in spellings}
    return [cell and spelled[cell] for cell in cells]
