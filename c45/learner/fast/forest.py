"""The trees of many folds at once.

With one row left out, most of a tree stays as it was. So the folds' trees lie in one list of nodes,
and a subtree that several of them have is grown once and pruned once.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from c45.learner.data import Cases, Dataset, Floats, Ints
from c45.learner.fast import levels
from c45.learner.fast.raising import FastPruner
from c45.learner.growth.builder import MAX_NODES
from c45.learner.growth.splits import THRESHOLD, kind_of_split, many_valued_attributes
from c45.learner.learn import check_costs, finish, learn
from c45.learner.predicting.classify import classify
from c45.learner.pruning.collapse import collapse_in_place
from c45.learner.settings import Settings
from c45.learner.tree import Node, ThresholdTest, Tree, depth_first, shifted
from c45.progress import Progress, part_of

ENOUGH_CASES = 10_000  # for NumPy's time per call not to matter
PIECES = 12  # more folds together would save little, and leave other processes nothing to do


def in_pieces(folds: range, dataset: Dataset, settings: Settings) -> list[range]:
    """The folds that are grown together. Their nodes must have room, even with a test per row."""
    branch_counts = [
        each.value_count
        for each in dataset.attributes
        if kind_of_split(each, settings) is not THRESHOLD
    ]
    room = MAX_NODES // (len(dataset) * max([2, *branch_counts]))
    wanted = max(ENOUGH_CASES // len(dataset), len(folds) // PIECES)
    size = max(min(wanted, room), 1)
    return [folds[first : first + size] for first in folds[::size]]


def predictions(
    dataset: Dataset, fold_of: Ints, settings: Settings, progress: Progress, folds: range
) -> list[tuple[Ints, Floats]]:
    """Classify the rows of each of these folds, by the tree that all the other rows give."""
    subsets = [np.flatnonzero(fold_of != fold) for fold in folds]
    trees = trees_from(dataset, settings, subsets, progress)
    return [
        classify(tree, dataset.cells.take(np.flatnonzero(fold_of == fold)), settings)
        for fold, tree in zip(folds, trees, strict=True)
    ]


def trees_from(
    dataset: Dataset, settings: Settings, subsets: Sequence[Ints], progress: Progress
) -> Iterator[Tree]:
    """The tree that `learn` gives for each of these subsets of the rows."""
    tables = map(dataset.subset, subsets)
    if not _can_share(dataset, settings, subsets):
        for done, table in enumerate(tables):
            yield learn(table, settings, part_of(progress, done, len(subsets))).tree
        return

    check_costs(dataset, settings)
    roots = [dataset.all_cases().where(rows) for rows in subsets]
    nodes = levels.grow_together(dataset, settings, roots, part_of(progress, 0, 2))
    # The other methods of pruning look at a whole tree, or at the validation rows.
    is_by_subtree = settings.pruning == "pessimistic" and settings.branches != "merged_groups"
    is_finished = is_by_subtree or not settings.prune
    if is_finished and settings.collapse:
        collapse_in_place(nodes)
    pruner = _SharingPruner(Tree(tuple(nodes)), dataset, settings)
    for root, table in enumerate(tables):
        progress((1 + root / len(roots)) / 2)
        if is_finished and settings.prune:
            pruner.prune_from(root, roots[root])
        tree = _with_thresholds_of(table, Tree.of(pruner.tree.nodes, root), settings)
        yield tree if is_finished else finish(table, settings, tree).tree


def _can_share(dataset: Dataset, settings: Settings, subsets: Sequence[Ints]) -> bool:
    """Whether the same cases are split alike, whichever of these subsets they are in."""
    if len(subsets) < 2 or settings.choices:
        return False
    arithmetic = settings.arithmetic
    numbers = map(arithmetic.stored, dataset.observed_numbers)
    # Where a program takes two numbers for one, the table decides how a threshold is written.
    are_apart = all(np.all(arithmetic.can_cut_between(each[:-1], each[1:])) for each in numbers)
    many = many_valued_attributes(dataset, settings)
    tables = map(dataset.subset, subsets if settings.many_valued else ())
    return are_apart and all(many_valued_attributes(each, settings) == many for each in tables)


def _with_thresholds_of(table: Dataset, tree: Tree, settings: Settings) -> Tree:
    """Where a threshold must be a training value, it must not come from a row that is left out."""
    arithmetic = settings.arithmetic

    def lowered(node: Node) -> Node:
        test = node.test
        if not isinstance(test, ThresholdTest):
            return node
        limit = arithmetic.stored(test.threshold)
        threshold = arithmetic.largest_value_up_to(limit, table, test.attribute)
        if threshold == test.threshold:
            return node
        lower = replace(test, threshold=threshold, bound=arithmetic.bound(threshold))
        return node._replace(test=lower)

    is_a_value = settings.threshold_at == "training_value"
    return Tree(tuple(map(lowered, tree.nodes))) if is_a_value else tree


class _SharingPruner(FastPruner):
    def __init__(self, tree: Tree, dataset: Dataset, settings: Settings) -> None:
        super().__init__(tree, dataset, settings)
        self._seen: set[int] = set()

    def branches_to_prune(self, node: Node, cases: Cases) -> list[tuple[int, Cases]]:
        if self._seen.issuperset(node.children):
            return []
        new = [each for each in super().branches_to_prune(node, cases) if each[0] not in self._seen]
        self._seen.update(node.children)
        return new

    def raise_branch(self, place: int, child: int, cases: Cases) -> None:
        """Other trees may have this branch too, so it is a copy that is raised."""
        nodes = self.tree.nodes
        copy = len(nodes)
        self.estimates += [self.estimates[each] for each in depth_first(nodes, child)]
        nodes += shifted(Tree.of(nodes, child).nodes, copy)
        super().raise_branch(place, copy, cases)
