"""Habits of arithmetic: the textbook's, and those of the two real programs.

Release 8 and J48 round, and call numbers equal, each in its own way. Matching their trees node
for node needs those habits, and understanding C4.5 does not, so all of them are kept here.
"""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist
from typing import Any, ClassVar

import numpy as np

from c45.language import Phrase
from c45.learner.data import Dataset, Floats, Ints, Numbers, run_lengths

# Release 8 reads z off this table, in straight lines between its points.
TABLE_CONFIDENCE = (0, 0.001, 0.005, 0.01, 0.05, 0.10, 0.20, 0.40, 1)
TABLE_Z = (4, 3.09, 2.58, 2.33, 1.65, 1.28, 0.84, 0.25, 0)
LARGEST_SINGLE = 3.4e38


@dataclass(frozen=True)
class Arithmetic:
    """The way of comparing numbers on paper, where floating point's noise must not break a tie.

    The comparisons take arrays as well as numbers.
    """

    tolerance: ClassVar[float] = 1e-9  # two scores or weights this close are equal
    average_slack: ClassVar[float] = 0.0  # how far below the average a gain may fall
    min_split_info: ClassVar[float] = 0.0
    min_gap: ClassVar[float] = 0.0  # no cut falls between numbers this close
    sliver: ClassVar[float] = 0.0  # a value with no more rows than this is in no merged group
    keeps_empty_group: ClassVar[bool] = False  # values with no rows get a branch, among merged ones
    keeps_the_mix: ClassVar[bool] = True  # of classes, in a share that is set aside for testing
    max_confidence: ClassVar[float] = 1
    about_z: ClassVar[Phrase] = Phrase(
        "z = {z} is looked up in a table for the confidence, {confidence}"
    )
    tiny_leaf_share: ClassVar[float] = 0.67  # of its right cases, the part charged as errors

    def exceeds(self, one: Numbers, other: Numbers) -> Any:
        return one > other + self.tolerance

    def at_least(self, one: Numbers, other: Numbers) -> Any:
        return one + self.tolerance >= other

    def first_best(self, scores: Iterable[float], unit: float = 1.0) -> int:
        """The position of the highest score. A later score must really be higher to win."""
        best = 0
        to_beat = -math.inf
        lead = self.tolerance * unit
        for position, score in enumerate(scores):
            if score > to_beat:
                best = position
                to_beat = score + lead
        return best

    def all_best(self, scores: Sequence[float], unit: float = 1.0) -> list[int]:
        """The position of the first best score, and then the positions that tie with it."""
        best = self.first_best(scores, unit)
        lead = self.tolerance * unit
        tied = (each for each, score in enumerate(scores) if abs(score - scores[best]) <= lead)
        return [best, *(each for each in tied if each != best)]

    def first_best_in_runs(self, scores: Floats, starts: Ints, unit: Numbers = 1.0) -> Ints:
        """The first best score of each run, as a position among them all."""
        lengths = run_lengths(starts, len(scores))
        highest = np.maximum.reduceat(scores, starts)
        lead = self.tolerance * unit
        (near,) = (scores >= (highest - 2 * lead).repeat(lengths)).nonzero()
        best = near[near.searchsorted(starts)]
        # Only where the first near miss is not itself a tie can the order of comparing matter.
        (doubtful,) = (scores[best] < highest - lead).nonzero()
        for run in doubtful.tolist():
            its_scores = scores[starts[run] :][: lengths[run]].tolist()
            its_unit = np.broadcast_to(unit, len(starts))[run]
            best[run] = starts[run] + self.first_best(its_scores, its_unit)
        return best

    def is_below_average(self, gain: Numbers, average: Numbers) -> Any:
        return gain < average - (self.average_slack or self.tolerance)

    def can_divide_by(self, split_info: Numbers) -> Any:
        return split_info > self.min_split_info

    def can_cut_between(self, below: Numbers, above: Numbers) -> Any:
        return below < above - self.min_gap

    def stored(self, numbers: Any) -> Any:
        """A number, or an array of them, as the program holds it."""
        return numbers

    def largest_value_up_to(self, limit: float, dataset: Dataset, attribute: int) -> float:
        """The largest number of the whole training table that does not exceed the limit."""
        observed = dataset.observed_numbers[attribute]
        return float(observed[observed.searchsorted(limit, side="right") - 1])

    def midpoint(self, below: float, above: float) -> float:
        middle = float(self.stored(below / 2 + above / 2))
        return middle if middle < above else below  # rounding may have closed the gap

    def written_midpoint(self, below: float, above: float, dataset: Dataset, column: int) -> float:
        """The number half-way between the neighbours, as they are written in the table."""
        low, high = (self.largest_value_up_to(each, dataset, column) for each in (below, above))
        middle = float(f"{low / 2 + high / 2:.15g}")  # 0.15, not 0.15000000000000002
        return middle if below <= self.stored(middle) < above else low

    def bound(self, threshold: float) -> float:
        """The largest number that still goes to the "≤" side."""
        return threshold

    def z(self, confidence: float) -> float:
        """How many standard deviations the confidence factor stands for."""
        return _z_from_table(confidence)

    def tiny_leaf_rest(self, n: float, e: float) -> float:
        """The weight that is not in error. It goes below 0 when n is less than 1."""
        return n - e

    def class_after_raising(self, counts: Sequence[float], old: int) -> int:
        """The class of a node whose cases have changed.

        On a tie, it keeps the class that it had.
        """
        best = self.first_best(counts)
        return best if self.exceeds(counts[best], counts[old]) else old


@dataclass(frozen=True)
class Release8(Arithmetic):
    """The arithmetic of Quinlan's program, which holds the table's numbers in 32 bits."""

    average_slack = 0.001
    min_split_info = 0.001
    sliver = 0.5
    keeps_empty_group = True
    min_gap = 1e-5

    def stored(self, numbers: Any) -> Any:
        if isinstance(numbers, np.ndarray):
            return numbers.clip(-LARGEST_SINGLE, LARGEST_SINGLE).astype(np.float32).astype(float)
        return float(np.float32(max(-LARGEST_SINGLE, min(numbers, LARGEST_SINGLE))))

    def largest_value_up_to(self, limit: float, dataset: Dataset, attribute: int) -> float:
        observed = dataset.observed_numbers[attribute]
        return float(observed[bisect_right(observed, limit, key=self.stored) - 1])

    def bound(self, threshold: float) -> float:
        stored = self.stored(threshold)
        half_way = (stored + float(np.nextafter(np.float32(stored), np.float32(np.inf)))) / 2
        if self.stored(half_way) != stored:
            half_way = math.nextafter(half_way, -math.inf)
        return float(max(threshold, half_way))


@dataclass(frozen=True)
class J48(Arithmetic):
    """Weka's arithmetic. It calls any two numbers within 10⁻⁶ equal, thresholds included."""

    tolerance = 1e-6
    average_slack = 0.001
    min_gap = 1e-5
    keeps_the_mix = False
    max_confidence = 0.5  # above it z is negative, and the estimate turns optimistic
    about_z = Phrase("z = {z} is the normal curve's exact figure for the confidence, {confidence}")
    tiny_leaf_share = 1.0

    def largest_value_up_to(self, limit: float, dataset: Dataset, attribute: int) -> float:
        observed = dataset.observed_numbers[attribute]
        last = observed.searchsorted(limit + self.tolerance, side="right") - 1
        if last > 0 and observed.item(last) - observed.item(last - 1) <= self.tolerance:
            # Numbers this close count as one, and the earlier row gives its spelling.
            column = dataset.cells.numbers[:, attribute]
            column = column[column <= observed[last]]
            return float(column[self.first_best(column.tolist())])
        return float(observed[last])

    def bound(self, threshold: float) -> float:
        return threshold + self.tolerance

    def z(self, confidence: float) -> float:
        return abs(NormalDist().inv_cdf(confidence))

    def tiny_leaf_rest(self, n: float, e: float) -> float:
        return max(n - e, 0.0)

    def class_after_raising(self, counts: Sequence[float], old: int) -> int:
        return self.first_best(counts)


@lru_cache(maxsize=64)
def _z_from_table(confidence: float) -> float:
    return float(np.interp(confidence, TABLE_CONFIDENCE, TABLE_Z))
