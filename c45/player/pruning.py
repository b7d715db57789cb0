"""The script of Prune."""

from collections.abc import Sequence

from c45.document.blocks import note
from c45.document.pictures import Trial
from c45.player.script import Part, Script
from c45.player.trees import pane, panes
from c45.player.working import button, pieces
from c45.plurals import count_of
from c45.teach.pruning.confidence import size_and_accuracy
from c45.teach.pruning.walk import PruningWalk
from c45.teach.walk import Stage

# The buttons' actions. The first two are followed by a space and the address to go on from.
IN_DETAIL, IN_BRIEF, MEASURE = "estimates", "verdicts", "measure"


class PruningScript(Script):
    layout = "pruning"

    def __init__(self, walk: PruningWalk, trials: Sequence[Trial] | None) -> None:
        """Without `trials`, the last step offers to make them."""
        super().__init__(walk)
        self.walk, self.trials = walk, trials

    def cover(self) -> Part:
        return super().cover() | {"hasNodes": self.walk.in_detail}

    def frame(self, number: int) -> Part:
        walk, step, view = self.walk, self.walk[number], self.walk.view(number)
        blocks, offer = walk.blocks(step), ""
        if step.stage is Stage.CLOSING and self.trials:
            blocks[2:2] = size_and_accuracy(walk.learned, self.trials)
        elif step.stage is Stage.CLOSING and self.trials is None:
            offer = button("Chart accuracy on unseen rows. For this tree it takes a while", MEASURE)
        elif step.stage is Stage.OPENING and not walk.learned.was_pruned:
            blocks.append(note("To see tests removed, try C4.5 on the table Seedlings."))
        elif step.stage not in (Stage.OPENING, Stage.CLOSING):
            offer = self._other_pace(number)
        frame = pieces(blocks)
        frame["working"] += offer
        if frame["details"] and step.stage is not Stage.CLOSING:
            frame["summary"] = "The formulas behind these figures"

        title = f"The tree as grown: {count_of(len(view.tree), 'node')}"
        if len(view.tree) < len(walk.tree):
            title = f"Pruned to {len(view.tree):,} of the {len(walk.tree):,} nodes"
        title += ". The faded ones go now." if view.leaving else ""
        tree = pane(
            view, walk.learned.dataset, title=title, step_for=lambda n: walk.step_for(n, number)
        )
        return frame | panes(tree)

    def _other_pace(self, number: int) -> str:
        address = self.walk.address(number)
        if self.walk.in_detail:
            return button(
                "One step for each verdict", f"{IN_BRIEF} {address._replace(stage=Stage.VERDICT)}"
            )
        return button(
            "One step for each estimate", f"{IN_DETAIL} {address._replace(stage=Stage.AS_LEAF)}"
        )
