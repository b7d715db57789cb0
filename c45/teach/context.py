"""One node, with everything that an explanation may want to know about it."""

from dataclasses import dataclass
from functools import cached_property

from c45.document import words
from c45.learner.candidate import Candidate
from c45.learner.data import Cases, Dataset
from c45.learner.decide import Decision, decide
from c45.learner.route import cases_at
from c45.learner.settings import Settings
from c45.learner.splits import test_of
from c45.learner.tree import Node, Test, Tree


@dataclass(frozen=True, eq=False)
class NodeContext:
    """The decision is made again on demand: keeping one for every node would take gigabytes."""

    dataset: Dataset
    settings: Settings
    tree: Tree
    index: int

    @property
    def node(self) -> Node:
        return self.tree.nodes[self.index]

    @cached_property
    def cases(self) -> Cases:
        return cases_at(self.tree, self.dataset, self.index)

    @cached_property
    def decision(self) -> Decision:
        return decide(self.dataset, self.cases, self.settings, self.tree.depths[self.index])

    @cached_property
    def place(self) -> str:
        return words.place(self.dataset, self.tree, self.index)

    @cached_property
    def attributes(self) -> list[int]:
        return open_attributes(self.dataset, self.tree, self.index)

    @property
    def candidates(self) -> list[Candidate]:
        everyone = self.decision.candidates
        return [everyone[attribute] for attribute in self.attributes] if everyone else []

    def test(self, candidate: Candidate) -> Test:
        return test_of(self.dataset, candidate, self.settings)

    def name(self, candidate: Candidate) -> str:
        if candidate.cut is None:
            return self.dataset.attributes[candidate.attribute].name
        return words.test_name(self.dataset, self.test(candidate))


def open_attributes(dataset: Dataset, tree: Tree, index: int) -> list[int]:
    """Those worth trying at a node. Below a branch for each value, an attribute is used up."""
    used = {test.attribute for test, _ in tree.conditions(index) if test.threshold is None}
    return [each for each in range(len(dataset.attributes)) if each not in used]
