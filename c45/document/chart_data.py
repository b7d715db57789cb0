"""The records that the analysis charts are drawn from."""

from typing import NamedTuple


class Tally(NamedTuple):
    """How many rows of one class have a value, or one of a group of values."""

    group: str
    label: int
    rows: int


class Scores(NamedTuple):
    test: str
    gain: float
    ratio: float


class Trial(NamedTuple):
    """The tree that one confidence leaves, and its accuracy."""

    confidence: float
    size: int
    training: float
    validated: float
