"""A path of the unpruned tree becomes a rule, which then drops the conditions it does not need."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from c45.learner.data import Cells, Dataset, Flags, Floats
from c45.learner.pruning.pessimistic import estimated_errors
from c45.learner.settings import Settings
from c45.learner.tree import Test

HOPELESS = 0.7  # a rule with a higher pessimistic rate never fires


class Condition(NamedTuple):
    test: Test
    branch: int

    def holds(self, cells: Cells) -> Flags:
        """Whether the condition holds for each row.

        An unknown value fails, unless it is what is asked for.
        """
        every_row = np.arange(len(cells.codes))
        return np.asarray(self.test.branches_taken(cells, every_row) == self.branch)

    def meaning(self, dataset: Dataset) -> Hashable:
        """A key that is equal for conditions that say the same, even in different tests."""
        answers = tuple(self.test.answers(self.branch, dataset))
        return self.test.attribute, self.test.threshold, answers


class Coverage(NamedTuple):
    """What some conditions do on the training rows."""

    rows: float
    errors: float
    rate: float  # the pessimistic one

    @property
    def observed_rate(self) -> float:
        return self.errors / self.rows if self.rows else 0.0


class Rule(NamedTuple):
    conditions: tuple[Condition, ...]
    label: int
    cover: Coverage

    def fires(self, cells: Cells) -> Flags:
        fires = np.full(len(cells.codes), self.cover.rate <= HOPELESS)
        for condition in self.conditions:
            fires &= condition.holds(cells)
        return fires


class Round(NamedTuple):
    """Each of a rule's conditions is tried without."""

    rule: Rule
    without: Sequence[Coverage]
    dropped: int | None  # None ends the simplifying


class Simplifier:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        self._settings = settings
        self._weights = dataset.all_cases().weights
        self._class_counts = dataset.class_counts(dataset.all_cases())

    def default_rate(self, label: int) -> float:
        """The error rate of saying this class for every row. A rule must do better."""
        return 1 - (self._class_counts.item(label) + 1) / (self._dataset.weight + 2)

    def rounds(self, path: Sequence[Condition], label: int) -> list[Round]:
        """The rounds of dropping conditions. The last one has the rule that is left."""
        conditions = list(path)
        fails = [~each.holds(self._dataset.cells) for each in conditions]
        failures = np.zeros(len(self._weights), np.int8)
        for its in fails:
            failures += its
        rounds: list[Round] = []
        while True:
            # Dropping one condition can let in only the rows that fail no other.
            near = np.flatnonzero(failures <= 1)
            weights = self._weights[near]
            wrong = weights * (self._dataset.labels[near] != label)
            is_covered = failures[near] == 0
            now = self._cover(weights, wrong, is_covered, label)
            without = [self._cover(weights, wrong, is_covered | its[near], label) for its in fails]
            dropped = self._to_drop(now, without)
            rounds.append(Round(Rule(tuple(conditions), label, now), without, dropped))
            if dropped is None:
                return rounds
            conditions.pop(dropped)
            failures -= fails.pop(dropped)

    def _cover(self, weights: Floats, wrong: Floats, is_covered: Flags, label: int) -> Coverage:
        rows = float(weights @ is_covered)
        errors = float(wrong @ is_covered)
        if not rows:
            return Coverage(0.0, 0.0, self.default_rate(label))
        return Coverage(rows, errors, estimated_errors(rows, errors, self._settings) / rows)

    def _to_drop(self, now: Coverage, without: Sequence[Coverage]) -> int | None:
        """The condition to drop, if any can go without raising a rate.

        It is the one that leaves the lowest pessimistic rate.
        """
        at_least = self._settings.arithmetic.at_least
        if not any(
            at_least(now.rate, each.rate) or at_least(now.observed_rate, each.observed_rate)
            for each in without
        ):
            return None
        deepest_first = [-each.rate for each in reversed(without)]
        return len(without) - 1 - self._settings.arithmetic.first_best(deepest_first)
