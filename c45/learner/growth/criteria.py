"""The formulas.

`counts` holds the weight of each class. A `table` here is a test's table of counts, with a row for
each branch. An array may also hold many such tables, and one call then scores them all.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from c45.language import Phrase
from c45.learner.data import Floats, Numbers

Impurity = Callable[[Floats], Floats]

TINY = 1e-300  # too small to change any other number, it makes 0 / 0 and 0 log 0 come out as 0


def entropy(counts: Floats) -> Floats:
    """H: how uncertain the class is, in bits."""
    p = counts / (counts.sum(axis=-1, keepdims=True) + TINY)
    bits: Floats = -(p * np.log2(p + TINY)).sum(axis=-1)
    return bits


def gini(counts: Floats) -> Floats:
    """The chance that two cases, drawn at random, differ in class: 1 − Σ p²."""
    p = counts / (counts.sum(axis=-1, keepdims=True) + TINY)
    chance: Floats = (p * (1 - p)).sum(axis=-1)
    return chance


def error_rate(counts: Floats) -> Floats:
    """The share of the cases that are not of the most common class."""
    rate: Floats = (counts.sum(axis=-1) - counts.max(axis=-1)) / (counts.sum(axis=-1) + TINY)
    return rate


def weighted_impurity(table: Floats, impurity: Impurity = entropy) -> Floats:
    """What remains after a test: the branches' entropies, averaged by the size of each branch."""
    sizes = table.sum(axis=-1)
    mean: Floats = (sizes * impurity(table)).sum(axis=-1) / (sizes.sum(axis=-1) + TINY)
    return mean


def information_gain(table: Floats, unknown: float = 0.0, impurity: Impurity = entropy) -> Floats:
    """IG: the entropy that a test removes. It tells nothing about cases of unknown value."""
    counts = table.sum(axis=-2)
    known_fraction = counts.sum(axis=-1) / (counts.sum(axis=-1) + unknown + TINY)
    gain: Floats = known_fraction * (impurity(counts) - weighted_impurity(table, impurity))
    return np.maximum(gain, 0.0)  # rounding can leave a true 0 just below it


def split_information(table: Floats, unknown: float = 0.0) -> Floats:
    """SplitInfo: how finely a test divides the cases. The unknown ones are one more group."""
    sizes = table.sum(axis=-1)
    return entropy(np.append(sizes, np.full((*sizes.shape[:-1], 1), unknown), axis=-1))


def gain_ratio(gain: Numbers, split_info: Numbers) -> Numbers:
    """IGR: the gain for each bit spent on dividing the cases."""
    return gain / np.where(split_info > 0, split_info, np.inf)  # 0 if nothing is divided


class Figures(NamedTuple):
    """What a criterion may know of a test."""

    gain: Numbers
    split_info: Numbers
    cost: Numbers = 1.0
    cost_weight: float = 1.0


class Criterion(NamedTuple):
    """A way to score tests. The highest score wins."""

    title: Phrase
    score: Callable[[Figures], Numbers]
    impurity: Impurity = entropy  # the gain is the fall in this
    is_ratio: bool = False
    uses_costs: bool = False
    uses_cost_weight: bool = False
    divides_by_cost: bool = False


CRITERIA = {
    "gain": Criterion(Phrase("Information gain"), lambda its: its.gain),
    "gain_ratio": Criterion(
        Phrase("Gain ratio"), lambda its: gain_ratio(its.gain, its.split_info), is_ratio=True
    ),
    "tan_schlimmer": Criterion(
        Phrase("Tan and Schlimmer: IG² / cost"),
        lambda its: np.maximum(its.gain, 0) ** 2 / its.cost,
        uses_costs=True,
        divides_by_cost=True,
    ),
    "nunez": Criterion(
        Phrase("Núñez: (2^IG − 1) / (cost + 1)^w"),
        lambda its: (2 ** np.maximum(its.gain, 0) - 1) / (its.cost + 1) ** its.cost_weight,
        uses_costs=True,
        uses_cost_weight=True,
    ),
    "gini": Criterion(Phrase("Fall in Gini impurity"), lambda its: its.gain, gini),
    "error": Criterion(Phrase("Fall in error rate"), lambda its: its.gain, error_rate),
}
