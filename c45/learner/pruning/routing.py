"""Sending training cases down a tree that is being pruned."""

from collections.abc import Iterator, Sequence

from c45.learner.data import Cases, Dataset
from c45.learner.growth.grow import partition
from c45.learner.tree import Node


def reached(node: Node, dataset: Dataset, cases: Cases) -> list[tuple[int, Cases]]:
    """The children that get any of these cases, each with its part of them."""
    parts = partition(dataset, cases, node.test) if node.test else []
    return [each for each in zip(node.children, parts, strict=True) if each[1].rows.size]


def leaves_reached(
    nodes: Sequence[Node], top: int, dataset: Dataset, cases: Cases
) -> Iterator[tuple[int, list[float]]]:
    """The leaves of a subtree that get any of these cases, each with their class counts."""
    waiting = [(top, cases)]
    while waiting:
        place, cases = waiting.pop()
        if nodes[place].test:
            waiting += reached(nodes[place], dataset, cases)
        else:
            yield place, dataset.class_counts(cases).tolist()
