"""The main loop of ID3 and C4.5."""

from collections.abc import Callable, Mapping

from c45.core.dataset import Cases, Dataset
from c45.core.decide import decide
from c45.core.errors import C45Error
from c45.core.route import split
from c45.core.settings import Settings, fine_print
from c45.core.splits import test_of
from c45.core.ties import first_best
from c45.core.tree import Node, Path, Stop, Test, Tree

MAX_NODES = 300_000

Progress = Callable[[float], object]  # told the finished fraction of some long work
Choices = Mapping[Path, Test | None]  # a student's own tests; None makes a leaf


def quietly(fraction: float) -> None:
    """The `Progress` that tells nobody."""


def grow(dataset: Dataset, settings: Settings, progress: Progress = quietly) -> Tree:
    """Take a node; stop, or split its cases by the best test; do the same for each branch."""
    cases = dataset.all_cases()
    nodes = [new_leaf(dataset, cases, settings, parent=None)]
    waiting = [(0, cases, 0)]
    finished = 0.0
    while waiting:
        index, cases, depth = waiting.pop()
        node = nodes[index]
        decision = decide(dataset, cases, settings, depth)
        if decision.winner is None:
            nodes[index] = node._replace(stop=decision.stop)
            finished += node.weight
            progress(finished / len(dataset))
            continue

        test = test_of(dataset, decision.winner, settings)
        check_size(len(nodes) + test.branches, dataset, test)
        children = range(len(nodes), len(nodes) + test.branches)
        nodes[index] = node._replace(test=test, children=tuple(children))
        for child, branch_cases in zip(children, split(dataset, cases, test), strict=True):
            nodes.append(new_leaf(dataset, branch_cases, settings, parent=node))
            if len(branch_cases.rows):
                waiting.append((child, branch_cases, depth + 1))
    return Tree.of(nodes)


def grow_by_hand(dataset: Dataset, settings: Settings, choices: Choices) -> Tree:
    """The tree that a student's choices make. A node with no choice yet has no `stop`."""
    nodes = [new_leaf(dataset, dataset.all_cases(), settings, parent=None)]
    waiting: list[tuple[int, Cases, Path]] = [(0, dataset.all_cases(), ())]
    while waiting:
        index, cases, path = waiting.pop()
        node = nodes[index]
        if test := choices.get(path):
            check_size(len(nodes) + test.branches, dataset, test)
            for branch, branch_cases in enumerate(split(dataset, cases, test)):
                waiting.append((len(nodes), branch_cases, (*path, branch)))
                nodes.append(new_leaf(dataset, branch_cases, settings, parent=node))
            children = range(len(nodes) - test.branches, len(nodes))
            nodes[index] = node._replace(test=test, children=tuple(children))
        elif path in choices:
            nodes[index] = node.as_leaf(Stop.CHOSEN)
    return Tree.of(nodes)


def new_leaf(dataset: Dataset, cases: Cases, settings: Settings, parent: Node | None) -> Node:
    """A node with its majority class. An empty branch has none, so it takes its parent's."""
    if parent and not len(cases.rows):
        return Node((0.0,) * len(dataset.classes), parent.label, stop=Stop.EMPTY)
    counts = tuple(dataset.class_counts(cases).tolist())
    return Node(counts, first_best(counts, fine_print(settings).tolerance))


def check_size(node_count: int, dataset: Dataset, test: Test) -> None:
    if node_count > MAX_NODES:
        name = dataset.attributes[test.attribute].name
        raise C45Error(
            f"The tree would have more than {MAX_NODES:,} nodes; the last test, on {name}, has "
            f"{test.branches:,} branches. Turn thresholds on, leave out columns with very many "
            "values, raise the minimum cases or set a depth limit."
        )
