"""After pruning, a test of merged groups loses the values that a test above it has ruled out."""

from dataclasses import replace

from c45.learner.data import UNSEEN
from c45.learner.pruning.record import Pruning
from c45.learner.tree import Node, Tree, ValueTest, depth_first


def without_impossible_values(pruning: Pruning) -> Pruning:
    nodes = list(pruning.tree.nodes)
    possible: dict[int, dict[int, set[int]]] = {0: {}}  # by node and attribute: the values' codes
    for index in depth_first(nodes):
        above = possible.pop(index)
        test = nodes[index].test
        if isinstance(test, ValueTest) and test.is_merged and test.attribute in above:
            nodes[index] = _narrowed(nodes[index], test, above[test.attribute])
        test = nodes[index].test
        for branch, child in enumerate(nodes[index].children):
            possible[child] = above
            if isinstance(test, ValueTest) and test.is_merged:
                codes = {code for code, each in enumerate(test.branch_of) if each == branch}
                possible[child] = above | {test.attribute: codes}
    places = tuple(pruning.places[index] for index in depth_first(nodes))
    return pruning._replace(tree=Tree.of(nodes), places=places)


def _narrowed(node: Node, test: ValueTest, possible: set[int]) -> Node:
    """The node without the values that cannot reach it.

    Only the last group can have such values. If it has no others, its branch goes.
    """
    last = max(test.branch_of)
    if test.gap_branches and last in test.gap_branches:
        return node
    branch_of = tuple(
        UNSEEN if branch == last and code not in possible else branch
        for code, branch in enumerate(test.branch_of)
    )
    children = node.children
    if last not in branch_of:
        children = children[:last] + children[last + 1 :]
    return node._replace(test=replace(test, branch_of=branch_of), children=children)
