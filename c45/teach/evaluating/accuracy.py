"""How often a tree is right, and on which rows that was measured."""

from collections.abc import Iterator
from typing import NamedTuple

from c45.document import words
from c45.document.blocks import Block, Sentence, Table, heading, remark, sentence
from c45.document.formula import Count
from c45.document.text import Percent, Sayable, Text, in_turn, say
from c45.language import InContext, Phrase, counted, tr
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import FOLD_COUNT, most_folds
from c45.learner.predicting.evaluate import Tested, tested
from c45.tables.predictions import Predictions

TINY_TABLE = 50


class Evaluation(NamedTuple):
    name: str  # of the rows that were tested
    about: Text  # how they were chosen
    learned: Learned  # the tree that was tested; or, for folds, that of all the rows
    tested: Tested

    @property
    def is_on_training_rows(self) -> bool:
        return self.tested.rows is self.learned.dataset and self.tested.folds is None


def on_training_rows(learned: Learned) -> Evaluation:
    about = say("The tree has seen these rows, so they make it look better than it is.")
    result = tested(learned.tree, learned.dataset, learned.settings)
    return Evaluation(tr("Training rows"), about, learned, result)


def on_validation_rows(learned: Learned, rows: Dataset) -> Evaluation:
    name = tr("Validation rows")
    about = say("These rows were kept back, so the tree has not seen them.")
    if learned.settings.needs_validation:
        name = tr("Validation rows, which pruned it")
        about = say("These rows chose the tree, so its score on them is a little too kind.")
    return Evaluation(name, about, learned, tested(learned.tree, rows, learned.settings))


def on_folds(learned: Learned, validated: Tested, seed: int) -> Evaluation:
    about = _about_folds(validated.fold_count)
    if validated.fold_count == most_folds(learned.dataset):
        about = say(
            "This is leave-one-out: each row is predicted by a tree learned from all the others."
        )
    else:
        about = in_turn(about, say("The rows were shuffled with the seed {seed}.", seed=str(seed)))
    if learned.settings.choices:
        kept = say("Every fold keeps what was chosen by hand, so those choices are not tested.")
        about = in_turn(about, kept)
    return Evaluation(tr("Cross-validation"), about, learned, validated)


def on_a_share(learned: Learned, rows: Dataset, seed: int) -> Evaluation:
    """The evaluation on a share that was set aside. `learned` is from the other rows."""
    message = Phrase(
        "With the seed {seed}, the table was parted into {training} to learn from "
        "and {test} to test on, with the same mix of classes."
    )
    if not learned.settings.arithmetic.keeps_the_mix:
        message = Phrase(
            "With the seed {seed}, the table was parted into {training} to learn from "
            "and {test} to test on. As in Weka's percentage split, the mix of classes may differ."
        )
    about = say(
        message,
        seed=str(seed),
        training=counted.rows(learned.dataset.weight),
        test=Count(rows.weight),
    )
    result = tested(learned.tree, rows, learned.settings)
    return Evaluation(tr("Rows set aside"), about, learned, result)


def on_cases(learned: Learned, predictions: Predictions) -> Evaluation:
    about = in_turn(say("These are the cases that have a class."), *predictions.cases.notices)
    return Evaluation(tr("The given cases"), about, learned, predictions.evaluated(learned.dataset))


def accuracy_report(evaluation: Evaluation) -> Iterator[Block]:
    name, about, learned, result = evaluation
    evaluations = [on_training_rows(learned)]
    trained = Percent(evaluations[0].tested.accuracy)
    yield heading("How often is the tree right?")
    if evaluation.is_on_training_rows:
        yield sentence("On its own training rows, {trained}.", trained=trained)
    else:
        evaluations.append(evaluation)
        message = Phrase("On its own training rows, {trained}. On the test rows, {tested}.")
        if result.folds is not None:
            message = Phrase(
                "On its own training rows, {trained}. On rows that it has not seen, about {tested}."
            )
        yield sentence(message, trained=trained, tested=Percent(result.accuracy))
    validation = learned.dataset.validation
    if validation and validation is not result.rows:
        evaluations.append(on_validation_rows(learned, validation))

    rows = [_row(each.name, each.tested.right, each.tested.rows) for each in evaluations]
    majority = majority_of(learned)
    baseline = say("Baseline: always {label}", label=words.class_name(learned.dataset, majority))
    rows.append(_row(baseline, right_by_always(majority, result.rows), result.rows))
    highlighted = [each.name for each in evaluations].index(name)
    yield Table(
        [tr("Measured on"), tr(InContext("how many", "Right")), tr("Accuracy")], rows, [highlighted]
    )
    yield Sentence(about, "note")
    yield from _caution(result.rows)


def majority_of(learned: Learned) -> int:
    return learned.settings.majority(learned.grown.root.counts, learned.dataset.classes)


def right_by_always(label: int, rows: Dataset) -> float:
    return rows.all_cases().where(rows.labels == label).weight


def _row(name: Sayable, right: float, rows: Dataset) -> list[Sayable]:
    return [name, words.out_of(right, rows.weight), Percent(right / rows.weight)]


def about_validation(dataset: Dataset) -> Iterator[Block]:
    yield Sentence(_about_folds(min(FOLD_COUNT, most_folds(dataset))), "note")
    yield from _caution(dataset)


def _about_folds(folds: int) -> Text:
    return say(
        "Cross-validation deals the rows into {folds} folds with the same mix of classes, "
        "and predicts each fold with a tree learned from the others.",
        folds=folds,
    )


def _caution(rows: Dataset) -> Iterator[Block]:
    if 1 < rows.weight < TINY_TABLE:
        yield remark(
            "With only {rows} rows, one row is {share} of them. Treat these figures as rough.",
            rows=Count(rows.weight),
            share=Percent(1 / rows.weight),
        )
