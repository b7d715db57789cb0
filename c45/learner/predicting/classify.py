"""Running cases through a finished tree."""

from collections.abc import Iterator, Sequence

import numpy as np

from c45.learner.data import NO_CASES, UNKNOWN, UNSEEN, Cases, Cells, Floats, Ints
from c45.learner.settings import Settings
from c45.learner.tree import Node, Stop, Tree


def classify(tree: Tree, cells: Cells, settings: Settings) -> tuple[Ints, Floats]:
    """Each row's most probable class, and the probabilities by row and class."""
    arithmetic = settings.arithmetic
    scores = chances = probabilities(tree, cells, settings)
    if settings.class_tie != "first":  # the leaves have settled their ties, so their classes vote
        votes = np.zeros_like(chances)
        for index, cases in arrivals(tree, cells, settings):
            votes[cases.rows, tree.nodes[index].label] += cases.weights
        is_tied = arithmetic.at_least(chances, chances.max(axis=1, keepdims=True))
        scores = np.where(is_tied, votes, -1)
    starts = np.arange(0, scores.size, scores.shape[1])
    return arithmetic.first_best_in_runs(scores.ravel(), starts) - starts, chances


def favouring(chances: Floats, labels: Ints) -> Floats:
    """Where `argmax` would break a tie another way, the predicted class gets one bit more."""
    rows = np.flatnonzero(chances.argmax(axis=1) != labels)
    chances = chances.copy()
    chances[rows, labels[rows]] = np.nextafter(chances[rows].max(axis=1), 2)
    return chances


def probabilities(tree: Tree, cells: Cells, settings: Settings) -> Floats:
    """The probabilities by row and class.

    Each leaf that a row reaches votes with the weight that arrives there.
    """
    totals = np.zeros((len(cells.codes), len(tree.root.counts)))
    for index, cases in arrivals(tree, cells, settings):
        totals[cases.rows] += cases.weights[:, None] * proportions(tree.nodes[index])
    return totals


def arrivals(tree: Tree, cells: Cells, settings: Settings) -> Iterator[tuple[int, Cases]]:
    """Where the rows end: at leaves, or at a test that has no branch for their value."""
    waiting = [(0, Cases.every_row(len(cells.codes)))]
    while waiting:
        index, cases = waiting.pop()
        parts, stuck = descend(tree.nodes, index, cells, cases, settings)
        if stuck.rows.size:
            yield index, stuck
        waiting.extend(sorted(parts.items(), key=lambda part: -part[0]))


def descend(
    nodes: Sequence[Node], index: int, cells: Cells, cases: Cases, settings: Settings
) -> tuple[dict[int, Cases], Cases]:
    """The cases that go on to each child, and those that end here."""
    if (node := nodes[index]).test is None:
        return {}, cases
    branches = node.test.branches_taken(cells, cases.rows)
    if node.test.gap_branches:
        branches = np.where(branches == UNKNOWN, node.test.gap_branches[-1], branches)
    parts, stuck = cases.by_branch(branches)
    # Under missing="value", an unknown value with no branch is a new value like any other.
    if stuck.rows.size and settings.missing != "value":
        stuck = cases.where(branches == UNSEEN)
        unknown = cases.where(branches == UNKNOWN)
        for branch, child in enumerate(node.children if unknown.rows.size else ()):
            if share := nodes[child].weight / node.weight:
                parts[branch] = parts.get(branch, NO_CASES).plus(unknown, share)
    return {node.children[branch]: part for branch, part in parts.items()}, stuck


def proportions(node: Node) -> Floats:
    """A node's class distribution. An empty leaf, or a given one, has only its label to go by."""
    if node.weight and node.stop is not Stop.GIVEN:
        return np.array([count / node.weight for count in node.counts])
    return np.array([float(label == node.label) for label in range(len(node.counts))])
