"""Printing a formula. One walk over the tree serves text, LaTeX and MathML."""

from collections.abc import Callable
from dataclasses import dataclass

from c45.document.formula import (
    About,
    Brackets,
    Call,
    Count,
    Exact,
    Expr,
    Formula,
    Fraction,
    Given,
    Log2,
    Number,
    Power,
    Product,
    Rest,
    Root,
    Size,
    Sum,
    SumOver,
    Symbol,
    Word,
)
from c45.document.numbers import operand, operand_decimals, result
from c45.language import Plural
from c45.language.current import cached_by_language, language


@dataclass(frozen=True, kw_only=True, eq=False)
class Notation:
    """How one format writes each construct. In a template, `%s` stands for a part."""

    word: Callable[[str], str]  # escapes users' text
    number: Callable[[str], str]
    operator: Callable[[str], str]
    letter: str
    name: str
    subscript: str
    call: str
    comma: str
    size: str
    sum_over: str
    fraction: str
    tall_fraction: str  # for a sum, which would be too small to read in an ordinary one
    power: str
    log2: str
    root: str
    brackets: str
    bold: str
    tall_brackets: str = ""  # for a sum of fractions, if the ordinary ones would be too small
    about: Callable[[str, str], str] = lambda key, term: term
    flat: bool = False  # all on one line, so compound parts of a fraction need brackets

    def sides(self, formula: Formula) -> list[str]:
        """The name, then each "= …" in turn: symbols, numbers, result."""
        places = operand_decimals(formula)
        equals = self.operator("=")
        sides = [self.write(formula.name, places)]
        if formula.symbols:
            sides.append(equals + _written_before(self, formula.symbols, places))
            if formula.symbols_only:
                return [*sides, ""]
        is_exact, value = result(formula, places)
        sign = equals if is_exact else self.operator("≈")
        numbers = self.write(formula.numbers, places)
        return [*sides, equals + numbers, sign + self.bold % self.number(value)]

    def write(self, expr: Expr, places: int) -> str:
        """Write a part of a formula.

        The commonest parts come first, since this is the hot loop of every export.
        """
        write = self.write
        match expr:
            case Count() | Number() | Exact():
                return self.number(operand(expr, places))
            case Symbol():
                is_letter = isinstance(expr.name, str) and len(expr.name) == 1
                name = str(expr.name)
                is_plain = name.isascii() and name.isalnum()  # a translation may be any text
                base = (self.letter if is_letter else self.name) % name
                if not (is_plain or isinstance(expr.name, str)):
                    base = self.word(name)
                if expr.subscript is None:
                    return base
                return self.subscript % (base, write(expr.subscript, places))
            case Fraction():
                template = self.tall_fraction if isinstance(expr.top, Sum) else self.fraction
                return template % (self._unit(expr.top, places), self._unit(expr.bottom, places))
            case Product():
                sign = " " if isinstance(expr.right, Log2) else self.operator("·")
                return write(expr.left, places) + sign + write(expr.right, places)
            case About():
                return self.about(expr.key, write(expr.term, places))
            case Word():
                return self.word(" ".join(str(expr.text).split()))
            case Log2():
                return self.log2 % write(expr.of, places)
            case Call():
                comma = (
                    self.comma.replace(",", ";") if language().decimal_mark == "," else self.comma
                )
                arguments = comma.join([write(each, places) for each in expr.arguments])
                return self.call % (write(expr.function, places), arguments)
            case Sum():
                return self._sum(expr, places)
            case Size():
                return self.size % write(expr.of, places)
            case SumOver():
                return self.sum_over % (write(expr.index, places), write(expr.term, places))
            case Given():
                return write(expr.of, places) + self.operator("|") + write(expr.known, places)
            case Power():
                return self.power % (write(expr.base, places), self._unit(expr.exponent, places))
            case Root():
                return self.root % write(expr.of, places)
            case Brackets():
                is_tall = self.tall_brackets and _has_fraction(expr.inside)
                template = self.tall_brackets if is_tall else self.brackets
                return template % write(expr.inside, places)
            case Rest():
                rest = Plural("sum of {count} more term", "sum of {count} more terms", expr.count)
                return write(Number(expr.value), places) + self.word(f" [{rest}]")
        raise TypeError(f"No notation for {expr}")

    def _sum(self, expr: Sum, places: int) -> str:
        (first_sign, first), *others = expr.terms
        text = self.number("−") if first_sign < 0 else ""
        text += self.write(first, places)
        for sign, term in others:
            text += self.operator("+" if sign > 0 else "−") + self.write(term, places)
        return text

    def _unit(self, expr: Expr, places: int) -> str:
        """A part of a fraction, or an exponent."""
        text = self.write(expr, places)
        needs_brackets = self.flat and isinstance(expr, Sum | Product | Fraction | About)
        return self.brackets % text if needs_brackets else text


@cached_by_language
def _written_before(notation: Notation, symbols: Expr, places: int) -> str:
    """Write a formula in letters only once, since it is the same at every step."""
    return notation.write(symbols, places)


def _has_fraction(expr: Expr) -> bool:
    match expr:
        case Sum(terms):
            return any(_has_fraction(term) for _, term in terms)
        case Product(left, right):
            return _has_fraction(left) or _has_fraction(right)
        case About(inside) | Brackets(inside):
            return _has_fraction(inside)
    return isinstance(expr, Fraction)
