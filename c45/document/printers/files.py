"""Blocks as a whole file that needs nothing beside it."""

import html
from collections.abc import Iterable
from pathlib import Path
from string import Template

from c45.document.blocks import Block
from c45.document.printers import latex_math, markdown
from c45.document.printers.html import STYLE, to_html
from c45.document.printers.latex import portable, to_latex
from c45.document.printers.text import to_text

SUFFIXES = {"html": "html", "markdown": "md", "latex": "tex"}


class _Template(Template):
    delimiter = "@"  # "$" has a job in LaTeX


def document(title: str, blocks: Iterable[Block], kind: str) -> str:
    """`kind` is "text", or one of `SUFFIXES`. Text is for a terminal, and has no title."""
    if kind == "html":
        return _filled("html", title=html.escape(title), style=STYLE, body=to_html(blocks))
    if kind == "latex":
        return _filled("tex", title=portable(latex_math.escape(title)), body=to_latex(blocks))
    if kind == "markdown":
        return f"# {markdown.escape(title)}\n\n{markdown.to_markdown(blocks)}"
    return to_text(blocks)


def _filled(suffix: str, **parts: str) -> str:
    path = Path(__file__).parent / "templates" / f"document.{suffix}"
    return _Template(path.read_text(encoding="utf-8")).substitute(parts)
