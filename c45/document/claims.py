"""What a sentence asserts, as data. A claim prints nothing; the tests check it."""

from dataclasses import dataclass
from typing import Literal

from c45.document.formula import Count, Number
from c45.learner.settings import Settings


@dataclass(frozen=True)
class Order:
    """Two figures are in this order, as they are printed."""

    first: Number | Count
    relation: Literal["<", "≤", ">"]
    second: Number | Count


@dataclass(frozen=True)
class Lead:
    """Under these settings, this attribute wins the node. None makes it a leaf."""

    settings: Settings
    attribute: int | None
    tied: tuple[int, ...] = ()  # the attributes with the same score


Claim = Order | Lead
