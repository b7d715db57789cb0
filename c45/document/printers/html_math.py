"""Formulas as MathML, which browsers and notebooks typeset without any script."""

import re
from dataclasses import replace
from html import escape

from c45.document.formula import Formula
from c45.document.numbers import Digits, digits_of
from c45.document.printers.notation import Notation
from c45.document.printers.text import PLAIN, formula_lines

_FENCE = '<mo stretchy="false">{}</mo>'.format
_OPEN = _FENCE("(")
_CLOSE = _FENCE(")")
_BAR = '<mo lspace="0" rspace="0" stretchy="false">|</mo>'
_THIN = '<mspace width="0.17em"></mspace>'
_SIGN = re.compile('<mo form="infix">[+−=≈]')

MATHML = Notation(
    word=lambda text: f"<mtext>{escape(text).replace(' ', '&#160;')}</mtext>",
    number=lambda digits: f"<mn>{digits}</mn>",
    operator=lambda sign: f'<mo form="infix">{sign}</mo>' if sign != "|" else _THIN + _BAR + _THIN,
    letter="<mi>%s</mi>",
    name="<mi>%s</mi>",
    subscript="<msub>%s<mrow>%s</mrow></msub>",
    call=f"<mrow>%s{_OPEN}%s{_CLOSE}</mrow>",
    comma="<mo>,</mo>",
    size=f"<mrow>{_BAR}%s{_BAR}</mrow>",
    sum_over="<msub><mo>∑</mo>%s</msub>%s",
    fraction="<mfrac><mrow>%s</mrow><mrow>%s</mrow></mfrac>",
    tall_fraction='<mfrac displaystyle="true"><mrow>%s</mrow><mrow>%s</mrow></mfrac>',
    power="<msup><mrow>%s</mrow><mrow>%s</mrow></msup>",
    log2=f"{_THIN}<msub><mi>log</mi><mn>2</mn></msub>{_THIN}%s",
    root="<msqrt>%s</msqrt>",
    brackets=f"{_OPEN}%s{_CLOSE}",
    bold='<mrow class="result">%s</mrow>',
)
_TALL = '<mo stretchy="true" symmetric="true" minsize="2.1em">{}</mo>'.format
ON_SCREEN = replace(
    MATHML,
    sum_over='<munder><mo movablelimits="false">∑</mo>%s</munder>%s',
    tall_brackets=f"{_TALL('(')}%s{_TALL(')')}",
    about=lambda key, term: (
        f'<mrow data-keys="{key}" data-point="{key}" tabindex="0">{term}</mrow>'
    ),
)

SPOKEN = replace(PLAIN, word=escape)


def to_mathml(formula: Formula) -> str:
    digits = digits_of(formula)
    lines = (_breakable(line) for line in formula_lines(formula, MATHML, digits))
    return _as_one(formula, digits, "".join(f'<div class="line">{line}</div>' for line in lines))


def to_screen_mathml(formula: Formula, digits: Digits) -> str:
    """The formula at full size.

    The numbers and the result have classes, so that they can be hidden.
    """
    name, *working, result = (
        _breakable(side, " displaystyle='true'") for side in ON_SCREEN.sides(formula, digits)
    )
    question = f'<span class="side">{name}{"".join(working[:-1])}</span>'
    answer = f'<span class="side answer">{working[-1]}<wbr>{result}</span>'
    return _as_one(formula, digits, question + answer)


def _as_one(formula: Formula, digits: Digits, pieces: str) -> str:
    """A screen reader would take each piece for a formula, so it gets the whole as one text."""
    return f'<div role="math" aria-label="{"".join(SPOKEN.sides(formula, digits))}">{pieces}</div>'


def _breakable(line: str, attributes: str = "") -> str:
    """Start a new <math> at each outer + − = ≈, since browsers do not break a line inside one."""
    pieces = []
    start = 0
    for sign in _SIGN.finditer(line, 1):
        piece = line[start : sign.start()]
        if piece.count("<") == 2 * piece.count("</"):  # every tag that it opens is closed
            pieces.append(piece)
            start = sign.start()
    pieces.append(line[start:])
    return "<wbr>".join(f"<math role='none'{attributes}>{piece}</math>" for piece in pieces)
