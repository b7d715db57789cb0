"""A node as Practice shows it: the player's own trial split and rows."""

from c45.learner.growth.decision import Candidate
from c45.player.growth.marks import trial
from c45.player.growth.rows import RowTable
from c45.player.script import Part
from c45.teach.context import NodeContext


def node_picture(
    here: NodeContext, tried: Candidate | None, *, is_counted: bool = True, is_scored: bool = False
) -> Part:
    """The class counts and the entropies can be held back, for the student to work out."""
    return {
        "trial": trial(here, tried),
        "rows": RowTable(here, tried.test if tried else None).html(),
        "isCounted": is_counted,
        "isScored": is_scored,
    }
