"""The bookkeeping of a tree that is still growing."""

from typing import NamedTuple

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Cases, Dataset
from c45.learner.settings import Settings
from c45.learner.tree import Node, Stop, Test, Tree, shifted

MAX_NODES = 300_000


class OpenNode(NamedTuple):
    """A node that is not yet a leaf or a test."""

    place: int  # among the builder's nodes
    cases: Cases
    depth: int = 0
    branch: int = 0  # of its parent


class TreeBuilder:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        self._settings = settings
        self.root = OpenNode(0, dataset.all_cases())
        self._nodes = [new_leaf(dataset, self.root.cases, settings, parent=None)]
        self.share_in_leaves = 0.0

    def make_leaf(self, node: OpenNode, reason: Stop | None, label: int | None = None) -> None:
        counts, majority, *_ = self._nodes[node.place]
        self._nodes[node.place] = Node(counts, majority if label is None else label, stop=reason)
        self.share_in_leaves += sum(counts) / self._dataset.weight

    def split(self, node: OpenNode, test: Test, parts: list[Cases]) -> list[OpenNode]:
        """Add a child for each branch. One that gets no cases is a leaf already."""
        check_room(len(self._nodes), test, self._dataset)
        parent = self._nodes[node.place]
        first = len(self._nodes)
        children = tuple(range(first, first + test.branch_count))
        self._nodes[node.place] = Node(parent.counts, parent.label, test, children)
        self._nodes += [new_leaf(self._dataset, cases, self._settings, parent) for cases in parts]
        return [
            OpenNode(first + branch, cases, node.depth + 1, branch)
            for branch, cases in enumerate(parts)
        ]

    def label_of(self, node: OpenNode) -> int:
        return self._nodes[node.place].label

    def graft(self, node: OpenNode, subtree: Tree) -> None:
        moved = shifted(subtree.nodes, len(self._nodes) - 1)
        self._nodes[node.place] = moved[0]
        self._nodes += moved[1:]

    def finished(self) -> Tree:
        return Tree.of(self._nodes)


def check_room(node_count: int, test: Test, dataset: Dataset) -> None:
    if node_count + test.branch_count > MAX_NODES:
        name = dataset.attributes[test.attribute].name
        raise C45Error(
            tr(
                "The tree would have more than {most} nodes; "
                "the last test, on {attribute}, has {branches} branches. "
                "Turn thresholds on, leave out columns with very many values, "
                "raise the minimum cases or set a depth limit.",
                most=MAX_NODES,
                attribute=name,
                branches=test.branch_count,
            )
        )


def new_leaf(dataset: Dataset, cases: Cases, settings: Settings, parent: Node | None) -> Node:
    """A node with its majority class. An empty branch has none, so it takes its parent's."""
    if parent and not len(cases.rows):
        return Node((0.0,) * len(dataset.classes), parent.label, stop=Stop.EMPTY)
    counts = tuple(dataset.class_counts(cases).tolist())
    return Node(counts, settings.majority(counts, dataset.classes, parent.label if parent else 0))
