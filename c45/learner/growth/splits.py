"""One attribute's best test: a branch for each value, or the best threshold on a number."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from c45.learner.data import Attribute, Cases, Dataset, Flags, Floats, Ints, Numbers, in_blocks
from c45.learner.growth.criteria import CRITERIA, Figures, information_gain, split_information
from c45.learner.growth.decision import Candidate, Gap, Refusal, make_candidate
from c45.learner.growth.filling import NodeColumn, training_branches
from c45.learner.growth.groupings import GroupingSearch
from c45.learner.growth.merging import merged_groups
from c45.learner.settings import Settings
from c45.learner.tree import Test, ThresholdTest, ValueTest

MANY_VALUES = 0.3  # as a share of the table's rows
SIDE_SHARE = 0.1  # of an average class: what Release 8 and J48 want on each side of a cut
MAX_SIDE_MINIMUM = 25  # so that a large table can still split off a small group


def candidates_at(dataset: Dataset, cases: Cases, settings: Settings) -> tuple[Candidate, ...]:
    """Each attribute's best test: by `each_value` for a category, `best_threshold` for a number."""
    return tuple(
        kind_of_split(attribute, settings).search(dataset, cases, position, settings)
        for position, attribute in enumerate(dataset.attributes)
    )


def each_value(dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> Candidate:
    """The test with one branch for each value. Two of the branches must have enough cases."""
    column = NodeColumn(dataset, cases, attribute, settings)
    test = column.with_gap_branches(each_value_test(dataset, attribute, settings))
    branches = training_branches(test, dataset, cases.rows)
    table, unknown_counts = dataset.count_by(cases, branches, test.branch_count)
    candidate = make_candidate(test, table, float(unknown_counts.sum()), settings)
    sizes = np.sort(table.sum(axis=1)[table.any(axis=1)])
    if len(sizes) < 2:
        return candidate._replace(refusal=Refusal.ONE_BRANCH)
    if not settings.arithmetic.at_least(sizes[-2], settings.min_cases):
        return candidate._replace(refusal=Refusal.TOO_FEW_CASES)
    return candidate


def best_grouping(dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> Candidate:
    """The best test that sends some of the values one way, and the others the other way."""
    search = GroupingSearch(dataset, cases, attribute, settings)
    if search.allowed.size:
        return grouped_candidate(search, search.groupings.side(search.best))
    reason = Refusal.TOO_FEW_CASES if len(search.values) > 1 else Refusal.ONE_BRANCH
    return Candidate.with_no_test(attribute, len(dataset.classes), search.unknown_weight, reason)


def grouped_candidate(search: GroupingSearch, side: Flags) -> Candidate:
    return make_candidate(*search.test_and_table(side), search.unknown_weight, search.settings)


def best_threshold(dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> Candidate:
    """The best test of the form "attribute ≤ threshold"."""
    search = ThresholdSearch(dataset, cases, attribute, settings)
    if search.cuts.size:
        return search.candidate(search.best_cut)
    reason = Refusal.TOO_FEW_CASES if search.possible_cuts.size else Refusal.ONE_BRANCH
    return Candidate.with_no_test(attribute, len(dataset.classes), search.unknown_weight, reason)


class ThresholdSearch:
    """Put a node's values in order, and try a cut between each value and the next.

    Cut `i` has `values[i]` and all smaller values on its left, and the larger ones on its right.
    """

    def __init__(self, dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> None:
        self.dataset = dataset
        self.attribute = attribute
        self.settings = settings
        self.weight = cases.weight
        arithmetic = settings.arithmetic

        self.column = NodeColumn(dataset, cases, attribute, settings)
        numbers = arithmetic.stored(self.column.numbers)
        values, counts, unknown_counts = dataset.count_by_number(cases, numbers)
        self.values = values
        self.left_counts = counts.cumsum(axis=0)  # running totals
        self.known_counts = self.left_counts[-1] if values.size else counts.sum(axis=0)
        # The cases with no value are shared out. Only ID3 gives them a third branch instead.
        has_unknown_branch = settings.has_unknown_branch(dataset.attributes[attribute])
        self.third_branch = [unknown_counts] if has_unknown_branch else []
        self.unknown_weight = 0.0 if has_unknown_branch else float(unknown_counts.sum())

        # The cuts to try are those that leave enough cases on both sides.
        self.possible_cuts = np.flatnonzero(arithmetic.can_cut_between(values[:-1], values[1:]))
        self.least = least_on_a_side(self.known_counts.sum(), len(dataset.classes), settings)
        left = self.left_counts.sum(axis=1)[self.possible_cuts]
        smaller_side = np.minimum(left, self.known_counts.sum() - left)
        self.cuts = self.possible_cuts[arithmetic.at_least(smaller_side, self.least)]

    @cached_property
    def best_cut(self) -> int:
        """The cut with the highest score. The smallest threshold wins a tie."""
        return int(self.cuts[self.settings.arithmetic.first_best(self.scores.tolist())])

    @cached_property
    def scores(self) -> Floats:
        return in_blocks(self.scores_of, self.cuts)

    def scores_of(self, cuts: Ints) -> Numbers:
        """Each cut's information gain: C4.5 uses the ratio only to compare the attributes."""
        tables = self.branch_counts(cuts)
        impurity = CRITERIA[self.settings.criterion].impurity
        gain = information_gain(tables, self.unknown_weight, impurity)
        split_info = split_information(tables, self.unknown_weight)
        return CRITERIA[self.settings.cut_criterion].score(Figures(gain, split_info))

    def branch_counts(self, cut: int | Ints) -> Floats:
        """A cut's branch-by-class table; or, for many cuts, a stack of them."""
        left = self.left_counts[cut]
        branches = np.broadcast_arrays(left, self.known_counts - left, *self.third_branch)
        return np.stack(branches, axis=-2)

    def gap(self, cut: int) -> Gap:
        return Gap(self.values.item(cut), self.values.item(cut + 1), len(self.cuts))

    def test(self, cut: int) -> Test:
        test = threshold_test(self.dataset, self.attribute, self.gap(cut), self.settings)
        return self.column.with_gap_branches(test)

    def candidate(self, cut: int) -> Candidate:
        gap = self.gap(cut)
        table = self.branch_counts(cut)
        found = make_candidate(self.test(cut), table, self.unknown_weight, self.settings)
        found = found._replace(gap=gap)
        if self.settings.threshold_penalty:
            # The best of many cuts looks good partly by luck: charge for the bits that name it.
            found = found._replace(penalty=math.log2(gap.tried) / self.weight)
            if not self.settings.arithmetic.exceeds(found.gain, 0.0):
                return found._replace(refusal=Refusal.PENALTY)
        return found


def least_on_a_side(known_weight: Numbers, class_count: int, settings: Settings) -> Floats:
    """The fewest cases on each side of a cut.

    It is `min_cases`, or more under the side-minimum rule.
    """
    share = (SIDE_SHARE if settings.side_minimum else 0.0) * known_weight / class_count
    least = settings.min_cases
    return np.where(share <= least, least, np.minimum(share, MAX_SIDE_MINIMUM))


def threshold_test(dataset: Dataset, attribute: int, gap: Gap, settings: Settings) -> Test:
    """Where in the gap the threshold is written. Every choice splits this node the same way."""
    arithmetic = settings.arithmetic
    match settings.threshold_at:
        case "value":  # the c45 preset: just `gap.below`, with any rounding undone
            threshold = arithmetic.largest_value_up_to(gap.below, dataset, attribute)
        case "training_value":  # Release 8 and J48: a value of the whole table, near the middle
            middle = arithmetic.midpoint(gap.below, gap.above)
            threshold = arithmetic.largest_value_up_to(middle, dataset, attribute)
        case "midpoint":
            threshold = arithmetic.written_midpoint(gap.below, gap.above, dataset, attribute)
    has_unknown_branch = settings.has_unknown_branch(dataset.attributes[attribute])
    return ThresholdTest(attribute, threshold, arithmetic.bound(threshold), has_unknown_branch)


def each_value_test(dataset: Dataset, attribute: int, settings: Settings) -> Test:
    column = dataset.attributes[attribute]
    return ValueTest(attribute, range(column.value_count), settings.has_unknown_branch(column))


class SplitKind(NamedTuple):
    """A kind of test, with the search for the best test of that kind."""

    search: Callable[[Dataset, Cases, int, Settings], Candidate]
    favours_many_values: bool = False


EACH_VALUE = SplitKind(each_value, favours_many_values=True)
GROUPING = SplitKind(best_grouping)
MERGING = SplitKind(merged_groups)
THRESHOLD = SplitKind(best_threshold)


def kind_of_split(attribute: Attribute, settings: Settings) -> SplitKind:
    if attribute.numeric:
        return THRESHOLD if settings.thresholds else EACH_VALUE
    if settings.branches == "merged_groups":
        return MERGING if attribute.value_count > 2 else EACH_VALUE
    return EACH_VALUE if settings.branches == "each_value" else GROUPING


def many_valued_attributes(dataset: Dataset, settings: Settings) -> set[int]:
    """The attributes whose inflated gain would lift the average out of the others' reach."""
    many = {
        position
        for position, attribute in enumerate(dataset.attributes)
        if kind_of_split(attribute, settings).favours_many_values
        and attribute.value_count >= MANY_VALUES * dataset.weight - 1e-9
    }
    is_on = settings.many_valued and settings.branches != "merged_groups"
    return many if is_on and len(many) < len(dataset.attributes) else set()
