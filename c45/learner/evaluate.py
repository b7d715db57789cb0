"""How well a tree does, on its own rows and on unseen ones, and what its tests cost."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from c45.errors import C45Error
from c45.learner.classify import classify
from c45.learner.data import Dataset, Ints
from c45.learner.learn import learn, prune
from c45.learner.settings import Settings
from c45.learner.tree import Tree
from c45.progress import Progress, no_progress, part_of

FOLD_COUNT = 10
DEFAULT_SEED = 1


def stratified_folds(dataset: Dataset, seed: int = DEFAULT_SEED) -> Ints:
    """Each row's fold: shuffle, sort by class, and deal the rows out like cards."""
    # RandomState, unlike Generator, promises the same numbers in every NumPy release.
    shuffled = np.random.RandomState(seed).permutation(len(dataset))
    dealt = shuffled[dataset.labels[shuffled].argsort(kind="stable")]
    folds = np.empty(len(dataset), dtype=np.intp)
    folds[dealt] = np.arange(len(dataset)) % FOLD_COUNT
    return folds


def cross_validate(
    dataset: Dataset, settings: Settings, folds: Ints, progress: Progress = no_progress
) -> Ints:
    """Each row's class as predicted by a tree that was learned without its fold."""
    confidence = settings.confidence if settings.prune else None
    return cross_validate_pruning(dataset, settings, folds, [confidence], progress)[0]


def cross_validate_pruning(
    dataset: Dataset,
    settings: Settings,
    folds: Ints,
    confidences: Sequence[float | None],
    progress: Progress = no_progress,
) -> list[Ints]:
    """The same for several confidences (None: no pruning), growing each fold's tree once."""
    if len(dataset) < 2:
        raise C45Error("Cross-validation needs at least two rows.")
    predictions: list[Ints] = [np.zeros(len(dataset), dtype=np.intp) for _ in confidences]
    fold_count = int(folds.max()) + 1
    stages = 1 + len(confidences)
    for fold in range(fold_count):
        held_out, training = (
            np.flatnonzero(folds == fold),
            dataset.subset(np.flatnonzero(folds != fold)),
        )
        first, total = fold * stages, fold_count * stages
        growing = part_of(progress, first, total)
        unpruned = learn(training, replace(settings, prune=False), growing).unpruned
        for stage, confidence in enumerate(confidences):
            tree = unpruned
            if confidence is not None:
                pruning = part_of(progress, first + 1 + stage, total)
                tried = replace(settings, prune=True, confidence=confidence)
                tree = prune(tree, training, tried, pruning).tree
            predictions[stage][held_out] = classify(tree, dataset.cells.take(held_out), settings)
    return predictions


def accuracy(dataset: Dataset, predicted: Ints) -> float:
    return float((predicted == dataset.labels).mean())


def training_accuracy(tree: Tree, dataset: Dataset, settings: Settings) -> float:
    return accuracy(dataset, classify(tree, dataset.cells, settings))


def confusion_matrix(dataset: Dataset, predicted: Ints) -> Ints:
    """True class by predicted class."""
    size = len(dataset.classes)
    return np.bincount(dataset.labels * size + predicted, minlength=size**2).reshape(size, size)


def paid_tests(tree: Tree) -> list[tuple[int, float]]:
    """Each attribute and the weight that pays for it. A value, once measured, is free."""
    paying: dict[int, float] = {}
    for index, node in enumerate(tree.nodes):
        if node.test and all(t.attribute != node.test.attribute for t, _ in tree.conditions(index)):
            paying[node.test.attribute] = paying.get(node.test.attribute, 0.0) + node.weight
    return list(paying.items())


def mean_cost(tree: Tree, dataset: Dataset, settings: Settings) -> float:
    paid = (settings.cost_of(dataset.attributes[a]) * weight for a, weight in paid_tests(tree))
    return sum(paid) / tree.root.weight
