"""The steps of growth, in order."""

from bisect import bisect_right
from collections import defaultdict
from functools import lru_cache, partial
from itertools import accumulate

from c45.document.blocks import Block
from c45.learner.growth.splits import GROUPING, MERGING, THRESHOLD, kind_of_split
from c45.learner.learn import Learned
from c45.learner.tree import Stop
from c45.teach.context import NodeContext, open_attributes
from c45.teach.growth.choice import choice_step
from c45.teach.growth.entropy import entropy_step
from c45.teach.growth.groupings import grouping_step
from c45.teach.growth.merging import merging_step
from c45.teach.growth.outcome import collapse_step, finish_step, leaf_step, split_step
from c45.teach.growth.scoring import score_step
from c45.teach.growth.thresholds import threshold_step
from c45.teach.walk import Stage, Step, TreeView, Walk

CONTEXTS_KEPT = 8
# The searches that have a step of their own.
SEARCH_STAGES = {THRESHOLD: Stage.THRESHOLDS, GROUPING: Stage.GROUPINGS, MERGING: Stage.MERGES}
SCORED = (None, Stop.NO_TEST, Stop.NO_AVERAGE, Stop.NO_GAIN)  # any other stop comes before scoring


class GrowthWalk(Walk):
    def __init__(self, learned: Learned) -> None:
        super().__init__(learned, learned.grown)
        context_at = partial(NodeContext, learned.dataset, learned.settings, self.tree)
        self.context = lru_cache(CONTEXTS_KEPT)(context_at)
        self._recent_steps = lru_cache(CONTEXTS_KEPT)(self.steps_at)
        kinds = (kind_of_split(each, learned.settings) for each in learned.dataset.attributes)
        self._search_stages = list(map(SEARCH_STAGES.get, kinds))
        for position, count in enumerate(learned.dataset.value_counts):
            if count <= 2 and self._search_stages[position] is Stage.GROUPINGS:
                self._search_stages[position] = None  # there is only one grouping
        self._collapses = {collapse.node: collapse for collapse in learned.collapses}
        self._afterwards: dict[int, list[Step]] = defaultdict(list)
        for node in self._collapses:  # a split is judged once its last leaf is done
            self._afterwards[self.tree.subtree(node)[-1]].append(Step(node, Stage.COLLAPSE))
        self._afterwards[len(self.tree) - 1].append(Step(0, Stage.FINISH))
        counts = (len(self.steps_at(node)) for node in range(len(self.tree)))
        *self.starts, self._length = accumulate(counts, initial=0)

    def steps_at(self, index: int) -> list[Step]:
        """The order of the steps: everything that happens while the walk is at one node."""
        node = self.tree.nodes[index]
        steps = []
        if node.weight and node.stop is not Stop.PURE:
            steps.append(Step(index, Stage.ENTROPY))
        if node.stop in SCORED and (
            tried := open_attributes(self.learned.dataset, self.tree, index)
        ):
            for attribute in tried:
                if search := self._search_stages[attribute]:
                    steps.append(Step(index, search, attribute))
                steps.append(Step(index, Stage.SCORE, attribute))
            steps.append(Step(index, Stage.CHOICE))
        steps.append(Step(index, Stage.SPLIT if node.test else Stage.LEAF))
        return steps + self._afterwards.get(index, [])

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, number: int) -> Step:
        node = self._latest_node(number)
        return self._recent_steps(node)[number - self.starts[node]]

    def numbers_at(self, node: int) -> dict[Step, int]:
        return {
            step: number
            for visit in (node, self.tree.subtree(node)[-1])
            for number, step in enumerate(self.steps_at(visit), self.starts[visit])
            if step.node == node
        }

    def blocks(self, step: Step) -> list[Block]:
        here = self.context(step.node)
        match step.stage:
            case Stage.ENTROPY:
                return list(entropy_step(here))
            case Stage.THRESHOLDS:
                return list(threshold_step(here, step.attribute))
            case Stage.GROUPINGS:
                return list(grouping_step(here, step.attribute))
            case Stage.MERGES:
                return list(merging_step(here, step.attribute))
            case Stage.SCORE:
                return list(score_step(here, step.attribute))
            case Stage.CHOICE:
                return list(choice_step(here))
            case Stage.SPLIT | Stage.LEAF:
                winner = here.decision.winner
                return list(split_step(here, winner) if winner else leaf_step(here))
            case Stage.COLLAPSE:
                return list(collapse_step(here, self._collapses[step.node]))
            case Stage.FINISH:
                return list(finish_step(self.learned))

        raise ValueError(f"Growth has no stage {step.stage}")

    def view(self, number: int) -> TreeView:
        step = self[number]
        if step.stage is Stage.FINISH:
            return TreeView(self.learned.unpruned, None)
        is_settled = step.stage in (Stage.SPLIT, Stage.LEAF, Stage.COLLAPSE)
        decided = self._latest_node(number) + (1 if is_settled else 0)

        def is_collapsed(node: int) -> bool:
            """Whether a node shows as collapsed.

            A collapse shows from the step after it, so its own step can show the subtree.
            """
            return node in self._collapses and self.number(Step(node, Stage.COLLAPSE)) < number

        return TreeView(self.tree, step.node, decided, is_collapsed)

    def step_for(self, node: int, number: int) -> int:
        if number == len(self) - 1:  # the finished tree is numbered without its collapsed parts
            node = self.tree.find(self.learned.unpruned.path(node))
        return self.starts[node]

    def _latest_node(self, number: int) -> int:
        return bisect_right(self.starts, number) - 1
