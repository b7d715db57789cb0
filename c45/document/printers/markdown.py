"""Blocks as Markdown, with formulas between $$ marks."""

import re
from collections.abc import Iterable

from c45.document.blocks import Block, Drawing, Heading, Printable, Section, Sentence, Table
from c45.document.formula import Formula
from c45.document.printers.latex_math import MARKDOWN_TEX
from c45.document.printers.text import MAX_OUTLINE, formula_lines, plain, printable
from c45.document.text import Link, Printed, Sayable, Strong, printed, with_full_stop
from c45.document.trees.outline import outline

# A colon or a point is escaped only where it could start a link or an emoji.
_SPECIAL = re.compile(r"[\\`*_{}\[\]<>#|~$&!@^]|:(?=\S)|(?<=www)\.")
# The style is for a browser, and the command for pandoc's way to PDF.
_NEW_PAGE = '<div style="break-before: page; visibility: hidden">\n\n\\newpage\n\n</div>\n\n'


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", " ".join(text.split("\n")))


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, printable(blocks)))) + "\n"


def _inline(part: Sayable) -> str:
    text = "".join(map(_span, printed(part)))
    return re.sub(
        r"^(\d+)([.)] )|^([-+=])", lambda m: f"{m[1] or ''}\\{m[2] or m[3]}", text
    )  # or it starts a list


def _span(span: Printed) -> str:
    text = escape(plain(span))
    if isinstance(span, Link):
        return f"[{text}](<{span.address}>)"
    can_be_bold = text[:1].isalnum() and text[-1:].isalnum()
    return f"**{text}**" if isinstance(span, Strong) and can_be_bold else text


def _block(block: Printable) -> str:
    match block:
        case Section(title, starts_page):
            return f"{_NEW_PAGE * starts_page}## {escape(title)}"
        case Heading(text):
            return f"### {_inline(text)}"
        case Sentence(text, tone):
            return f"> {_inline(text)}" if tone == "remark" else _inline(text)
        case Formula(caption=caption):
            rows = " \\\\\n& \\qquad ".join(formula_lines(block, MARKDOWN_TEX))
            math = f"$$\n\\begin{{aligned}}\n& {rows}\n\\end{{aligned}}\n$$"
            return f"{escape(with_full_stop(caption))}\n\n{math}" if caption else math
        case Table(header, body):
            rows_of_cells = [
                map(_inline, header),
                ["---"] * len(header),
                *(map(_inline, row) for row in body),
            ]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in rows_of_cells)
        case Drawing(tree, dataset):
            return "\n".join(
                f"    {line}" for line in outline(tree, dataset, MAX_OUTLINE).split("\n")
            )
