"""Which part of a large tree to draw.

The tree is cut into fixed regions, so the drawing changes only when the walk enters another.
"""

from collections import deque

from c45.learner.tree import Tree

SCREEN_NODES = 36
PAGE_NODES = 2000  # beyond this, Graphviz needs many seconds
CONTEXT = 2  # ancestors drawn above a region


def visible_nodes(tree: Tree, focus: int = 0, budget: int = SCREEN_NODES) -> list[int]:
    """The focus, its region and the way into it, in the tree's order."""
    if len(tree) <= budget:
        return list(range(len(tree)))
    lineage = tree.lineage(focus)
    top = 0
    shown = _region(tree, 0, budget)
    for depth, index in enumerate(lineage):
        node = tree.nodes[index]
        if index not in shown:  # one of very many branches: turn to the page that holds it
            parent, branch = tree.links[index]
            top = depth - 1
            shown = _region(tree, parent, budget, first_branch=branch)
        if node.test and shown.isdisjoint(node.children):
            top = depth
            shown = _region(tree, index, budget)
    return sorted(shown.union(lineage[max(top - CONTEXT, 0) : top]))


def _region(tree: Tree, top: int, budget: int, first_branch: int = 0) -> set[int]:
    """Choose the nodes to show, level by level, by opening each test whose branches still fit."""
    page = budget // 3
    children = tree.nodes[top].children
    if len(children) >= budget:
        children = children[first_branch - first_branch % page :][:page]
    shown = {top, *children}
    waiting = deque(children)
    while waiting:
        children = tree.nodes[waiting.popleft()].children
        if len(shown) + len(children) <= budget:
            shown.update(children)
            waiting.extend(children)
    return shown
