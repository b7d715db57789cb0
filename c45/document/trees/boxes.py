"""What a node's box shows. Paper, LaTeX and the screen each draw it in their own way."""

from collections.abc import Container, Mapping, Sequence
from itertools import dropwhile
from typing import NamedTuple

from c45.document import words
from c45.document.palette import class_colour, class_tint, swatch
from c45.document.printers.text import plain
from c45.language import Plural, tr
from c45.language.spacing import display_width
from c45.learner.data import Dataset
from c45.learner.tree import Tree

TITLE_SIZE = 14
BRANCH_SIZE = 12
COUNT_SIZE = 11
LETTER_WIDTH = 0.56  # of the font size. The reader's fonts are not the server's, so we estimate
# A name in capitals needs more than usual. These are the widths of Arial's bold type.
WIDE_LETTERS = dict.fromkeys("ABCDGHKNOQRUw&", 0.76) | dict.fromkeys("MWm%@", 0.98)
MARGINS = 8  # beside a line of text
BAR_HEIGHT = 5
MAX_COUNTS = 4  # lines
SHORT_CLASS = 18  # letters, among the counts or on a test that has collapsed
MAX_TITLE = 38
MAX_BRANCH = 20
SOFT_INK = "#222222"
NO_ROWS = "#D5D8DD"


class Content(NamedTuple):
    """Many drawings of one table have boxes in common."""

    title: str
    counts: tuple[float, ...]
    label: int
    is_leaf: bool
    is_by_hand: bool
    below: tuple[str, ...]  # any line that says how much is folded away, or in which figure it is


def content_of(
    tree: Tree,
    dataset: Dataset,
    index: int,
    drawn: Container[int],
    continued: Mapping[int, int] | None = None,
) -> Content:
    node = tree.nodes[index]
    title = words.class_name(dataset, node.label, MAX_TITLE).text
    if node.test:
        title = words.attribute_name(dataset, node.test.attribute, MAX_TITLE)
    below = _below(tree, index, drawn, continued)
    return Content(title, node.counts, node.label, not node.test, node.is_by_hand, below)


def _below(
    tree: Tree, index: int, drawn: Container[int], continued: Mapping[int, int] | None
) -> tuple[str, ...]:
    children = tree.nodes[index].children
    if continued and index in continued:
        return (tr("see figure {number}", number=continued[index]),)
    if continued is not None:  # earlier branches are in an earlier figure
        children = tuple(dropwhile(lambda child: child not in drawn, children)) or children
    folded = sum(tree.sizes[child] for child in children if child not in drawn)
    return (tr(Plural("+ {count} more node", "+ {count} more nodes", folded)),) if folded else ()


def branch_into(tree: Tree, dataset: Dataset, index: int, longest: int = MAX_BRANCH) -> str:
    """The label of the branch that leads to a node."""
    parent, branch = tree.links[index]
    test = tree.nodes[parent].test
    return words.branch_name(dataset, test, branch, longest) if test else ""


def count_lines(dataset: Dataset, node: Content) -> list[str]:
    """The largest classes, on one line if their names are short."""
    largest, others = words.largest_classes(node.counts, MAX_COUNTS)
    names = {label: words.class_name(dataset, label, SHORT_CLASS) for label in largest}
    parts = [plain(words.class_count(node.counts[label], name)) for label, name in names.items()]
    if others:
        parts.append(tr(Plural("+ {count} more class", "+ {count} more classes", len(others))))
    line = " · ".join(parts) or tr("no rows")
    by_hand = [tr("chosen by hand")] if node.is_by_hand else []
    return ([line] if display_width(line) <= 22 else parts) + by_hand


def fill_of(dataset: Dataset, node: Content) -> str:
    return class_tint(swatch(dataset.classes, node.label)) if node.is_leaf else "#FFFFFF"


def bar_parts(dataset: Dataset, counts: Sequence[float]) -> list[tuple[str, float]]:
    """The colour and the share of each class that has rows."""
    parts = [
        (class_colour(swatch(dataset.classes, label)), count / sum(counts))
        for label, count in enumerate(counts)
        if count
    ]
    return parts or [(NO_ROWS, 1.0)]


def width_of(text: str, size: int) -> int:
    """The room for a line, in points."""
    usual = round(display_width(text) * size * LETTER_WIDTH) + MARGINS
    by_letter = sum(WIDE_LETTERS.get(letter, LETTER_WIDTH) for letter in text)
    return max(usual, round(by_letter * size))


def visible_letters(text: str) -> str:
    return "".join(filter(str.isprintable, text)) or " "
