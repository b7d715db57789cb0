"""How accurate a tree is, on its own rows and on rows that it has not seen."""

from collections.abc import Iterator

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, remark, sentence
from c45.document.formula import Count
from c45.document.text import Percent, Sayable, say
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import FOLD_COUNT
from c45.learner.predicting.evaluate import Tested, tested

TINY_TABLE = 50
MAX_CLASSES = 12


def accuracy_report(learned: Learned, validated: Tested) -> Iterator[Block]:
    dataset = learned.dataset
    majority = learned.grown.root.label
    trained = tested(learned.tree, dataset, learned.settings)
    yield heading("How often is the tree right?")
    template = "On its own training rows, {}. On rows that it has not seen, about {}."
    yield sentence(template, Percent(trained.accuracy), Percent(validated.accuracy))
    results = [(say("Training rows"), trained), (say("Cross-validation"), validated)]
    if dataset.validation:
        name = say("Validation rows")
        if learned.settings.needs_validation:
            name = say("Validation rows, which pruned it")
        results.append((name, tested(learned.tree, dataset.validation, learned.settings)))
    baseline = say("Baseline: always {}", words.class_name(dataset, majority))
    results.append((baseline, Tested(dataset, np.full(len(dataset), majority))))
    rows: list[list[Sayable]] = [
        [name, say("{} of {}", Count(each.right), Count(each.rows.weight)), Percent(each.accuracy)]
        for name, each in results
    ]
    yield Table(["Measured on", "Right", "Accuracy"], rows, [1])
    yield from about_validation(dataset)
    yield from confusion(validated, "the cross-validation")


def about_validation(dataset: Dataset) -> Iterator[Block]:
    yield note(
        "Cross-validation deals the rows into {} folds with the same mix of classes, and predicts "
        "each fold with a tree learned from the others.",
        min(FOLD_COUNT, max(len(dataset), int(dataset.weight))),
    )
    if 1 < dataset.weight < TINY_TABLE:
        template = (
            "With only {} rows, one row moves the accuracy by {}. Treat these figures as rough."
        )
        yield remark(template, Count(dataset.weight), Percent(1 / dataset.weight))


def confusion(result: Tested, of: str) -> Iterator[Block]:
    matrix = result.confusion
    shown = np.sort((-matrix.sum(axis=1)).argsort(kind="stable")[:MAX_CLASSES]).tolist()
    names = [words.class_name(result.rows, label) for label in shown]
    yield heading("Which classes does it mix up?")
    yield sentence("The confusion matrix of {}. Its diagonal holds the right answers.", of)
    rows: list[list[Sayable]] = [
        [name, *map(Count, matrix[true, shown].tolist())]
        for name, true in zip(names, shown, strict=True)
    ]
    yield Table(["True class ↓, predicted →", *names], rows)
    if len(shown) < len(matrix):
        yield note("The {} largest of {} classes.", len(shown), len(matrix))
