"""Building a tree by hand, one choice at a time."""

from dataclasses import dataclass, replace
from functools import cached_property

from c45.learner.data import Dataset
from c45.learner.growth import by_hand
from c45.learner.growth.by_hand import Choices, grow_by_hand
from c45.learner.growth.decision import Candidate
from c45.learner.growth.splits import candidates_at
from c45.learner.settings import Settings
from c45.learner.tree import Tree
from c45.teach.context import NodeContext


@dataclass(frozen=True, eq=False)
class Build:
    dataset: Dataset
    settings: Settings
    choices: Choices
    skip_pure: bool = True

    @cached_property
    def tree(self) -> Tree:
        """A node with no choice yet has neither a test nor a reason to stop."""
        tree = grow_by_hand(self.dataset, replace(self.settings, choices=self.choices), None)
        # Here every test is the student's, so none needs to be marked.
        return Tree(
            tuple(n._replace(test=n.test and replace(n.test, is_by_hand=False)) for n in tree.nodes)
        )

    @cached_property
    def context(self) -> NodeContext | None:
        """The next node that waits for a choice."""
        for index, node in enumerate(self.tree.nodes):
            is_skipped = self.skip_pure and index and node.errors <= 1e-9
            if not (node.test or node.stop or is_skipped):
                return NodeContext(
                    self.dataset, replace(self.settings, choices={}), self.tree, index
                )
        return None


def unrestricted(here: NodeContext) -> NodeContext:
    return replace(here, settings=by_hand.unrestricted(here.settings))


def possible_splits(here: NodeContext) -> list[Candidate]:
    if len(here.cases.rows) < 2:
        return []
    found = candidates_at(here.dataset, here.cases, unrestricted(here).settings)
    return [candidate for candidate in found if not candidate.refusal]
