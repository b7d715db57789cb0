"""The one drawing of a tree. It serves the pages, downloads, handouts and notebooks."""

import math
import re
from collections.abc import Container, Mapping, Sequence
from html import escape
from itertools import cycle, dropwhile
from typing import NamedTuple

import graphviz

from c45.document import words
from c45.document.caching import cached_per_object
from c45.document.palette import MUTED, class_colour, class_tint, swatch
from c45.document.printers.text import plain
from c45.document.trees.folding import PAGE_NODES, visible_nodes
from c45.document.trees.layout import FONT, size_of, to_png, to_svg
from c45.language import Plural, tr
from c45.language.spacing import display_width
from c45.learner.data import Dataset
from c45.learner.tree import Tree

TITLE_SIZE = 14
SMALL_SIZE = 12
LETTER_WIDTH = 0.56  # of the font size; Graphviz measures with the server's fonts, not the reader's
MAX_COUNTS = 3
MAX_TITLE = 38
MAX_BRANCH = 20
BRIEF_TITLE = 14
BRIEF_BRANCH = 13
PHONE_WIDTH = 330  # points
WIDTH_PER_ROW = 400
MAX_LEAF_ROWS = 4
SOFT_INK = "#222222"
PNG_DPI = 144
PNG_INCHES = 60
DRAWINGS_KEPT = 32
BOXES_KEPT = 500


class Content(NamedTuple):
    """What a node's box shows. Many drawings of one table have boxes in common."""

    title: str
    counts: tuple[float, ...]
    label: int
    is_leaf: bool
    is_by_hand: bool
    below: tuple[str, ...]  # any line that says how much is folded away, or in which figure it is


def to_dot(
    tree: Tree,
    dataset: Dataset,
    shown: Sequence[int] | None = None,
    continued: Mapping[int, int] | None = None,
    *,
    is_brief: bool = False,
    leaf_rows: int = 1,
) -> str:
    """The tree in Graphviz's language.

    Nodes are named by number, so nothing in the data can break the graph.

    A brief drawing has no counts, and so needs about half the room. With several `leaf_rows`,
    the leaves take turns to stand lower, which makes a wide tree narrower and taller.
    """
    gaps = (
        {"nodesep": "0.04", "ranksep": "0.1"} if is_brief else {"nodesep": "0.12", "ranksep": "0.2"}
    )
    shown = range(len(tree)) if shown is None else shown
    graph = graphviz.Digraph(
        "tree",
        graph_attr=gaps | {"ordering": "out", "splines": "polyline" if leaf_rows > 1 else "line"},
        node_attr={"shape": "plain", "fontname": FONT},
        edge_attr={"color": MUTED, "arrowhead": "none", "tailport": "s", "headport": "n"},
    )
    drawn = set(shown)
    leaf_lengths = cycle(range(1, leaf_rows + 1))
    for index in shown:
        content = content_of(tree, dataset, index, drawn, continued)
        box = (_brief_box if is_brief else _box)(dataset, content)
        rows = f"<tr><td>{box}</td></tr>"
        # The player finds a child's first line, and a folded node's last, by these classes.
        classes = ["folded"] if content.below else []
        if index != shown[0]:
            classes.append("child")
            parent, branch = tree.links[index]
            if test := tree.nodes[parent].test:
                # Graphviz may put an edge's label above a neighbour, so it is part of the child.
                name = words.branch_name(
                    dataset, test, branch, BRIEF_BRANCH if is_brief else MAX_BRANCH
                )
                rows = _row(name, SMALL_SIZE, colour=SOFT_INK) + rows
            length = next(leaf_lengths) if drawn.isdisjoint(tree.nodes[index].children) else 1
            lower = {"minlen": str(length)} if length > 1 else {}
            graph.edge(f"n{parent}", f"n{index}", id=f"e{index}", **lower)
        label = f'<<table border="0" cellspacing="0" cellpadding="0">{rows}</table>>'
        graph.node(f"n{index}", label, id=f"n{index}", _attributes={"class": " ".join(classes)})
    return str(graph.source)


def screen_svgs(tree: Tree, dataset: Dataset, shown: Sequence[int]) -> list[str]:
    """Draw the nodes on show with their counts and without, and a wide tree also narrower."""
    return _screen_svgs(tree, dataset, tuple(shown))


@cached_per_object(DRAWINGS_KEPT)
def _screen_svgs(tree: Tree, dataset: Dataset, shown: Sequence[int]) -> list[str]:
    svgs = [to_svg(to_dot(tree, dataset, shown, is_brief=each)) for each in (False, True)]
    width, _ = size_of(svgs[1])
    if width > PHONE_WIDTH:
        leaf_rows = min(max(math.ceil(width / WIDTH_PER_ROW), 2), MAX_LEAF_ROWS)
        svgs.append(to_svg(to_dot(tree, dataset, shown, is_brief=True, leaf_rows=leaf_rows)))
    return svgs


def tree_file(tree: Tree, dataset: Dataset, kind: str) -> bytes:
    """The tree as "dot", "svg" or "png". A picture of a huge tree has its depths folded."""
    if kind == "dot":
        return to_dot(tree, dataset).encode()
    dot = to_dot(tree, dataset, visible_nodes(tree, budget=PAGE_NODES))
    if kind == "svg":
        return to_svg(dot).encode()
    return to_png(dot, dpi=PNG_DPI, size=PNG_INCHES)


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


@cached_per_object(BOXES_KEPT)
def _box(dataset: Dataset, node: Content) -> str:
    counts = count_lines(dataset, node)
    # Wide enough for the class too, so that a test can collapse without anything moving.
    as_leaf = words.class_name(dataset, node.label, MAX_TITLE).text
    titles = (_width(each, TITLE_SIZE + 1) for each in (node.title, as_leaf))
    width = max(*titles, *(_width(line, SMALL_SIZE - 1) for line in (*counts, *node.below)))
    rows = [_row(line, SMALL_SIZE - 1) for line in counts]
    rows.append(f'<tr><td cellpadding="2">{_bar(dataset, node.counts, width - 8)}</td></tr>')
    rows += [_row(line, SMALL_SIZE - 1, colour=SOFT_INK) for line in node.below]
    return _framed(dataset, node, _row(node.title, TITLE_SIZE, bold=True) + "".join(rows))


@cached_per_object(BOXES_KEPT)
def _brief_box(dataset: Dataset, node: Content) -> str:
    titles = _on_two_lines(node.title)
    as_leaf = "" if node.is_leaf else words.class_name(dataset, node.label, MAX_TITLE).text
    width = max(_width(each, SMALL_SIZE + 1) for each in (*titles, as_leaf))
    rows = [_row(each, SMALL_SIZE, bold=True, width=width) for each in titles]
    if node.is_by_hand:
        rows.append(_row(tr("by hand"), SMALL_SIZE))
    rows += [_row(line, SMALL_SIZE, colour=SOFT_INK) for line in node.below]
    return _framed(dataset, node, "".join(rows))


def _on_two_lines(name: str) -> list[str]:
    """Break a long name after the space, hyphen or underscore that is nearest its middle."""
    breaks = [found.end() for found in re.finditer(r"[-_ ](?=.)", name)]
    if display_width(name) <= BRIEF_TITLE or not breaks:
        return [name]
    at = min(breaks, key=lambda each: abs(each - len(name) / 2))
    return [name[:at].rstrip(), name[at:]]


def _framed(dataset: Dataset, node: Content, body: str) -> str:
    fill = class_tint(swatch(dataset.classes, node.label)) if node.is_leaf else "white"
    frame = f'style="rounded" color="{MUTED}" bgcolor="{fill}" cellborder="0"'
    return f'<table {frame} cellspacing="1" cellpadding="0">{body}</table>'


def count_lines(dataset: Dataset, node: Content) -> list[str]:
    """The largest classes, on one line if their names are short."""
    present = [label for label, count in enumerate(node.counts) if count]
    largest = sorted(sorted(present, key=lambda label: -node.counts[label])[:MAX_COUNTS])
    names = {label: words.class_name(dataset, label, 18) for label in largest}
    parts = [plain(words.class_count(node.counts[label], name)) for label, name in names.items()]
    if len(present) > len(largest):
        parts.append(tr("+ {count} more", count=len(present) - len(largest)))
    line = " · ".join(parts) or tr("no rows")
    by_hand = [tr("chosen by hand")] if node.is_by_hand else []
    return ([line] if display_width(line) <= 22 else parts) + by_hand


def _bar(dataset: Dataset, counts: Sequence[float], width: int) -> str:
    parts = [
        (class_colour(swatch(dataset.classes, c)), n / sum(counts))
        for c, n in enumerate(counts)
        if n
    ]
    cells = "".join(
        f'<td bgcolor="{colour}" width="{max(round(share * width), 1)}" height="5"></td>'
        for colour, share in parts or [("#D5D8DD", 1.0)]
    )
    return f'<table border="0" cellspacing="0" cellpadding="0"><tr>{cells}</tr></table>'


def _row(text: str, size: int, *, bold: bool = False, colour: str = "black", width: int = 0) -> str:
    printable = "".join(filter(str.isprintable, text)) or " "
    safe = escape(printable).replace("\\", "\\\\").replace("]", "&#93;")
    safe = f"<b>{safe}</b>" if bold else safe
    font = f'<font point-size="{size}" color="{colour}">{safe}</font>'
    return f'<tr><td width="{width or _width(text, size)}">{font}</td></tr>'


def _width(text: str, size: int) -> int:
    return round(display_width(text) * size * LETTER_WIDTH) + 8
