"""Formulas in TeX, for LaTeX and for Markdown's typesetters."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from c45.document.printers.notation import Notation

_SPECIAL = {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "$": r"{\$}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{mark: f"{{{mark}}}" for mark in "-:[]`',"},  # braces keep ligatures and options apart
    **{mark: f"\\{mark}" for mark in "{}&#_%"},
}
_IN_MARKDOWN = _SPECIAL | {mark: f"{{{mark}}}" for mark in "<>|"}  # pandoc lacks their names
_OPERATORS = {"−": "-", "·": r"\cdot", "≈": r"\approx", "|": r"\mid"}


def escape(text: str, special: Mapping[str, str] = _SPECIAL) -> str:
    return "".join(special.get(c, c if c.isprintable() else " ") for c in text)


def _word(text: str, special: Mapping[str, str] = _SPECIAL) -> str:
    return r"{\le}".join(rf"\text{{{escape(piece, special)}}}" for piece in text.split("≤"))


TEX = Notation(
    word=_word,
    number=lambda digits: (
        digits.replace("−", "{-}").replace("e", r"\mathrm{e}").replace(",", "{,}")
    ),
    operator=lambda sign: f" {_OPERATORS.get(sign, sign)} ",
    name=r"\mathrm{%s}",
    subscript="%s_{%s}",
    sum_over=r"\sum_{%s} %s",
    fraction=r"\frac{%s}{%s}",
    tall_fraction=r"\dfrac{%s}{%s}",
    power="{%s}^{%s}",
    log2=r"\log_2 %s",
    root=r"\sqrt{%s}",
    brackets=r"\bigl(%s\bigr)",  # unlike \left and \right, these let a long line break
    bold=r"\mathbf{%s}",
)
MARKDOWN_TEX = replace(TEX, word=partial(_word, special=_IN_MARKDOWN))
