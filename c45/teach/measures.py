"""The impurities in words and symbols. Their arithmetic is in `learner/growth/criteria.py`."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from c45.document.formula import About, Count, Exact, Expr, Log2, Sum, SumOver, Symbol, Word, total
from c45.learner.data import Floats
from c45.learner.growth.criteria import CRITERIA, Impurity, entropy, error_rate, gini
from c45.learner.settings import Settings

P = Symbol("p")
C = Symbol("c")
ONE = Exact(1)

Groups = Mapping[str, float]  # the size of each group of rows, by its key


class Measure(NamedTuple):
    impurity: Impurity
    name: str
    symbol: str
    gain_name: str
    gain_symbol: str
    symbols: Expr
    terms: Callable[[Groups], Expr]
    # As an area: each class is as wide as its share p, and this high.
    height: Callable[[float, bool], float]  # of p, and whether the class is the majority
    height_name: str
    reading: str
    unit: str = ""

    def of(self, counts: Floats) -> float:
        return float(self.impurity(counts))


def entropy_terms(groups: Groups) -> Expr:
    """−p log₂ p for each group. An empty one adds nothing, and is left out."""
    return total((About(p * Log2(p), key) for key, p in _shares(groups).items()), sign=-1)


def _gini_terms(groups: Groups) -> Expr:
    squares = total((About(p ** Exact(2), key) for key, p in _shares(groups).items()), sign=-1)
    return Sum(((+1, ONE), *squares.terms)) if isinstance(squares, Sum) else ONE - squares


def _error_terms(groups: Groups) -> Expr:
    largest = max(groups, key=groups.__getitem__)
    return ONE - About(_shares(groups)[largest], largest)


def _shares(groups: Groups) -> dict[str, Expr]:
    whole = Count(sum(groups.values()))
    return {key: Count(count) / whole for key, count in groups.items() if count > 0}


ENTROPY = Measure(
    entropy,
    "entropy",
    "H",
    "gain",
    "IG",
    -SumOver(C, P[C] * Log2(P[C])),
    entropy_terms,
    lambda p, _: -math.log2(p),
    "−log₂ p",
    "The rarer a class, the more it surprises.",
    unit=" bits",
)
GINI = Measure(
    gini,
    "Gini impurity",
    "Gini",
    "fall",
    "ΔGini",
    ONE - SumOver(C, P[C] ** Exact(2)),
    _gini_terms,
    lambda p, _: 1 - p,
    "1 − p",
    "Height is the chance that a second row differs.",
)
ERROR = Measure(
    error_rate,
    "error rate",
    "Err",
    "fall",
    "ΔErr",
    ONE - P[Word("majority")],
    _error_terms,
    lambda _, is_majority: float(not is_majority),
    "error per row",
    "Every row outside the majority is an error.",
)
MEASURES = {each.impurity: each for each in (ENTROPY, GINI, ERROR)}


def measure_of(settings: Settings) -> Measure:
    return MEASURES[CRITERIA[settings.criterion].impurity]
