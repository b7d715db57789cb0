"""Pruning by a chi-squared test: a test stays only if chance is unlikely to give its counts."""

import math
from typing import NamedTuple

import numpy as np

from c45.learner.data import Dataset, Floats
from c45.learner.pruning.record import Pruning, TreeEditor
from c45.learner.settings import Settings
from c45.learner.tree import Stop, Tree
from c45.progress import Progress, no_progress


class Deviation(NamedTuple):
    observed: Floats  # branch by class
    expected: Floats  # if every branch had the node's mix of classes
    delta: float
    freedom: int  # its degrees of freedom
    chance: float  # of so large a delta, if the attribute were irrelevant
    is_cut: bool


class ChiSquared:
    def __init__(self, tree: Tree, dataset: Dataset, settings: Settings) -> None:
        self.settings = settings
        self.tree = TreeEditor(tree)

    def prune(self, progress: Progress = no_progress) -> Pruning:
        """Prune from the bottom up. A test is judged only once all its branches are leaves."""
        nodes = self.tree.nodes
        waiting = [(0, False)]
        while waiting:
            place, are_branches_pruned = waiting.pop()
            node = nodes[place]
            if node.test and not are_branches_pruned:
                waiting += [(place, True), *((child, False) for child in reversed(node.children))]
            elif node.test and not any(nodes[child].test for child in node.children):
                verdict = self.judge(np.array([nodes[child].counts for child in node.children]))
                self.tree.note(place, verdict)
                if verdict.is_cut:
                    self.tree.put(place, node.as_leaf(Stop.PRUNED))
                progress(node.children[-1] / len(nodes))
        return self.tree.finished()

    def judge(self, observed: Floats) -> Deviation:
        """An empty branch adds nothing to delta, but it counts in the degrees of freedom."""
        expected = np.outer(observed.sum(axis=1), observed.sum(axis=0)) / observed.sum()
        cells = expected > 0
        delta = float(((observed[cells] - expected[cells]) ** 2 / expected[cells]).sum())
        branches, classes = observed.shape
        freedom = (branches - 1) * (classes - 1)
        chance = upper_tail(delta, freedom)
        return Deviation(
            observed, expected, delta, freedom, chance, chance > self.settings.significance
        )


def upper_tail(delta: float, freedom: int) -> float:
    """The upper tail of the chi-squared distribution. Every two degrees of freedom add one term."""
    half = delta / 2
    if half <= 0 or freedom < 1:
        return 1.0
    tail = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    for degrees in range(freedom % 2, freedom, 2):
        tail += math.exp(degrees / 2 * math.log(half) - half - math.lgamma(degrees / 2 + 1))
    return min(tail, 1.0)


def critical_value(significance: float, freedom: int) -> float:
    """The delta that a book's table lists. The tail only falls, so halving finds it."""
    low = 0.0
    high = 2.0 * freedom + 2000
    while high - low > 1e-9:
        middle = (low + high) / 2
        if upper_tail(middle, freedom) > significance:
            low = middle
        else:
            high = middle
    return high
