"""The ROC curve, built one leaf at a time, and the area under it."""

from collections.abc import Iterator

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, paragraph, sentence
from c45.document.formula import Count, Exact, Formula, Number, Word, total
from c45.document.text import Sayable, Text, say
from c45.language import Phrase, tr
from c45.learner.predicting.classify import proportions
from c45.learner.predicting.metrics import TIE_DECIMALS, Roc
from c45.teach.evaluating.accuracy import Evaluation

MAX_STEPS = 40  # in the table


def opening(evaluation: Evaluation, positive: int, curve: Roc | None) -> Iterator[Block]:
    label = words.class_name(evaluation.tested.rows, positive)
    yield heading("How well do the leaves rank the rows?")
    if curve is None:
        yield sentence(
            "A ROC curve needs test rows that are {label}, and others that are not.", label=label
        )
        return
    yield sentence(
        "Sort the rows by the probability of {label} that their leaf gives, the highest first. "
        "The ROC curve (receiver operating characteristic) goes up for each row that is {label}, "
        "and right for each that is not.",
        label=label,
    )


def leaves_at(evaluation: Evaluation, positive: int, curve: Roc, step: int) -> list[int]:
    """The leaves that a step of the curve adds, counted from 1.

    The trees of folds are not drawn.
    """
    tree = evaluation.learned.tree
    if evaluation.tested.folds is not None or positive >= len(tree.root.counts):
        return []
    return [
        leaf
        for leaf in tree.leaves
        if proportions(tree.nodes[leaf]).round(TIE_DECIMALS)[positive]
        == curve.probabilities[step - 1]
    ]


def step_in_words(curve: Roc, step: int) -> Text:
    return say(
        "Step {step} adds the rows whose probability is {probability}. "
        "The curve goes up by {positives} of the {all_positives} positive rows, "
        "and right by {negatives} of the {all_negatives} negative ones.",
        step=step,
        probability=Number(
            curve.probabilities.item(step - 1),
            tuple(curve.probabilities[max(step - 2, 0) : step + 1].tolist()),
        ),
        positives=Count(curve.positives.item(step - 1)),
        all_positives=Count(float(curve.positives.sum())),
        negatives=Count(curve.negatives.item(step - 1)),
        all_negatives=Count(float(curve.negatives.sum())),
    )


def area_working(evaluation: Evaluation, curve: Roc) -> Iterator[Block]:
    all_positives = Count(float(curve.positives.sum()))
    all_negatives = Count(float(curve.negatives.sum()))
    after = curve.positives.cumsum()
    steps = zip(
        curve.negatives.tolist(), (after - curve.positives).tolist(), after.tolist(), strict=True
    )
    strips = (
        Count(width) / all_negatives * ((Count(low) + Count(high)) / (Exact(2) * all_positives))
        for width, low, high in steps
        if width
    )
    caption = tr(
        "Each step to the right adds its width times its average height. Guessing gives 0.5"
    )
    yield Formula(Word(Phrase("ROC area")), None, total(strips), curve.area, caption)
    ties = say("As in Weka, rows with the same probability make one slanted step.")
    folds = say("The leaves of all the folds' trees are ranked together.")
    yield paragraph(ties, () if evaluation.tested.folds is None else folds, tone="note")


def steps_table(curve: Roc) -> Iterator[Block]:
    across, up = curve.points
    figures = zip(
        curve.probabilities, curve.positives, curve.negatives, up[1:], across[1:], strict=True
    )
    rows: list[list[Sayable]] = [
        [float(probability), Count(positives), Count(negatives), float(height), float(width)]
        for probability, positives, negatives, height, width in list(figures)[:MAX_STEPS]
    ]
    header = [
        tr("Probability"),
        tr("Positive rows"),
        tr("Negative rows"),
        tr("True positive rate"),
        tr("False positive rate"),
    ]
    yield Table(header, rows)
    if len(rows) < len(curve.probabilities):
        yield note(
            "The first {shown} of {total} steps.", shown=len(rows), total=len(curve.probabilities)
        )
