"""The class column: which it is, which others it might be, and whether it can serve."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from c45.errors import C45Error
from c45.language import Phrase, either, tr
from c45.learner.data import Dataset
from c45.tables.counts import COUNT_HINT, possible_counts
from c45.tables.guessing.notices import Notice
from c45.tables.guessing.numbers import NUMERIC_GAPS, are_amounts, is_amount
from c45.tables.guessing.quantities import Quantities
from c45.tables.limits import MAX_CLASSES
from c45.tables.preparing import with_ranges
from c45.tables.source import Overrides, TextColumn, TextTable

FEW_NUMBERS = 5  # this many can always be the codes of classes
FEW_CLASSES = 10
FEW_ROWS = 4  # a table that is still being typed may well have no class twice
MANY_CLASSES = 20
MAX_OFFERED = 3
TWIN_ROWS = 5  # for each class
_FRACTION = re.compile(r"[.,]0*[1-9]")
_CLASS_NAME = re.compile(
    r"(.+[ _.])?(class|label|target|outcome|result|decision)(e?s)?|(class|target)[ _.].+|y|response"
    r"|survived|diagnosis|species|churn|attrition|default|kelas|klassen?|clases?|classe|класс|类别|标签",
    re.IGNORECASE,
)


class ClassError(C45Error):
    """The class column cannot serve, and `others` might."""

    others: Sequence[str] = ()


def chosen_target(table: TextTable, overrides: Overrides) -> str:
    """The last column, unless it is empty, an ID or of one value, and another can be the class."""
    if target := overrides.target or (table.target not in overrides.ignore and table.target):
        return target
    columns = [c for c in table.columns if c.name not in overrides.ignore and not c.ignored]
    if table.format != "typed":
        columns = [column for column in columns if column.values] or columns
    columns = columns or list(table.columns)
    if len(columns) > 2 and columns[-1].name.lower() == "id":
        columns.pop()
    last = columns[-1]
    is_meant = isinstance(last.declared, tuple) or _CLASS_NAME.fullmatch(last.name)
    if table.format == "typed" or is_meant or len(values_of(last)) > 1:
        return last.name
    return next((c for c in reversed(columns[1:]) if _could_be_class(c, MANY_CLASSES)), last).name


def with_class(table: TextTable, target: str, overrides: Overrides) -> tuple[TextTable, TextTable]:
    """The rows that have a class, and the others. Their numbers are cut into any ranges."""
    table = with_ranges(table, target, overrides)
    column = table.column(target)
    quantities = Quantities(replace(table, columns=[column]), overrides.decimal)
    is_declared = isinstance(column.declared, tuple) or target in overrides.categorical
    has_class = [cell is not None for cell in column.cells]
    if not is_declared and quantities.looks_numeric(column):
        has_class = [cell is not None and cell.lower() not in NUMERIC_GAPS for cell in column.cells]
        texts = column.texts
        if _is_continuous(texts, sum(has_class) * (MAX_CLASSES if table.count else 1)):
            problem = tr(
                "{target} is a continuous number ({count} different values, "
                "such as {value} on line {line}), "
                "and ID3 and C4.5 need a class made of categories.",
                target=target,
                count=len(texts),
                value=texts[0],
                line=str(table.line_of(column, texts[0])),
            )
            advice = Phrase("Make it categorical, cut it into ranges, or choose {another}.")
            raise refusal(problem, advice, table, target)
        is_guessed = not (overrides.target or table.target) and overrides.count is None
        if is_guessed and target in possible_counts(table) and not set(texts) <= {"0", "1"}:
            problem = tr("{target} looks like a count, and not like a class.", target=target)
            advice = Phrase("Choose it as the class if it is one, or choose {another}.")
            error = refusal(problem, advice, table, target)
            error.others = [*error.others, target]
            raise error
    if not any(has_class):
        problem = tr("No row has a value for the class, {target}.", target=target)
        raise refusal(problem, Phrase("Fill it in, or choose {another}."), table, target)
    if all(has_class):
        return table, table.only([])
    others = (row for row, is_labelled in enumerate(has_class) if not is_labelled)
    unlabelled = [row for row in others if any(c.cells[row] for c in table.columns)]
    return table.only(np.flatnonzero(has_class).tolist()), table.only(unlabelled)


def twins_of_class(dataset: Dataset, overrides: Overrides) -> list[str]:
    """The attributes that have one value for each class, in too many rows for that to be chance."""
    classes = len(dataset.classes)
    if classes < 2 or len(dataset) < TWIN_ROWS * classes:
        return []
    chosen = (*overrides.categorical, *overrides.numeric)
    return [
        attribute.name
        for attribute, codes in zip(dataset.attributes, dataset.cells.codes.T, strict=True)
        if attribute.value_count == classes and attribute.name not in chosen
        if len(np.unique(codes * classes + dataset.labels)) == classes
    ]


def doubts(
    table: TextTable, target: str, classes: Sequence[str], overrides: Overrides
) -> tuple[list[Notice], list[str]]:
    """What may be wrong with this class, and the columns that might be meant instead."""
    said = []
    if len(classes) > MAX_CLASSES:
        problem = tr(
            "{target} has {count} different values, and a class may have {most}.",
            target=target,
            count=len(classes),
            most=MAX_CLASSES,
        )
        raise refusal(problem, Phrase("Merge some, or choose {another}."), table, target)
    if len(classes) == 1:
        said.append(
            Phrase(
                "Every row has the same class, {label}, so the tree is a single leaf.",
                label=classes[0],
            )
        )
    elif len(classes) > MANY_CLASSES and all(map(is_amount, classes)):
        said.append(
            Phrase(
                "Each of the {count} numbers in {target} is a class of its own, "
                "so a near miss counts as wrong. "
                "Cutting them into a few ranges gives a more useful tree.",
                count=len(classes),
                target=target,
            )
        )
    elif len(classes) == len(table.lines) > FEW_ROWS and not table.count:
        said.append(Phrase("No two rows have the same class, so this may be the wrong column."))
    column = table.column(target)
    is_sparse = column.values.total() < len(column.cells) / 2
    is_doubtful = bool(said) or is_sparse or not _could_be_class(column, FEW_CLASSES)
    others = []
    if not (overrides.target or table.target):
        others = likely_classes(table, target, named_only=not is_doubtful)
        others = others or _only_words_first(table)
        others = [] if _CLASS_NAME.fullmatch(target) and not is_doubtful else others
        passed_over = table.columns[table.names.index(target) + 1 :]
        others += [c.name for c in passed_over if len(values_of(c)) == 1 and not c.ignored][-1:]
    if others:
        meant = either(f'"{name}"' for name in others)
        said.append(
            Phrase(
                '"{target}" was taken as the class, but the column {meant} may be meant.',
                target=target,
                meant=meant,
            )
        )
    return [Notice(text) for text in said], others


def likely_classes(table: TextTable, target: str, *, named_only: bool = False) -> list[str]:
    """The columns named like a class; or else those with the fewest values, at either end first."""
    others = [column for column in table.columns if column.name not in (target, table.count)]
    named = [c for c in others if _CLASS_NAME.fullmatch(c.name) and _could_be_class(c, MAX_CLASSES)]
    if not (named or named_only):
        in_order = [*others[-1:], *others[:-1][:1], *reversed(others[1:-1])]
        possible = (column for column in in_order if _could_be_class(column, MANY_CLASSES))
        named = sorted(possible, key=lambda column: len(values_of(column)))
    return [column.name for column in named[:MAX_OFFERED]]


def _only_words_first(table: TextTable) -> list[str]:
    """The first column, if it alone has words. Many collections put the class there."""
    first, *others = (column for column in table.columns if column.name != table.count)
    if len(others) < 2 or are_amounts(first.texts) or not _could_be_class(first, MAX_CLASSES):
        return []
    return [first.name] if all(are_amounts(column.texts) for column in reversed(others)) else []


def refusal(problem: str, advice: Phrase, table: TextTable, target: str) -> ClassError:
    others = likely_classes(table, target)
    another = tr("another class column")
    if others:
        another = tr("another class column, such as {columns}", columns=either(others))
    sentences = [problem, tr(advice, another=another)]
    if target in possible_counts(table):
        sentences.append(tr(COUNT_HINT, columns=target))
    error = ClassError(" ".join(sentences))
    error.others = others
    return error


def values_of(column: TextColumn) -> set[str]:
    return set(map(str.lower, column.values))


def _could_be_class(column: TextColumn, most: int) -> bool:
    values = values_of(column)
    rows = column.values.total()
    if not 2 <= len(values) <= min(most, max(rows / 2, FEW_NUMBERS)):
        return False
    return not (all(map(is_amount, values)) and any(map(_FRACTION.search, values)))


def _is_continuous(texts: Sequence[str], rows: int) -> bool:
    has_fractions = any(map(_FRACTION.search, texts))
    mostly_distinct = len(texts) > max(rows / 2, 2 if has_fractions else FEW_NUMBERS)
    return mostly_distinct or len(texts) > (FEW_CLASSES if has_fractions else MAX_CLASSES)
