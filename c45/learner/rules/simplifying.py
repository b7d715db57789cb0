"""A path of the unpruned tree becomes a rule, which then drops the conditions it does not need."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from c45.learner.data import Cells, Dataset, Flags, Ints
from c45.learner.pruning.pessimistic import estimated_errors
from c45.learner.settings import Settings
from c45.learner.tree import Test

HOPELESS = 0.7  # a rule with a higher pessimistic rate never fires
MAX_DEPTH = 100
COVERS_KEPT = 4096


class Condition(NamedTuple):
    test: Test
    branch: int

    def holds(self, cells: Cells) -> Flags:
        """Whether the condition holds for each row.

        An unknown value fails, unless it is what is asked for.
        """
        return np.asarray(self.test.branches_taken(cells, slice(None)) == self.branch)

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
        # Neighbouring paths share most of their conditions, and most of their figures.
        self._failing = lru_cache(MAX_DEPTH)(self._rows_that_fail)
        self._cover = lru_cache(COVERS_KEPT)(self._coverage)

    def default_rate(self, label: int) -> float:
        """The error rate of saying this class for every row. A rule must do better."""
        return 1 - (self._class_counts.item(label) + 1) / (self._dataset.weight + 2)

    def rounds(self, path: Sequence[Condition], label: int) -> list[Round]:
        """The rounds of dropping conditions. The last one has the rule that is left."""
        kept = list(range(len(path)))  # the positions of the conditions that are left
        # For each row: how many conditions it fails, and the sum of their positions.
        failures = np.zeros(len(self._weights), np.int16)
        positions = np.zeros(len(self._weights), np.int16)
        failing = list(map(self._failing, path))
        for at in kept:
            failures += failing[at]
            positions += failing[at] * at
        rounds: list[Round] = []
        while True:
            # Dropping one condition lets in the rows that fail only that one.
            (near,) = (failures <= 1).nonzero()
            only = np.where(failures[near], positions[near], len(path))  # the last group fails none
            weights = self._weights[near]
            wrong = weights * (self._dataset.labels[near] != label)
            *more_rows, rows = np.bincount(only, weights, len(path) + 1).tolist()
            *more_errors, errors = np.bincount(only, wrong, len(path) + 1).tolist()
            now = self._cover(rows, errors, label)
            without = [
                self._cover(rows + more_rows[at], errors + more_errors[at], label) for at in kept
            ]
            dropped = self._to_drop(now, without)
            rule = Rule(tuple(map(path.__getitem__, kept)), label, now)
            rounds.append(Round(rule, without, dropped))
            if dropped is None:
                return rounds
            at = kept.pop(dropped)
            failures -= failing[at]
            positions -= failing[at] * at

    def _rows_that_fail(self, condition: Condition) -> Ints:
        return (~condition.holds(self._dataset.cells)).astype(np.int16)

    def _coverage(self, rows: float, errors: float, label: int) -> Coverage:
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
