"""One node, with everything that an explanation may want to know about it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from c45.document import words
from c45.document.shortening import MAX_NAME
from c45.learner.data import Cases, Dataset
from c45.learner.growth.by_hand import decision_at
from c45.learner.growth.decision import Candidate, Decision
from c45.learner.growth.filling import NodeColumn
from c45.learner.growth.groupings import GroupingSearch
from c45.learner.growth.merging import Merging
from c45.learner.growth.splits import ThresholdSearch
from c45.learner.pruning.routing import down_branch
from c45.learner.settings import Settings
from c45.learner.tree import Node, Tree
from c45.teach.measures import Measure, measure_of


@dataclass(frozen=True, eq=False)
class NodeContext:
    """A node with its cases and its decision.

    The decision is made again on demand: keeping one for every node would take gigabytes.
    """

    dataset: Dataset
    settings: Settings
    tree: Tree
    index: int

    @property
    def node(self) -> Node:
        return self.tree.nodes[self.index]

    @cached_property
    def cases(self) -> Cases:
        cases = self.dataset.all_cases()
        for test, branch in self.tree.conditions(self.index):
            cases = down_branch(self.dataset, cases, test, branch)
        return cases

    @cached_property
    def has_fractions(self) -> bool:
        """Whether any row here counts as more or less than one."""
        return bool((self.cases.weights != 1).any())

    @cached_property
    def decision(self) -> Decision:
        return decision_at(
            self.dataset, self.cases, self.settings, self.tree.conditions(self.index)
        )

    @cached_property
    def measure(self) -> Measure:
        return measure_of(self.settings)

    @cached_property
    def impurity(self) -> float:
        return self.measure.of(np.array(self.node.counts))

    @cached_property
    def place(self) -> str:
        return words.place(self.dataset, self.tree.conditions(self.index))

    @cached_property
    def attributes(self) -> list[int]:
        return open_attributes(self.dataset, self.tree, self.index)

    @property
    def candidates(self) -> list[Candidate]:
        everyone = self.decision.candidates
        return [everyone[attribute] for attribute in self.attributes] if everyone else []

    def name(self, candidate: Candidate) -> str:
        return words.test_name(self.dataset, candidate.test)

    def short_name(self, candidate: Candidate) -> str:
        """A test's name, shortened for formulas and pictures."""
        return words.test_name(self.dataset, candidate.test, MAX_NAME)

    def thresholds(self, attribute: int) -> ThresholdSearch:
        return ThresholdSearch(self.dataset, self.cases, attribute, self.settings)

    def groupings(self, attribute: int) -> GroupingSearch:
        return GroupingSearch(self.dataset, self.cases, attribute, self.settings)

    def merging(self, attribute: int) -> Merging:
        return Merging(self.dataset, self.cases, attribute, self.settings)

    def column(self, attribute: int) -> NodeColumn:
        return NodeColumn(self.dataset, self.cases, attribute, self.settings)


def open_attributes(dataset: Dataset, tree: Tree, index: int) -> list[int]:
    """The attributes that are worth trying at a node."""
    return [each for each in range(len(dataset.attributes)) if each not in tree.used_up[index]]
