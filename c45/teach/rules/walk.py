"""The steps from a tree to its rules, in order."""

from collections.abc import Iterator
from typing import NamedTuple

from c45.document.blocks import Block, heading, note, sentence
from c45.language import counted
from c45.learner.learn import Learned
from c45.learner.rules.rule_set import RuleSet
from c45.teach.rules.choosing import choice_step, order_step
from c45.teach.rules.simplifying import path_step, round_step
from c45.teach.steps import Address, Steps


class RuleStep(NamedTuple):
    stage: str  # links spell it
    path: int = -1  # a position among the rule set's paths
    part: int = -1  # the round, or the class


class RuleWalk(Steps):
    def __init__(self, learned: Learned, found: RuleSet) -> None:
        self.learned = learned
        self.found = found
        self._steps = [RuleStep("opening")]
        starts = []
        for position, path in enumerate(found.paths):
            starts.append(len(self._steps))
            self._steps.append(RuleStep("path", position))
            self._steps += [RuleStep("without", position, at) for at in range(len(path.rounds))]
        self.starts = [*starts, len(self._steps)]
        self._steps += [RuleStep("choice", part=label) for label in found.choices]
        self._steps.append(RuleStep("order"))

    def __len__(self) -> int:
        return len(self._steps)

    def leaf(self, number: int) -> int | None:
        """The leaf of the unpruned tree that a step is about."""
        position = self._steps[number].path
        return self.found.paths[position].leaf if position >= 0 else None

    def address(self, number: int) -> Address:
        stage, _, part = self._steps[number]
        return Address(self.learned.unpruned.path(self.leaf(number) or 0), stage, part)

    def find(self, address: Address) -> int:
        wanted = self.learned.unpruned.find(address.path), address.stage, address.attribute
        places = (
            (self.leaf(at) or 0, step.stage, step.part) for at, step in enumerate(self._steps)
        )
        return next((at for at, place in enumerate(places) if place == wanted), 0)

    def blocks(self, number: int) -> Iterator[Block]:
        stage, position, part = self._steps[number]
        match stage:
            case "opening":
                return self._opening()
            case "path":
                return path_step(self.learned, self.found.paths[position], position + 1)
            case "without":
                return round_step(self.learned, self.found.paths[position], part)
            case "choice":
                return choice_step(self.found, part, self.learned.dataset)
        return order_step(self.found, self.learned.dataset)

    def _opening(self) -> Iterator[Block]:
        yield heading("How does C4.5 turn a tree into a few simple rules?")
        yield sentence(
            "Each path of the unpruned tree becomes a rule, "
            "and each rule drops the conditions that it does not need."
        )
        yield sentence(
            "Then the best rules of each class are chosen, put in order, and given a default. "
            "A leaf with less than one row makes no rule."
        )
        yield sentence(
            "Here, a tree with {leaves} gives {rules}.",
            leaves=counted.leaves(len(self.learned.unpruned.leaves)),
            rules=counted.rules(len(self.found.rules)),
        )
        if len(self.learned.tree) < len(self.learned.unpruned):
            yield note(
                "The list of one rule for each leaf is shorter, as it is made from the pruned tree."
            )
