"""A tree as a flat tuple of nodes, so that no depth can overflow Python's call stack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from c45.learner.data import UNKNOWN, UNKNOWN_TEXT, UNSEEN, Cells, Dataset, Ints

Path = tuple[int, ...]  # the branch taken at each test, from the root down


class Stop(Enum):
    """Why a node is a leaf."""

    EMPTY = auto()
    PURE = auto()
    TOO_FEW_CASES = auto()
    BELOW_MIN_SPLIT = auto()
    DEPTH_LIMIT = auto()
    NO_TEST = auto()
    NO_AVERAGE = auto()
    NO_GAIN = auto()
    COLLAPSED = auto()
    PRUNED = auto()
    CHOSEN = auto()
    GIVEN = auto()  # its class was chosen by hand too


@dataclass(frozen=True)
class ValueTest:
    """Asks which value an attribute has. Several values may share a branch."""

    attribute: int
    branch_of: Sequence[int]  # by the value's code; negative for a value that has no branch
    unknown_branch: bool = False  # one more branch, the last, is for missing values
    others: int | None = None  # with groups: the branch of a value in none, or UNSEEN
    is_by_hand: bool = field(default=False, compare=False)
    gap_branches: Sequence[int] = field(default=(), compare=False)  # see `growth/filling.py`
    is_merged: bool = False  # its groups were merged pair by pair, so there may be more than two
    threshold: ClassVar[None] = None

    @cached_property
    def branch_count(self) -> int:
        return max(self.branch_of, default=-1) + 1 + self.unknown_branch

    def branches_taken(self, cells: Cells, rows: Ints | slice) -> Ints:
        """Each row's branch, or UNKNOWN or UNSEEN where its value leads to none."""
        return self._branch_by_code[cells.codes[:, self.attribute][rows]]

    def outcome(self, branch: int, dataset: Dataset) -> str:
        """The answer that leads down a branch."""
        return " or ".join(self.answers(branch, dataset))

    def answers(self, branch: int, dataset: Dataset) -> list[str]:
        return list(map(dataset.attributes[self.attribute].value, self._codes[branch]))

    @property
    def is_grouped(self) -> bool:
        return self.others is not None

    def uses_up(self, branch: int) -> bool:
        """Whether the attribute has one value all down this branch, so that it cannot split."""
        return len(self._codes[branch]) == 1

    @cached_property
    def _branch_by_code(self) -> Ints:
        """Each code's branch. UNSEEN and UNKNOWN are −2 and −1, so they find theirs at the end."""
        unknown = self.branch_count - 1 if self.unknown_branch else UNKNOWN
        others = UNSEEN if self.others is None else self.others
        return np.array(
            [*(each if each >= 0 else others for each in self.branch_of), others, unknown]
        )

    @cached_property
    def _codes(self) -> dict[int, list[int]]:
        codes = {self.branch_count - 1: [UNKNOWN]} if self.unknown_branch else {}
        for code, branch in enumerate(self.branch_of):
            codes.setdefault(branch, []).append(code)
        return codes


@dataclass(frozen=True)
class ThresholdTest:
    """Asks whether a number is at most a threshold. It has the same methods as `ValueTest`."""

    attribute: int
    threshold: float
    bound: float  # the threshold, widened by the preset's rounding
    unknown_branch: bool = False
    is_by_hand: bool = field(default=False, compare=False)
    gap_branches: Sequence[int] = field(default=(), compare=False)
    is_grouped: ClassVar[bool] = False
    is_merged: ClassVar[bool] = False

    @property
    def branch_count(self) -> int:
        return 3 if self.unknown_branch else 2

    def branches_taken(self, cells: Cells, rows: Ints | slice) -> Ints:
        numbers = cells.numbers[:, self.attribute][rows]
        branches = (numbers > self.bound).view(np.int8)
        branches[np.isnan(numbers)] = 2 if self.unknown_branch else UNKNOWN
        return branches

    def outcome(self, branch: int, dataset: Dataset) -> str:
        return ("<=", ">", UNKNOWN_TEXT)[branch]

    def answers(self, branch: int, dataset: Dataset) -> list[str]:
        return [self.outcome(branch, dataset)]

    def uses_up(self, branch: int) -> bool:
        return False


Test = ValueTest | ThresholdTest  # the question asked at a node


class Node(NamedTuple):
    counts: tuple[float, ...]  # the training weight of each class
    label: int
    test: Test | None = None
    children: tuple[int, ...] = ()
    stop: Stop | None = None

    @property
    def weight(self) -> float:
        return sum(self.counts)

    @property
    def errors(self) -> float:
        return sum(self.counts[: self.label]) + sum(self.counts[self.label + 1 :], 0.0)

    @property
    def is_by_hand(self) -> bool:
        return self.test.is_by_hand if self.test else self.stop in (Stop.CHOSEN, Stop.GIVEN)

    def as_leaf(self, reason: Stop) -> Node:
        return Node(self.counts, self.label, stop=reason)


def depth_first(nodes: Sequence[Node], top: int = 0) -> Iterator[int]:
    """A node, then each of its subtrees in turn: the order in which a tree is grown."""
    waiting = [top]
    while waiting:
        index = waiting.pop()
        yield index
        waiting.extend(reversed(nodes[index].children))


def shifted(nodes: Sequence[Node], by: int) -> list[Node]:
    """The nodes, for a list in which they stand so many places later."""
    return [node._replace(children=tuple(each + by for each in node.children)) for node in nodes]


@dataclass(frozen=True, eq=False)
class Tree:
    """Nodes in depth-first order: the root is first, and a subtree is one unbroken run."""

    nodes: tuple[Node, ...]

    @classmethod
    def of(cls, nodes: Sequence[Node], top: int = 0) -> Tree:
        """The tree that hangs from `nodes[top]`, numbered afresh."""
        new = {old: index for index, old in enumerate(depth_first(nodes, top))}
        return cls(
            tuple(
                Node(node.counts, node.label, node.test, tuple(map(new.__getitem__, node.children)))
                if node.children
                else node
                for node in map(nodes.__getitem__, new)
            )
        )

    def __len__(self) -> int:
        return len(self.nodes)

    @property
    def root(self) -> Node:
        return self.nodes[0]

    @cached_property
    def leaves(self) -> tuple[int, ...]:
        return tuple(index for index, node in enumerate(self.nodes) if not node.test)

    @cached_property
    def links(self) -> dict[int, tuple[int, int]]:
        """Each node's parent, and which of the parent's branches it is. The root has none."""
        return {
            child: (parent, branch)
            for parent, node in enumerate(self.nodes)
            for branch, child in enumerate(node.children)
        }

    @cached_property
    def depths(self) -> list[int]:
        depths = [0] * len(self)
        for child, (parent, _) in self.links.items():
            depths[child] = depths[parent] + 1
        return depths

    @cached_property
    def sizes(self) -> list[int]:
        """The number of nodes in each subtree."""
        sizes = [1] * len(self)
        for child, (parent, _) in reversed(self.links.items()):
            sizes[parent] += sizes[child]
        return sizes

    @cached_property
    def used_up(self) -> list[frozenset[int]]:
        """The attributes that a test above has left with just one value, for each node."""
        used_up: list[frozenset[int]] = [frozenset()] * len(self)
        for parent, node in enumerate(self.nodes):
            if node.test:
                one_more = used_up[parent] | {node.test.attribute}
                for branch, child in enumerate(node.children):
                    used_up[child] = one_more if node.test.uses_up(branch) else used_up[parent]
        return used_up

    def subtree(self, index: int) -> range:
        return range(index, index + self.sizes[index])

    def lineage(self, index: int) -> list[int]:
        """The nodes from the root down to this one."""
        line = [index]
        while line[-1]:
            line.append(self.links[line[-1]][0])
        return line[::-1]

    def path(self, index: int) -> Path:
        return tuple(self.links[each][1] for each in self.lineage(index)[1:])

    def find(self, path: Path) -> int:
        """The node at the end of a path, or the last one on it that the tree has."""
        index = 0
        for branch in path:
            if branch >= len(self.nodes[index].children):
                break
            index = self.nodes[index].children[branch]
        return index

    def conditions(self, index: int) -> list[tuple[Test, int]]:
        """The tests above a node, each with the branch taken."""
        links = (self.links[each] for each in self.lineage(index)[1:])
        return [(test, branch) for parent, branch in links if (test := self.nodes[parent].test)]
