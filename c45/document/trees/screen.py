"""A tree for the screen, as SVG.

A walk through a large tree needs hundreds of drawings, which share most of their boxes. So we draw
each box once, and Graphviz only finds the places for them.
"""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import cycle
from typing import NamedTuple

from c45.document import words
from c45.document.caching import cached_per_object
from c45.document.palette import MUTED
from c45.document.trees import boxes
from c45.document.trees.boxes import BRANCH_SIZE, COUNT_SIZE, SHORT_CLASS, TITLE_SIZE, Content
from c45.document.trees.layout import FONT, GAPS, INCH, Layout, laid_out, size_of
from c45.language import Plural, tr
from c45.language.spacing import display_width
from c45.learner.data import Dataset
from c45.learner.tree import Tree

BRIEF_SIZE = 12
BRIEF_TITLE = 14  # letters on a line
BRIEF_BRANCH = 13
BRIEF_GAPS = {"nodesep": "0.04", "ranksep": "0.1"}
PHONE_WIDTH = 330  # points, as all the lengths here
WIDTH_PER_ROW = 400
MAX_LEAF_ROWS = 4
PADDING = 2
BORDER = 1
ROUNDEST = 12  # of a corner
LEADING = 1.75  # between two lines
TO_BASELINE = 0.4  # from the middle of a line, as a share of the font's size
FOR_TALL_LETTERS = 3  # such as Chinese ones
DRAWINGS_KEPT = 32
BOXES_KEPT = 1000
LAYOUTS_KEPT = 64

# In Arial's bold type, as shares of the font's size. A name in capitals needs more than usual.
_LETTER_WIDTHS = dict.fromkeys("ABCDGHKNOQRUw&", 0.76) | dict.fromkeys("MWm%@", 0.98)

_laid_out = lru_cache(LAYOUTS_KEPT)(laid_out)  # of bare boxes, so it keeps no visitor's text


class Line(NamedTuple):
    text: str
    size: int
    role: str = ""  # its class, by which the browser finds it


BAR = Line("", boxes.BAR_HEIGHT)  # it stands for the bar of the classes


class Box(NamedTuple):
    svg: str  # around the middle of its top edge
    width: int
    height: float


def screen_svgs(tree: Tree, dataset: Dataset, shown: Sequence[int]) -> list[str]:
    """Draw the nodes on show with their counts and without, and a wide tree also narrower."""
    return _screen_svgs(tree, dataset, tuple(shown))


@cached_per_object(DRAWINGS_KEPT)
def _screen_svgs(tree: Tree, dataset: Dataset, shown: Sequence[int]) -> list[str]:
    drawn = set(shown)
    full = {}
    brief = {}
    for index in shown:
        node = boxes.content_of(tree, dataset, index, drawn)
        long = short = None
        if index != shown[0]:
            long = boxes.branch_into(tree, dataset, index)
            short = boxes.branch_into(tree, dataset, index, BRIEF_BRANCH)
        elif index:  # or it would be taken for the root
            above = Plural("↑ {count} test above", "↑ {count} tests above", tree.depths[index])
            long = short = tr(above)
        full[index] = _full_box(dataset, node, long)
        brief[index] = _brief_box(dataset, node, short)
    svgs = [_drawing(tree, full, GAPS), _drawing(tree, brief, BRIEF_GAPS)]
    width, _ = size_of(svgs[1])
    if width > PHONE_WIDTH:
        leaf_rows = min(max(math.ceil(width / WIDTH_PER_ROW), 2), MAX_LEAF_ROWS)
        svgs.append(_drawing(tree, brief, BRIEF_GAPS, leaf_rows))
    return svgs


def _drawing(
    tree: Tree, nodes: Mapping[int, Box], gaps: Mapping[str, str], leaf_rows: int = 1
) -> str:
    layout = _layout(tree, nodes, gaps, leaf_rows)
    parts = []
    for at, (index, box) in enumerate(nodes.items()):
        x, y = layout.centres[at]
        place = f"translate({x:.1f} {y - box.height / 2:.1f})"
        parts.append(f'<g class="node" data-index="{index}" transform="{place}">{box.svg}</g>')
        if at:
            start, *curve = (f"{x:.1f},{y:.1f}" for x, y in layout.edges[at])
            path = f'<path d="M{start}C{" ".join(curve)}" fill="none" stroke="{MUTED}"/>'
            parts.append(f'<g class="edge" data-index="{index}">{path}</g>')
    width, height = map(math.ceil, (layout.width, layout.height))
    size = f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"'
    return f'<svg {size} font-family="{FONT}" text-anchor="middle">{"".join(parts)}</svg>'


def _layout(
    tree: Tree, nodes: Mapping[int, Box], gaps: Mapping[str, str], leaf_rows: int
) -> Layout:
    """With several `leaf_rows`, the leaves take turns to stand lower, so the tree is narrower."""
    splines = "polyline" if leaf_rows > 1 else "line"
    lines = [f"{name}={value}" for name, value in gaps.items()]
    lines.append(f'ordering=out splines={splines} node [shape=box fixedsize=true label=""]')
    lines.append("edge [arrowhead=none tailport=s headport=n]")
    turns = {index: at for at, index in enumerate(nodes)}
    leaf_lengths = cycle(range(1, leaf_rows + 1))
    for at, (index, box) in enumerate(nodes.items()):
        if at:
            is_leaf = nodes.keys().isdisjoint(tree.nodes[index].children)
            length = next(leaf_lengths) if is_leaf else 1
            lines.append(f"n{turns[tree.links[index][0]]} -> n{at} [minlen={length}]")
        lines.append(f"n{at} [width={box.width / INCH:.4f} height={box.height / INCH:.4f}]")
    return _laid_out(f"digraph {{ {' '.join(lines)} }}")


@cached_per_object(BOXES_KEPT)
def _full_box(dataset: Dataset, node: Content, branch: str | None) -> Box:
    lines = [Line(node.title, TITLE_SIZE, "title-line")]
    lines += [Line(each, COUNT_SIZE) for each in boxes.count_lines(dataset, node)]
    lines.append(BAR)
    lines += [Line(each, COUNT_SIZE, "folded-line") for each in node.below]
    return _box(dataset, node, branch, lines)


@cached_per_object(BOXES_KEPT)
def _brief_box(dataset: Dataset, node: Content, branch: str | None) -> Box:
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
        top = _height(label) + BORDER
        above = _text(label, top - 2 * PADDING)
    y = top + PADDING
    inside = ""
    for line in lines:
        if line is not BAR:
            inside += _text(line, y + _height(line) / 2 + TO_BASELINE * line.size)
            y += _height(line) + LEADING
        else:
            inside += _bar(dataset, node, width - boxes.MARGINS - 2 * PADDING, y + PADDING)
            y += line.size + 2 * PADDING + BORDER
    height = y + BORDER - top
    corner = min(height / 3, ROUNDEST)
    frame = (
        f'<rect class="outline" x="{-width / 2}" y="{top}" width="{width}" height="{height}" '
        f'rx="{corner:.0f}" fill="{boxes.fill_of(dataset, node)}" stroke="{MUTED}"/>'
    )
    return Box(above + frame + inside, width, top + height)


def _width(line: Line) -> int:
    is_bold = line.role == "title-line"
    usual = boxes.width_of(line.text, line.size + 1 if is_bold else line.size)
    by_letter = sum(_LETTER_WIDTHS.get(each, boxes.LETTER_WIDTH) for each in line.text)
    return max(usual, round(by_letter * line.size))


def _height(line: Line) -> int:
    has_tall_letters = display_width(line.text) > len(line.text)
    return line.size + (FOR_TALL_LETTERS if has_tall_letters else 0)


def _text(line: Line, baseline: float) -> str:
    role = f' class="{line.role}"' if line.role else ""
    text = escape(boxes.printable(line.text))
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
