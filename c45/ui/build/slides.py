"""The Build page's steps, typeset once for all the students who are on the same table."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from c45.teach.growth.walk import GrowthWalk
from c45.teach.rows import rows_at
from c45.teach.walk import Stage
from c45.ui.blocks import Element, typeset
from c45.ui.state import results
from c45.ui.tree_view import Picture

SLIDES_KEPT = 48
QUESTION_AND_ANSWER = 2  # every step opens with these two blocks


class Slide(NamedTuple):
    opening: list[Element]  # set apart only where the threshold picker goes below it
    working: list[Element]
    rows: list[Element]
    picture: Picture


def slides_of(walk: GrowthWalk) -> Callable[[int], Slide]:
    key = ("slides", walk.learned.settings)
    return results.remember(key, "", lambda _: lru_cache(SLIDES_KEPT)(partial(_slide, walk)))


def _slide(walk: GrowthWalk, number: int) -> Slide:
    step, dataset = walk[number], walk.learned.dataset
    blocks = walk.blocks(step)
    apart = QUESTION_AND_ANSWER if step.stage is Stage.THRESHOLDS else 0
    view = walk.view(number)
    picture = Picture(view.tree, dataset, view.focus, view.decided, view.is_collapsed, step=number)
    rows = rows_at(dataset, walk.context(step.node).cases, step.attribute)
    return Slide(typeset(blocks[:apart]), typeset(blocks[apart:]), typeset(rows), picture)
