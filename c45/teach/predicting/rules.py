"""A tree as IF–THEN rules, one for each leaf."""

from collections.abc import Iterator

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, sentence
from c45.document.formula import Count
from c45.document.text import Sayable, Text, say
from c45.learner.data import Dataset
from c45.learner.tree import Tree

MAX_RULES = 200


def premise(tree: Tree, dataset: Dataset, leaf: int) -> str:
    """An attribute's later group, or later cut on the same side, replaces the earlier one."""
    tightest = {
        (test.attribute, "" if test.is_grouped else test.outcome(branch, dataset)): (test, branch)
        for test, branch in tree.conditions(leaf)
    }
    parts = (words.condition(dataset, *each) for each in tightest.values())
    return " AND ".join(parts) or "TRUE"


def rule(tree: Tree, dataset: Dataset, leaf: int) -> Text:
    node = tree.nodes[leaf]
    outcome = say("{} = {}", dataset.target, words.class_name(dataset, node.label))
    counts = say("covers {}, errors {}", Count(node.weight), Count(node.errors))
    return say("IF {} THEN {} ({})", premise(tree, dataset, leaf), outcome, counts)


def rule_list(tree: Tree, dataset: Dataset) -> Iterator[Block]:
    yield heading("What are the tree's rules?")
    yield sentence(
        "Each path from the root to a leaf is one rule. It covers the training rows that reach "
        "the leaf, and its errors are those of another class."
    )
    largest = sorted(tree.leaves, key=lambda leaf: -tree.nodes[leaf].weight)[:MAX_RULES]
    rows: list[list[Sayable]] = [
        [
            premise(tree, dataset, leaf),
            words.class_name(dataset, tree.nodes[leaf].label),
            Count(tree.nodes[leaf].weight),
            Count(tree.nodes[leaf].errors),
        ]
        for leaf in sorted(largest)
    ]
    yield Table(["IF", say("THEN {} is", dataset.target), "Covers", "Errors"], rows)
    if len(rows) < len(tree.leaves):
        yield note("The {} rules that cover most, out of {}.", len(rows), len(tree.leaves))
