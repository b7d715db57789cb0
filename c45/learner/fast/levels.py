"""`growth/grow.py` and `growth/decide.py` for a whole level of the tree at once."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from c45.learner.data import Cases, Dataset, Floats, Ints
from c45.learner.fast.batch import Batch
from c45.learner.fast.search import Candidates, Search
from c45.learner.growth.builder import check_room
from c45.learner.growth.criteria import CRITERIA, Figures, gain_ratio
from c45.learner.growth.decide import decide, reason_to_stop
from c45.learner.growth.filling import training_branches
from c45.learner.growth.splits import many_valued_attributes
from c45.learner.settings import Settings
from c45.learner.tree import Node, Stop, Test, Tree
from c45.progress import Progress, no_progress

BATCH_CELLS = 4_000_000  # cases × classes, or cases × attributes: this bounds the memory in use


def grow(
    dataset: Dataset,
    settings: Settings,
    progress: Progress = no_progress,
    cases: Cases | None = None,
    depth: int = 0,
    label: int = 0,
) -> Tree:
    """Grow the whole tree; or the subtree of some cases, whose node has this depth and class."""
    growth = _Growth(dataset, settings)
    return Tree.of(growth.from_roots([cases or dataset.all_cases()], progress, depth, label))


def grow_together(
    dataset: Dataset, settings: Settings, roots: Sequence[Cases], progress: Progress
) -> list[Node]:
    """Grow a tree from each set of cases. Their roots are the first nodes, in order."""
    return _Growth(dataset, settings).from_roots(roots, progress)


class _Growth:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self.dataset = dataset
        self.settings = settings
        self.search = Search(dataset, settings)
        self.nodes: list[Node] = []
        self.weight_in_leaves = 0.0
        self.most_cases = BATCH_CELLS // max(len(dataset.classes), len(dataset.attributes))
        self.costs = np.array([[settings.cost_of(each)] for each in dataset.attributes])
        self.left_out = list(many_valued_attributes(dataset, settings))

    def from_roots(
        self, roots: Sequence[Cases], progress: Progress, depth: int = 0, label: int = 0
    ) -> list[Node]:
        cases = Cases(*map(np.concatenate, zip(*roots, strict=True)))
        owners = np.arange(len(roots)).repeat([len(each.rows) for each in roots])
        waiting = [self._add_nodes([label] * len(roots), cases, owners, depth)]
        while waiting:
            batch = waiting.pop()
            if len(batch.sizes) > 1 and len(batch.cases.rows) > self.most_cases:
                is_early = np.arange(len(batch.sizes)) < len(batch.sizes) // 2
                waiting += [batch.only(is_early), batch.only(~is_early)]
            elif len(batch.sizes):
                below = self.split(batch, self.decide(batch))
                waiting.append(self._without_twins(batch, below) if len(roots) > 1 else below)
                progress(self.weight_in_leaves / (self.dataset.weight * len(roots)))
        return self.nodes

    def _without_twins(self, above: Batch, batch: Batch) -> Batch:
        """Of the nodes that have the same whole rows, one stays open. Their parents share it."""
        rows, weights = batch.cases
        is_part = weights != self.dataset.all_cases().weights[rows]
        has_parts = np.bincount(batch.owners()[is_part], minlength=len(batch.sizes)).tolist()
        first: dict[tuple[int, bytes], int] = {}
        twins = {}
        for place, span, parts in zip(batch.places.tolist(), batch.spans(), has_parts, strict=True):
            key = self.nodes[place].label, rows[span].tobytes()
            if not parts and first.setdefault(key, place) != place:
                twins[place] = first[key]
                self.weight_in_leaves += self.nodes[place].weight
        for place in above.places.tolist():
            node = self.nodes[place]
            if not twins.keys().isdisjoint(node.children):
                children = tuple(twins.get(each, each) for each in node.children)
                self.nodes[place] = node._replace(children=children)
        return batch.only(~np.isin(batch.places, list(twins)))

    def decide(self, batch: Batch) -> list[Test | Stop | None]:
        """Each node's test, or its reason to be a leaf."""
        if len(batch.cases.rows) > self.most_cases or not self.search.is_possible:
            # One huge node gains nothing from batching, and the plain search needs less memory.
            parts = batch.cases.by_branch(batch.owners())[0].values()
            decisions = (decide(self.dataset, part, self.settings, batch.depth) for part in parts)
            return [each.winner.test if each.winner else each.stop for each in decisions]
        counts = np.array([self.nodes[place].counts for place in batch.places.tolist()]).T
        found = self.search.candidates(batch, counts)
        winners, stops = self._choose(found)
        return [
            stop or self.search.test(found, winner, node)
            for node, (winner, stop) in enumerate(zip(winners.tolist(), stops, strict=True))
        ]

    def _choose(self, found: Candidates) -> tuple[Ints, list[Stop | None]]:
        settings = self.settings
        arithmetic = self.settings.arithmetic
        criterion = CRITERIA[settings.criterion]
        (attributes, nodes) = found.gain.shape
        eligible = found.usable.copy()
        has_average = np.ones(nodes, dtype=bool)
        if criterion.is_ratio and settings.average_gain:
            averaged = found.usable.copy()
            averaged[self.left_out] = False
            has_average &= averaged.any(axis=0)
            average = found.gain.sum(axis=0, where=averaged) / np.maximum(averaged.sum(axis=0), 1)
            eligible &= ~arithmetic.is_below_average(found.gain, average)
        if criterion.is_ratio:
            eligible &= arithmetic.can_divide_by(found.split_info)
        if not settings.zero_gain:
            gain = gain_ratio(found.gain, found.split_info) if criterion.is_ratio else found.gain
            eligible &= arithmetic.exceeds(gain, 0.0)

        figures = Figures(found.gain, found.split_info, self.costs, settings.cost_weight)
        scores = np.where(eligible, criterion.score(figures), -np.inf)
        unit = scores.max(axis=0, initial=0.0) if criterion.uses_costs else 1.0
        starts = np.arange(nodes) * attributes
        winners = arithmetic.first_best_in_runs(scores.T.ravel(), starts, unit) - starts
        reasons = (Stop.NO_TEST, Stop.NO_AVERAGE, Stop.NO_GAIN, None)
        fails = [~found.usable.any(axis=0), ~has_average, ~eligible.any(axis=0), np.ones(nodes)]
        return winners, [reasons[each] for each in np.argmax(fails, axis=0).tolist()]

    def split(self, batch: Batch, outcomes: list[Test | Stop | None]) -> Batch:
        """Give each node its test or its reason to stop. The result is the open nodes below."""
        tests: list[Test] = []
        inherited: list[int] = []  # each child's class, should it get no cases
        for place, outcome in zip(batch.places.tolist(), outcomes, strict=True):
            node = self.nodes[place]
            first = len(self.nodes) + len(inherited)
            if isinstance(outcome, Test):
                check_room(first, outcome, self.dataset)
                children = tuple(range(first, first + outcome.branch_count))
                self.nodes[place] = Node(node.counts, node.label, outcome, children)
                tests.append(outcome)
                inherited += [node.label] * len(children)
            else:
                self.nodes[place] = Node(node.counts, node.label, stop=outcome)
                self.weight_in_leaves += node.weight
        batch = batch.only(np.array([isinstance(each, Test) for each in outcomes]))
        if not tests:
            return batch
        return self._add_nodes(inherited, *self._partition(batch, tests), batch.depth + 1)

    def _partition(self, batch: Batch, tests: list[Test]) -> tuple[Cases, Ints]:
        """The cases after the split, and the child that each is in."""
        cases = batch.cases
        owners = batch.owners()
        branches = np.concatenate(
            [
                training_branches(test, self.dataset, cases.rows[span])
                for test, span in zip(tests, batch.spans(), strict=True)
            ]
        )
        widths = np.array([test.branch_count for test in tests])
        children = (widths.cumsum() - widths)[owners] + branches
        if (is_known := branches >= 0).all():
            return cases, children

        known = cases.where(is_known)
        children = children[is_known]
        sizes = np.bincount(children, known.weights, widths.sum())
        filled = np.flatnonzero(sizes)
        parents = np.arange(len(tests)).repeat(widths)[filled]
        shares: Floats = sizes[filled] / np.bincount(parents, sizes[filled])[parents]
        # Each unknown case is copied once for every branch of its node that has known cases.
        unknown = np.flatnonzero(~is_known)
        copies = np.bincount(parents)[owners[unknown]]
        first = parents.searchsorted(owners[unknown])
        into = np.arange(copies.sum()) + (first - copies.cumsum() + copies).repeat(copies)
        shared = cases.where(unknown.repeat(copies))
        return known.plus(shared, shares[into]), np.concatenate([children, filled[into]])

    def _add_nodes(self, inherited: list[int], cases: Cases, owners: Ints, depth: int) -> Batch:
        """Add nodes, each with the class that it takes if it is empty.

        Return those that are open.
        """
        settings = self.settings
        first = len(self.nodes)
        sizes = np.bincount(owners, minlength=len(inherited))
        filled = np.flatnonzero(sizes)
        owners = ((sizes > 0).cumsum() - 1)[owners]
        counts = self.dataset.count_by(cases, owners, len(filled))[0].tolist()

        nothing = (0.0,) * len(self.dataset.classes)
        empty = {label: Node(nothing, label, stop=Stop.EMPTY) for label in set(inherited)}
        self.nodes += map(empty.__getitem__, inherited)
        stops = [reason_to_stop(each, depth, settings) for each in counts]
        for child, each, stop in zip(filled.tolist(), counts, stops, strict=True):
            label = settings.majority(each, self.dataset.classes, inherited[child])
            self.nodes[first + child] = Node(tuple(each), label, stop=stop)
        self.weight_in_leaves += sum(map(sum, compress(counts, stops)))

        is_open = np.array([stop is None for stop in stops])
        kept = np.flatnonzero(is_open[owners])
        order = kept[owners[kept].argsort(kind="stable")]
        return Batch(first + filled[is_open], sizes[filled[is_open]], cases.where(order), depth)
