"""A tree as IF–THEN rules, one for each leaf."""

from collections.abc import Iterator

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, sentence
from c45.document.formula import Count
from c45.document.text import Sayable, Text, say
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.tree import Tree

MAX_RULES = 200


def premise(tree: Tree, dataset: Dataset, leaf: int) -> str:
    """An attribute's later group, or later cut on the same side, replaces the earlier one."""
    tightest = {
        (test.attribute, "" if test.is_grouped else test.outcome(branch, dataset)): (test, branch)
        for test, branch in tree.conditions(leaf)
    }
    return words.premise(dataset, tightest.values())


def rule(tree: Tree, dataset: Dataset, leaf: int) -> Text:
    node = tree.nodes[leaf]
    return say(
        "IF {premise} THEN {target} = {label} (covers {rows}, errors {errors})",
        premise=premise(tree, dataset, leaf),
        target=dataset.target,
        label=words.class_name(dataset, node.label),
        rows=Count(node.weight),
        errors=Count(node.errors),
    )


def rule_list(tree: Tree, dataset: Dataset) -> Iterator[Block]:
    yield heading("What are the tree's rules?")
    yield sentence(
        "Each path from the root to a leaf is one rule. "
        "It covers the training rows that reach the leaf, "
        "and its errors are those of another class."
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
    yield Table(
        [tr("IF"), say("THEN {target} is", target=dataset.target), tr("Covers"), tr("Errors")], rows
    )
    if len(rows) < len(tree.leaves):
        yield note(
            "The {shown} rules that cover most, out of {total}.",
            shown=len(rows),
            total=len(tree.leaves),
        )
