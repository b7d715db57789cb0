"""The script of Compare."""

from collections.abc import Sequence

from c45.document import words
from c45.document.blocks import Block, heading, paragraph
from c45.document.text import say
from c45.language import Phrase, counted, tr
from c45.language.phrases import with_colon
from c45.player.growth.icons import at_the_node, in_the_tree, trial
from c45.player.growth.strip import MAX_TITLE, TITLES
from c45.player.script import Part, Script
from c45.player.trees import pane, panes
from c45.player.working import on_screen, pieces
from c45.teach.comparing.comparison import Difference, Side
from c45.teach.comparing.differences import first_difference
from c45.teach.comparing.stages import Grower, paired_step
from c45.teach.comparing.steps import ComparisonSteps
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.walk import GrowthWalk
from c45.teach.measures import ENTROPY, measure_of
from c45.teach.walk import Stage, Step, TreeView


class ComparisonScript(Script):
    layout = "comparing"

    def __init__(self, sides: Sequence[Side], difference: Difference) -> None:
        self.sides = sides
        self.difference = difference
        self.walks = [GrowthWalk(side.learned) for side in sides]
        self.order = ComparisonSteps(self.walks)
        pair = first_difference(*(walk.tree for walk in self.walks))
        self.parting = pair.left if pair else None
        super().__init__(self.order)

    def header(self) -> Part:
        if self.parting is None:
            return super().header()
        step = self.order.number(Step(self.parting, Stage.CHOICE))
        return super().header() | {
            "landmark": {"label": tr("Go to the first difference"), "step": step}
        }

    def frame(self, number: int) -> Part:
        if number == 0:
            return self._result()
        return self._finish() if number == len(self.order) - 1 else self._growth(self.order[number])

    def _result(self) -> Part:
        at, blocks, pictures = self.difference
        question = heading("Why do the trees differ?") if at else heading("Do the trees differ?")
        sides = [{"working": on_screen(each)} for each in pictures]
        return pieces([question, *blocks]) | self._finished(at or (None, None)) | {"sides": sides}

    def _finish(self) -> Part:
        sizes = (
            say(
                "{side} has {nodes} and a depth of {depth}.",
                side=name,
                nodes=counted.nodes(len(learned.tree)),
                depth=max(learned.tree.depths),
            )
            for name, learned, _ in self.sides
        )
        blocks: list[Block] = [heading("Which trees do they end with?"), paragraph(*sizes)]
        return pieces(blocks) | self._finished((None, None)) | {"sides": [{}, {}]}

    def _finished(self, highlighted: Sequence[int | None]) -> Part:
        trees = []
        for (name, learned, changes), at in zip(self.sides, highlighted, strict=True):
            title = (
                with_colon(name, changes) if changes else tr("{side}: the finished tree", side=name)
            )
            if len(learned.tree) < len(learned.grown):
                title = tr(
                    "{title}, cut back from {before} nodes to {after}",
                    title=title,
                    before=len(learned.grown),
                    after=len(learned.tree),
                )
            trees.append(pane(TreeView(learned.tree, at), learned.dataset, title=title))
        return panes(*trees)

    def _growth(self, step: Step) -> Part:
        growers = [
            Grower(side.name, walk.context(step.node) if step.node < len(walk.tree) else None)
            for side, walk in zip(self.sides, self.walks, strict=True)
        ]
        blocks, working = paired_step(growers, step, self.parting)
        trees = []
        sides = []
        for grower, walk, its_working in zip(growers, self.walks, working, strict=True):
            here = grower.here
            side = dict[str, object](working=on_screen(its_working))
            view = TreeView(walk.tree, None)
            title = tr("{side}: fully grown, before any pruning", side=grower.name)
            if here:
                is_leaf = here.node.test is None and (
                    step.stage is Stage.CHOICE or not here.candidates
                )
                is_settled = is_leaf or step.stage is Stage.SPLIT
                view = TreeView(walk.tree, step.node, step.node + is_settled)
                title = with_colon(grower.name, here.place)
                if (tried := grower.candidate(step.attribute)) and can_be_scored(tried):
                    side["trial"] = trial(here, tried)
                elif step.node == 0 and not is_settled:  # there is no tree to show yet
                    winner = here.decision.winner if step.stage is Stage.CHOICE else None
                    side["trial"] = trial(here, winner)
                elif step.stage is not Stage.CHOICE:
                    side["docked"] = in_the_tree(here) if is_settled else at_the_node(here)
            step_for = self.order.starts.__getitem__
            trees.append(pane(view, walk.learned.dataset, title=title, step_for=step_for))
            sides.append(side)
        return pieces(blocks) | panes(*trees) | {"sides": sides, "strip": self._strip(step.node)}

    def _strip(self, node: int) -> list[Part]:
        dataset = self.sides[0].learned.dataset
        by_entropy = all(measure_of(side.learned.settings) is ENTROPY for side in self.sides)
        titles = TITLES if by_entropy else TITLES | {Stage.ENTROPY: Phrase("Impurity")}
        return [
            {
                "title": str(
                    titles.get(step.stage)
                    or words.attribute_name(dataset, step.attribute, MAX_TITLE)
                ),
                "first": number,
                "last": number,
                "result": "",
            }
            for number, step in enumerate(self.order.steps_at(node), self.order.starts[node])
        ]
