"""How many decimals a number gets."""

from collections.abc import Callable

from c45.document.formula import Count, Exact, Formula, Number, evaluate
from c45.document.text import Percent
from c45.learner.data import spell

DECIMALS = 3
MAX_DECIMALS = 9
NOISE = 1e-12  # a difference this small comes from floating point, not from the data


def decimals(value: float, rivals: tuple[float, ...] = ()) -> int:
    """Three; more if the value would look like 0, or like a rival that it does not equal."""
    others = [other for other in (0.0, *rivals) if abs(other - value) > 1e-9]
    for places in range(DECIMALS, MAX_DECIMALS):
        if all(round(other, places) != round(value, places) for other in others):
            return places
    return MAX_DECIMALS


def rounded(value: float, places: int) -> float:
    """Halves go away from zero, as students round them. Never negative zero."""
    return round(value + (NOISE if value > 0 else -NOISE), places) + 0.0


def figure(number: Number | Count | Exact | Percent, places: int = DECIMALS) -> str:
    match number:
        case Percent(fraction):
            return f"{rounded(100 * fraction, 1):.1f}%"
        case Exact(value):
            digits = spell(value)
        case Count(value):
            digits = _fixed(value, max(places, decimals(value))).rstrip("0").removesuffix(".")
        case Number(value, rivals):
            digits = _fixed(value, max(places, decimals(value, rivals)))
    return digits.replace("-", "−", 1) if digits.startswith("-") else digits


def operand(number: Number | Count | Exact, places: int) -> str:
    """Inside a formula a whole number needs no decimals."""
    if isinstance(number, Number) and abs(number.value - round(number.value)) < NOISE:
        number = Count(number.value)
    return figure(number, places)


def result(formula: Formula) -> tuple[bool, str]:
    """Whether the printed result is exact, and the result."""
    places = decimals(formula.value, formula.rivals)
    is_exact = abs(rounded(formula.value, places) - formula.value) < NOISE
    return is_exact, operand(Number(formula.value), places)


def operand_decimals(formula: Formula) -> int:
    """The fewest decimals with which a calculator gives exactly the printed result."""
    wanted = decimals(formula.value, formula.rivals)
    for places in range(DECIMALS, MAX_DECIMALS + 3):
        redone = evaluate(formula.numbers, _reader(places))
        if rounded(redone, wanted) == rounded(formula.value, wanted):
            break
    return places


def _reader(places: int) -> Callable[[float], float]:
    return lambda value: rounded(value, max(places, decimals(value))) or value


def _fixed(value: float, places: int) -> str:
    return f"{rounded(value, places):.{places}f}"
