"""What every method of pruning says at its start and at its end."""

from collections.abc import Iterator

from c45.document.blocks import Block, heading, note, remark, sentence
from c45.document.text import Strong, Text, say
from c45.language import counted, tr
from c45.learner.learn import Learned


def yes_or_no(is_yes: bool) -> Text:
    return say("Yes.") if is_yes else say("No.")


def before_and_after(learned: Learned, when: Text) -> Block:
    """Say how much pruning removes. `when` names the setting, such as "At alpha 0.1"."""
    if not learned.was_pruned:
        return sentence("{when}, this tree turns out to need no pruning.", when=when)
    return sentence(
        "{when}, this takes the tree from {before} nodes to {after}.",
        when=when,
        before=len(learned.unpruned),
        after=len(learned.tree),
    )


def pruning_is_off(algorithm: str) -> list[Block]:
    why = sentence(
        "{algorithm} keeps the tree as it was grown, however few rows a leaf rests on.",
        algorithm=algorithm,
    )
    return [heading("Pruning is off"), why]


def what_is_left(learned: Learned) -> Iterator[Block]:
    yield heading("What did pruning leave?")
    if learned.was_pruned:
        yield sentence(
            "{after} of the {before} nodes. "
            "This smaller tree is the one that makes the predictions.",
            after=len(learned.tree),
            before=len(learned.unpruned),
        )
    else:
        yield sentence("The tree as it was grown: no test was worth removing.")


def which_tree(learned: Learned) -> Block:
    """A note on whether the tree on show is a pruned one."""
    if not learned.was_pruned:
        return note("This is the tree that Build ends with.")
    pruned_tree = Strong(tr("pruned tree"))
    return remark(
        "This is the {pruned_tree}, with {nodes}. "
        "It is not the tree that Build ends with, which has {unpruned}.",
        pruned_tree=pruned_tree,
        nodes=counted.nodes(len(learned.tree)),
        unpruned=len(learned.unpruned),
    )
