"""Filling a gap with the commonest value at the node: of all its rows, or of the row's class."""

from dataclasses import replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from c45.learner.data import UNKNOWN, Cases, Cells, Dataset, Floats, Ints
from c45.learner.settings import Settings
from c45.learner.tree import Test, ThresholdTest, ValueTest

T = TypeVar("T", ValueTest, ThresholdTest, Test)


class NodeColumn:
    """One attribute's values at a node, with the gaps filled if the settings say so."""

    def __init__(self, dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> None:
        self._dataset = dataset
        self._cases = cases
        self._attribute = attribute
        self._settings = settings

    @cached_property
    def stand_ins(self) -> list[int]:
        """The code that fills a gap in each class; and last, in a new case, which has no class."""
        dataset = self._dataset
        if not self._settings.fills_gaps:
            return []
        by_value = self.by_value
        if not by_value.any():
            return []
        first_best = self._settings.arithmetic.first_best
        overall = first_best(by_value.sum(axis=1).tolist())
        if self._settings.missing == "commonest":
            return [overall] * (len(dataset.classes) + 1)
        by_class = [first_best(its.tolist()) if its.any() else overall for its in by_value.T]
        return [*by_class, overall]

    @property
    def by_value(self) -> Floats:
        """The rows whose value is known: value by class."""
        values = self._dataset.value_counts[self._attribute]
        return self._dataset.count_by(self._cases, self._given, values)[0]

    @cached_property
    def _given(self) -> Ints:
        return self._dataset.cells.codes[:, self._attribute][self._cases.rows]

    @property
    def codes(self) -> Ints:
        if not self.stand_ins:
            return self._given
        stand_ins = np.array(self.stand_ins)[self._dataset.labels[self._cases.rows]]
        return np.where(self._given == UNKNOWN, stand_ins, self._given)

    @property
    def numbers(self) -> Floats:
        if not self.stand_ins:
            return self._dataset.cells.numbers[:, self._attribute][self._cases.rows]
        return self._numbers_of(self.codes)

    def _numbers_of(self, codes: Ints) -> Floats:
        levels = self._dataset.attributes[self._attribute].levels
        return np.full(len(codes), np.nan) if levels is None else levels[codes]

    def with_gap_branches(self, test: T) -> T:
        """The test remembers which branch each stand-in takes."""
        if not self.stand_ins:
            return test
        codes = np.array(self.stand_ins)
        shape = (len(codes), len(self._dataset.attributes))
        columns = (
            np.broadcast_to(each[:, None], shape) for each in (codes, self._numbers_of(codes))
        )
        branches = test.branches_taken(Cells(*columns), np.arange(len(codes)))
        return replace(test, gap_branches=tuple(branches.tolist()))


def training_branches(test: Test, dataset: Dataset, rows: Ints) -> Ints:
    """Each row's branch, as `branches_taken` gives it, for rows whose class is known."""
    branches = test.branches_taken(dataset.cells, rows)
    if not test.gap_branches:
        return branches
    return np.where(
        branches == UNKNOWN, np.array(test.gap_branches)[dataset.labels[rows]], branches
    )
