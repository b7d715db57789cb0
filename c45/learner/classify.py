"""Running cases through a finished tree."""

from collections.abc import Iterator

import numpy as np

from c45.learner.data import UNKNOWN, UNSEEN, Cases, Cells, Floats, Ints
from c45.learner.route import NO_CASES, branch_taken, group, join
from c45.learner.settings import Settings, fine_print
from c45.learner.ties import first_best_per_row
from c45.learner.tree import Node, Tree


def classify(tree: Tree, cells: Cells, settings: Settings) -> Ints:
    return most_probable(probabilities(tree, cells, settings), settings)


def most_probable(chances: Floats, settings: Settings) -> Ints:
    return first_best_per_row(chances, fine_print(settings).tolerance)


def probabilities(tree: Tree, cells: Cells, settings: Settings) -> Floats:
    """Row by class: each end of a row's journey votes with the weight that arrives there."""
    totals = np.zeros((len(cells.codes), len(tree.root.counts)))
    for index, cases in arrivals(tree, cells, settings):
        totals[cases.rows] += cases.weights[:, None] * proportions(tree.nodes[index])
    return totals


def arrivals(tree: Tree, cells: Cells, settings: Settings) -> Iterator[tuple[int, Cases]]:
    """Where the rows end: at leaves, or at a test that has no branch for their value."""
    waiting = [(0, Cases.every_row(len(cells.codes)))]
    while waiting:
        index, cases = waiting.pop()
        node = tree.nodes[index]
        if node.test is None:
            yield index, cases
            continue
        branches = branch_taken(cells, cases.rows, node.test)
        if settings.missing == "value":
            branches[branches == UNKNOWN] = UNSEEN  # a value of its own, and here a new one
        parts = group(cases, branches)
        if unseen := parts.pop(UNSEEN, None):
            yield index, unseen
        if unknown := parts.pop(UNKNOWN, None):
            for branch, child in enumerate(node.children):
                if share := tree.nodes[child].weight / node.weight:
                    parts[branch] = join(parts.get(branch, NO_CASES), unknown, share)
        waiting.extend((node.children[each], parts[each]) for each in sorted(parts, reverse=True))


def proportions(node: Node) -> Floats:
    """A node's class distribution. An empty leaf has only its label to go by."""
    if node.weight:
        return np.array([count / node.weight for count in node.counts])
    return np.array([float(label == node.label) for label in range(len(node.counts))])
