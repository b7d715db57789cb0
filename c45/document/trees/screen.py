"""A tree for the screen, as SVG.

A walk through a large tree needs hundreds of drawings, which share most of their boxes. So we draw
each box once, and Graphviz only finds the places for them.
"""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import cycle

from c45.document.caching import cached_per_object
from c45.document.palette import MUTED
from c45.document.trees import boxes
from c45.document.trees.layout import EDGES, FONT, GAPS, GRAPH, INCH, Layout, laid_out, size_of
from c45.document.trees.screen_boxes import Box, brief_box, full_box
from c45.language import Plural, tr
from c45.learner.data import Dataset
from c45.learner.tree import Tree

BRIEF_BRANCH = 13  # letters
BRIEF_GAPS = {"nodesep": "0.04", "ranksep": "0.1"}
NARROW_GAPS = BRIEF_GAPS | {"ranksep": "0.15"}  # lines must pass between the rows
PHONE_WIDTH = 330  # points, as all the lengths here
WIDTH_PER_ROW = 400
MAX_LEAF_ROWS = 4
DRAWINGS_KEPT = 32
LAYOUTS_KEPT = 64

_laid_out = lru_cache(LAYOUTS_KEPT)(laid_out)  # of bare boxes, so it keeps no visitor's text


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
        full[index] = full_box(dataset, node, long)
        brief[index] = brief_box(dataset, node, short)
    svgs = [_drawing(tree, full, GAPS), _drawing(tree, brief, BRIEF_GAPS)]
    width, _ = size_of(svgs[1])
    if width > PHONE_WIDTH:
        leaf_rows = min(max(math.ceil(width / WIDTH_PER_ROW), 2), MAX_LEAF_ROWS)
        svgs.append(_drawing(tree, brief, NARROW_GAPS, leaf_rows))
    return svgs


def _drawing(tree: Tree, nodes: Mapping[int, Box], gaps: dict[str, str], leaf_rows: int = 1) -> str:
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


def _layout(tree: Tree, nodes: Mapping[int, Box], gaps: dict[str, str], leaf_rows: int) -> Layout:
    """With several `leaf_rows`, the leaves take turns to stand lower, so the tree is narrower."""
    bends = {"splines": "polyline"} if leaf_rows > 1 else {}
    lines = [_spelled(GRAPH | gaps | bends), f"edge [{_spelled(EDGES)}]"]
    lines.append('node [shape=box fixedsize=true label=""]')
    turns = {index: at for at, index in enumerate(nodes)}
    leaf_lengths = cycle(range(1, leaf_rows + 1))
    for at, (index, box) in enumerate(nodes.items()):
        if at:
            is_leaf = nodes.keys().isdisjoint(tree.nodes[index].children)
            length = next(leaf_lengths) if is_leaf else 1
            lines.append(f"n{turns[tree.links[index][0]]} -> n{at} [minlen={length}]")
        lines.append(f"n{at} [width={box.width / INCH:.4f} height={box.height / INCH:.4f}]")
    return _laid_out(f"digraph {{ {' '.join(lines)} }}")


def _spelled(attributes: Mapping[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in attributes.items())
