"""Sending training cases down a tree that has been grown."""

from collections.abc import Iterator, Sequence

from c45.learner.data import Cases, Dataset
from c45.learner.growth.filling import training_branches
from c45.learner.growth.grow import partition
from c45.learner.tree import Node, Test, ThresholdTest


def reached(node: Node, dataset: Dataset, cases: Cases) -> list[tuple[int, Cases]]:
    """The children that get any of these cases, each with its part of them."""
    test = node.test
    if test is None:
        return []
    if isinstance(test, ThresholdTest) and not dataset.attributes[test.attribute].has_unknowns:
        # Most tests are of this kind, and it needs no sorting.
        is_above = dataset.cells.numbers[:, test.attribute].take(cases.rows) > test.bound
        parts = [cases.where(~is_above), cases.where(is_above)]
    else:
        parts = partition(dataset, cases, test)
    return [each for each in zip(node.children, parts, strict=True) if each[1].rows.size]


def down_branch(dataset: Dataset, cases: Cases, test: Test, branch: int) -> Cases:
    """The cases of one branch. A test may have hundreds, and the others are not needed."""
    branches = training_branches(test, dataset, cases.rows)
    if (branches < 0).any():
        return partition(dataset, cases, test)[branch]
    return cases.where(branches == branch)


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
