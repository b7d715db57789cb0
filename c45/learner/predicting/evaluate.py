"""How well a tree does, on its own rows and on unseen ones, and what its tests cost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset, Floats, Ints
from c45.learner.learn import Learned, learn
from c45.learner.predicting.classify import classify
from c45.learner.predicting.dealing import DEFAULT_SEED, FOLD_COUNT, in_folds
from c45.learner.pruning.methods import prune
from c45.learner.settings import Settings
from c45.learner.tree import Stop, Tree
from c45.progress import Progress, no_progress, part_of

QUICK_EFFORT = 2000


class Tested(NamedTuple):
    """Some rows, with the class that was predicted for each."""

    rows: Dataset
    predicted: Ints
    chances: Floats  # row by class
    folds: Ints | None = None  # each row's, if they were cross-validated

    @property
    def fold_count(self) -> int:
        return 0 if self.folds is None else int(self.folds.max()) + 1

    @property
    def right(self) -> float:
        return self.rows.all_cases().where(self.predicted == self.rows.labels).weight

    @property
    def accuracy(self) -> float:
        return self.right / self.rows.weight

    @property
    def confusion(self) -> Floats:
        """The counts with a row for each true class, and a column for each predicted one."""
        size = len(self.rows.classes)
        (rows, weights) = self.rows.all_cases()
        known = rows[self.rows.labels >= 0]  # a new row may have a class that training never had
        cells = self.rows.labels[known] * size + self.predicted[known]
        return np.asarray(np.bincount(cells, weights[known], size**2), float).reshape(size, size)


def tested(tree: Tree, rows: Dataset, settings: Settings) -> Tested:
    return Tested(rows, *classify(tree, rows.cells, settings))


def cross_validate(
    dataset: Dataset,
    settings: Settings,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
    *,
    folds: int = FOLD_COUNT,
) -> Tested:
    """Predict each row by a tree that was learned without its fold."""
    rows, fold_of = in_folds(dataset, seed, folds)
    chances = np.zeros((len(rows), len(rows.classes)))
    labels = np.zeros(len(rows), dtype=np.intp)
    for _, held_out, tree in trees_of_folds(rows, fold_of, [settings], progress):
        labels[held_out], chances[held_out] = classify(tree, rows.cells.take(held_out), settings)
    return Tested(rows, labels, chances, fold_of)


def cross_validate_prunings(
    dataset: Dataset, prunings: Sequence[Settings], progress: Progress = no_progress
) -> list[float]:
    """The accuracy of each of some settings that differ only in pruning."""
    rows, fold_of = in_folds(dataset)
    right = [0.0] * len(prunings)
    for position, held_out, tree in trees_of_folds(rows, fold_of, prunings, progress):
        right[position] += tested(tree, rows.subset(held_out), prunings[position]).right
    return [each / rows.weight for each in right]


def trees_of_folds(
    dataset: Dataset, fold_of: Ints, prunings: Sequence[Settings], progress: Progress
) -> Iterator[tuple[int, Ints, Tree]]:
    """Each fold's rows and its trees. A tree is grown once, and pruned in each way."""
    if fold_of.max() < 1:
        raise C45Error(tr("Cross-validation needs at least two rows."))
    fold_count = int(fold_of.max()) + 1
    stages = 1 + len(prunings)
    total = fold_count * stages
    for fold in range(fold_count):
        held_out = np.flatnonzero(fold_of == fold)
        training = dataset.subset(np.flatnonzero(fold_of != fold))
        growing = part_of(progress, fold * stages, total)
        unpruned = learn(training, replace(prunings[0], prune=False), growing).unpruned
        for position, settings in enumerate(prunings):
            pruning = part_of(progress, fold * stages + 1 + position, total)
            yield position, held_out, prune(unpruned, training, settings, pruning).tree


def cut_at_depth(tree: Tree, depth: int) -> Tree:
    """The tree as a depth limit would have left it."""
    nodes = zip(tree.nodes, tree.depths, strict=True)
    return Tree.of([n.as_leaf(Stop.DEPTH_LIMIT) if n.test and d == depth else n for n, d in nodes])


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


def validation_effort(learned: Learned, prunings: int, folds: int = FOLD_COUNT) -> float:
    """Each fold grows one tree, and prunes it so many times."""
    tree = learned.grown
    attributes = learned.dataset.attributes
    tests = [index for index, node in enumerate(tree.nodes) if node.test]
    rows_sorted = sum(tree.nodes[index].weight for index in tests)
    growing = (
        max(tree.depths) * (1.2 + len(attributes) / 60)
        + len(tree) / 40
        + rows_sorted * len(attributes) / 10_000
    )
    # Pricing a raised branch visits the tests below it: all of them, if rows can be shared.
    visits = sum(tree.depths[index] for index in tests)
    has_gaps = any(each.has_unknowns for each in attributes)
    pruning = max(len(tests), len(learned.pruning.judgements)) / 8 + visits / (
        50 if has_gaps else 500
    )
    return folds * (growing + prunings * pruning)
