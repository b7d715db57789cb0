"""One attribute's bid to be a node's test."""

from enum import Enum, auto
from typing import NamedTuple

from c45.learner.criteria import gain_ratio
from c45.learner.data import Floats


class Refusal(Enum):
    """Why a candidate cannot win."""

    ONE_BRANCH = auto()
    TOO_FEW_CASES = auto()
    PENALTY = auto()
    BELOW_AVERAGE = auto()
    TINY_SPLIT_INFO = auto()
    NO_GAIN = auto()


class Cut(NamedTuple):
    """A gap between two neighbouring numbers."""

    below: float
    above: float
    rivals: int  # how many cuts were tried, this one included


class Candidate(NamedTuple):
    attribute: int
    table: Floats  # branch by class
    unknown: float  # the weight of the cases that belong to no one branch
    raw_gain: float
    split_info: float
    refusal: Refusal | None = None  # set when the test cannot split the node at all
    cut: Cut | None = None
    penalty: float = 0.0

    @property
    def gain(self) -> float:
        return self.raw_gain - self.penalty

    @property
    def ratio(self) -> float:
        return gain_ratio(self.gain, self.split_info)
