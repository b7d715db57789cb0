"""How well a tree does, on its own rows and on unseen ones, and what its tests cost."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset, Floats, Ints
from c45.learner.learn import Learned
from c45.learner.predicting.classify import classify
from c45.learner.predicting.dealing import DEFAULT_SEED, FOLD_COUNT, in_folds
from c45.learner.settings import Settings
from c45.learner.tree import Tree
from c45.parallel import Mapper, shared_if_slow
from c45.progress import Progress, no_progress

QUICK_EFFORT = 2000

Split = tuple[Dataset, Dataset]  # the rows to learn from, and those to test on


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
    mapper: Mapper | None = None,
) -> Tested:
    """Predict each row by a tree that was learned without its fold."""
    from c45.learner.fast import forest  # noqa: PLC0415 (Build never needs it)

    rows, fold_of = in_folds(dataset, seed, folds)
    pieces = forest.in_pieces(range(len(Folds(rows, fold_of))), rows, settings)
    work = partial(forest.predictions, rows, fold_of, settings)
    chances = np.zeros((len(rows), len(rows.classes)))
    labels = np.zeros(len(rows), dtype=np.intp)
    for fold, its in enumerate(chain.from_iterable(shared_if_slow(mapper, work, pieces, progress))):
        labels[fold_of == fold], chances[fold_of == fold] = its
    return Tested(rows, labels, chances, fold_of)


class Folds(Sequence[Split]):
    """Each fold's training rows and its own. They are made on demand, since there may be many."""

    def __init__(self, rows: Dataset, fold_of: Ints) -> None:
        if fold_of.max() < 1:
            raise C45Error(tr("Cross-validation needs at least two rows."))
        self._rows = rows
        self._fold_of = fold_of

    def __len__(self) -> int:
        return int(self._fold_of.max()) + 1

    def __getitem__(self, fold: Any) -> Any:
        is_held_out = self._fold_of == range(len(self))[fold]
        return tuple(self._rows.subset(np.flatnonzero(e)) for e in (~is_held_out, is_held_out))


def folds_of(dataset: Dataset, seed: int = DEFAULT_SEED, folds: int = FOLD_COUNT) -> Folds:
    return Folds(*in_folds(dataset, seed, folds))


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
