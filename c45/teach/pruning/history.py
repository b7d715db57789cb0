"""The tree as it stood at any verdict, read off pruning's record without building it again."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import Any, TypeVar

from c45.document import words
from c45.document.shortening import MAX_NAME
from c45.learner.data import Cases, Dataset
from c45.learner.learn import Learned
from c45.learner.pruning.record import Judgement
from c45.learner.pruning.routing import down_branch, leaves_reached
from c45.learner.settings import Settings
from c45.learner.tree import Node, Test, Tree, depth_first

T = TypeVar("T")
TakenBranch = tuple[Test, int]


class History:
    """The edits that changed the node or the parent of each place in the unpruned tree."""

    def __init__(self, learned: Learned) -> None:
        self.dataset = learned.dataset
        self.settings = learned.settings
        self.unpruned = learned.unpruned
        self._nodes: dict[int, list[tuple[int, Node]]] = defaultdict(list)
        self._links: dict[int, list[tuple[int, tuple[int, int]]]] = defaultdict(list)
        for edit, (place, node) in enumerate(learned.pruning.edits):
            self._nodes[place].append((edit, node))
            for branch, child in enumerate(node.children):
                self._links[child].append((edit, (place, branch)))
        self._last_way: list[tuple[TakenBranch, Cases]] = []

    def judged(self, judgement: Judgement) -> "JudgedTest":
        nodes = PastNodes(self, judgement.edits_before)
        return JudgedTest(self.dataset, self.settings, nodes, judgement.place)

    def tree_after(self, edits: int) -> tuple[Tree, list[int]]:
        """The whole tree, for drawing, and each of its nodes' place in the unpruned one."""
        nodes = list(self.unpruned.nodes)
        for place in self._nodes:
            nodes[place] = self.node(place, edits)
        return Tree.of(nodes), list(depth_first(nodes))

    def node(self, place: int, edits: int) -> Node:
        return _latest(self._nodes.get(place, ()), edits, self.unpruned.nodes[place])

    def link(self, place: int, edits: int) -> tuple[int, int]:
        return _latest(self._links.get(place, ()), edits, self.unpruned.links[place])

    def cases(self, conditions: Sequence[TakenBranch]) -> Cases:
        """The cases that meet these conditions.

        Verdicts in a row are close in the tree, so most of the last way down can be kept.
        """
        last = iter(self._last_way)
        way = []
        cases = self.dataset.all_cases()
        for test, branch in conditions:
            if (kept := next(last, None)) and kept[0] == (test, branch):
                cases = kept[1]
            else:
                last = iter(())
                cases = down_branch(self.dataset, cases, test, branch)
            way.append(((test, branch), cases))
        self._last_way = way
        return cases


def _latest(changes: Sequence[tuple[int, T]], edits: int, original: T) -> T:
    made = bisect_left(changes, edits, key=itemgetter(0))
    return changes[made - 1][1] if made else original


@dataclass(frozen=True, eq=False)
class PastNodes(Sequence[Node]):
    """The nodes by place, after so many edits."""

    history: History
    edits: int

    def __len__(self) -> int:
        return len(self.history.unpruned)

    def __getitem__(self, place: Any) -> Any:
        return self.history.node(place, self.edits)

    def conditions(self, place: int) -> list[TakenBranch]:
        way = []
        while place:
            place, branch = self.history.link(place, self.edits)
            way.append((self[place].test, branch))
        return way[::-1]


@dataclass(frozen=True, eq=False)
class JudgedTest:
    """A test at the moment of its verdict, with what an explanation may want to know about it."""

    dataset: Dataset
    settings: Settings
    nodes: PastNodes
    index: int
    _raised: dict[int, dict[int, list[float]]] = field(default_factory=dict)

    @cached_property
    def node(self) -> Node:
        return self.nodes.history.node(self.index, self.nodes.edits)

    @cached_property
    def cases(self) -> Cases:
        return self.nodes.history.cases(self.nodes.conditions(self.index))

    def if_raised(self, child: int) -> dict[int, list[float]]:
        """The class counts at each leaf below a child, if that child were given all these cases."""
        if child not in self._raised:
            self._raised[child] = dict(leaves_reached(self.nodes, child, self.dataset, self.cases))
        return self._raised[child]

    @property
    def place(self) -> str:
        return words.place(self.dataset, self.nodes.conditions(self.index))

    @property
    def name(self) -> str:
        return words.test_name(self.dataset, self.node.test) if self.node.test else ""

    def way_into(self, place: int) -> str:
        parent, branch = self.nodes.history.link(place, self.nodes.edits)
        return words.condition(self.dataset, self.nodes[parent].test, branch, MAX_NAME)
