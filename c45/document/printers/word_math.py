"""Formulas in Office Math, as equations that Word can edit."""

import re
from html import escape

from c45.document.formula import Formula
from c45.document.printers.notation import Notation
from c45.language.spacing import display_width

NAMESPACE = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
LINE = 80  # characters, counting both parts of a fraction

_SIGN = "<!--sign-->"
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def allowed_in_xml(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def _run(text: str) -> str:
    return f"<m:r><m:t>{text}</m:t></m:r>"


def _upright(text: str) -> str:
    return f'<m:r><m:rPr><m:nor/></m:rPr><m:t xml:space="preserve">{text}</m:t></m:r>'


def _operator(sign: str) -> str:
    if sign == "|":
        return _upright(" | ")
    return _run("⋅") if sign == "·" else _SIGN + _run(sign)


def _between(left: str, right: str) -> str:
    ends = f'<m:dPr><m:begChr m:val="{left}"/><m:endChr m:val="{right}"/></m:dPr>'
    return f"<m:d>{ends}<m:e>%s</m:e></m:d>"


_SUBSCRIPT = "<m:sSub><m:e>%s</m:e><m:sub>%s</m:sub></m:sSub>"
_FRACTION = "<m:f><m:num>%s</m:num><m:den>%s</m:den></m:f>"
_LOG2 = _SUBSCRIPT % (_upright("log"), _run("2"))

OFFICE_MATH = Notation(
    word=lambda text: _upright(escape(allowed_in_xml(text))),
    number=_run,
    operator=_operator,
    letter=_run("%s"),
    name=_upright("%s"),
    subscript=_SUBSCRIPT,
    call="%s" + _between("(", ")"),
    comma=_upright(", "),
    size=_between("|", "|"),
    sum_over=(
        '<m:nary><m:naryPr><m:chr m:val="∑"/><m:supHide m:val="1"/></m:naryPr>'
        "<m:sub>%s</m:sub><m:sup/><m:e>%s</m:e></m:nary>"
    ),
    fraction=_FRACTION,
    tall_fraction=_FRACTION,
    power="<m:sSup><m:e>%s</m:e><m:sup>%s</m:sup></m:sSup>",
    log2=f"<m:func><m:fName>{_LOG2}</m:fName><m:e>%s</m:e></m:func>",
    root='<m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/><m:e>%s</m:e></m:rad>',
    brackets=_between("(", ")"),
)


def equations(formula: Formula) -> list[str]:
    """One for each line, since LibreOffice does not break an equation."""
    lines = [""]
    for side in OFFICE_MATH.sides(formula):
        for part in [side] if _width(side) <= LINE else _terms(side):
            if lines[-1] and _width(lines[-1] + part) > LINE:
                lines.append(_upright("    "))
            lines[-1] += part
    left = '<m:oMathParaPr><m:jc m:val="left"/></m:oMathParaPr>'
    return [
        f"<m:oMathPara {NAMESPACE}>{left}<m:oMath>{line.replace(_SIGN, '')}</m:oMath></m:oMathPara>"
        for line in lines
    ]


def _terms(side: str) -> list[str]:
    """Split a side into terms, each at a sign that is in no fraction or brackets."""
    terms: list[str] = []
    depth = 0
    for part in side.split(_SIGN):
        if depth == 0:
            terms.append("")
        terms[-1] += part
        depth += part.count("<") - part.count("/>") - 2 * part.count("</")
    return terms


def _width(xml: str) -> int:
    return display_width(re.sub("<[^>]*>", "", xml)) + 2 * xml.count(_SIGN)
