"""The working in full: every step, as Build and Prune show it."""

from collections.abc import Iterator
from dataclasses import dataclass

from c45.document.blocks import Block
from c45.document.pictures import Illustration
from c45.learner.growth.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.walk import GrowthWalk
from c45.teach.pruning.walk import PruningWalk
from c45.teach.walk import Stage

AFTERWARDS = (Stage.COLLAPSE, Stage.FINISH)  # these steps look back on a whole subtree


@dataclass(frozen=True)
class RowsAt(Illustration):
    """A node's rows as icons, sorted into the branches of the test that is tried."""

    here: NodeContext
    tried: Candidate | None


def node(walk: GrowthWalk, index: int, *, looks_back: bool = True) -> Iterator[Block]:
    for step in walk.steps_at(index):
        if step.stage in AFTERWARDS and not looks_back:
            continue
        blocks = walk.blocks(step)
        if step.stage is Stage.SCORE:
            here = walk.context(step.node)
            tried = here.decision.candidates[step.attribute]
            if can_be_scored(tried):
                blocks.insert(2, RowsAt(here, tried))
        yield from blocks


def verdict(walk: PruningWalk, turn: int) -> Iterator[Block]:
    end = walk.starts[turn + 1] if turn + 1 < len(walk.starts) else len(walk) - 1
    for number in range(walk.starts[turn], end):
        yield from walk.blocks(walk[number])
