"""The walk through a tree's growth. A step is only an address; its blocks are made on demand."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from c45.document.blocks import Block
from c45.learner.learn import Learned
from c45.learner.splits import is_cut
from c45.learner.tree import Node, Stop
from c45.teach.context import NodeContext, open_attributes
from c45.teach.growth.choice import choice_step
from c45.teach.growth.entropy import entropy_step
from c45.teach.growth.outcome import collapse_step, finish_step, leaf_step, split_step
from c45.teach.growth.scoring import score_step
from c45.teach.growth.thresholds import threshold_step

CONTEXTS_KEPT = 8


class Stage(Enum):
    ENTROPY = auto()
    THRESHOLDS = auto()
    SCORE = auto()
    CHOICE = auto()
    SPLIT = auto()
    LEAF = auto()
    COLLAPSE = auto()
    FINISH = auto()


class Step(NamedTuple):
    node: int
    stage: Stage
    attribute: int = -1


class Walk:
    """The steps in order, numbered from 0."""

    def __init__(self, learned: Learned) -> None:
        self.learned, self.tree = learned, learned.grown
        context_at = partial(NodeContext, learned.dataset, learned.settings, self.tree)
        self.context = lru_cache(CONTEXTS_KEPT)(context_at)
        self._collapses = {collapse.node: collapse for collapse in learned.collapses}
        self._afterwards: dict[int, list[Step]] = defaultdict(list)
        for node in self._collapses:  # a split is judged once its last leaf is done
            self._afterwards[self.tree.subtree(node)[-1]].append(Step(node, Stage.COLLAPSE))
        self._afterwards[len(self.tree) - 1].append(Step(0, Stage.FINISH))
        *self.starts, self._length = accumulate(self._step_counts(), initial=0)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, number: int) -> Step:
        node = self.latest_node(number)
        return self.steps_at(node)[number - self.starts[node]]

    def latest_node(self, number: int) -> int:
        return bisect_right(self.starts, number) - 1

    def number(self, step: Step) -> int:
        node = step.node
        if step.stage in (Stage.COLLAPSE, Stage.FINISH):
            node = self.tree.subtree(node)[-1]
        return self.starts[node] + self.steps_at(node).index(step)

    def steps_at(self, index: int) -> list[Step]:
        dataset, node = self.learned.dataset, self.tree.nodes[index]
        steps = [Step(index, Stage.ENTROPY)] if _is_mixed(node) else []
        if _was_scored(node) and (attributes := open_attributes(dataset, self.tree, index)):
            for attribute in attributes:
                if is_cut(dataset, attribute, self.learned.settings):
                    steps.append(Step(index, Stage.THRESHOLDS, attribute))
                steps.append(Step(index, Stage.SCORE, attribute))
            steps.append(Step(index, Stage.CHOICE))
        steps.append(Step(index, Stage.SPLIT if node.test else Stage.LEAF))
        return steps + self._afterwards.get(index, [])

    def blocks(self, step: Step) -> list[Block]:
        here = self.context(step.node)
        match step.stage:
            case Stage.ENTROPY:
                return list(entropy_step(here))
            case Stage.THRESHOLDS:
                return list(threshold_step(here, step.attribute))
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

    def decided(self, number: int) -> int:
        """How many nodes are known to be a test or a leaf, as of this step."""
        is_settled = self[number].stage in (Stage.SPLIT, Stage.LEAF, Stage.COLLAPSE, Stage.FINISH)
        return self.latest_node(number) + is_settled

    def is_collapsed(self, node: int, number: int) -> bool:
        """A collapse shows from the step after it, so that its own step can show the subtree."""
        return node in self._collapses and self.number(Step(node, Stage.COLLAPSE)) < number

    def _step_counts(self) -> Iterator[int]:
        """`len(self.steps_at(node))` for every node, without making millions of steps."""
        dataset, settings = self.learned.dataset, self.learned.settings
        attributes = range(len(dataset.attributes))
        scoring = [sum(1 + is_cut(dataset, each, settings) for each in attributes)] * len(self.tree)
        for index, node in enumerate(self.tree.nodes):
            for child in node.children:
                scoring[child] = scoring[index] - bool(node.test and node.test.threshold is None)
            scores = scoring[index] + 1 if _was_scored(node) and scoring[index] else 0
            yield _is_mixed(node) + scores + 1 + len(self._afterwards.get(index, ()))


def _is_mixed(node: Node) -> bool:
    return node.stop not in (Stop.EMPTY, Stop.PURE)


def _was_scored(node: Node) -> bool:
    return node.stop in (None, Stop.NO_TEST, Stop.NO_AVERAGE, Stop.NO_GAIN)
