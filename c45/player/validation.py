"""The validation rows at a test, sorted into its branches as Build sorts the training rows."""

from collections.abc import Sequence
from html import escape

import numpy as np

from c45.document import words
from c45.document.formula import Count
from c45.document.printers.html import inline
from c45.document.text import say
from c45.language import counted, tr
from c45.learner.data import Cases, Dataset
from c45.learner.predicting.classify import arrivals
from c45.learner.settings import Settings
from c45.learner.tree import Stop, Tree
from c45.player.growth.icons import MAX_BRANCHES, MAX_NAME, icons
from c45.teach.walk import Stage, TreeView

Answered = Sequence[tuple[int, Cases]]  # rows, each group with the class that it is given


def validation_rows(view: TreeView, rows: Dataset, settings: Settings, stage: Stage) -> str:
    if stage is Stage.OPENING:
        everyone = icons(rows, rows.all_cases(), len(rows))
        title = escape(tr("The validation rows"))
        return f'<div class="box node"><p><b>{title}</b></p>{everyone}</div>'
    nodes = enumerate(view.tree.nodes)
    tree = Tree(tuple(n.as_leaf(Stop.PRUNED) if view.is_collapsed(i) else n for i, n in nodes))
    focus = view.focus or 0
    ends = dict(arrivals(tree, rows.cells, settings))

    def answered(within: Sequence[int]) -> Answered:
        return [(tree.nodes[end].label, ends[end]) for end in within if end in ends]

    everyone_here = answered(view.tree.subtree(focus))
    if not everyone_here:
        return ""
    node = tree.nodes[focus]
    groups = {tr("With the test"): everyone_here}
    if node.test and len(node.children) <= MAX_BRANCHES // 2:
        groups = {
            words.branch_name(rows, node.test, branch, MAX_NAME): answered(view.tree.subtree(child))
            for branch, child in enumerate(node.children)
        } | ({tr("no branch"): answered([focus])} if focus in ends else {})
    branches = "".join(
        f'<div class="branch"><p>{escape(name)}</p>'
        f'<div class="box">{_with_icons(rows, its)}</div></div>'
        for name, its in groups.items()
    )
    leaf = say("As the leaf {label}", label=words.class_name(rows, node.label, MAX_NAME))
    as_leaf = _with_icons(rows, [(node.label, cases) for _, cases in everyone_here])
    key = say("The icons are validation rows. Those boxed in red get the wrong class.")
    return (
        f'<div class="box node"><p><b>{inline(leaf)}</b></p>{as_leaf}</div>'
        f'<div class="split"><div class="branches">{branches}</div></div><p>{inline(key)}</p>'
    )


def _with_icons(rows: Dataset, answered: Answered) -> str:
    """A row that is shared among leaves has one icon for its wrong part, and one for the rest."""
    shares = np.zeros((2, len(rows)))
    for label, cases in answered:
        is_wrong = (rows.labels[cases.rows] != label).astype(int)
        np.add.at(shares, (is_wrong, cases.rows), cases.weights)
    shares = (shares * rows.all_cases().weights).round(9)
    are_wrong, which = np.nonzero(shares)
    drawn = icons(rows, Cases(which, shares[are_wrong, which]), len(rows), wrong=are_wrong > 0)
    figures = say("no rows")
    if which.size:
        figures = say(
            "{wrong} of {rows} wrong",
            wrong=Count(shares[1].sum()),
            rows=counted.rows(float(shares.sum())),
        )
    return f'{drawn}<p class="counts">{inline(figures)}</p>'
