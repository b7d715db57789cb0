"""The script of Prune."""

from collections.abc import Sequence

from c45.document.blocks import note
from c45.document.pictures import Trial
from c45.document.trees.folding import visible_nodes
from c45.document.trees.layout import size_of
from c45.document.trees.screen import screen_svgs
from c45.language import counted, tr
from c45.player.growth.icons import ONE_BY_ONE
from c45.player.script import Part, Script
from c45.player.trees import pane, panes
from c45.player.validation import validation_rows
from c45.player.working import button, pieces
from c45.teach.pruning.methods import METHOD_WORDS
from c45.teach.pruning.walk import PruningWalk
from c45.teach.walk import Stage

# The buttons' actions. The first two are followed by a space and the address to go on from.
IN_DETAIL = "estimates"  # these three are its buttons
IN_BRIEF = "verdicts"
MEASURE = "measure"


class PruningScript(Script):
    layout = "pruning"

    def __init__(
        self, walk: PruningWalk, trials: Sequence[Trial] | None, *, has_offers: bool = True
    ) -> None:
        """Make the script of a walk.

        Without `trials`, the last step offers to make them. Offers need a server.
        """
        super().__init__(walk)
        self.walk = walk
        self.trials = trials
        self._has_offers = has_offers

    def header(self) -> Part:
        tree = self.walk.tree
        _, brief, *_ = screen_svgs(tree, self.walk.learned.dataset, visible_nodes(tree))
        width, _ = size_of(brief)
        return super().header() | {"hasNodes": self.walk.in_detail, "treeWidth": width}

    def frame(self, number: int) -> Part:
        walk = self.walk
        settings = walk.learned.settings
        method = METHOD_WORDS[settings.pruning]
        step = walk[number]
        view = walk.view(number)
        blocks = walk.blocks(step)
        offer = ""
        if step.stage is Stage.OPENING:
            if method.where_to_see_it and self._has_offers and not walk.learned.was_pruned:
                blocks.append(note(method.where_to_see_it))
        elif step.stage is not Stage.CLOSING:
            offer = self._other_pace(number) if method.working else ""
        elif self.trials is None:
            offer = button(
                tr("Chart accuracy on unseen rows. For this tree it takes a while"), MEASURE
            )
        elif self.trials and method.strength:
            blocks[2:2] = method.strength.chart(walk.learned, self.trials)
        frame = pieces(blocks)
        frame["working"] += offer if self._has_offers else ""
        if frame["details"] and step.stage is not Stage.CLOSING:
            frame["summary"] = tr("The formulas behind these figures")

        title = tr("The tree as grown: {nodes}", nodes=counted.nodes(len(view.tree)))
        if len(view.tree) < len(walk.tree):
            title = tr(
                "Pruned to {left} of the {total} nodes", left=len(view.tree), total=len(walk.tree)
            )
        if method.is_top_down and step.stage is not Stage.CLOSING:
            title = tr("The tree so far")
        if view.leaving:
            title = tr("{title}. The faded ones go now.", title=title)
        held = walk.learned.dataset.validation
        is_judged_by_rows = settings.needs_validation and step.stage is not Stage.CLOSING
        if held and is_judged_by_rows and len(held) <= ONE_BY_ONE:
            frame["trial"] = validation_rows(view, held, settings, step.stage)
        tree = pane(
            view, walk.learned.dataset, title=title, step_for=lambda n: walk.step_for(n, number)
        )
        return frame | panes(tree)

    def _other_pace(self, number: int) -> str:
        address = self.walk.address(number)
        if self.walk.in_detail:
            return button(
                tr("One step for each verdict"),
                f"{IN_BRIEF} {address._replace(stage=Stage.VERDICT)}",
            )
        return button(
            tr("One step for each estimate"), f"{IN_DETAIL} {address._replace(stage=Stage.AS_LEAF)}"
        )
