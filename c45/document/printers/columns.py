"""The widths of a table's columns on paper, in points. No figure is broken over two lines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from c45.document.blocks import Table
from c45.document.printers.text import plain
from c45.language.spacing import display_width

TEXT_WIDTH = 480  # of an A4 page

# These are of 9-point type, in the widest font that may stand in for Word's own.
LETTER = 5.8
BOLD_DIGIT = 6.4
CELL_MARGIN = 3  # on each side of a cell
MARGINS = 2 * CELL_MARGIN + 1

SHORT_WORD = 6  # letters
LONGEST_LINE = 40
LEAST_LINE = 16  # of a column that has longer cells than that


class Needs(NamedTuple):
    """The widths at which a column keeps these things on one line, from the narrowest."""

    figures: float
    words: float
    cells: float


def column_widths(table: Table) -> Iterator[dict[int, float]]:
    """The widths by position. A table that is too wide comes in parts, each with column 0."""
    columns = zip(table.header, *table.rows, strict=True)
    needs = [_needs(list(map(plain, cells))) for cells in columns]
    parts = [[0]]
    for position in range(1, len(needs)):
        width = sum(needs[each].figures for each in (*parts[-1], position))
        if width > TEXT_WIDTH and len(parts[-1]) > 1:
            parts.append([0])
        parts[-1].append(position)
    for part in parts:
        yield dict(zip(part, _shared([needs[each] for each in part]), strict=True))


def _needs(cells: Sequence[str]) -> Needs:
    words = {word for cell in cells for word in cell.split(" ")}
    figures = [word for word in words if not any(map(str.isalpha, word))]
    longest_word = min(max(map(display_width, words)), LONGEST_LINE)
    longest_cell = min(max(map(display_width, cells)), LONGEST_LINE)
    longest_figure = min(max(map(len, figures), default=0), LONGEST_LINE)
    least = MARGINS + max(BOLD_DIGIT * longest_figure, LETTER * min(longest_word, SHORT_WORD))
    if longest_cell == LONGEST_LINE:
        least = max(least, MARGINS + LETTER * LEAST_LINE)
    for_words = max(MARGINS + BOLD_DIGIT * longest_word, least)
    return Needs(least, for_words, max(LETTER * (longest_cell + 3), for_words))


def _shared(needs: Sequence[Needs]) -> list[float]:
    """Share out the page's width.

    Columns get room for figures, then for words, and then for whole cells.
    """
    widths = [each.figures for each in needs]
    for wanted in ([each.words for each in needs], [each.cells for each in needs]):
        lacking = [want - width for want, width in zip(wanted, widths, strict=True)]
        share = min(max(TEXT_WIDTH - sum(widths), 0) / max(sum(lacking), 1), 1)
        widths = [width + more * share for width, more in zip(widths, lacking, strict=True)]
    return widths
