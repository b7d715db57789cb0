"""One attribute's best test: a branch for each value, or the best threshold on a number."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from c45.learner.criteria import CRITERIA, Figures, information_gain, split_information
from c45.learner.data import Attribute, Cases, Dataset, Floats, Ints, Numbers, in_blocks
from c45.learner.decision import Candidate, Cut, Refusal
from c45.learner.settings import Settings
from c45.learner.tree import Test, ThresholdTest, ValueTest

SIDE_SHARE = 0.1
MAX_SIDE_MINIMUM = 25  # so that a large table can still split off a small group


def candidates_at(dataset: Dataset, cases: Cases, settings: Settings) -> tuple[Candidate, ...]:
    return tuple(
        kind_of_split(attribute, settings).search(dataset, cases, position, settings)
        for position, attribute in enumerate(dataset.attributes)
    )


def each_value(dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> Candidate:
    """The test with one branch for each value. Two of the branches must have enough cases."""
    test = each_value_test(dataset, attribute, settings)
    branches = test.branches_taken(dataset.cells, cases.rows)
    table, unknown = dataset.count_by(cases, branches, test.branch_count)
    sizes = table.sum(axis=1)[table.any(axis=1)]
    candidate = measured(test, table, float(unknown.sum()), settings)
    if len(sizes) < 2:
        return candidate._replace(refusal=Refusal.ONE_BRANCH)
    if settings.arithmetic.exceeds(settings.min_cases, np.sort(sizes)[-2]):
        return candidate._replace(refusal=Refusal.TOO_FEW_CASES)
    return candidate


def best_threshold(dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> Candidate:
    """The best test of the form "attribute ≤ threshold"."""
    search = ThresholdSearch(dataset, cases, attribute, settings)
    if search.cuts.size:
        return search.candidate(search.best_cut)
    reason = Refusal.TOO_FEW_CASES if search.gaps.size else Refusal.ONE_BRANCH
    no_test, no_table = ValueTest(attribute, ()), np.zeros((0, len(dataset.classes)))
    return Candidate(no_test, no_table, search.unknown, refusal=reason)


class ThresholdSearch:
    """Put a node's values in order, and try a cut between each value and the next.

    Cut `i` has `values[i]` and all smaller values on its left, and the larger ones on its right.
    """

    def __init__(self, dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> None:
        self.dataset, self.attribute, self.settings = dataset, attribute, settings
        self.weight, arithmetic = cases.weight, settings.arithmetic

        numbers = arithmetic.stored(dataset.cells.numbers[cases.rows, attribute])
        self.values, counts, missing = dataset.count_by_number(cases, numbers)
        self.left = counts.cumsum(axis=0)  # running totals give each cut's left side at once
        self.known = self.left[-1:].sum(axis=0)
        # The cases with no value get a third branch, or else they are shared out as unknown.
        has_own = settings.has_unknown_branch(dataset.attributes[attribute])
        self.third_branch = [missing] if has_own else []
        self.unknown = 0.0 if has_own else float(missing.sum())

        self.gaps = np.flatnonzero(arithmetic.can_cut_between(self.values[:-1], self.values[1:]))
        self.least = side_minimum(self.known.sum(), len(dataset.classes), settings)
        on_the_left = self.left.sum(axis=1)[self.gaps]
        smaller_side = np.minimum(on_the_left, self.known.sum() - on_the_left)
        self.cuts = self.gaps[~arithmetic.exceeds(self.least, smaller_side)]

    @cached_property
    def best_cut(self) -> int:
        """The cut with the highest score. The lowest cut wins a tie."""
        return int(self.cuts[self.settings.arithmetic.first_best(self.scores.tolist())])

    @cached_property
    def scores(self) -> Floats:
        """Each cut's score. C4.5 scores cuts by gain, though it compares attributes by ratio."""
        impurity = CRITERIA[self.settings.criterion].impurity
        gain = in_blocks(
            lambda c: information_gain(self.table(c), self.unknown, impurity), self.cuts
        )
        split_info = in_blocks(lambda c: split_information(self.table(c), self.unknown), self.cuts)
        return np.asarray(CRITERIA[self.settings.threshold_by].score(Figures(gain, split_info)))

    def table(self, cut: int | Ints) -> Floats:
        branches = [self.left[cut], self.known - self.left[cut], *self.third_branch]
        return np.stack(np.broadcast_arrays(*branches), axis=-2)

    def candidate(self, position: int) -> Candidate:
        cut = Cut(self.values.item(position), self.values.item(position + 1), len(self.cuts))
        test = threshold_test(self.dataset, self.attribute, cut, self.settings)
        found = measured(test, self.table(position), self.unknown, self.settings)._replace(cut=cut)
        if self.settings.threshold_penalty:
            # The best of many cuts looks good partly by luck: charge for the bits that name it.
            found = found._replace(penalty=math.log2(cut.tried) / self.weight)
            if not self.settings.arithmetic.exceeds(found.gain, 0.0):
                return found._replace(refusal=Refusal.PENALTY)
        return found


def side_minimum(known_weight: Numbers, class_count: int, settings: Settings) -> Floats:
    """The least weight that a cut must leave on each side."""
    share = SIDE_SHARE * known_weight / class_count if settings.side_minimum else 0 * known_weight
    least = settings.min_cases
    return np.where(share <= least, least, np.minimum(share, MAX_SIDE_MINIMUM))


def threshold_test(dataset: Dataset, attribute: int, cut: Cut, settings: Settings) -> Test:
    """Where in the gap the threshold is written. The node's cases split alike in any case."""
    arithmetic = settings.arithmetic
    match settings.threshold_at:
        case "value":  # the node's own value, just below the cut
            threshold = arithmetic.largest_value_up_to(cut.below, dataset, attribute)
        case "training_value":  # Quinlan's program: a value of the whole table
            middle = arithmetic.midpoint(cut.below, cut.above)
            threshold = arithmetic.largest_value_up_to(middle, dataset, attribute)
        case "midpoint":
            threshold = arithmetic.written_midpoint(cut.below, cut.above, dataset, attribute)
    has_own = settings.has_unknown_branch(dataset.attributes[attribute])
    return ThresholdTest(attribute, threshold, arithmetic.bound(threshold), has_own)


def each_value_test(dataset: Dataset, attribute: int, settings: Settings) -> Test:
    column = dataset.attributes[attribute]
    return ValueTest(attribute, range(column.value_count), settings.has_unknown_branch(column))


def measured(test: Test, table: Floats, unknown: float, settings: Settings) -> Candidate:
    gain = information_gain(table, unknown, CRITERIA[settings.criterion].impurity)
    split_info = split_information(table, unknown)
    return Candidate(test, table, float(unknown), float(gain), float(split_info))


class SplitKind(NamedTuple):
    """A kind of test, with the search for the best test of that kind."""

    search: Callable[[Dataset, Cases, int, Settings], Candidate]
    favours_many_values: bool = False


EACH_VALUE = SplitKind(each_value, favours_many_values=True)
THRESHOLD = SplitKind(best_threshold)


def kind_of_split(attribute: Attribute, settings: Settings) -> SplitKind:
    return THRESHOLD if attribute.numeric and settings.thresholds else EACH_VALUE
