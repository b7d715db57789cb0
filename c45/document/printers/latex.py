"""Blocks as LaTeX. The commands that they use are defined in `templates/document.tex`."""

import re
from collections.abc import Iterable

from c45.document.blocks import Block, Drawing, Heading, Printable, Section, Sentence, Table
from c45.document.formula import Formula
from c45.document.printers.latex_math import TEX, escape
from c45.document.printers.text import formula_lines, plain, printable
from c45.document.text import ClassName, Link, Printed, Sayable, Strong, printed
from c45.document.trees.boxes import branch_into, content_of, count_lines, fill_of
from c45.document.trees.drawing import to_dot
from c45.document.trees.figures import Figure, figures
from c45.document.trees.layout import laid_out
from c45.language import tr
from c45.language.spacing import display_width
from c45.learner.data import Dataset
from c45.learner.tree import Tree

PAGE_CHARACTERS = 92
LONGEST_WORD = 18  # a longer one may be broken anywhere
POINTS = 0.85  # TeX's type is a little smaller than the drawing's

_SYMBOLS = {
    "≤": r"\ensuremath{\le}",
    "≥": r"\ensuremath{\ge}",
    "Δ": r"\ensuremath{\Delta}",
    "≈": r"\ensuremath{\approx}",
    "−": r"\ensuremath{-}",
    "×": r"\ensuremath{\times}",
    "·": r"\ensuremath{\cdot}",
    "₂": r"\textsubscript{2}",
    "…": r"\ldots{}",
}
_NEVER_FIRST_IN_A_LINE = "，。、：；？！）"
_IN_EVERY_FONT = re.compile(r"[^ĦħĸĿŀŉŦŧſ\x80-\xa0\xad\u0180-\U0010ffff]|[–—‘’“”€șțȘȚ]")


def opening() -> str:
    """The lines that the language adds to the preamble.

    If our own words need another alphabet, pdfLaTeX should stop rather than print codes.
    """
    if r"\foreign" in portable(tr("Decision trees")):
        return "% !TeX program = xelatex\n\\RequirePackage{iftex}\\RequireTUTeX"
    return "% Compiles with pdflatex. For text outside the Latin alphabet, use xelatex or lualatex."


def to_latex(blocks: Iterable[Block]) -> str:
    return portable("\n\n".join(filter(None, map(_block, printable(blocks)))))


def portable(source: str) -> str:
    """Wrap unusual characters in \foreign, since pdfLaTeX stops at one that it has no font for."""

    def spelled(match: re.Match[str]) -> str:
        character = match[0]
        if _IN_EVERY_FONT.match(character):
            return _SYMBOLS.get(character, character)
        foreign = rf"\foreign{{{ord(character):04X}}}{{{character}}}"
        if character in _NEVER_FIRST_IN_A_LINE:
            return rf"\unskip{foreign}"
        return _SYMBOLS.get(character, foreign)

    return re.sub(r"[^\x00-\x7f]", spelled, source)


def _breakable(text: str) -> str:
    pieces = re.findall(rf"\S{{{LONGEST_WORD}}}(?=\S)|.", text, re.DOTALL)
    return "".join(escape(piece) + (r"\allowbreak{}" if len(piece) > 1 else "") for piece in pieces)


def _inline(part: Sayable) -> str:
    return "".join(map(_span, printed(part)))


def _span(span: Printed) -> str:
    text = _breakable(plain(span))
    if isinstance(span, Link):
        address = re.sub("[%#&]", r"\\\g<0>", span.address)
        return rf"\href{{{address}}}{{{text}}}"
    return rf"\textbf{{{text}}}" if isinstance(span, Strong | ClassName) else text


def _block(block: Printable) -> str:
    match block:
        case Section(title, starts_page):
            section = rf"\section*{{{escape(title)}}}"
            return rf"\clearpage{section}" if starts_page else section
        case Heading(text):
            return rf"\subsection*{{{_inline(text)}}}"
        case Sentence(text, tone):
            return rf"\aside{{{_inline(text)}}}" if tone == "note" else _inline(text)
        case Formula(caption=caption):
            math = r"\newline ".join(f"${{}}{line}$" for line in formula_lines(block, TEX))
            return (
                rf"\aside{{{escape(caption)}}}\nopagebreak" if caption else ""
            ) + rf"\formula{{{math}}}"
        case Table():
            return _table(block)
        case Drawing(tree, dataset):
            return "\n\n".join(
                rf"\fitted{{{_tikz(tree, dataset, each)}}}"
                rf"\nopagebreak\aside{{{_breakable(each.caption)}}}"
                for each in figures(tree, dataset)
            )


def _table(table: Table) -> str:
    columns = zip(table.header, *table.rows, strict=True)
    widths = [max(display_width(plain(cell)) for cell in column) + 2 for column in columns]
    layout = "l" * len(widths)
    size = r"\small"
    if sum(widths) > PAGE_CHARACTERS:  # share the page out, and let the cells wrap
        widths = [min(width, 50) ** 0.7 for width in widths]
        layout = "".join(f"P{{{width / sum(widths):.3f}}}" for width in widths)
        size = r"\scriptsize" if len(widths) > 6 else size
    header, *body = (
        "{}" + " & ".join(map(_inline, row)) + r" \\" for row in (table.header, *table.rows)
    )
    return "\n".join(
        [
            rf"{{{size}\begin{{longtable}}[l]{{{layout}}}",
            rf"\hline {header}* \hline",
            *(f"{row}*" if len(body) < 16 else row for row in body),  # a star forbids a page break
            r"\hline\end{longtable}}",
        ]
    )


def _tikz(tree: Tree, dataset: Dataset, figure: Figure) -> str:
    """A tree in TikZ, with its nodes where Graphviz puts them."""
    shown, continued, _ = figure
    places = laid_out(to_dot(tree, dataset, shown, continued)).centres
    picture = [rf"\begin{{tikzpicture}}[x={POINTS}pt, y={POINTS * 1.2:.3f}pt, font=\footnotesize]"]
    for index in shown:
        node = content_of(tree, dataset, index, set(shown), continued)
        (x, y) = places[index]
        title, *others = map(escape, [node.title, *count_lines(dataset, node), *node.below])
        text = r"\\{}".join([rf"\textbf{{{title}}}", *others])
        fill = fill_of(dataset, node).removeprefix("#")
        picture.append(
            rf"\definecolor{{tint}}{{HTML}}{{{fill}}}"
            rf"\node[box, fill=tint] (n{index}) at ({x:.0f}, {-y:.0f}) {{{text}}};"
        )
    for index in shown[1:]:
        name = escape(branch_into(tree, dataset, index))
        picture.append(
            rf"\draw[->] (n{tree.links[index][0]}.south) "
            rf"-- node[branch] {{{name}}} (n{index}.north);"
        )
    return "\n".join([*picture, r"\end{tikzpicture}"])
