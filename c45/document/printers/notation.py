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
from c45.document.numbers import Digits, Operand, digits_of, figure
from c45.language import Plural
from c45.language.current import cached_by_language, language


@dataclass(frozen=True, kw_only=True, eq=False)
class Notation:
    """How one format writes each construct. In a template, `%s` stands for a part.

    Unless a format says otherwise, it is written as in plain text.
    """

    word: Callable[[str], str] = str  # escapes users' text
    number: Callable[[str], str] = str
    operator: Callable[[str], str] = lambda sign: f" {sign} "
    letter: str = "%s"
    name: str = "%s"
    subscript: str = "%s[%s]"
    call: str = "%s(%s)"
    comma: str = ", "
    size: str = "|%s|"
    sum_over: str = "Σ[%s] %s"
    fraction: str = "%s/%s"
    tall_fraction: str = "%s/%s"  # for a sum, which would be too small to read in an ordinary one
    power: str = "%s^%s"
    log2: str = "log₂(%s)"
    root: str = "√(%s)"
    brackets: str = "(%s)"
    bold: str = "%s"
    tall_brackets: str = ""  # for a sum of fractions, if the ordinary ones would be too small
    about: Callable[[str, str], str] = lambda key, term: term
    flat: bool = False  # all on one line, so compound parts of a fraction need brackets

    def sides(self, formula: Formula, digits: Digits | None = None) -> list[str]:
        """The name, then each "= …" in turn: symbols, numbers, result."""
        operand, sign, result = digits or digits_of(formula)
        equals = self.operator("=")
        sides = [self.write(formula.name, operand)]
        if formula.symbols:
            sides.append(equals + _written_before(self, formula.symbols))
            if formula.symbols_only:
                return [*sides, ""]
        numbers = equals + self.write(formula.numbers, operand)
        return [*sides, numbers, self.operator(sign) + self.bold % self.number(result)]

    def write(self, expr: Expr, operand: Operand) -> str:
        """Write a part of a formula.

        The commonest parts come first, since this is the hot loop of every export.
        """
        write = self.write
        match expr:
            case Count() | Number() | Exact():
                return self.number(operand(expr))
            case Symbol():
                is_letter = isinstance(expr.name, str) and len(expr.name) == 1
                name = str(expr.name)
                is_plain = name.isascii() and name.isalnum()  # a translation may be any text
                base = (self.letter if is_letter else self.name) % name
                if not (is_plain or isinstance(expr.name, str)):
                    base = self.word(name)
                if expr.subscript is None:
                    return base
                return self.subscript % (base, write(expr.subscript, operand))
            case Fraction():
                template = self.tall_fraction if isinstance(expr.top, Sum) else self.fraction
                return template % (self._unit(expr.top, operand), self._unit(expr.bottom, operand))
            case Product():
                sign = " " if isinstance(expr.right, Log2) else self.operator("·")
                return write(expr.left, operand) + sign + write(expr.right, operand)
            case About():
                return self.about(expr.key, write(expr.term, operand))
            case Word():
                return self.word(" ".join(str(expr.text).split()))
            case Log2():
                return self.log2 % write(expr.of, operand)
            case Call():
                comma = (
                    self.comma.replace(",", ";") if language().decimal_mark == "," else self.comma
                )
                arguments = comma.join([write(each, operand) for each in expr.arguments])
                return self.call % (write(expr.function, operand), arguments)
            case Sum():
                return self._sum(expr, operand)
            case Size():
                return self.size % write(expr.of, operand)
            case SumOver():
                return self.sum_over % (write(expr.index, operand), write(expr.term, operand))
            case Given():
                return write(expr.of, operand) + self.operator("|") + write(expr.known, operand)
            case Power():
                return self.power % (write(expr.base, operand), self._unit(expr.exponent, operand))
            case Root():
                return self.root % write(expr.of, operand)
            case Brackets():
                is_tall = self.tall_brackets and _has_fraction(expr.inside)
                template = self.tall_brackets if is_tall else self.brackets
                return template % write(expr.inside, operand)
            case Rest():
                rest = Plural("sum of {count} more term", "sum of {count} more terms", expr.count)
                return write(Number(expr.value), operand) + self.word(f" [{rest}]")
        raise TypeError(f"No notation for {expr}")

    def _sum(self, expr: Sum, operand: Operand) -> str:
        (first_sign, first), *others = expr.terms
        text = self.number("−") if first_sign < 0 else ""
        text += self.write(first, operand)
        for sign, term in others:
            text += self.operator("+" if sign > 0 else "−") + self.write(term, operand)
        return text

    def _unit(self, expr: Expr, operand: Operand) -> str:
        """A part of a fraction, or an exponent."""
        text = self.write(expr, operand)
        needs_brackets = self.flat and isinstance(expr, Sum | Product | Fraction | About)
        return self.brackets % text if needs_brackets else text


@cached_by_language
def _written_before(notation: Notation, symbols: Expr) -> str:
    """Write a formula in letters only once, since it is the same at every step."""
    return notation.write(symbols, figure)


def _has_fraction(expr: Expr) -> bool:
    match expr:
        case Sum(terms):
            return any(_has_fraction(term) for _, term in terms)
        case Product(left, right):
            return _has_fraction(left) or _has_fraction(right)
        case About(inside) | Brackets(inside):
            return _has_fraction(inside)
    return isinstance(expr, Fraction)
