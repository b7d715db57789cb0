"""Which of a class's rules to keep: those that describe its rows in the fewest bits.

A description has the rules themselves, and then the rows that they get wrong.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from c45.learner.data import NO_CASES, Dataset, Flags, Floats, Ints, Numbers
from c45.learner.growth.criteria import TINY, entropy
from c45.learner.growth.splits import THRESHOLD, kind_of_split
from c45.learner.rules.simplifying import Rule
from c45.learner.settings import Settings
from c45.progress import Progress

EVERY_SUBSET = 10  # of up to so many rules is tried
STARTS = 11  # of the search among more
RULES_SHARE = 0.5  # of their bits, since many attributes say much the same
IMPOSSIBLE = 1e6  # bits
NOISE = 1e-9


class Description(NamedTuple):
    """The cost of describing a set of rules.

    Each field may also be an array, for many sets of rules at once.
    """

    rule_count: Numbers
    rule_bits: Numbers  # their sum
    right: Numbers  # the rows of the class that they cover
    false_positives: Numbers


class Choice(NamedTuple):
    candidates: Sequence[Rule]
    bits: Sequence[float]  # of each
    is_chosen: Sequence[bool]
    # The bits of the rules, and of their mistakes, for some sets.
    chosen: tuple[float, float]
    with_all: tuple[float, float]
    with_none: tuple[float, float]

    @property
    def rules(self) -> list[Rule]:
        return [rule for rule, is_in in zip(self.candidates, self.is_chosen, strict=True) if is_in]


class RuleBits:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        self._of_answer = [self._answer(at, settings) for at in range(len(dataset.attributes))]
        self._of_attribute = float(entropy(np.array(self._of_answer)))

    def _answer(self, attribute: int, settings: Settings) -> float:
        dataset = self._dataset
        codes = dataset.cells.codes[:, attribute]
        if kind_of_split(dataset.attributes[attribute], settings) is THRESHOLD:
            distinct = len(np.unique(codes))
            return 1 + math.log2(distinct) / 2 if distinct > 1 else 0.0
        counts, _ = dataset.count_by(dataset.all_cases(), codes, dataset.value_counts[attribute])
        shares = counts.sum(axis=1) / dataset.weight
        return float(-(shares * np.log2(shares + TINY)).sum())

    def of(self, rule: Rule) -> float:
        """The order of its conditions does not matter, which saves some bits."""
        bits = 0.0
        for test, _ in rule.conditions:
            answers = self._dataset.value_counts if test.is_grouped else self._of_answer
            bits += self._of_attribute + answers[test.attribute]
        count = len(rule.conditions)
        return bits + math.log2(count) - log_factorial(count)


def log_factorial(count: int) -> float:
    return math.lgamma(count + 1) / math.log(2)


class Chooser:
    """The search for the best set of one class's rules."""

    def __init__(self, dataset: Dataset, rules: Sequence[Rule], bits: Sequence[float]) -> None:
        self._rules = rules
        self._bits = np.array(bits)
        self._rows = dataset.weight
        weights = dataset.all_cases().weights
        is_of_class = dataset.labels == rules[0].label
        self._weights = np.array([weights * is_of_class, weights * ~is_of_class])
        self._class_rows = float(self._weights[0].sum())
        fires = [rule.fires(dataset.cells) for rule in rules]
        self._fires = np.column_stack(fires)
        self._rows_of = list(map(np.flatnonzero, fires))
        self._log_factorials = np.array([log_factorial(n) for n in range(len(rules) + 2)])

    def choose(self, random: Iterator[float], progress: Progress) -> Choice:
        count = len(self._rules)
        if count <= EVERY_SUBSET:
            tried = (np.arange(2**count)[:, None] >> np.arange(count) & 1).astype(bool)
        else:
            tried = np.array(list(self._searches(random, progress)))
        best = tried[_first_lowest(sum(self._length(self._described(tried))))]
        sets = np.array([best, np.ones(count, bool), np.zeros(count, bool)])
        of_rules, of_mistakes = self._length(self._described(sets))
        lengths = zip(of_rules.tolist(), of_mistakes.tolist(), strict=True)
        return Choice(self._rules, self._bits.tolist(), best.tolist(), *lengths)

    def _described(self, sets: Flags) -> Description:
        """The cost of describing each set of rules.

        `sets` has a row for each set, and a column for each rule.
        """
        covered = [self._weights @ (self._times_covered(each) > 0) for each in sets]
        right, wrong = np.array(covered).T
        return Description(sets.sum(axis=1), sets @ self._bits, right, wrong)

    def _length(self, its: Description) -> tuple[Floats, Floats]:
        """The bits of the rules, and of their mistakes."""
        of_rules = RULES_SHARE * (its.rule_bits - self._log_factorials[np.asarray(its.rule_count)])
        covered = its.right + its.false_positives
        false_negatives = self._class_rows - its.right
        # The larger of the two groups of rows is expected to have half of all the mistakes.
        half = (its.false_positives + false_negatives) / 2
        covers_most = covered > self._rows / 2
        inside = _naming(
            covered, its.false_positives, np.where(covers_most, half, its.false_positives)
        )
        outside = _naming(
            self._rows - covered, false_negatives, np.where(covers_most, false_negatives, half)
        )
        return np.asarray(of_rules), math.log2(self._rows) + inside + outside

    def _searches(self, random: Iterator[float], progress: Progress) -> Iterator[Flags]:
        for start in range(STARTS):
            progress(start / STARTS)
            share = start / (STARTS - 1)
            yield self._improved(np.array([next(random) < share for _ in self._rules]))

    def _improved(self, is_in: Flags) -> Flags:
        """Add or remove the one rule that saves most, until none saves any."""
        times = self._times_covered(is_in)
        # By rule: the right and the wrong rows that no rule covers, and those that just one does.
        free, sole = (self._covered(np.flatnonzero(times == count)) for count in (0, 1))
        now = Description(is_in.sum(), self._bits[is_in].sum(), *self._weights @ (times > 0))
        length = sum(self._length(now))
        while True:
            signs = np.where(is_in, -1, 1)
            more_right, more_wrong = np.where(is_in, -sole, free)
            toggled = Description(
                now.rule_count + signs,
                now.rule_bits + signs * self._bits,
                now.right + more_right,
                now.false_positives + more_wrong,
            )
            lengths = np.add(*self._length(toggled))
            best = _first_lowest(lengths)
            if lengths[best] >= length - NOISE:
                return is_in
            length = lengths[best]
            now = Description(*(np.asarray(each)[best] for each in toggled))
            # Only the rows that one other rule covers, or none, change what the rules are worth.
            rows = self._rows_of[best]
            others = times[rows] - is_in[best]
            by_none, by_one = (self._covered(rows[others == count]) for count in (0, 1))
            free -= signs[best] * by_none
            sole += signs[best] * (by_none - by_one)
            times[rows] += signs[best]
            is_in[best] = not is_in[best]

    def _times_covered(self, is_in: Flags) -> Ints:
        """For each row, how many of these rules cover it."""
        rows = np.concatenate([NO_CASES.rows, *compress(self._rows_of, is_in)])
        return np.bincount(rows, minlength=len(self._fires))

    def _covered(self, rows: Ints) -> Floats:
        """How many of these rows each rule covers, rightly and wrongly."""
        # With `@`, NumPy would copy the flags as numbers, and keep every core waiting for it.
        return np.asarray(np.einsum("kr,rs->ks", self._weights[:, rows], self._fires[rows]))


def _first_lowest(lengths: Numbers) -> int:
    return int(np.argmax(lengths <= np.min(lengths) + NOISE))


def _naming(rows: Numbers, mistakes: Numbers, expected: Numbers) -> Floats:
    """The bits that say which of these rows are mistakes."""
    share = np.minimum(np.maximum(expected / (rows + TINY), TINY), 1.0)
    bits = -mistakes * np.log2(share) - (rows - mistakes) * np.log2(1 - share + TINY)
    bits = np.where(expected >= rows - NOISE, IMPOSSIBLE * (mistakes < rows - NOISE), bits)
    return np.where(expected <= NOISE, IMPOSSIBLE * (mistakes > NOISE), bits)


def gnu_random() -> Iterator[float]:
    """The numbers of the GNU C library, with which Quinlan's program starts its searches."""
    state = [1]
    for _ in range(30):
        state.append(16807 * state[-1] % (2**31 - 1))
    state += state[:3]
    while True:
        state.append((state[-31] + state[-3]) % 2**32)
        if len(state) > 344:
            yield state[-1] // 2 / 2**31
