"""How many decimals a number gets."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial
from typing import NamedTuple

from c45.document.formula import Count, Exact, Formula, Number
from c45.document.text import Percent
from c45.language.current import in_digits
from c45.learner.data import spell

DECIMALS = 3
DECIMAL_RANGE = (1, 8)  # that may be asked for
MAX_DECIMALS = 9
FIGURES_KEPT = 4096  # the same few counts and scores are printed again and again
NOISE = 1e-12  # a difference this small comes from floating point, not from the data

_LEAST = ContextVar("decimals", default=DECIMALS)

Operand = Callable[[Number | Count | Exact], str]


class Digits(NamedTuple):
    """How the numbers of one formula are printed."""

    operand: Operand
    sign: str  # before the result. It is = if the printed numbers give exactly that, and else ≈
    result: str


@contextmanager
def with_decimals(places: int) -> Iterator[None]:
    """Print results with so many decimals, in place of three, inside this context."""
    token = _LEAST.set(places)
    try:
        yield
    finally:
        _LEAST.reset(token)


def decimals(value: float, rivals: tuple[float, ...] = ()) -> int:
    """How many decimals to print.

    It is three, or more if the value would look like 0 or like a rival.
    """
    return _at_least(_LEAST.get(), value, rivals)


def _at_least(least: int, value: float, rivals: tuple[float, ...] = ()) -> int:
    near = 2 * 10.0**-least
    if abs(value) >= near and not rivals:
        return least
    others = [other for other in (0.0, *rivals) if 1e-9 < abs(other - value) < near]
    if not others:
        return least
    for places in range(least, MAX_DECIMALS):
        if all(round(other, places) != round(value, places) for other in others):
            return places
    return max(least, MAX_DECIMALS)


def rounded(value: float, places: int) -> float:
    """Round as students do, with halves going away from zero. The result is never negative zero."""
    return round(value + (NOISE if value > 0 else -NOISE), places) + 0.0


def figure(number: Number | Count | Exact | Percent, places: int = 0) -> str:
    least = _LEAST.get()
    if isinstance(number, Count):
        digits = _count(number.value, places or least)
    elif isinstance(number, Number):
        digits = _fixed(number.value, max(places, _at_least(least, number.value, number.rivals)))
    elif isinstance(number, Exact):
        digits = _exact(number.value)
    else:
        digits = f"{rounded(100 * number.fraction, 1):.1f}%"
    return in_digits(digits)


def operand(number: Number | Count | Exact, places: int = 0) -> str:
    """Write a number for use inside a formula, where a whole number needs no decimals."""
    if isinstance(number, Number) and abs(number.value - round(number.value)) < NOISE:
        return figure(Count(number.value), places)
    return figure(number, places)


def digits_of(formula: Formula) -> Digits:
    """The operands get the fewest decimals with which a calculator gives the printed result."""
    value = formula.value
    places = decimals(value, formula.rivals)
    printed = rounded(value, places)
    for operand_places in range(_LEAST.get(), MAX_DECIMALS + 3):
        redone = formula.numbers.evaluate(partial(_as_printed, operand_places))
        if rounded(redone, places) == printed:
            break
    is_exact = abs(printed - value) < NOISE and abs(redone - value) < NOISE
    result = operand(Number(value), places)
    return Digits(partial(operand, places=operand_places), "=" if is_exact else "≈", result)


@lru_cache(FIGURES_KEPT)
def _as_printed(places: int, value: float) -> float:
    return rounded(value, _at_least(places, value)) or value


@lru_cache(FIGURES_KEPT)
def _count(value: float, places: int) -> str:
    return _fixed(value, _at_least(places, value)).rstrip("0").removesuffix(".")


@lru_cache(FIGURES_KEPT)
def _fixed(value: float, places: int) -> str:
    return _with_minus(f"{rounded(value, places):.{places}f}")


@lru_cache(FIGURES_KEPT)
def _exact(value: float) -> str:
    return _with_minus(spell(value))


def _with_minus(digits: str) -> str:
    return digits.replace("-", "−", 1) if digits.startswith("-") else digits
