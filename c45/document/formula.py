"""Formulas as small trees, so that one formula can be printed, typeset and evaluated."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from c45.language import Phrase

MAX_TERMS = 12

Rounding = Callable[[float], float]


class Expr:
    """A part of a formula. Python's operators build them: `a - b * c` is a formula, not a number.

    A part is never changed. It is not `frozen` only because a frozen one is slower to make.
    """

    def evaluate(self, read: Rounding = float) -> float:
        """Work out the value.

        With a `read` that rounds, it is the value that a student would get.
        """
        raise TypeError(f"{self} is a symbol and has no value")

    def __add__(self, other: Expr) -> Expr:
        return Sum((*_terms(self), (+1, other)))

    def __sub__(self, other: Expr) -> Expr:
        return Sum((*_terms(self), (-1, _grouped(other))))

    def __neg__(self) -> Expr:
        return Sum(((-1, _grouped(self)),))

    def __mul__(self, other: Expr) -> Expr:
        return Product(_grouped(self), _grouped(other))

    def __truediv__(self, other: Expr) -> Expr:
        return Fraction(self, other)

    def __pow__(self, other: Expr) -> Expr:
        return Power(Brackets(self) if isinstance(self, Sum | Fraction) else self, other)


@dataclass(unsafe_hash=True)
class Number(Expr):
    """A computed value. It gets more decimals if it would look the same as a rival."""

    value: float
    rivals: tuple[float, ...] = ()

    def evaluate(self, read: Rounding = float) -> float:
        return read(self.value)


@dataclass(unsafe_hash=True)
class Count(Expr):
    """A number of rows, which is whole unless some rows were shared."""

    value: float

    def evaluate(self, read: Rounding = float) -> float:
        return read(self.value)


@dataclass(unsafe_hash=True)
class Exact(Expr):
    """A constant or a value from the table. It is never rounded."""

    value: float

    def evaluate(self, read: Rounding = float) -> float:
        return self.value


@dataclass(unsafe_hash=True)
class Rest(Expr):
    """The sum of the terms that are too many to print."""

    value: float
    count: int

    def evaluate(self, read: Rounding = float) -> float:
        return read(self.value)


@dataclass(unsafe_hash=True)
class Word(Expr):
    """A piece of text in a formula, possibly a user's."""

    text: str | Phrase


@dataclass(eq=False)
class Symbol(Expr):
    name: str | Phrase
    subscript: Expr | None = None

    def __call__(self, *arguments: Expr) -> Expr:
        return Call(self, arguments)

    def __getitem__(self, subscript: Expr) -> Symbol:
        return Symbol(self.name, subscript)


@dataclass(eq=False)
class Call(Expr):
    function: Symbol
    arguments: tuple[Expr, ...]


@dataclass(eq=False)
class Size(Expr):
    of: Expr


@dataclass(eq=False)
class Given(Expr):
    """A condition, as in H(S | A)."""

    of: Expr
    known: Expr


@dataclass(eq=False)
class SumOver(Expr):
    index: Expr
    term: Expr


@dataclass(eq=False)
class Sum(Expr):
    terms: tuple[tuple[int, Expr], ...]  # each with its sign

    def evaluate(self, read: Rounding = float) -> float:
        return sum([sign * term.evaluate(read) for sign, term in self.terms])


@dataclass(eq=False)
class Product(Expr):
    left: Expr
    right: Expr

    def evaluate(self, read: Rounding = float) -> float:
        return self.left.evaluate(read) * self.right.evaluate(read)


@dataclass(eq=False)
class Fraction(Expr):
    top: Expr
    bottom: Expr

    def evaluate(self, read: Rounding = float) -> float:
        return self.top.evaluate(read) / self.bottom.evaluate(read)


@dataclass(eq=False)
class Power(Expr):
    base: Expr
    exponent: Expr

    def evaluate(self, read: Rounding = float) -> float:
        return math.pow(self.base.evaluate(read), self.exponent.evaluate(read))


@dataclass(eq=False)
class Log2(Expr):
    of: Expr

    def evaluate(self, read: Rounding = float) -> float:
        return math.log2(self.of.evaluate(read))


@dataclass(eq=False)
class Root(Expr):
    of: Expr

    def evaluate(self, read: Rounding = float) -> float:
        return math.sqrt(self.of.evaluate(read))


@dataclass(eq=False)
class Brackets(Expr):
    inside: Expr

    def evaluate(self, read: Rounding = float) -> float:
        return self.inside.evaluate(read)


@dataclass(eq=False)
class About(Expr):
    """A term that stands for some of the rows. Pointing at either lights the other."""

    term: Expr
    key: str  # see `keys.py`

    def evaluate(self, read: Rounding = float) -> float:
        return self.term.evaluate(read)


@dataclass(frozen=True)
class Formula:
    """An equation: `name` = `symbols` = `numbers` = `value`. The value comes from the learner."""

    name: Expr
    symbols: Expr | None
    numbers: Expr
    value: float
    caption: str = ""
    rivals: tuple[float, ...] = ()
    symbols_only: bool = False  # as a hint, which must not give the answer away


def total(terms: Iterable[Expr], sign: int = +1) -> Expr:
    """The terms added up, or each subtracted. Of very many, most are gathered, zeros first."""
    shown: Sequence[Expr] = list(terms) or [Exact(0)]
    signed = [(sign, term) for term in shown]
    if len(shown) > MAX_TERMS:
        telling = sorted(range(len(shown)), key=lambda at: shown[at].evaluate() == 0)
        kept = sorted(telling[: MAX_TERMS - 4])
        rest = telling[MAX_TERMS - 4 :]
        value = sign * sum(shown[at].evaluate() for at in rest)
        signed = [
            *(signed[at] for at in kept),
            (-1 if value < 0 else +1, Rest(abs(value), len(rest))),
        ]
    return shown[0] if len(shown) == 1 and sign > 0 else Sum(tuple(signed))


def _terms(expr: Expr) -> tuple[tuple[int, Expr], ...]:
    return expr.terms if isinstance(expr, Sum) else ((+1, expr),)


def _grouped(expr: Expr) -> Expr:
    return Brackets(expr) if isinstance(expr, Sum) else expr
