"""A leaf's pessimistic estimate, worked out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from c45.document.formula import Count, Exact, Expr, Formula, Number, Root, Symbol, Word
from c45.document.numbers import figure
from c45.language import Phrase, tr
from c45.learner.pruning.pessimistic import (
    HALF,
    Regime,
    estimated_errors,
    regime,
    spread,
    upper_error_rate,
    witten_error_rate,
    witten_z,
)
from c45.learner.settings import Settings

E, CF, N, ERRORS, P, Z, F, D = map(Symbol, ("E", "CF", "n", "e", "p", "z", "f", "d"))
PENALTY = Word(Phrase("penalty"))
ONE = Exact(1)
TWO = Exact(2)


def _error_free(n: Expr, confidence: Expr) -> Expr:
    return n * (ONE - confidence ** (ONE / n))


def _spread(n: Expr, f: Expr, z: Expr) -> Expr:
    return Root(f * (ONE - f / n) + z**TWO / Exact(4))


def _rate(n: Expr, f: Expr, z: Expr, d: Expr) -> Expr:
    return (f + z**TWO / TWO + z * d) / (n + z**TWO)


def _witten(n: Expr, f: Expr, z: Expr) -> Expr:
    root = Root(f / n - f**TWO / n + z**TWO / (Exact(4) * n**TWO))
    return (f + z**TWO / (TWO * n) + z * root) / (ONE + z**TWO / n)


# The same formulas, in letters.
ERROR_FREE = _error_free(N, CF)
SPREAD = _spread(N, F, Z)
RATE = _rate(N, F, Z, D)
WITTEN = _witten(N, F, Z)
EXPECTED = N * P


def estimate_working(name: Expr, n: float, e: float, settings: Settings) -> Iterator[Formula]:
    """The formulas for the errors expected of a leaf. The last one is the estimate itself."""
    value = estimated_errors(n, e, settings)
    confidence = Exact(settings.confidence)
    match regime(n, e, settings):
        case Regime.NO_ERRORS:
            numbers = _error_free(Count(n), confidence)
            caption = tr(
                "No errors in n rows: "
                "assume the error rate at which such luck has the chance CF, the confidence"
            )
            yield Formula(name, ERROR_FREE, Count(e) + numbers if e else numbers, value, caption)
        case Regime.UNDER_ONE_ERROR:
            none = E[Exact(0)]
            one = E[ONE]
            yield from estimate_working(none, n, 0, settings)
            first, *others = estimate_working(one, n, 1, settings)
            yield replace(first, caption=tr("Now as if e were 1. {caption}", caption=first.caption))
            yield from others
            low, high = (Number(estimated_errors(n, each, settings)) for each in (0, 1))
            caption = tr(
                "Less than one error, e: a straight line between the estimates for 0 and 1"
            )
            yield Formula(
                name, none + ERRORS * (one - none), low + Count(e) * (high - low), value, caption
            )
        case Regime.TINY_LEAF:
            share = Exact(settings.arithmetic.tiny_leaf_share)
            rest = Count(n) - Count(e) if settings.arithmetic.tiny_leaf_rest(n, e) else Exact(0)
            caption = tr(
                "With n − e at most a half, the usual formula fails. "
                "So a fixed share of n − e, {share}, is added to the e errors",
                share=figure(share),
            )
            symbols = ERRORS + share * (N - ERRORS)
            yield Formula(name, symbols, Count(e) + share * rest, value, caption)
        case Regime.PENALTY:
            caption = tr("The estimate: the leaf's training errors, and a penalty for being a leaf")
            yield Formula(
                name, ERRORS + PENALTY, Count(e) + Exact(settings.penalty), value, caption
            )
        case Regime.WITTEN:
            z = witten_z(settings)
            rate = witten_error_rate(n, e / n, z)
            caption = tr(
                "Witten and Frank's pessimistic error rate, for n rows "
                "with the observed rate f. z = {z} goes with the confidence, {confidence}",
                z=figure(Exact(z)),
                confidence=figure(confidence),
            )
            yield Formula(P, WITTEN, _witten(Count(n), Number(e / n), Exact(z)), rate, caption)
            caption = tr("The estimate: the errors expected on n new rows")
            yield Formula(name, EXPECTED, Count(n) * Number(rate), value, caption)
        case Regime.NORMAL:
            z = settings.arithmetic.z(settings.confidence)
            rate = upper_error_rate(n, e, z)
            d = spread(n, e, z)
            given = Count(n), Count(e + HALF), Number(z)
            caption = tr(
                "How far luck could move the errors in n rows. f is the errors plus {half}. "
                "{about_z}",
                half=figure(Exact(HALF)),
                about_z=settings.arithmetic.about_z.filled(
                    z=figure(Number(z)), confidence=figure(confidence)
                ),
            )
            yield Formula(D, SPREAD, _spread(*given), d, caption)
            caption = tr("The pessimistic error rate: about z times d more errors than were seen")
            yield Formula(P, RATE, _rate(*given, Number(d)), rate, caption)
            caption = tr("The estimate: the errors expected on n new rows")
            yield Formula(name, EXPECTED, Count(n) * Number(rate), value, caption)


def explained_once(formulas: Iterable[Formula]) -> Iterator[Formula]:
    """Keep the caption of only the first formula of each kind, in a run of estimates."""
    said = set()
    for formula in formulas:
        yield replace(formula, caption="") if formula.caption in said else formula
        said.add(formula.caption)
