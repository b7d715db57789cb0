"""Building a tree by hand, one choice at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from c45.learner.builder import OpenNode, TreeBuilder
from c45.learner.data import Dataset
from c45.learner.decision import Candidate
from c45.learner.grow import partition
from c45.learner.settings import Settings
from c45.learner.splits import candidates_at
from c45.learner.tree import Path, Stop, Test, Tree
from c45.teach.context import NodeContext

Choices = Mapping[Path, Test | None]  # None makes a leaf


@dataclass(frozen=True, eq=False)
class Build:
    dataset: Dataset
    settings: Settings
    choices: Choices
    skip_pure: bool = True

    @cached_property
    def tree(self) -> Tree:
        """A node with no choice yet has neither a test nor a reason to stop."""
        tree = TreeBuilder(self.dataset, self.settings)
        waiting: list[tuple[OpenNode, Path]] = [(tree.root, ())]
        while waiting:
            node, path = waiting.pop()
            if test := self.choices.get(path):
                children = tree.split(node, test, partition(self.dataset, node.cases, test))
                waiting += [(child, (*path, child.branch)) for child in children]
            elif path in self.choices:
                tree.make_leaf(node, Stop.CHOSEN)
        return tree.finished()

    @cached_property
    def context(self) -> NodeContext | None:
        """The next node that waits for a choice."""
        for index, node in enumerate(self.tree.nodes):
            is_skipped = self.skip_pure and index and node.errors <= 1e-9
            if not (node.test or node.stop or is_skipped):
                return NodeContext(self.dataset, self.settings, self.tree, index)
        return None


def unrestricted(here: NodeContext) -> NodeContext:
    """A student may make any split that divides the rows, even one that a preset would refuse."""
    free = replace(here.settings, min_cases=0, side_minimum=False, threshold_penalty=False)
    return replace(here, settings=free)


def possible_splits(here: NodeContext) -> list[Candidate]:
    if len(here.cases.rows) < 2:
        return []
    found = candidates_at(here.dataset, here.cases, unrestricted(here).settings)
    return [candidate for candidate in found if not candidate.refusal]
