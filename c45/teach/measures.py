"""The impurities in words and symbols. Their arithmetic is in `learner/growth/criteria.py`."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from c45.document.formula import (
    MAX_TERMS,
    About,
    Count,
    Exact,
    Expr,
    Log2,
    Sum,
    SumOver,
    Symbol,
    Word,
    total,
)
from c45.language import Phrase
from c45.learner.data import Floats
from c45.learner.growth.criteria import (
    CRITERIA,
    Impurity,
    entropy,
    error_rate,
    gini,
    weighted_impurity,
)
from c45.learner.settings import Settings

TABLES_KEPT = 8  # few, since a table may have a branch for each of 100,000 values

P = Symbol("p")
C = Symbol("c")
ONE = Exact(1)
MAJORITY = Word(Phrase("majority"))

Groups = Mapping[str, float]  # the size of each group of rows, by its key


class Breakdown(NamedTuple):
    """The figures of a branch-by-class table."""

    rows: float
    sizes: list[float]  # of the branches
    impurities: list[float]  # of the branches
    before: float  # the impurity of all the rows together
    after: float  # the branches' impurities, averaged by their sizes

    @property
    def filled(self) -> list[int]:
        """The branches that have rows."""
        return [branch for branch, size in enumerate(self.sizes) if size]


@dataclass(frozen=True, eq=False)
class Measure:
    impurity: Impurity
    name: Phrase
    symbol: str
    gain_name: Phrase
    gain_symbol: str
    at_a_node: Phrase  # the sentence that gives its value
    symbols: Expr  # its formula in letters
    terms: Callable[[Groups], Expr]  # the same formula, with the counts of the classes in it
    # As an area: each class is as wide as its share p, and this high.
    height: Callable[[float, bool], float]  # of p, and whether the class is the majority
    height_name: str | Phrase
    reading: Phrase  # how to read the picture
    in_excel: Callable[[Sequence[str], str], str]  # from the cells of the counts, and of their sum

    def of(self, counts: Floats) -> float:
        return float(self.impurity(counts))

    def breakdown(self, table: Floats) -> Breakdown:
        return _breakdown(self.impurity, table.astype(float).tobytes(), table.shape)


@lru_cache(TABLES_KEPT)
def _breakdown(impurity: Impurity, cells: bytes, shape: tuple[int, ...]) -> Breakdown:
    """A step's picture, table and formulas all need it. An array cannot be a key, but bytes can."""
    table = np.frombuffer(cells).reshape(shape)
    return Breakdown(
        rows=float(table.sum()),
        sizes=table.sum(axis=1).tolist(),
        impurities=impurity(table).tolist(),
        before=float(impurity(table.sum(axis=0))),
        after=float(weighted_impurity(table, impurity)),
    )


def entropy_terms(groups: Groups) -> Expr:
    """The sum of −p log₂ p over the groups. An empty one adds nothing, and is left out."""
    return total((About(p * Log2(p), key) for key, p in _shares(groups).items()), sign=-1)


def _gini_terms(groups: Groups) -> Expr:
    squares = total((About(p ** Exact(2), key) for key, p in _shares(groups).items()), sign=-1)
    return Sum(((+1, ONE), *squares.terms)) if isinstance(squares, Sum) else ONE - squares


def _error_terms(groups: Groups) -> Expr:
    largest = max(groups, key=groups.__getitem__)
    return ONE - About(_shares(groups)[largest], largest)


def entropy_in_excel(counts: Sequence[str], whole: str) -> str:
    if len(counts) <= MAX_TERMS:
        return "".join(f"-IF({n}>0,{n}/{whole}*LOG({n}/{whole},2),0)" for n in counts)
    cells = f"{counts[0]}:{counts[-1]}"
    return f"-SUMPRODUCT({cells}/{whole},LOG({cells}/{whole}+({cells}=0),2))"  # log 1 is 0


def _shares(groups: Groups) -> dict[str, Expr]:
    whole = Count(sum(groups.values()))
    return {key: Count(count) / whole for key, count in groups.items() if count > 0}


ENTROPY = Measure(
    impurity=entropy,
    name=Phrase("entropy"),
    symbol="H",
    gain_name=Phrase("gain"),
    gain_symbol="IG",
    at_a_node=Phrase("That is an entropy of {value} bits."),
    symbols=-SumOver(C, P[C] * Log2(P[C])),
    terms=entropy_terms,
    height=lambda p, _: -math.log2(p),
    height_name="−log₂ p",
    reading=Phrase("The rarer a class, the more it surprises."),
    in_excel=entropy_in_excel,
)
GINI = Measure(
    impurity=gini,
    name=Phrase("Gini impurity"),
    symbol="Gini",
    gain_name=Phrase("fall"),
    gain_symbol="ΔGini",
    at_a_node=Phrase("That is a Gini impurity of {value}."),
    symbols=ONE - SumOver(C, P[C] ** Exact(2)),
    terms=_gini_terms,
    height=lambda p, _: 1 - p,
    height_name="1 − p",
    reading=Phrase("A box's height is the chance that a second row differs."),
    in_excel=lambda counts, whole: f"1-SUMSQ({counts[0]}:{counts[-1]})/{whole}^2",
)
ERROR = Measure(
    impurity=error_rate,
    name=Phrase("error rate"),
    symbol="Err",
    gain_name=Phrase("fall"),
    gain_symbol="ΔErr",
    at_a_node=Phrase("That is an error rate of {value}."),
    symbols=ONE - P[MAJORITY],
    terms=_error_terms,
    height=lambda _, is_majority: float(not is_majority),
    height_name=Phrase("error per row"),
    reading=Phrase("Every row outside the majority is an error."),
    in_excel=lambda counts, whole: f"1-MAX({counts[0]}:{counts[-1]})/{whole}",
)
MEASURES = {each.impurity: each for each in (ENTROPY, GINI, ERROR)}


def measure_of(settings: Settings) -> Measure:
    return MEASURES[CRITERIA[settings.criterion].impurity]
