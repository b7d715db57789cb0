"""A tree in words and as data: the indented outline, and the JSON form."""

from c45.document import words
from c45.document.formula import Count
from c45.document.numbers import figure
from c45.language import Phrase, Plural, tr
from c45.learner.data import Dataset
from c45.learner.tree import Node, Tree

BY_HAND = Phrase("chosen by hand")
LEAF_BY_HAND = Phrase("leaf chosen by hand")
MAX_CHARACTERS = 20_000_000  # a very deep tree has gigabytes of indentation


def outline(tree: Tree, dataset: Dataset, most: int | None = None) -> str:
    """One line for each branch. A leaf ends in (cases) or (cases/errors), as in C4.5 and Weka."""
    if len(tree) == 1:
        return _leaf(tree.root, dataset)
    lines = []
    room = MAX_CHARACTERS
    for index in range(1, len(tree))[:most]:
        parent, branch = tree.links[index]
        if test := tree.nodes[parent].test:
            node = tree.nodes[index]
            indent = "|   " * tree.depths[parent]
            ending = "" if node.test else f": {_leaf(node, dataset)}"
            if test.is_by_hand and not branch:
                ending += f" [{BY_HAND}]"
            lines.append(indent + words.condition(dataset, test, branch) + ending)
            room -= len(lines[-1])
        if room < 0:
            break
    if left_out := len(tree) - 1 - len(lines):
        lines.append(tr(Plural("… and {count} more node", "… and {count} more nodes", left_out)))
    if left_out and room < 0:
        lines.append(tr("The outline is too long to print whole. The JSON form has every node."))
    return "\n".join(lines)


def _leaf(node: Node, dataset: Dataset) -> str:
    errors = f"/{figure(Count(node.errors))}" if node.errors > 1e-9 else ""
    by_hand = f" [{LEAF_BY_HAND}]" if node.is_by_hand else ""
    return f"{dataset.classes[node.label]} ({figure(Count(node.weight))}{errors}){by_hand}"
