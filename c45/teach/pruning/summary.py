"""What every method of pruning says at its start and at its end."""

from collections.abc import Iterator

from c45.document.blocks import Block, heading, note, remark, sentence
from c45.document.text import Strong, Text, counted
from c45.learner.learn import Learned


def before_and_after(learned: Learned, when: Text) -> Block:
    if not learned.was_pruned:
        return sentence("{}, this tree turns out to need no pruning.", when)
    template = "{}, this takes the tree from {} nodes to {}."
    return sentence(template, when, len(learned.unpruned), len(learned.tree))


def what_is_left(learned: Learned) -> Iterator[Block]:
    yield heading("What did pruning leave?")
    if learned.was_pruned:
        template = "{} of the {} nodes. This smaller tree is the one that makes the predictions."
        yield sentence(template, len(learned.tree), len(learned.unpruned))
    else:
        yield sentence("The tree as it was grown: no test was worth removing.")


def which_tree(learned: Learned) -> Block:
    """For wherever the tree on show might be a pruned one."""
    if not learned.was_pruned:
        return note("This is the tree that Build ends with.")
    template = "This is the {}, with {}. It is not the tree that Build ends with, which has {}."
    nodes = counted(len(learned.tree), "node")
    return remark(template, Strong("pruned tree"), nodes, len(learned.unpruned))
