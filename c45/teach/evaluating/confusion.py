"""The confusion matrix, and the measures that are made of its cells."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, paragraph, sentence
from c45.document.formula import About, Count, Exact, Expr, Formula, Number, Symbol, Word, total
from c45.document.palette import YES
from c45.document.pictures import Matrix, MatrixCell
from c45.document.shortening import MAX_NAME
from c45.document.text import Sayable, Text, say
from c45.language import Phrase, Plural, tr
from c45.learner.data import Dataset, Floats
from c45.learner.predicting import metrics
from c45.learner.predicting.evaluate import Tested
from c45.teach.rows import MAX_ROWS, row_table

MAX_CLASSES = 12
TP, FP, FN, TN = (About(Symbol(name), name) for name in ("TP", "FP", "FN", "TN"))
TWO = Exact(2)
NAMES = {
    "precision": Phrase("Precision"),
    "recall": Phrase("Recall"),
    "specificity": Phrase("Specificity"),
    "f1": Phrase("F1"),
    "auc": Phrase("ROC area"),
}
MADE_OF = {
    "precision": ("TP", "FP"),
    "recall": ("TP", "FN"),
    "specificity": ("TN", "FP"),
    "f1": ("TP", "FP", "FN"),
}
UNDEFINED = "?"  # as Weka prints it


def usual_positive(dataset: Dataset) -> int:
    """The class that says yes; or else the rarest, which is most often the one to be found."""
    for label, name in enumerate(dataset.classes):
        if name.lower() in ("yes", "true", "positive", "+", "1", tr(YES).lower()):
            return label
    counts = dataset.class_counts(dataset.all_cases())
    return int(np.where(counts > 0, counts, np.inf).argmin())


def confusion_table(result: Tested, what_it_is: Text = ()) -> Iterator[Block]:
    """The confusion matrix as a table, for paper and for wherever a picture would be too much."""
    matrix = result.confusion
    shown = _classes_shown(matrix)
    names = [words.class_name(result.rows, label) for label in shown]
    yield heading("Which classes does it mix up?")
    yield paragraph(what_it_is, say("Its diagonal holds the right answers."))
    rows: list[list[Sayable]] = [
        [name, *map(Count, matrix[true, shown].tolist())]
        for name, true in zip(names, shown, strict=True)
    ]
    yield Table([tr("True class ↓, predicted →"), *names], rows)
    yield from _about_the_rest(len(shown), len(matrix))


def confusion_picture(
    result: Tested, positive: int, opened: int | None = None, *, has_rows: bool = True
) -> Iterator[Block]:
    """The confusion matrix as a picture.

    With `has_rows`, a cell can be opened. Cells are numbered row by row.
    """
    matrix = result.confusion
    shown = _classes_shown(matrix, positive)
    cells = [[_cell(matrix, true, said, positive) for said in shown] for true in shown]
    yield Matrix(
        [words.class_name(result.rows, each, MAX_NAME) for each in shown], cells, has_rows, opened
    )
    yield from _about_the_rest(len(shown), len(matrix))


def _classes_shown(matrix: Floats, positive: int = 0) -> list[int]:
    largest = (-matrix.sum(axis=1)).argsort(kind="stable").tolist()
    return sorted(list(dict.fromkeys([positive, *largest]))[:MAX_CLASSES])


def _about_the_rest(shown: int, classes: int) -> Iterator[Block]:
    if shown < classes:
        yield note(
            "{shown} of the {total} classes are shown. The measures count them all.",
            shown=shown,
            total=classes,
        )


def _cell(matrix: Floats, true: int, said: int, positive: int) -> MatrixCell:
    if said == positive:
        outcome = "TP" if true == positive else "FP"
    else:
        outcome = "FN" if true == positive else "TN"
    keys = [outcome, "kappa", f"true{true}", f"said{said}"]
    keys += [measure for measure, parts in MADE_OF.items() if outcome in parts]
    if true == said:
        keys.append("right")
    return MatrixCell(true * len(matrix) + said, matrix.item(true, said), outcome, keys)


def rows_of_cell(result: Tested, cell: int) -> Iterator[Block]:
    true, said = divmod(cell, len(result.rows.classes))
    rows = np.flatnonzero((result.rows.labels == true) & (result.predicted == said)).tolist()
    if not rows:
        return
    which = Plural(
        "{count} row of the class {true} was predicted to be {said}.",
        "{count} rows of the class {true} were predicted to be {said}.",
        result.confusion.item(true, said),
    )
    yield sentence(
        which, true=words.class_name(result.rows, true), said=words.class_name(result.rows, said)
    )
    yield from row_table(result.rows, rows[:MAX_ROWS], {})
    if len(rows) > MAX_ROWS:
        yield note("The first {shown} of {total} rows.", shown=MAX_ROWS, total=len(rows))


def measures(result: Tested, positive: int) -> Iterator[Block]:
    label = words.class_name(result.rows, positive, MAX_NAME)
    its = metrics.outcomes(result.confusion, positive)
    tp, fp, fn, tn = (
        About(Count(n), each.key) for n, each in zip(its, (TP, FP, FN, TN), strict=True)
    )
    yield note(
        "The class {label} is called positive, and any other negative. "
        "TP and FP are the true and false positives, and TN and FN the true and false negatives.",
        label=label,
    )
    if its.precision is None:
        yield sentence("Precision has no value, because {label} is never predicted.", label=label)
    else:
        caption = tr("Of the rows that were called positive, the share that really are")
        yield Formula(_name("precision"), TP / (TP + FP), tp / (tp + fp), its.precision, caption)
    if its.recall is None:
        yield sentence("Recall has no value, because no test row is {label}.", label=label)
    else:
        caption = tr("Of the rows that are positive, the share that were found")
        yield Formula(_name("recall"), TP / (TP + FN), tp / (tp + fn), its.recall, caption)
    if its.specificity is None:
        yield sentence("Specificity has no value, because every test row is {label}.", label=label)
    else:
        caption = tr("Of the rows that are negative, the share that were called negative")
        yield Formula(
            _name("specificity"), TN / (TN + FP), tn / (tn + fp), its.specificity, caption
        )
    if its.f1 is None:
        yield sentence(
            "F1 has no value, because no row is {label}, and none is predicted to be.", label=label
        )
    else:
        caption = tr("The harmonic mean of precision P and recall R, which is 2·P·R / (P + R)")
        symbols = TWO * TP / (TWO * TP + FP + FN)
        yield Formula(_name("f1"), symbols, TWO * tp / (TWO * tp + fp + fn), its.f1, caption)
    yield from kappa_working(result.confusion)


def _name(measure: str) -> Expr:
    return About(Word(NAMES[measure]), measure)


def kappa_working(matrix: Floats) -> Iterator[Block]:
    rows = Count(float(matrix.sum()))
    by_chance = metrics.right_by_chance(matrix)
    sizes = zip(matrix.sum(axis=1).tolist(), matrix.sum(axis=0).tolist(), strict=True)
    products = (
        About(Count(true), f"true{label}") * About(Count(said), f"said{label}")
        for label, (true, said) in enumerate(sizes)
    )
    chance = Word(Phrase("chance"))
    caption = tr(
        "The rows that chance would get right: "
        "each class's true rows times its predictions, over all rows"
    )
    yield Formula(About(chance, "kappa"), None, total(products) / rows, by_chance, caption)
    if rows.value - by_chance <= 1e-9:
        yield sentence(
            "Chance gets every row right here. Weka then gives a kappa of 1, and so do we."
        )
        return
    right = About(Count(float(matrix.trace())), "right")
    yield Formula(
        About(Word(Phrase("Kappa")), "kappa"),
        (About(Word(Phrase("right")), "right") - chance) / (Word(Phrase("all")) - chance),
        (right - Number(by_chance)) / (rows - Number(by_chance)),
        metrics.kappa(matrix),
        tr("How much better than chance it is: 0 is no better, and 1 is perfect"),
    )


def every_class(result: Tested) -> Iterator[Block]:
    found = metrics.by_class(result)
    matrix = result.confusion
    rows: list[list[Sayable]] = [
        [
            words.class_name(result.rows, label),
            *(or_undefined(its[label]) for its in found.values()),
        ]
        for label in range(len(matrix))
    ]
    averages = (metrics.weighted_average(its, matrix) for its in found.values())
    rows.append([tr("Weighted average"), *map(or_undefined, averages)])
    yield Table([tr("Positive class"), *(NAMES[name] for name in found)], rows, [len(rows) - 1])
    yield note(
        "As in the program Weka, each class counts in the average by its number of true rows."
    )
    yield from about_undefined(rows)


def about_undefined(rows: Iterable[Sequence[Sayable]]) -> Iterator[Block]:
    if any(UNDEFINED in row for row in rows):
        yield note(
            "A question mark is a measure that would divide by 0. "
            "An average of such a measure has no value either."
        )


def or_undefined(value: float | None) -> Sayable:
    return UNDEFINED if value is None else value
