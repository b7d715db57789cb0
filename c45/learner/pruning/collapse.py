"""Undoing splits that do not lower the number of training errors, unless they are by hand."""

from typing import NamedTuple

from c45.learner.tree import Node, Stop, Tree

LEAST_IMPROVEMENT = 0.001


class Collapse(NamedTuple):
    node: int  # in the grown tree
    branch_errors: tuple[float, ...]


def collapse(tree: Tree) -> tuple[Tree, tuple[Collapse, ...]]:
    nodes = list(tree.nodes)
    collapses = collapse_in_place(nodes)
    return Tree.of(nodes) if collapses else tree, collapses


def collapse_in_place(nodes: list[Node]) -> tuple[Collapse, ...]:
    errors = [node.errors for node in nodes]
    is_given = [node.is_by_hand for node in nodes]  # the node itself, or one below it
    collapses = []
    for index in reversed(range(len(nodes))):  # children come before their parent
        if (node := nodes[index]).test:
            branch_errors = tuple(errors[child] for child in node.children)
            is_given[index] |= any(is_given[child] for child in node.children)
            if sum(branch_errors) >= node.errors - LEAST_IMPROVEMENT and not is_given[index]:
                nodes[index] = node.as_leaf(Stop.COLLAPSED)
                collapses.append(Collapse(index, branch_errors))
            else:
                errors[index] = sum(branch_errors)
    return tuple(collapses)
