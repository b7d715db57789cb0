"""Two-way tests on a category: which of its values should go left, and which right?"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import UNSEEN, Attribute, Cases, Dataset, Flags, Floats, Ints, in_blocks
from c45.learner.growth.criteria import CRITERIA, TINY, information_gain
from c45.learner.growth.filling import NodeColumn
from c45.learner.settings import Settings
from c45.learner.tree import ValueTest

FEW_VALUES = 6  # up to here every grouping is tried, as by hand, even where fewer would do
MAX_MIXES = 16  # that is 32,767 groupings


class Groupings(NamedTuple):
    """The groupings to try, in order. Each is told by one of its two sides."""

    counts: Floats  # grouping by class: the cases on that side
    side: Callable[[int], Flags]  # which of the values it has
    place: Callable[[int], int] = lambda grouping: grouping  # the earlier place wins a tie


def one_against_rest(counts: Floats) -> Groupings:
    """The groupings that set one value against the rest.

    `counts` is value by class. Two values can be parted in only one way.
    """
    alone = counts[:1] if len(counts) == 2 else counts
    return Groupings(alone, lambda at: np.arange(len(counts)) == at)


def two_groups(counts: Floats) -> Groupings:
    values, classes = counts.shape
    if values > FEW_VALUES:
        return _in_order(counts) if classes == 2 else _by_mix(counts)
    sides = every_side(values)
    if classes == 2:  # the same first, so that a tie goes the same way however many there are
        first = list(map(_in_order(counts).side, range(values - 1)))
        others = (s for s in sides if not any((s == f).all() or (s != f).all() for f in first))
        sides = np.array([*first, *others])
    return Groupings(sides @ counts, sides.__getitem__)


def _in_order(counts: Floats) -> Groupings:
    """The groupings that cut the values in their order.

    With two classes, the best grouping is a cut in the values' order by share of the first.
    """
    order = (counts[:, 0] / counts.sum(axis=1)).round(12).argsort(kind="stable")
    return Groupings(counts[order].cumsum(axis=0)[:-1], lambda at: order.argsort() <= at)


def _by_mix(counts: Floats) -> Groupings:
    """The groupings that keep values of the same mix together.

    Values with the same mix of classes are never best apart, so they move as one.
    """
    shares = (counts / (counts.sum(axis=1, keepdims=True) + TINY)).round(12)
    mixes, mix_of = np.unique(shares, axis=0, return_inverse=True)
    if len(mixes) > MAX_MIXES:
        raise TooManyMixesError(len(mixes))
    if len(mixes) == 1:  # no grouping gains anything, so any one will do
        return Groupings(counts[:1], lambda _: np.arange(len(counts)) == 0)
    sides = every_side(len(mixes))
    totals = np.zeros(mixes.shape)
    np.add.at(totals, mix_of, counts)

    def place(grouping: int) -> int:
        """Where `every_side` of the values themselves would have it."""
        side = sides[grouping][mix_of]
        bits = np.logical_xor.accumulate((side ^ side[-1])[::-1])
        return int.from_bytes(np.packbits(bits).tobytes())

    return Groupings(sides @ totals, lambda grouping: sides[grouping][mix_of], place)


def every_side(values: int) -> Flags:
    """Each way to part them, in an order that moves one value at a time: a Gray code."""
    steps = np.arange(1, 2 ** (values - 1))
    sides: Flags = ((steps ^ steps >> 1)[:, None] >> np.arange(values) & 1).astype(bool)
    return sides


class TooManyMixesError(Exception):
    pass


GROUPINGS = {"two_groups": two_groups, "one_against_rest": one_against_rest}


class GroupingSearch:
    """Try the groupings of the values that occur at a node."""

    def __init__(self, dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> None:
        self.attribute = attribute
        self.settings = settings
        self.column = dataset.attributes[attribute]
        self._at_node = NodeColumn(dataset, cases, attribute, settings)
        codes = self._at_node.codes
        by_value, unknown_counts = dataset.count_by(cases, codes, self.column.value_count)
        self.values = np.flatnonzero(by_value.any(axis=1))
        self.counts = by_value[self.values]
        self.third_branch = [unknown_counts] if settings.has_unknown_branch(self.column) else []
        self.unknown_weight = 0.0 if self.third_branch else float(unknown_counts.sum())

    @cached_property
    def groupings(self) -> Groupings:
        try:
            return GROUPINGS[self.settings.branches](self.counts)
        except TooManyMixesError as error:
            raise C45Error(
                tr(
                    "The values of {attribute} have {mixes} different mixes of the classes, "
                    "and every grouping can be tried for at most {most}. "
                    "Set one value against the rest instead, merge some values, "
                    "or leave the column out.",
                    attribute=self.column.name,
                    mixes=str(error),
                    most=MAX_MIXES,
                )
            ) from None

    @cached_property
    def allowed(self) -> Ints:
        """The groupings that leave enough cases on both sides."""
        if len(self.values) < 2:
            return np.arange(0)
        side = self.groupings.counts.sum(axis=1)
        smaller = np.minimum(side, self.counts.sum() - side)
        return np.flatnonzero(self.settings.arithmetic.at_least(smaller, self.settings.min_cases))

    @cached_property
    def gains(self) -> Floats:
        def gains_of(groupings: Ints) -> Floats:
            impurity = CRITERIA[self.settings.criterion].impurity
            return information_gain(
                self._table(self.groupings.counts[groupings]), self.unknown_weight, impurity
            )

        return in_blocks(gains_of, self.allowed)

    @cached_property
    def best(self) -> int:
        tied = self.allowed[self.settings.arithmetic.all_best(self.gains.tolist())]
        return int(min(tied.tolist(), key=self.groupings.place))

    def test_and_table(self, side: Flags) -> tuple[ValueTest, Floats]:
        """A grouping's test and its counts. The earliest value's group is the first branch."""
        is_first = side == side[0]
        table = self._table(self.counts[is_first].sum(axis=0))
        table[1] = self.counts[~is_first].sum(axis=0)  # exactly, where subtracting leaves noise
        sizes = table[:2].sum(axis=1).tolist()
        test = two_way_test(
            self.column, self.attribute, self.values, is_first, sizes, self.settings
        )
        return self._at_node.with_gap_branches(test), table

    def _table(self, side: Floats) -> Floats:
        other = np.maximum(self.counts.sum(axis=0) - side, 0.0)
        return np.stack(np.broadcast_arrays(side, other, *self.third_branch), axis=-2)


def two_way_test(
    column: Attribute,
    attribute: int,
    values: Ints,
    is_first: Flags,
    sizes: Sequence[float],
    settings: Settings,
) -> ValueTest:
    """A value that is not among these follows the larger branch."""
    branch_of = np.full(column.value_count, UNSEEN)
    branch_of[values] = ~is_first
    larger, *tied = settings.arithmetic.all_best(sizes)
    others = UNSEEN if tied else larger
    has_unknown_branch = settings.has_unknown_branch(column)
    return ValueTest(attribute, tuple(branch_of.tolist()), has_unknown_branch, others)
