"""The script of Prune."""

from c45.player.script import Part, Script
from c45.player.trees import pane, panes
from c45.player.working import pieces
from c45.teach.walk import Walk


class PruningScript(Script):
    layout = "pruning"

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk)
        self.walk = walk

    def frame(self, number: int) -> Part:
        walk, view = self.walk, self.walk.view(number)
        title = "The tree that Build ended with."
        if len(view.tree) < len(walk.tree):
            sizes = f"{len(view.tree)} nodes, from the {len(walk.tree)}"
            title = f"Pruned to {sizes} that Build ended with."
        tree = pane(
            view, walk.learned.dataset, title=title, step_for=lambda n: walk.step_for(n, number)
        )
        return pieces(walk.blocks(walk[number])) | panes(tree)
