"""A walk through the growing or the pruning of a tree. A step's blocks are made on demand."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from enum import StrEnum, auto
from typing import NamedTuple

from c45.document.blocks import Block
from c45.learner.learn import Learned
from c45.learner.tree import Tree
from c45.teach.steps import Address, Steps


class Stage(StrEnum):
    """The kind of a step. Links spell these names, so they stay as they are."""

    ENTROPY = auto()
    THRESHOLDS = auto()
    GROUPINGS = auto()
    MERGES = auto()
    SCORE = auto()
    CHOICE = auto()
    SPLIT = auto()
    LEAF = auto()
    COLLAPSE = auto()
    FINISH = auto()

    OPENING = auto()
    AS_LEAF = auto()
    AS_SUBTREE = auto()
    AS_RAISED = auto()
    VERDICT = auto()
    CLOSING = auto()


class Step(NamedTuple):
    node: int  # in the tree that is walked
    stage: Stage
    attribute: int = -1
    repeat: int = 0


class TreeView(NamedTuple):
    """The tree as it stands at a step."""

    tree: Tree
    focus: int | None
    decided: int | None = None  # nodes from this one on are still open questions
    is_collapsed: Callable[[int], bool] = lambda node: False
    leaving: Collection[int] = ()  # the nodes that this step removes


class Walk(Steps):
    def __init__(self, learned: Learned, tree: Tree) -> None:
        self.learned = learned
        self.tree = tree

    @abstractmethod
    def __getitem__(self, number: int) -> Step: ...

    @abstractmethod
    def numbers_at(self, node: int) -> dict[Step, int]:
        """The steps about a node of the walked tree, in order, each with its number."""

    @abstractmethod
    def blocks(self, step: Step) -> list[Block]: ...

    @abstractmethod
    def view(self, number: int) -> TreeView: ...

    @abstractmethod
    def step_for(self, node: int, number: int) -> int:
        """Where a click on a node of `view(number)` leads."""

    def number(self, step: Step) -> int:
        return self.numbers_at(step.node)[step]

    def address(self, number: int) -> Address:
        node, stage, attribute, repeat = self[number]
        return Address(self.tree.path(node), stage.value, attribute, repeat)

    def find(self, address: Address) -> int:
        node = self.tree.find(address.path)
        numbers = {
            (str(s.stage), s.attribute, s.repeat): n for s, n in self.numbers_at(node).items()
        }
        # Another algorithm may have other stages for the same attribute.
        alike = [n for (_, each, _), n in numbers.items() if each == address.attribute]
        return numbers.get(address[1:], min(alike or numbers.values(), default=0))
