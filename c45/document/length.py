"""About how many pages some blocks will fill. The figures were measured on Word files."""

import math
from collections.abc import Iterable

from c45.document.blocks import Block, Drawing, Heading, Printable, Section, Sentence, Table
from c45.document.formula import Formula
from c45.document.printers.columns import LETTER, MARGINS, column_widths
from c45.document.printers.text import PLAIN, plain, printable
from c45.document.trees.figures import MAX_FIGURES
from c45.language.spacing import display_width

LINES = 54  # on a page
LETTERS = 92  # on a line
FORMULA_LETTERS = 60
TABLE_LINE = 0.85  # its type is smaller
FORMULA_LINES = 1.4  # for one line of a formula, with its fractions
NODE_LINES = 4  # in a drawing
FIGURE_LINES = 24


def pages(blocks: Iterable[Block]) -> float:
    return sum(map(_lines, printable(blocks))) / LINES


def _lines(block: Printable) -> float:
    match block:
        case Section() | Heading():
            return 3
        case Sentence(text):
            return _wrapped(plain(text)) + 0.5
        case Formula(caption=caption):
            lines = _wrapped("".join(PLAIN.sides(block)), FORMULA_LETTERS)
            return FORMULA_LINES * lines + (1.5 if caption else 0)
        case Table():
            return sum(_table_lines(block, widths) for widths in column_widths(block))
        case Drawing(tree):
            return min(NODE_LINES * len(tree), FIGURE_LINES * MAX_FIGURES)


def _table_lines(table: Table, widths: dict[int, float]) -> float:
    letters = {position: (width - MARGINS) / LETTER for position, width in widths.items()}
    lines = sum(
        max(_wrapped(plain(row[position]), letters[position]) for position in letters)
        for row in (table.header, *table.rows)
    )
    return TABLE_LINE * lines + 1


def _wrapped(text: str, letters: float = LETTERS) -> int:
    return math.ceil(display_width(text) / letters)
