"""Pictures that do not step: a node for Practice, and a case on its way down a tree."""

import json
from collections import defaultdict
from collections.abc import Mapping
from html import escape

from c45.document.formula import Count
from c45.document.numbers import figure
from c45.document.trees.folding import visible_nodes
from c45.learner.growth.decision import Candidate
from c45.learner.tree import Tree
from c45.player.growth.icons import trial
from c45.player.growth.rows import RowTable
from c45.player.script import Part
from c45.teach.context import NodeContext


def node_picture(
    here: NodeContext, tried: Candidate | None, *, is_counted: bool = True, is_scored: bool = False
) -> Part:
    """A node's picture.

    The class counts and the entropies can be held back, for the student to work out.
    """
    return {
        "trial": trial(here, tried),
        "rows": RowTable(here, tried.test if tried else None).html(),
        "isCounted": is_counted,
        "isScored": is_scored,
    }


def case_icons(tree: Tree, ends: Mapping[int, float]) -> dict[int, str]:
    """An icon at each end, or at the last drawn node before it. The first end is kept in view."""
    drawn = set(visible_nodes(tree, next(iter(ends))))
    passing = defaultdict[int, float](float)
    resting = defaultdict[int, float](float)
    for end, weight in ends.items():
        way = [node for node in tree.lineage(end) if node in drawn]
        for node in way:
            passing[node] += weight
        if way:
            resting[way[-1]] += weight

    def icon(end: int, weight: float) -> str:
        way = [(node, round(passing[node], 3)) for node in tree.lineage(end) if node in drawn]
        words = "" if weight > 1 - 1e-9 else figure(Count(weight))
        return (
            f'<div class="case"><i style="--w:{weight:.3f}" data-way="{json.dumps(way)}"></i>'
            f"<b>{escape(words)}</b></div>"
        )

    return {end: icon(end, weight) for end, weight in resting.items()}
