"""Pessimistic pruning without sending a branch's own cases down it again and again."""

from collections import defaultdict
from functools import cached_property
from operator import add

import numpy as np

from c45.learner.data import NO_CASES, UNKNOWN, Cases, Flags
from c45.learner.pruning import pessimistic
from c45.learner.pruning.routing import reached
from c45.learner.tree import Node, Stop, ThresholdTest, ValueTest

FEW_CASES = 32


class FastPruner(pessimistic.Pruner):
    def branches_to_prune(self, node: Node, cases: Cases) -> list[tuple[int, Cases]]:
        """A leaf is judged by its counts, so the cases are only sent on to a test."""
        if any(self.tree.nodes[child].test for child in node.children):
            return super().branches_to_prune(node, cases)
        return [(child, NO_CASES) for child in node.children]

    def errors_if_raised(self, node: Node, branch: int, cases: Cases) -> float:
        """The errors of a branch that is raised.

        The branch's own cases stay where they are, so only the newcomers' leaves change.
        """
        nodes = self.tree.nodes
        top = node.children[branch]
        if nodes[top].test is None:
            return self.errors_of_a_leaf(node.counts)
        if node.test is None or np.count_nonzero(self._is_awkward[cases.rows]):
            return super().errors_if_raised(node, branch, cases)
        newcomers = cases.where(node.test.branches_taken(self.dataset.cells, cases.rows) != branch)
        return self.estimates[top] + sum(
            self.errors_of_a_leaf(list(map(add, nodes[leaf].counts, counts))) - self.estimates[leaf]
            for leaf, counts in self._arrivals(top, newcomers).items()
        )

    def _arrivals(self, top: int, cases: Cases) -> dict[int, list[float]]:
        """The result of `leaves_reached`. A few cases are quicker one by one than through NumPy."""
        dataset = self.dataset
        nodes = self.tree.nodes
        arrivals: dict[int, list[float]] = defaultdict(lambda: [0.0] * len(dataset.classes))
        waiting = [(top, cases)]
        while waiting:
            place, cases = waiting.pop()
            if nodes[place].test is None:
                arrivals[place] = dataset.class_counts(cases).tolist()
            elif len(cases.rows) > FEW_CASES:
                waiting += reached(nodes[place], dataset, cases)
            else:
                for row, weight in zip(cases.rows.tolist(), cases.weights.tolist(), strict=True):
                    arrivals[self._leaf_of(row, place)][dataset.labels.item(row)] += weight
        return arrivals

    def _leaf_of(self, row: int, place: int) -> int:
        nodes = self.tree.nodes
        (codes, numbers) = self.dataset.cells
        while test := nodes[place].test:
            if isinstance(test, ThresholdTest):
                branch = int(numbers.item(row, test.attribute) > test.bound)
            else:
                branch = test.branch_of[codes.item(row, test.attribute)]
            place = nodes[place].children[branch]
        return place

    @cached_property
    def _is_awkward(self) -> Flags:
        """The rows that may take several branches. As newcomers, they would move the shares."""
        nodes = self.tree.nodes
        tests = [node.test for node in nodes if node.test]
        is_given = any(node.stop is Stop.GIVEN for node in nodes)  # raising would relabel it
        lacks_a_branch = any(isinstance(e, ValueTest) and min(e.branch_of) < 0 for e in set(tests))
        tested = list({test.attribute for test in tests})
        has_gaps: Flags = (self.dataset.cells.codes[:, tested] == UNKNOWN).any(axis=1)
        return has_gaps | (is_given or lacks_a_branch)
