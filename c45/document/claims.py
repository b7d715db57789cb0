"""What a sentence asserts, as data. A claim prints nothing; the tests check it."""

from dataclasses import dataclass
from typing import Literal

from c45.document.formula import Count, Number
from c45.learner.settings import Settings


@dataclass(frozen=True)
class Order:
    """The claim that two figures are in this order, as they are printed."""

    first: Number | Count
    relation: Literal["<", "≤", ">"]
    second: Number | Count


@dataclass(frozen=True)
class Lead:
    """The claim that this attribute wins the node under these settings. None makes it a leaf."""

    settings: Settings
    attribute: int | None
    tied: tuple[int, ...] = ()  # the attributes with the same score


Claim = Order | Lead
