"""The script of Compare: first the result, and then one more node on both sides at each step."""

from collections.abc import Sequence

from c45.document.blocks import Block, heading, sentence
from c45.player.script import Part, Script
from c45.player.trees import pane, panes
from c45.player.working import on_screen, pieces
from c45.teach.comparing.comparison import Difference, Side, node_working
from c45.teach.comparing.steps import ComparisonSteps
from c45.teach.context import NodeContext
from c45.teach.walk import View


class ComparisonScript(Script):
    layout = "comparing"

    def __init__(self, sides: Sequence[Side], parting: Difference) -> None:
        super().__init__(ComparisonSteps([side.learned.grown for side in sides]))
        self.sides, self.parting = sides, parting

    def frame(self, number: int) -> Part:
        return self._growth(number - 1) if number else self._result()

    def _result(self) -> Part:
        trees = []
        for (name, learned), at in zip(self.sides, self.parting.at or (None, None), strict=True):
            title = f"{name}: the finished tree"
            if learned.was_pruned:
                title = (
                    f"{name}: pruned to {len(learned.tree)} nodes, "
                    f"from the {len(learned.unpruned)} that Build ends with"
                )
            trees.append(pane(View(learned.tree, at), learned.dataset, title=title))
        question = "Why do the trees differ?" if self.parting.at else "Do the trees differ?"
        return pieces([heading(question), *self.parting.blocks]) | panes(*trees)

    def _growth(self, node: int) -> Part:
        trees, below = [], []
        for name, learned in self.sides:
            is_growing = node < len(learned.grown)
            view = View(learned.grown, node if is_growing else None, node + 1)
            title = f"{name}: growing, before any collapsing or pruning"
            trees.append(pane(view, learned.dataset, title=title, step_for=lambda each: each + 1))
            here = NodeContext(learned.dataset, learned.settings, learned.grown, node)
            done = [sentence("This tree is fully grown.")]
            below.append(on_screen(node_working(here) if is_growing else done))
        opening: list[Block] = [
            heading("How does each tree grow?"),
            sentence(
                "Both decide one node at a time, in the same order. This is node {}.", node + 1
            ),
        ]
        return pieces(opening) | panes(*trees) | {"below": below}
