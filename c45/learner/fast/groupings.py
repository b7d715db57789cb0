"""`growth/groupings.py` for many nodes at once: all those that have the same number of values."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from c45.learner.data import Flags, Floats
from c45.learner.growth.groupings import FEW_VALUES, every_side
from c45.learner.settings import Settings


class Sides(NamedTuple):
    """The groupings to try, in the plain search's order."""

    counts: Floats  # class by node by grouping: the cases on one side
    values: Callable[[int, int], Flags]  # of a node and a grouping: which are on that side
    are_all: bool = True  # else the plain search tries more, should one of these be too small


def sides_of(counts: Floats, settings: Settings) -> Sides | None:
    """The first side of each grouping to try.

    `counts` is class by node by value. None leaves these nodes to the plain search.
    """
    classes, _, values = counts.shape
    if settings.branches == "merged_groups":
        return None
    if settings.branches == "one_against_rest":
        alone = counts[:, :, :1] if values == 2 else counts
        return Sides(alone, lambda _, grouping: np.arange(values) == grouping)
    if classes == 2:
        order = (counts[0] / counts.sum(axis=0)).round(12).argsort(kind="stable")
        ranks = order.argsort()
        in_order = np.take_along_axis(counts, order[None], axis=2).cumsum(axis=2)[:, :, :-1]
        are_all = not 2 < values <= FEW_VALUES
        return Sides(in_order, lambda node, grouping: ranks[node] <= grouping, are_all)
    if values > FEW_VALUES:
        return None
    sides = every_side(values)
    return Sides(counts @ sides.T, lambda _, grouping: sides[grouping])
