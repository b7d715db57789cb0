"""Which of two trees does better, and on which rows they disagree."""

from collections.abc import Iterator, Sequence

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, paragraph, sentence
from c45.document.formula import Count
from c45.document.text import Percent, Sayable, say
from c45.language import Phrase, counted, tr
from c45.learner.predicting.evaluate import Tested, tested
from c45.learner.predicting.metrics import by_class, kappa, weighted_average
from c45.teach.comparing.comparison import Side
from c45.teach.evaluating.accuracy import about_validation, majority_of, right_by_always
from c45.teach.evaluating.confusion import NAMES, about_undefined, or_undefined
from c45.teach.rows import MAX_ROWS, row_table


def summary(sides: Sequence[Side], validated: Sequence[Tested] | None) -> Iterator[Block]:
    dataset = sides[0].learned.dataset
    trained = [tested(side.learned.tree, dataset, side.learned.settings) for side in sides]
    yield heading("Which tree does better?")
    rows: list[list[Sayable]] = [
        [side.name, len(tree), len(tree.leaves), max(tree.depths), Percent(said.accuracy)]
        for side, said in zip(sides, trained, strict=True)
        for tree in [side.learned.tree]
    ]
    header = [tr("Tree"), tr("Nodes"), tr("Leaves"), tr("Depth"), tr("Training accuracy")]
    if validated:
        header.append(tr("Cross-validated, same folds"))
        rows = [[*row, Percent(said.accuracy)] for row, said in zip(rows, validated, strict=True)]
    if held := dataset.validation:
        header.append(tr("Validation rows"))
        for row, (_, learned, _) in zip(rows, sides, strict=True):
            row.append(Percent(tested(learned.tree, held, learned.settings).accuracy))
    yield Table(header, rows).turned()  # so that a phone shows every figure
    if validated:
        yield from about_validation(dataset)
        yield from _on_the_same_folds(sides, validated)
    yield heading("On which rows do they disagree?")
    yield from _disagreements(
        sides,
        trained,
        Phrase("On the training rows, these two trees agree on every row."),
        Phrase("On the training rows, these two trees disagree on {rows}."),
    )
    if validated:
        yield from _disagreements(
            sides,
            validated,
            Phrase("When rows are unseen, in cross-validation, the two agree on every row."),
            Phrase("When rows are unseen, in cross-validation, the two disagree on {rows}."),
        )


def _on_the_same_folds(sides: Sequence[Side], validated: Sequence[Tested]) -> Iterator[Block]:
    rows = validated[0].rows
    folds = range(validated[0].fold_count)
    yield heading("How do they do on the same folds?")
    yield sentence(
        "For each fold, both algorithms learn a new tree from the other rows. "
        "Those trees can differ even where the two above are the same."
    )
    by_fold: list[list[Sayable]] = [
        [side.name, *(Count(_right_in(result, fold)[0]) for fold in folds)]
        for side, result in zip(sides, validated, strict=True)
    ]
    by_fold.append([tr("Out of"), *(Count(_right_in(validated[0], fold)[1]) for fold in folds)])
    yield Table([tr("Right in fold"), *(fold + 1 for fold in folds)], by_fold)

    measured: list[list[Sayable]] = []
    for side, result in zip(sides, validated, strict=True):
        matrix = result.confusion
        averages = (weighted_average(its, matrix) for its in by_class(result).values())
        measured.append(
            [side.name, Percent(result.accuracy), kappa(matrix), *map(or_undefined, averages)]
        )
    averaged = (tr("{measure}, weighted average", measure=each) for each in NAMES.values())
    yield Table([tr("Measure"), tr("Accuracy"), tr("Kappa"), *averaged], measured).turned()
    yield from about_undefined(measured)
    majority = majority_of(sides[0].learned)
    yield note(
        "Always predicting {label} gets {baseline} right. "
        "Evaluate shows the measures of one class, and can test on other rows.",
        label=words.class_name(rows, majority),
        baseline=Percent(right_by_always(majority, rows) / rows.weight),
    )


def _right_in(result: Tested, fold: int) -> tuple[float, float]:
    """How many of a fold's rows are right, and how many it has."""
    cases = result.rows.all_cases()
    is_here = np.asarray(result.folds == fold)
    is_right = result.predicted == result.rows.labels
    return cases.where(is_here & is_right).weight, cases.where(is_here).weight


def _disagreements(
    sides: Sequence[Side], said: Sequence[Tested], agree: Phrase, disagree: Phrase
) -> Iterator[Block]:
    dataset = said[0].rows
    rows = np.flatnonzero(said[0].predicted != said[1].predicted).tolist()
    if not rows:
        yield sentence(agree)
        return
    weight = float(dataset.all_cases().weights[rows].sum())
    yield paragraph(
        say(disagree, rows=counted.rows(weight)),
        say("The first {shown} are listed.", shown=MAX_ROWS) if len(rows) > MAX_ROWS else (),
    )
    answers = {
        tr("{side} says", side=side.name): [
            words.class_name(dataset, label) for label in result.predicted[rows[:MAX_ROWS]].tolist()
        ]
        for side, result in zip(sides, said, strict=True)
    }
    yield from row_table(dataset, rows[:MAX_ROWS], answers)
