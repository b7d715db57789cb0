"""The steps of a comparison: the result, and then one more node of each tree at a time."""

from collections.abc import Sequence

from c45.learner.tree import Tree
from c45.teach.steps import Address, Steps

SIDES = ("left", "right")


class ComparisonSteps(Steps):
    """A step is named after its node on the left, or on the right once the left tree is done."""

    def __init__(self, grown: Sequence[Tree]) -> None:
        self._trees = dict(zip(SIDES, grown, strict=True))

    def __len__(self) -> int:
        return 1 + max(map(len, self._trees.values()))

    def address(self, number: int) -> Address:
        if number == 0:
            return Address((), "result")
        side = next(side for side, tree in self._trees.items() if number <= len(tree))
        return Address(self._trees[side].path(number - 1), side)

    def find(self, address: Address) -> int:
        tree = self._trees.get(address.stage)
        return 1 + tree.find(address.path) if tree else 0
