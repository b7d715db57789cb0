"""A leaf's pessimistic estimate, worked out."""

from collections.abc import Iterator

from c45.document.formula import Count, Exact, Expr, Formula, Number, Root, Symbol
from c45.learner.pruning.pessimistic import (
    HALF,
    Regime,
    estimated_errors,
    regime,
    spread,
    upper_error_rate,
)
from c45.learner.settings import Settings
from c45.teach.programs import tiny_leaf_terms

E, CF, N, ERRORS, P, Z, F, D = map(Symbol, ("E", "CF", "n", "e", "p", "z", "f", "d"))
ONE, TWO = Exact(1), Exact(2)


def estimate_working(name: Expr, n: float, e: float, settings: Settings) -> Iterator[Formula]:
    """The formulas for the errors expected of a leaf. The last one is the estimate itself."""
    value = estimated_errors(n, e, settings)
    match regime(n, e, settings):
        case Regime.NO_ERRORS:
            numbers = _error_free(Count(n), Exact(settings.confidence))
            yield Formula(name, _error_free(N, CF), Count(e) + numbers if e else numbers, value)
        case Regime.UNDER_ONE_ERROR:
            # A straight line from the estimate for no error to the estimate for one.
            none, one = E[Exact(0)], E[ONE]
            yield from estimate_working(none, n, 0, settings)
            yield from estimate_working(one, n, 1, settings)
            low, high = (Number(estimated_errors(n, each, settings)) for each in (0, 1))
            yield Formula(name, none + ERRORS * (one - none), low + Count(e) * (high - low), value)
        case Regime.TINY_LEAF:
            share, rest = tiny_leaf_terms(n, e, settings)
            yield Formula(name, ERRORS + share * (N - ERRORS), Count(e) + share * rest, value)
        case Regime.NORMAL:
            z = settings.arithmetic.z(settings.confidence)
            rate = upper_error_rate(n, e, z)
            given = Count(n), Count(e + HALF), Number(z)
            yield Formula(D, _spread(N, F, Z), _spread(*given), spread(n, e, z))
            yield Formula(P, _rate(N, F, Z, D), _rate(*given, Number(spread(n, e, z))), rate)
            yield Formula(name, N * P, Count(n) * Number(rate), value)


def _error_free(n: Expr, confidence: Expr) -> Expr:
    return n * (ONE - confidence ** (ONE / n))


def _spread(n: Expr, f: Expr, z: Expr) -> Expr:
    return Root(f * (ONE - f / n) + z**TWO / Exact(4))


def _rate(n: Expr, f: Expr, z: Expr, d: Expr) -> Expr:
    return (f + z**TWO / TWO + z * d) / (n + z**TWO)
