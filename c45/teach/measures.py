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
    symbols: Expr  # its formula in letters
    terms: Callable[[Groups], Expr]  # the same formula, with the counts of the classes in it
    # As an area: each class is as wide as its share p, and this high.
    height: Callable[[float, bool], float]  # of p, and whether the class is the majority
    height_name: str
    reading: str  # how to read the picture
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
    impurity=entropy,
    name="entropy",
    symbol="H",
    gain_name="gain",
    gain_symbol="IG",
    symbols=-SumOver(C, P[C] * Log2(P[C])),
    terms=entropy_terms,
    height=lambda p, _: -math.log2(p),
    height_name="−log₂ p",
    reading="The rarer a class, the more it surprises.",
    unit=" bits",
)
GINI = Measure(
    impurity=gini,
    name="Gini impurity",
    symbol="Gini",
    gain_name="fall",
    gain_symbol="ΔGini",
    symbols=ONE - SumOver(C, P[C] ** Exact(2)),
    terms=_gini_terms,
    height=lambda p, _: 1 - p,
    height_name="1 − p",
    reading="Height is the chance that a second row differs.",
)
ERROR = Measure(
    impurity=error_rate,
    name="error rate",
    symbol="Err",
    gain_name="fall",
    gain_symbol="ΔErr",
    symbols=ONE - P[Word("majority")],
    terms=_error_terms,
    height=lambda _, is_majority: float(not is_majority),
    height_name="error per row",
    reading="Every row outside the majority is an error.",
)
MEASURES = {each.impurity: each for each in (ENTROPY, GINI, ERROR)}


def measure_of(settings: Settings) -> Measure:
    return MEASURES[CRITERIA[settings.criterion].impurity]
