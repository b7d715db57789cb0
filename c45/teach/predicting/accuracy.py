"""How accurate a tree is, on its own rows and on rows that it has not seen."""

from collections.abc import Iterator

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, remark, sentence
from c45.document.text import Percent, Sayable, say
from c45.learner.classify import classify
from c45.learner.data import Dataset, Ints
from c45.learner.evaluate import (
    FOLD_COUNT,
    accuracy,
    confusion_matrix,
)
from c45.learner.learn import Learned

TINY_TABLE = 50
MAX_CLASSES = 12


def accuracy_report(learned: Learned, validated: Ints) -> Iterator[Block]:
    dataset = learned.dataset
    trained = classify(learned.tree, dataset.cells, learned.settings)
    majority = learned.grown.root.label
    yield heading("How often is the tree right?")
    yield sentence(
        "On its own training rows, {}. On rows that it has not seen, about {}.",
        Percent(accuracy(dataset, trained)),
        Percent(accuracy(dataset, validated)),
    )
    rows: list[list[Sayable]] = [
        [
            name,
            say("{} of {}", int((said == dataset.labels).sum()), len(dataset)),
            Percent(accuracy(dataset, said)),
        ]
        for name, said in (
            (say("Training rows"), trained),
            (say("Cross-validation"), validated),
            (
                say("Baseline: always {}", words.class_name(dataset, majority)),
                np.full(len(dataset), majority),
            ),
        )
    ]
    yield Table(["Measured on", "Right", "Accuracy"], rows, [1])
    yield from about_validation(dataset)
    yield heading("Which classes does it mix up?")
    yield from _confusion(dataset, validated)


def about_validation(dataset: Dataset) -> Iterator[Block]:
    yield note(
        "Cross-validation deals the rows into {} folds with the same mix of classes, and predicts "
        "each fold with a tree learned from the others.",
        min(FOLD_COUNT, len(dataset)),
    )
    if len(dataset) < TINY_TABLE:
        template = (
            "With only {} rows, one row moves the accuracy by {}. Treat these figures as rough."
        )
        yield remark(template, len(dataset), Percent(1 / len(dataset)))


def _confusion(dataset: Dataset, predicted: Ints) -> Iterator[Block]:
    matrix = confusion_matrix(dataset, predicted)
    shown = np.sort((-matrix.sum(axis=1)).argsort(kind="stable")[:MAX_CLASSES]).tolist()
    names = [words.class_name(dataset, label) for label in shown]
    yield sentence(
        "The confusion matrix of the cross-validation. Its diagonal holds the right answers."
    )
    rows = [[name, *matrix[true, shown].tolist()] for name, true in zip(names, shown, strict=True)]
    yield Table(["True class ↓, predicted →", *names], rows)
    if len(shown) < len(matrix):
        yield note("The {} largest of {} classes.", len(shown), len(matrix))
