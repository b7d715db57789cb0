"""A tree on paper: split over as many figures as keep its type legible."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from c45.document import words
from c45.document.trees.drawing import to_dot
from c45.document.trees.layout import size_of, to_svg
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.tree import Tree

# In points. When a drawing of this size is shrunk to a page, its smallest type is 7.5.
MAX_WIDTH = 700
MAX_HEIGHT = 800
MAX_NODES = 30
MAX_FIGURES = 40


class Figure(NamedTuple):
    shown: Sequence[int]
    continued: Mapping[int, int]  # the figure in which a node's branches go on
    caption: str


def figures(tree: Tree, dataset: Dataset) -> list[Figure]:
    """Split a tree into figures.

    Each starts at a node, and at the first of its branches that is not drawn yet.
    """
    starts = [(0, 0)]
    found = list[Figure]()
    for number, (top, first) in enumerate(starts, start=1):
        shown = _largest_that_fits(tree, dataset, top, first)
        continued = {}
        drawn = set(shown)
        for index in shown:
            children = tree.nodes[index].children
            done = (first if index == top else 0) + len(drawn.intersection(children))
            if done < len(children) and len(starts) < MAX_FIGURES:
                starts.append((index, done))
                continued[index] = len(starts)
        where = words.all_of(words.conditions(dataset, tree, top)) or tr("the root")
        caption = tr("Figure {number}: from {node}.", number=number, node=where)
        if first:
            caption = tr("Figure {number}: more branches of {node}.", number=number, node=where)
        found.append(Figure(shown, continued, caption if len(starts) > 1 else ""))
    return found


def _largest_that_fits(tree: Tree, dataset: Dataset, top: int, first: int) -> list[int]:
    budget = MAX_NODES
    while True:
        shown = _region(tree, top, first, budget)
        width, height = size_of(to_svg(to_dot(tree, dataset, shown)))
        if len(shown) <= 2 or (width <= MAX_WIDTH and height <= MAX_HEIGHT):
            return shown
        budget = max(min(int(len(shown) * MAX_WIDTH / width) + 1, len(shown) - 1), 2)


def _region(tree: Tree, top: int, first: int, budget: int) -> list[int]:
    """Choose one figure's nodes, level by level.

    Small subtrees go in first, to save each a figure.
    """
    children = tree.nodes[top].children[first:][: budget - 1]
    shown = [top, *children]
    waiting = deque(sorted(children, key=tree.sizes.__getitem__))
    while waiting:
        children = tree.nodes[waiting.popleft()].children
        if len(shown) + len(children) <= budget:
            shown += children
            waiting.extend(sorted(children, key=tree.sizes.__getitem__))
    return sorted(shown)
