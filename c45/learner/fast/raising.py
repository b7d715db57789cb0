"""Pessimistic pruning without sending a branch's own cases down it again and again."""

from collections import defaultdict
from functools import cached_property
from operator import add

from c45.learner.data import Cases
from c45.learner.pruning import pessimistic
from c45.learner.pruning.routing import reached
from c45.learner.tree import Node, Stop, ThresholdTest, ValueTest

FEW_CASES = 16


class FastPruner(pessimistic.Pruner):
    def errors_if_raised(self, node: Node, branch: int, cases: Cases) -> float:
        """The errors of a branch that is raised.

        The branch's own cases stay where they are, so only the newcomers' leaves change.
        """
        if not self._is_simple or node.test is None:
            return super().errors_if_raised(node, branch, cases)
        nodes = self.tree.nodes
        top = node.children[branch]
        if nodes[top].test is None:
            return self.errors_of_a_leaf(node.counts)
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
    def _is_simple(self) -> bool:
        """Whether every case has one branch. Where cases are shared, newcomers move the shares."""
        if any(node.stop is Stop.GIVEN for node in self.tree.nodes):  # raising would relabel it
            return False
        tests = {node.test for node in self.tree.nodes if node.test}
        return not any(
            self.dataset.attributes[test.attribute].has_unknowns
            or (isinstance(test, ValueTest) and min(test.branch_of) < 0)
            for test in tests
        )
