"""What any method of pruning keeps, so that its work can be shown step by step."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from c45.learner.tree import Node, Tree, depth_first
from c45.progress import Progress


class Judgement(NamedTuple):
    """One test's turn."""

    place: int  # an index into the unpruned tree; a raised branch takes its parent's place
    verdict: Any  # the method's own figures
    edits_before: int  # how many edits had been made when the test was judged


class Pruning(NamedTuple):
    tree: Tree
    places: Sequence[int]  # where each node of the pruned tree is in the unpruned one
    judgements: tuple[Judgement, ...] = ()
    edits: tuple[tuple[int, Node], ...] = ()  # enough to know the tree at any judgement

    @classmethod
    def none(cls, tree: Tree) -> "Pruning":
        return cls(tree, range(len(tree)))


class Method(Protocol):
    """A way of pruning, made for one tree, its table and the settings."""

    def prune(self, progress: Progress) -> Pruning: ...


class TreeEditor:
    """A tree's nodes, edited in their places, with a record of every verdict and edit."""

    def __init__(self, tree: Tree) -> None:
        self.nodes = list(tree.nodes)
        self._judgements: list[Judgement] = []
        self._edits: list[tuple[int, Node]] = []

    def note(self, place: int, verdict: Any) -> None:
        self._judgements.append(Judgement(place, verdict, len(self._edits)))

    def put(self, place: int, node: Node) -> None:
        self.nodes[place] = node
        self._edits.append((place, node))

    def finished(self) -> Pruning:
        places = tuple(depth_first(self.nodes))
        return Pruning(Tree.of(self.nodes), places, tuple(self._judgements), tuple(self._edits))
