"""Blocks as plain text, for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator

from c45.document.blocks import (
    Block,
    Drawing,
    Heading,
    Printable,
    Section,
    Sentence,
    SortedValues,
    Table,
    unfolded,
)
from c45.document.formula import Exact, Formula
from c45.document.numbers import Digits, figure
from c45.document.printers.notation import Notation
from c45.document.text import ClassName, Link, Printed, Sayable, Strong, printed, with_full_stop
from c45.document.trees.outline import outline
from c45.language import tr
from c45.language.spacing import display_width

ONE_LINE = 78  # characters of plain text that fit a column once they are typeset

MAX_OUTLINE = 500
WIDTH = 100

PLAIN = Notation(flat=True)


def plain(part: Sayable) -> str:
    if isinstance(part, str):
        return part
    return "".join(map(_span, printed(part)))


def _span(span: Printed) -> str:
    if isinstance(span, str):
        return span
    return span.text if isinstance(span, Strong | ClassName | Link) else figure(span)


def to_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, printable(blocks)))) + "\n"


def printable(blocks: Iterable[Block]) -> Iterator[Printable]:
    """The unfolded blocks, with any sorted values as a sentence."""
    for block in unfolded(blocks):
        yield Sentence((_in_order(block),)) if isinstance(block, SortedValues) else block


def _in_order(block: SortedValues) -> str:
    items = [f"{plain(Exact(value))} ({label.text})" for value, label in block.values]
    if block.cut_after is not None:
        items.insert(block.cut_after + 1, "|")
    return tr("In order: {values}", values=" ".join(items))


def _fill(text: str, indent: str = "") -> str:
    if len(text) <= WIDTH and text.isprintable():  # most lines, and much quicker
        return text.rstrip(" ")
    return textwrap.fill(text, WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def _block(block: Printable) -> str:
    match block:
        case Section(title):
            return f"{title}\n{'=' * display_width(title)}"
        case Drawing(tree, dataset):
            return outline(tree, dataset, MAX_OUTLINE)
        case Heading(text):
            return f"{plain(text)}\n{'-' * min(display_width(plain(text)), WIDTH)}"
        case Sentence(text):
            return _fill(plain(text))
        case Formula():
            return _formula(block)
        case Table():
            return _table(block)


def _formula(formula: Formula) -> str:
    name, *sides, answer = PLAIN.sides(formula)
    sides[-1] += answer
    indent = " " * (display_width(name) + 2)
    lines = [f"  {name}{sides[0]}", *(indent + side for side in sides[1:])]
    wrapped = [_fill(line, indent + "   ") for line in lines]
    return "\n".join(
        [f"  {with_full_stop(formula.caption)}", *wrapped] if formula.caption else wrapped
    )


def _table(table: Table) -> str:
    rows = [[plain(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(display_width, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int) -> str:
        return cell + " " * (width - display_width(cell))

    return "\n".join(("  " + "  ".join(map(padded, row, widths))).rstrip() for row in rows)


def formula_lines(formula: Formula, notation: Notation, digits: Digits | None = None) -> list[str]:
    """The formula on one line if it is short, else with its numbers on a second."""
    sides = notation.sides(formula, digits)
    if formula.symbols and sides[-1] and len("".join(PLAIN.sides(formula, digits))) > ONE_LINE:
        return ["".join(sides[:2]), "".join(sides[2:])]
    return ["".join(sides)]
