"""Saying which tree is on show, wherever it might be a pruned one."""

from c45.document.blocks import note, remark
from c45.document.text import Strong, counted
from c45.learner.learn import Learned
from c45.ui.blocks import show


def say_which_tree(learned: Learned) -> None:
    if learned.was_pruned:
        template = "This is the {}, with {}. It is not the tree that Build ends with, which has {}."
        show(
            [
                remark(
                    template,
                    Strong("pruned tree"),
                    counted(len(learned.tree), "node"),
                    len(learned.unpruned),
                )
            ]
        )
    else:
        show([note("This is the tree that Build ends with.")])
