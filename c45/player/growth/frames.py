"""The script of Build."""

from collections.abc import Mapping
from functools import cached_property, lru_cache, partial

import numpy as np

from c45.document.blocks import Block, Detail, heading, sentence
from c45.document.formula import Formula
from c45.language import Phrase, tr
from c45.learner.growth.decision import Candidate
from c45.learner.growth.splits import ThresholdSearch, each_value
from c45.learner.tree import Test
from c45.player.growth import plot
from c45.player.growth.choosing import other_tests
from c45.player.growth.cut_formulas import CutFormulas
from c45.player.growth.cuts import CutPicture
from c45.player.growth.icons import NUMBERED, in_the_tree, trial
from c45.player.growth.rows import AT_FIRST, RowTable
from c45.player.growth.strip import strip
from c45.player.script import NoSuchPartError, Part, Script
from c45.player.slots import NO_SLOTS, Slots
from c45.player.trees import pane, panes
from c45.player.working import button, pieces
from c45.teach.context import NodeContext
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth import plain_source
from c45.teach.growth.pseudocode import LEAF_AFTER_SCORING, pseudocode
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.thresholds import cut_in_brief, cut_near, other_threshold
from c45.teach.growth.walk import GrowthWalk
from c45.teach.walk import Stage, Step

RECENT = 4
QUESTIONS = {  # for "Ask first", in place of the sentence that gives the answer
    Stage.ENTROPY: Phrase("Work out how mixed these rows are."),
    Stage.THRESHOLDS: Phrase("Move the cut to where you think it is best."),
    Stage.GROUPINGS: Phrase("Which values would you put together?"),
    Stage.MERGES: Phrase("Which values would you put together?"),
    Stage.SCORE: Phrase("Work out the score from the branches."),
    Stage.CHOICE: Phrase("Look at the scores above. Which test wins?"),
}


class GrowthScript(Script):
    layout = "growth"

    def __init__(
        self,
        walk: GrowthWalk,
        links: Mapping[int, tuple[str, str]] | None = None,
        *,
        offers_tests: bool = False,
        is_entering: bool = False,
    ) -> None:
        """Make the script of a walk.

        `links` are buttons for some steps: each a label, and an action for the host.
        """
        super().__init__(walk)
        self.walk = walk
        self.dataset = walk.learned.dataset
        self._links = links or {}
        self._offers_tests = offers_tests
        self._is_entering = is_entering
        self._grows_like_plain = plain_source.grows_like_plain(walk.learned.settings)
        self._strip = lru_cache(RECENT)(partial(strip, walk))
        self._cuts = lru_cache(RECENT)(self._cut_picture)

    def header(self) -> Part:
        settings = self.walk.learned.settings
        return super().header() | {
            "pseudocode": pseudocode(settings),
            "hasPython": self._grows_like_plain,
            "hasPlot": bool(self._axes),
            "hasTwoScores": bool(CRITERION_WORDS[settings.criterion].set_against),
        }

    def frame(self, number: int) -> Part:
        walk = self.walk
        step = self.walk[number]
        here = walk.context(step.node)
        view = walk.view(number)
        tried = self._tried(step)
        blocks: list[Block] = walk.blocks(step)
        frame = panes(pane(view, self.dataset, step_for=lambda node: walk.step_for(node, number)))
        if step.stage is Stage.THRESHOLDS and tried:
            # The gain's formula follows the cut, so it comes with each cut's own part.
            blocks = [block for block in blocks if not isinstance(block, Formula)]
            cuts = self._cuts(number)
            at_best = self._following(number, [cuts.search.best_cut])
            frame["cuts"] = cuts.frame() | {"atBest": at_best}
        else:
            test = here.node.test if step.stage is Stage.SPLIT else tried and tried.test
            frame["rows"] = self._rows(here, test, f"rows/{number}/-", NO_SLOTS)
            frame["line"] = tried and [tried.attribute, tried.test.threshold]
            if step.stage in QUESTIONS:
                frame["trial"] = trial(here, tried)
            elif step.stage in (Stage.SPLIT, Stage.LEAF):
                frame["docked"] = in_the_tree(here)
        if step.stage in (Stage.GROUPINGS, Stage.MERGES) and tried:
            apart = each_value(self.dataset, here.cases, step.attribute, here.settings)
            rows = RowTable(here, apart.test, at_once=AT_FIRST).html()
            frame["unanswered"] = {"trial": trial(here, apart), "rows": rows}
        if self._axes:
            plotted = plot.plotted_rows(self.dataset)
            at_node = plotted[np.isin(plotted, here.cases.rows, kind="table")]
            frame |= {"regions": plot.regions(view, self.dataset), "atNode": at_node.tolist()}
        was_scored = step.stage is Stage.LEAF and here.decision.candidates
        frame |= pieces(blocks) | {
            "stage": LEAF_AFTER_SCORING if was_scored else step.stage.value,
            "question": tr(QUESTIONS[step.stage]) if _has_a_question(here, step, tried) else None,
            "strip": [] if step.stage is Stage.FINISH else self._strip(step.node),
        }
        if self._grows_like_plain:
            frame["pythonLines"] = plain_source.lines_of(step.stage, here.node.stop)
        if self._is_entering and (offers := other_tests(here, step, is_entering=True)):
            question = heading("What does your tree do with {place}?", place=here.place)
            advice = sentence("Choose its test or its leaf. The next node follows by itself.")
            frame |= pieces([question, advice, Detail(blocks[1:])])
            frame |= {"working": offers, "question": None, "strip": []}
        elif self._offers_tests:
            frame["working"] += other_tests(here, step, is_entering=False)
        frame["working"] += button(*self._links[number]) if number in self._links else ""
        return frame

    def companions(self, number: int) -> Mapping[str, Part]:
        step = self.walk[number]
        is_small = len(self.walk.context(step.node).cases.rows) <= NUMBERED
        if step.stage is Stage.THRESHOLDS and is_small and self._tried(step):
            return self.extra("cuts", number)
        return {}

    def extra(self, kind: str, number: int, *details: str) -> Mapping[str, Part]:
        name = "/".join([kind, str(number), *details])
        step = self.walk[number]
        here = self.walk.context(step.node)
        match kind, details:
            case "plot", ():
                return {name: plot.points(self.dataset, self._axes)}
            case "python", ():
                return {name: {"lines": plain_source.LINES}}
            case "cuts", ():
                return {name: self._following(number, self._cuts(number).shown)}
            case "near", (threshold,):
                cut = cut_near(self._search(number), float(threshold))
                return {name: self._following(number, [cut])}
            case "rows", (cut, group, start):
                tried = (
                    self._tried(step) if cut == "-" else self._search(number).candidate(int(cut))
                )
                test = here.node.test if step.stage is Stage.SPLIT else tried and tried.test
                table = RowTable(here, test, f"rows/{number}/{cut}")
                return {name: {"html": table.page(int(group), int(start))}}
        raise NoSuchPartError(name)

    def _rows(self, here: NodeContext, test: Test | None, name: str, slots: Slots) -> str:
        return RowTable(here, test, name, slots=slots).html()

    def _tried(self, step: Step) -> Candidate | None:
        """The test whose branches the rows sort into at this step."""
        if step.attribute < 0:
            return None
        candidate = self.walk.context(step.node).decision.candidates[step.attribute]
        return candidate if can_be_scored(candidate) else None

    def _following(self, number: int, cuts: list[int]) -> Part:
        """All that follows the cut as it moves, for these places of it."""
        picture = self._cuts(number)
        here = picture.here
        search = picture.search
        slots = Slots(len(cuts))
        tests = list(map(search.test, cuts))
        tables = search.branch_counts(np.array(cuts))
        trials = [
            trial(here, Candidate(test, table, search.unknown_weight), slots)
            for test, table in zip(tests, tables, strict=True)
        ]
        rows = [
            self._rows(here, test, f"rows/{number}/{cut}", slots)
            for test, cut in zip(tests, cuts, strict=True)
        ]
        formulas = CutFormulas(here, search, cuts, slots)
        return {
            "stops": list(map(picture.stop, cuts)),
            "attribute": search.attribute,
            "trial": slots.of(trials),
            "rows": slots.of(rows),
            "formula": formulas.html(cut_in_brief),
            "whatIf": formulas.html(other_threshold),
            "fillings": slots.fillings,
        }

    def _search(self, number: int) -> ThresholdSearch:
        return self._cuts(number).search

    def _cut_picture(self, number: int) -> CutPicture:
        step = self.walk[number]
        if step.stage is not Stage.THRESHOLDS or not self._tried(step):
            raise NoSuchPartError(f"Step {number} has no cuts")
        here: NodeContext = self.walk.context(step.node)
        return CutPicture(here, here.thresholds(step.attribute))

    @cached_property
    def _axes(self) -> list[int]:
        return plot.axes_of(self.dataset, self.walk.tree)


def _has_a_question(here: NodeContext, step: Step, tried: Candidate | None) -> bool:
    """Whether Ask first has a question here.

    It has none if there is nothing to choose from, or if the student has chosen already.
    """
    if step.stage not in QUESTIONS:
        return False
    if step.attribute < 0:
        return not (step.stage is Stage.CHOICE and here.decision.overruled)
    if tried and step.stage is Stage.GROUPINGS:
        return len(here.groupings(step.attribute).allowed) > 1
    return tried is not None
