"""The record of a choice: every test that was tried, its figures, and why it won or lost."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from c45.learner.data import Floats
from c45.learner.growth.criteria import CRITERIA, gain_ratio, information_gain, split_information
from c45.learner.settings import Settings
from c45.learner.tree import Stop, Test, ValueTest


class Refusal(Enum):
    """Why a candidate cannot win."""

    ONE_BRANCH = auto()
    TOO_FEW_CASES = auto()
    PENALTY = auto()
    BELOW_AVERAGE = auto()
    TINY_SPLIT_INFO = auto()
    NO_GAIN = auto()


class Gap(NamedTuple):
    """The gap between two neighbouring numbers, in which a threshold lies."""

    below: float
    above: float
    tried: int  # how many cuts of this attribute were tried, this one included


class Candidate(NamedTuple):
    """The best test that one attribute offers."""

    test: Test
    table: Floats  # the weight of the cases, branch by class
    unknown: float  # the weight of the cases that belong to no one branch
    raw_gain: float = 0.0
    split_info: float = 0.0
    refusal: Refusal | None = None  # set when the test cannot split the node at all
    gap: Gap | None = None
    penalty: float = 0.0
    by_the_book: "Candidate | None" = None  # if a program's habit gives other figures than these

    @classmethod
    def with_no_test(
        cls, attribute: int, classes: int, unknown: float, why: Refusal
    ) -> "Candidate":
        """The candidate of a number that cannot be cut, which is a test with no branches."""
        return cls(ValueTest(attribute, ()), np.zeros((0, classes)), unknown, refusal=why)

    @property
    def attribute(self) -> int:
        return self.test.attribute

    @property
    def gain(self) -> float:
        return self.raw_gain - self.penalty

    @property
    def ratio(self) -> float:
        return float(gain_ratio(self.gain, self.split_info))


def make_candidate(test: Test, table: Floats, unknown: float, settings: Settings) -> Candidate:
    gain = information_gain(table, unknown, CRITERIA[settings.criterion].impurity)
    split_info = split_information(table, unknown)
    return Candidate(test, table, float(unknown), float(gain), float(split_info))


class Average(NamedTuple):
    gain: float
    over: tuple[Candidate, ...]


class Decision(NamedTuple):
    counts: Floats  # the weight of each class
    stop: Stop | None  # why the node is a leaf, if it is one
    candidates: tuple[Candidate, ...] = ()  # one for each attribute, in column order
    scores: tuple[float, ...] = ()
    refusals: Mapping[int, Refusal] = MappingProxyType({})
    average: Average | None = None
    winner: Candidate | None = None
    tied: tuple[Candidate, ...] = ()  # those that lost only because the winner comes first
    overruled: "Decision | None" = None  # the algorithm's own, if this one was made by hand
    label: int | None = None  # a leaf's class, if that was given by hand
