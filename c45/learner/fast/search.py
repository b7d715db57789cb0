"""`growth/splits.py` for many attributes and nodes at once."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from c45.learner.data import UNKNOWN, Cases, Dataset, Flags, Floats, Ints, run_lengths
from c45.learner.fast.batch import Batch, ValueCounts, count_values, running_totals, starts_run
from c45.learner.fast.filling import with_gaps_filled
from c45.learner.fast.groupings import Sides, sides_of
from c45.learner.growth.criteria import CRITERIA, TINY, Figures, entropy, gini
from c45.learner.growth.decision import Gap
from c45.learner.growth.filling import NodeColumn
from c45.learner.growth.groupings import two_way_test
from c45.learner.growth.splits import (
    EACH_VALUE,
    GROUPING,
    MERGING,
    THRESHOLD,
    SplitKind,
    each_value_test,
    kind_of_split,
    least_on_a_side,
    threshold_test,
)
from c45.learner.settings import Settings
from c45.learner.tree import Test

CHUNK_CELLS = 60_000  # attributes are searched together while their arrays fit the CPU's cache


class Candidates(NamedTuple):
    """The best test of each attribute at each node, as figures."""

    usable: Flags
    gain: Floats  # after any penalty
    split_info: Floats
    gap: Floats  # of a threshold: along the last axis are the three parts of a `Gap`
    # Few groupings win, so each is only numbered, beside a function that makes its test.
    grouping: Ints
    test_of_grouping: NDArray[np.object_]

    @classmethod
    def blank(cls, *shape: int) -> "Candidates":
        return cls(
            usable=np.zeros(shape, bool),
            gain=np.zeros(shape),
            split_info=np.zeros(shape),
            gap=np.zeros((*shape, 3)),
            grouping=np.zeros(shape, int),
            test_of_grouping=np.empty(shape, object),
        )


class Search:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        self._settings = settings
        self._kinds = [kind_of_split(each, settings) for each in dataset.attributes]
        self._value_tests: dict[int, Test] = {}

    @property
    def is_possible(self) -> bool:
        """What has no batched search is left to the plain one."""
        return set(self._kinds) <= SEARCHES.keys()

    def candidates(self, batch: Batch, counts: Floats) -> Candidates:
        """The best tests, by attribute and node. `counts` is by class and node."""
        found = Candidates.blank(len(self._kinds), len(batch.sizes))
        self._batch = batch
        self._spans = batch.spans()
        size = max(1, CHUNK_CELLS // (len(batch.cases.rows) * len(counts) // 2 + 1))
        for kind, attributes in self._attributes.items():
            for chunk in (attributes[at : at + size] for at in range(0, len(attributes), size)):
                values = count_values(self._dataset, batch, chunk)
                if self._settings.fills_gaps:
                    values = with_gaps_filled(values, self._settings)
                parts = SEARCHES[kind](self, values, np.tile(counts, len(chunk)), chunk)
                for whole, part in zip(found, parts, strict=True):
                    whole[chunk] = part.reshape(len(chunk), *whole.shape[1:])
        return found

    def test(self, found: Candidates, attribute: int, node: int) -> Test:
        test = self._bare_test(found, attribute, node)
        if not self._settings.fills_gaps:
            return test
        column = NodeColumn(self._dataset, self._cases_of(node), attribute, self._settings)
        return column.with_gap_branches(test)

    def _cases_of(self, node: int) -> Cases:
        return self._batch.cases.where(self._spans[node])

    def _bare_test(self, found: Candidates, attribute: int, node: int) -> Test:
        if self._kinds[attribute] is THRESHOLD:
            below, above, tried = found.gap[attribute, node].tolist()
            gap = Gap(below, above, int(tried))
            return threshold_test(self._dataset, attribute, gap, self._settings)
        if test_of := found.test_of_grouping[attribute, node]:
            test: Test = test_of(found.grouping.item(attribute, node))
            return test
        if attribute not in self._value_tests:
            self._value_tests[attribute] = each_value_test(self._dataset, attribute, self._settings)
        return self._value_tests[attribute]

    def each_value(self, values: ValueCounts, counts: Floats, _: list[int]) -> Candidates:
        settings = self._settings
        (runs, codes, by_value) = values
        weight = counts.sum(axis=0)
        sizes = by_value.sum(axis=0)

        def total(figures: Floats | Flags) -> Floats:
            return np.asarray(np.bincount(runs, figures, len(weight)), np.float64)

        shares = sizes / weight[runs]
        split_info = total(-shares * np.log2(shares + TINY))
        is_branch = (codes != UNKNOWN) | (settings.missing == "value")
        if not is_branch.all():
            by_value = np.where(is_branch, by_value, 0.0)
            counts = np.array([total(each) for each in by_value])
        removed = self._total_impurity(counts) - total(self._total_impurity(by_value))
        is_enough = is_branch & settings.arithmetic.at_least(sizes, settings.min_cases)
        gain = np.maximum(removed / weight, 0.0)
        found = Candidates.blank(len(weight))
        return found._replace(usable=total(is_enough) >= 2, gain=gain, split_info=split_info)

    def best_threshold(self, values: ValueCounts, counts: Floats, chunk: list[int]) -> Candidates:
        settings = self._settings
        arithmetic = self._settings.arithmetic
        (runs, codes, by_value) = values
        weight = counts.sum(axis=0)
        found = Candidates.blank(len(weight))
        missing = np.zeros_like(counts)
        if (is_missing := codes == UNKNOWN).any():
            missing[:, runs[is_missing]] = by_value[:, is_missing]
            known_ones = np.flatnonzero(~is_missing)
            runs = runs[known_ones]
            codes = codes[known_ones]
            by_value = by_value.take(known_ones, 1)
        if not runs.size:
            return found

        # Each value stands for the cut just above it.
        starts = np.flatnonzero(starts_run(runs))
        lengths = run_lengths(starts, len(runs))
        left = running_totals(by_value, starts, lengths)
        known = np.zeros_like(counts)
        known[:, runs[starts]] = left[:, starts + lengths - 1]
        known_weight = known.sum(axis=0)
        left_weight = left.sum(axis=0)
        smaller_side = np.minimum(left_weight, known_weight[runs] - left_weight)
        least = least_on_a_side(known_weight, len(counts), settings)
        is_allowed = arithmetic.at_least(smaller_side, least[runs])
        numbers, offsets = self._levels
        numbers = numbers[offsets[chunk].repeat(len(weight) // len(chunk))[runs] + codes]
        is_allowed[:-1] &= arithmetic.can_cut_between(numbers[:-1], numbers[1:])
        is_allowed[starts + lengths - 1] = False
        cuts = np.flatnonzero(is_allowed)
        if not cuts.size:
            return found

        runs = runs[cuts]
        left = left.take(cuts, axis=1)
        left_weight = left_weight[cuts]
        before = self._total_impurity(known)
        if settings.missing == "value":  # the missing values are a third branch
            before = self._total_impurity(counts) - self._total_impurity(missing)
        after = self._total_impurity(left) + self._total_impurity(known.take(runs, axis=1) - left)
        gains = np.maximum((before[runs] - after) / weight[runs], 0.0)

        def split_info(at: Ints | slice) -> Floats:
            right_weight = known_weight[runs[at]] - left_weight[at]
            sizes = np.array([left_weight[at], right_weight, missing.sum(axis=0)[runs[at]]])
            return entropy(sizes.T)

        by = CRITERIA[settings.cut_criterion]
        starts = np.flatnonzero(starts_run(runs))
        scores = by.score(Figures(gains, split_info(slice(None)) if by.is_ratio else 0.0))
        best = arithmetic.first_best_in_runs(np.asarray(scores), starts)
        run = runs[starts]
        tried = run_lengths(starts, len(runs))
        gain = gains[best]
        if settings.threshold_penalty:
            gain -= np.log2(tried) / weight[run]
        found.usable[run] = arithmetic.exceeds(gain, 0.0) if settings.threshold_penalty else True
        found.gain[run] = gain
        found.split_info[run] = split_info(best)
        found.gap[run] = np.column_stack([numbers[cuts[best]], numbers[cuts[best] + 1], tried])
        return found

    def best_grouping(self, values: ValueCounts, counts: Floats, chunk: list[int]) -> Candidates:
        arithmetic = self._settings.arithmetic
        found = Candidates.blank(counts.shape[1])
        is_known = values.codes != UNKNOWN
        codes = values.codes[is_known]
        by_value = values.counts[:, is_known]
        lengths = np.bincount(values.runs[is_known], minlength=counts.shape[1])
        starts = lengths.cumsum() - lengths
        for length in np.unique(lengths[lengths > 1]).tolist():
            runs = np.flatnonzero(lengths == length)
            places = starts[runs, None] + np.arange(length)
            if (sides := sides_of(by_value[:, places], self._settings)) is None:
                self._search_plainly(found, runs, chunk)
                continue
            known = by_value[:, places].sum(axis=2)
            others = np.maximum(known[:, :, None] - sides.counts, 0.0)
            before = self._total_impurity(known)
            if self._settings.missing == "value":  # the missing values are a third branch
                missing = np.maximum(counts[:, runs] - known, 0.0)
                before = self._total_impurity(counts[:, runs]) - self._total_impurity(missing)
            after = self._total_impurity(sides.counts) + self._total_impurity(others)
            gains = np.maximum(before[:, None] - after, 0.0) / counts[:, runs].sum(axis=0)[:, None]
            sizes = np.stack([sides.counts.sum(axis=0), others.sum(axis=0)], axis=-1)
            is_allowed = arithmetic.at_least(sizes.min(axis=-1), self._settings.min_cases)
            firsts = np.arange(len(runs)) * gains.shape[1]
            best = arithmetic.first_best_in_runs(np.where(is_allowed, gains, -1).ravel(), firsts)
            found.usable[runs] = is_allowed.any(axis=1)
            found.gain[runs] = gains.ravel()[best]
            unknown = np.maximum(counts[:, runs] - known, 0.0).sum(axis=0)
            found.split_info[runs] = entropy(np.column_stack([sizes.reshape(-1, 2)[best], unknown]))
            attributes = np.array(chunk)[runs // len(self._batch.sizes)]
            found.grouping[runs] = best
            found.test_of_grouping[runs] = partial(
                self._grouped_test, attributes, codes[places], sides, sizes
            )
            if not sides.are_all:
                self._search_plainly(found, runs[~is_allowed.all(axis=1)], chunk)
        return found

    def _grouped_test(
        self, attributes: Ints, codes: Ints, sides: Sides, sizes: Floats, number: int
    ) -> Test:
        """Make the test of one grouping. They are numbered node after node."""
        node, grouping = divmod(number, sizes.shape[1])
        side = sides.values(node, grouping)
        in_order = sizes[node, grouping].tolist()[:: 1 if side[0] else -1]
        attribute = attributes.item(node)
        column = self._dataset.attributes[attribute]
        return two_way_test(
            column, attribute, codes[node], side == side[0], in_order, self._settings
        )

    def _search_plainly(self, found: Candidates, runs: Ints, chunk: list[int]) -> None:
        tests: list[Test] = []
        for run in runs.tolist():
            position, node = divmod(run, len(self._spans))
            cases = self._cases_of(node)
            attribute = chunk[position]
            best = self._kinds[attribute].search(self._dataset, cases, attribute, self._settings)
            found.usable[run] = not best.refusal
            found.gain[run] = best.gain
            found.split_info[run] = best.split_info
            found.grouping[run] = len(tests)
            tests.append(best.test)
        found.test_of_grouping[runs] = tests.__getitem__

    def _total_impurity(self, counts: Floats) -> Floats:
        """Each column's impurity times its weight, which can simply be added up over branches."""
        impurity = CRITERIA[self._settings.criterion].impurity
        sizes: Floats = counts.sum(axis=0)
        if impurity is entropy:  # n H = n log n − Σ c log c, which needs no division
            return np.asarray(_n_log_n(sizes) - _n_log_n(counts).sum(axis=0))
        if impurity is gini:  # n Gini = n − Σ c² / n
            return np.asarray(sizes - np.square(counts).sum(axis=0) / (sizes + TINY))
        return sizes * impurity(np.moveaxis(counts, 0, -1))

    @cached_property
    def _attributes(self) -> dict[SplitKind, list[int]]:
        """The attributes by kind, and then by number of values.

        A chunk is as wide as its widest.
        """
        by_kind: dict[SplitKind, list[int]] = {}
        for each in sorted(range(len(self._kinds)), key=self._dataset.value_counts.__getitem__):
            by_kind.setdefault(self._kinds[each], []).append(each)
        return by_kind

    @cached_property
    def _levels(self) -> tuple[Floats, Ints]:
        """All the attributes' distinct numbers end to end, and where each attribute's begin."""
        levels = [np.zeros(0) if a.levels is None else a.levels for a in self._dataset.attributes]
        numbers = self._settings.arithmetic.stored(np.concatenate(levels))
        return numbers, np.cumsum([0, *map(len, levels)])


def _n_log_n(weights: Floats) -> Floats:
    result = weights + TINY
    np.log2(result, out=result)
    result *= weights
    return result


SEARCHES: dict[SplitKind, Callable[[Search, ValueCounts, Floats, list[int]], Candidates]] = {
    EACH_VALUE: Search.each_value,
    GROUPING: Search.best_grouping,
    MERGING: Search.best_grouping,
    THRESHOLD: Search.best_threshold,
}
