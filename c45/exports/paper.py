"""Blocks as a whole file that needs nothing beside it."""

import html
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from string import Template
from typing import NamedTuple

from c45.document import remarks
from c45.document.blocks import Block, unfolded
from c45.document.numbers import with_decimals
from c45.document.pictures import Picture
from c45.document.printers import latex_math, markdown
from c45.document.printers.html import STYLE, block_html
from c45.document.printers.latex import opening, portable, to_latex
from c45.document.printers.text import to_text
from c45.exports.archives import unzipped, zipped
from c45.language import tr
from c45.language.current import language
from c45.learner.learn import Learned
from c45.parallel import Mapper, shared_out
from c45.player.assets import picture_styles
from c45.player.growth.icons import trial
from c45.player.pictures import picture_html
from c45.progress import Progress, no_progress
from c45.teach.solution.full import RowsAt
from c45.teach.solution.plan import Extent
from c45.teach.solution.whole import Solution

SUFFIXES = {"html": "html", "markdown": "md", "latex": "tex", "docx": "docx"}
SOLUTION_SUFFIXES = SUFFIXES | {"xlsx": "xlsx"}
FEW_NODES = 60  # are worked out sooner than other processes can start


class _Template(Template):
    delimiter = "@"  # "$" has a job in LaTeX


def solution_file(
    learned: Learned,
    title: str,
    kind: str,
    extent: Extent,
    progress: Progress = no_progress,
    mapper: Mapper | None = None,
) -> bytes:
    """The libraries for Excel and Word are imported late, since `own.html` has neither."""
    title = tr("Worked solution: {title}", title=title)
    with with_decimals(extent.decimals):
        if kind == "xlsx":
            from c45.exports.excel.workbook import workbook_file  # noqa: PLC0415

            return workbook_file(learned, title, extent, progress)
        solution = Solution(learned, extent)
        remarks.add(*solution.shortenings)
        if mapper and kind in PRINTERS and min(len(learned.grown), extent.nodes or 0) > FEW_NODES:
            return _whole(title, _printed_elsewhere(solution, kind, progress, mapper), kind)
        return document(title, solution.blocks(progress), kind)


def document(title: str, blocks: Iterable[Block], kind: str) -> bytes:
    """Write blocks as a whole file.

    `kind` is "text", or one of `SUFFIXES`. Without a title, its sections are the documents.
    """
    if kind == "docx":
        from c45.document.printers.word import to_word  # noqa: PLC0415

        return zipped(unzipped(to_word(title, blocks)))  # which drops the dates
    return _whole(title, PRINTERS[kind].print(blocks), kind)


def _printed_elsewhere(solution: Solution, kind: str, progress: Progress, mapper: Mapper) -> str:
    factory = partial(Solution, solution.learned, solution.extent)
    count = len(solution.pieces)
    work = partial(_printed_piece, kind)
    texts = []
    for text in shared_out(mapper, factory, work, range(count)):
        texts.append(text)
        progress(len(texts) / count)
    return PRINTERS[kind].between.join(filter(str.strip, texts))


def _printed_piece(kind: str, solution: Solution, number: int) -> str:
    with with_decimals(solution.extent.decimals):
        return PRINTERS[kind].print(solution.pieces[number]())


def _whole(title: str, body: str, kind: str) -> bytes:
    if kind == "html":
        style = STYLE + (picture_styles() if "picture" in body else "")
        name = html.escape(title)
        return filled(
            "document.html",
            title=name or tr("Decision trees"),
            heading=name,
            style=style,
            body=body,
        )
    if kind == "latex":
        name = portable(latex_math.escape(title))
        return filled("document.tex", opening=opening(), title=name, body=body)
    heading = f"# {markdown.escape(title)}\n\n" if title and kind == "markdown" else ""
    return (heading + body).encode()


def _to_html(blocks: Iterable[Block]) -> str:
    return "".join(map(_with_pictures, blocks))


def _with_pictures(block: Block) -> str:
    if isinstance(block, RowsAt):
        picture = f'<div class="trial picture">{trial(block.here, block.tried)}</div>'
        return f'<div class="c45 still counted scored">{picture}</div>'
    if isinstance(block, Picture):
        return picture_html(block)
    return "".join(map(block_html, unfolded([block])))


class Printer(NamedTuple):
    print: Callable[[Iterable[Block]], str]
    between: str  # what joins two pieces that were printed apart


PRINTERS = {
    "text": Printer(to_text, "\n"),
    "markdown": Printer(markdown.to_markdown, "\n"),
    "latex": Printer(to_latex, "\n\n"),
    "html": Printer(_to_html, ""),
}


def filled(template: str, **parts: str) -> bytes:
    path = Path(__file__).parent / "templates" / template
    text = _Template(path.read_text(encoding="utf-8"))
    return text.substitute(parts, language=language().code.replace("_", "-")).encode()
