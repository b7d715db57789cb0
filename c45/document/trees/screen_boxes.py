"""A node's box for the screen, as SVG. All lengths are in points."""

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from c45.document import words
from c45.document.caching import cached_per_object
from c45.document.palette import MUTED
from c45.document.trees import boxes
from c45.document.trees.boxes import BRANCH_SIZE, COUNT_SIZE, SHORT_CLASS, TITLE_SIZE, Content
from c45.language import tr
from c45.language.spacing import display_width
from c45.learner.data import Dataset

BRIEF_SIZE = 12
BRIEF_TITLE = 14  # letters on a line
PADDING = 2
FRAME = 1  # the width of its line
ROUNDEST = 12  # of a corner
LEADING = 1.75  # between two lines
TO_BASELINE = 0.4  # from the middle of a line, as a share of the font's size
FOR_TALL_LETTERS = 3  # such as Chinese ones
BOXES_KEPT = 1000


class Line(NamedTuple):
    text: str
    size: int
    role: str = ""  # its class, by which the browser finds it


BAR = Line("", boxes.BAR_HEIGHT)  # it stands for the bar of the classes


class Box(NamedTuple):
    svg: str  # around the middle of its top edge
    width: int
    height: float


@cached_per_object(BOXES_KEPT)
def full_box(dataset: Dataset, node: Content, branch: str | None) -> Box:
    lines = [Line(node.title, TITLE_SIZE, "title-line")]
    lines += [Line(each, COUNT_SIZE) for each in boxes.count_lines(dataset, node)]
    lines.append(BAR)
    lines += [Line(each, COUNT_SIZE, "folded-line") for each in node.below]
    return _box(dataset, node, branch, lines)


@cached_per_object(BOXES_KEPT)
def brief_box(dataset: Dataset, node: Content, branch: str | None) -> Box:
    """It has no counts, and so needs about half the room."""
    lines = [Line(each, BRIEF_SIZE, "title-line") for each in _on_two_lines(node.title)]
    if node.is_by_hand:
        lines.append(Line(tr("by hand"), BRIEF_SIZE))
    lines += [Line(each, BRIEF_SIZE, "folded-line") for each in node.below]
    return _box(dataset, node, branch, lines)


def _on_two_lines(name: str) -> list[str]:
    """Break a long name after the space, hyphen or underscore that is nearest its middle."""
    breaks = [found.end() for found in re.finditer(r"[-_ ](?=.)", name)]
    if display_width(name) <= BRIEF_TITLE or not breaks:
        return [name]
    at = min(breaks, key=lambda each: abs(each - len(name) / 2))
    return [name[:at].rstrip(), name[at:]]


def _box(dataset: Dataset, node: Content, branch: str | None, lines: Sequence[Line]) -> Box:
    """The lines in a frame, under the branch's label."""
    texts = list(lines)
    if not node.is_leaf:  # so that a test can collapse without anything moving
        as_leaf = words.class_name(dataset, node.label, SHORT_CLASS).text
        texts.append(texts[0]._replace(text=as_leaf))
    width = max(map(_width, texts)) + 2 * PADDING
    top = 0.0
    above = ""
    if branch is not None:
        label = Line(branch, BRANCH_SIZE, "branch-line")
        width = max(width, _width(label))
        top = _height(label) + FRAME
        above = _text(label, top - 2 * PADDING)
    y = top + PADDING
    inside = ""
    for line in lines:
        if line is not BAR:
            inside += _text(line, y + _height(line) / 2 + TO_BASELINE * line.size)
            y += _height(line) + LEADING
        else:
            inside += _bar(dataset, node, width - boxes.MARGINS - 2 * PADDING, y + PADDING)
            y += line.size + 2 * PADDING + FRAME
    height = y + FRAME - top
    corner = min(height / 3, ROUNDEST)
    frame = (
        f'<rect class="outline" x="{-width / 2}" y="{top}" width="{width}" height="{height}" '
        f'rx="{corner:.0f}" fill="{boxes.fill_of(dataset, node)}" stroke="{MUTED}"/>'
    )
    return Box(above + frame + inside, width, top + height)


def _width(line: Line) -> int:
    is_bold = line.role == "title-line"
    return boxes.width_of(line.text, line.size + 1 if is_bold else line.size)


def _height(line: Line) -> int:
    has_tall_letters = display_width(line.text) > len(line.text)
    return line.size + (FOR_TALL_LETTERS if has_tall_letters else 0)


def _text(line: Line, baseline: float) -> str:
    role = f' class="{line.role}"' if line.role else ""
    text = escape(boxes.visible_letters(line.text))
    # Without the space, a screen reader would run the lines together.
    return f'<text{role} y="{baseline:.1f}" font-size="{line.size}">{text}</text> '


def _bar(dataset: Dataset, node: Content, width: int, top: float) -> str:
    left = -width / 2
    parts = ""
    for colour, share in boxes.bar_parts(dataset, node.counts):
        length = max(round(share * width), 1)
        size = f'width="{length}" height="{boxes.BAR_HEIGHT}"'
        parts += f'<rect x="{left}" y="{top}" {size} fill="{colour}"/>'
        left += length
    return parts
