"""The steps of a comparison: the result, both trees growing a node at a time, and the end.

Node n of one tree is shown beside node n of the other. Until the trees part, it is the same node.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from c45.learner.tree import Stop
from c45.teach.growth.walk import CONTEXTS_KEPT, GrowthWalk
from c45.teach.steps import SIDES, Address, Steps
from c45.teach.walk import Stage, Step

RESULT = "result"


class ComparisonSteps(Steps):
    def __init__(self, walks: Sequence[GrowthWalk]) -> None:
        self._walks = dict(zip(SIDES, walks, strict=True))
        nodes = range(max(len(walk.tree) for walk in walks))
        self.steps_at = lru_cache(CONTEXTS_KEPT)(self._steps_at)
        *self.starts, self._last = accumulate(map(self._count_at, nodes), initial=1)

    def _count_at(self, node: int) -> int:
        """Most nodes of a large tree are leaves with nothing to work out, and so with one step."""
        for walk in self._walks.values():
            if node < len(walk.tree) and walk.tree.nodes[node].stop not in (Stop.EMPTY, Stop.PURE):
                return len(self.steps_at(node))
        return 1

    def _steps_at(self, node: int) -> list[Step]:
        """Each stage that either side has. Every node has a choice, if only to be a leaf."""
        walks = (walk for walk in self._walks.values() if node < len(walk.tree))
        steps = sorted({Step(node, Stage.CHOICE)}.union(*(walk.steps_at(node) for walk in walks)))
        order = (Stage.ENTROPY, Stage.SCORE, Stage.CHOICE, Stage.SPLIT)
        return [step for stage in order for step in steps if step.stage is stage]

    def __len__(self) -> int:
        return self._last + 1

    def __getitem__(self, number: int) -> Step:
        """A step between the first and the last."""
        node = bisect_right(self.starts, number) - 1
        return self.steps_at(node)[number - self.starts[node]]

    def number(self, step: Step) -> int:
        return self.starts[step.node] + self.steps_at(step.node).index(step)

    def address(self, number: int) -> Address:
        """A step's address.

        A step is named after its node on the left, or on the right once that tree is done.
        """
        if number in (0, self._last):
            return Address((), Stage.FINISH if number else RESULT)
        node, stage, attribute, _ = self[number]
        side = next(side for side, walk in self._walks.items() if node < len(walk.tree))
        name = side if stage is Stage.CHOICE else f"{side}_{stage}"
        return Address(self._walks[side].tree.path(node), name, attribute)

    def find(self, address: Address) -> int:
        side, _, stage = address.stage.partition("_")
        if side not in self._walks:
            return self._last if side == Stage.FINISH else 0
        node = self._walks[side].tree.find(address.path)
        wanted = (stage or Stage.CHOICE, address.attribute)
        steps = (each for each in self.steps_at(node) if (each.stage, each.attribute) == wanted)
        return self.number(next(steps, Step(node, Stage.CHOICE)))
