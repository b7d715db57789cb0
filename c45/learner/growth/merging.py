"""C4.5's own way to group a category's values: merge the best pair while the score rises."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import UNSEEN, Cases, Dataset, Floats, Ints, Numbers
from c45.learner.growth.criteria import CRITERIA, TINY, gain_ratio
from c45.learner.growth.decision import Candidate, Refusal, make_candidate
from c45.learner.growth.filling import NodeColumn
from c45.learner.settings import Settings
from c45.learner.tree import ValueTest

NO_SCORE = -0.001  # of a partition that does not have two groups of a whole row
NEARLY_PURE = 0.1  # rows of other classes
LEAST_RISE = 0.00001
MAX_GROUPS = 200  # the work grows with the cube of this

Group = tuple[int, ...]  # the codes of its values


class Scores(NamedTuple):
    gain: float
    split_info: float
    score: float  # the gain ratio; or the gain, under any other criterion


class GroupPair(NamedTuple):
    first: int  # positions among the groups
    second: int
    scores: Scores  # of all the groups, once these two are one


class GroupPairs(NamedTuple):
    """The pairs that a round tries. There may be 20,000, so they are kept as arrays."""

    first: Ints
    second: Ints
    scores: Floats  # a row for each pair, with the three parts of `Scores`

    def pair(self, at: int) -> GroupPair:
        scores = Scores(*self.scores[at].tolist())
        return GroupPair(self.first.item(at), self.second.item(at), scores)


class MergeRound(NamedTuple):
    groups: tuple[Group, ...]
    scores: Scores
    tried: GroupPairs
    best: GroupPair | None
    is_merged: bool

    @property
    def pairs(self) -> list[GroupPair]:
        return list(map(self.tried.pair, range(len(self.tried.scores))))


class Merging:
    """The search at one node. `rounds` carries it out."""

    def __init__(self, dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> None:
        self._attribute = attribute
        self._settings = settings
        self._criterion = CRITERIA[settings.criterion]
        self._column = dataset.attributes[attribute]
        self._at_node = NodeColumn(dataset, cases, attribute, settings)
        self._by_value, gaps = dataset.count_by(
            cases, self._at_node.codes, self._column.value_count
        )
        # The unknown cases are shared out, or else they have a branch that is never merged.
        self._gap_branch = [gaps] if settings.has_unknown_branch(self._column) else []
        self._unknown = 0.0 if self._gap_branch else float(gaps.sum())
        self._weight = cases.weight
        every_value = np.array([*self._by_value, *self._gap_branch])
        self._impurity_before = float(self._impurity(every_value.sum(axis=0)))

        sizes = self._by_value.sum(axis=1)
        self._has_group = settings.arithmetic.exceeds(sizes, settings.arithmetic.sliver)
        self.groups: list[Group] = [(code,) for code in np.flatnonzero(self._has_group).tolist()]
        self._counts = list(self._by_value[self._has_group])
        self.scores = self.at_first = self._scores_of(list(self._by_value))
        self.pure_groups = self._merge_the_pure()
        if self.pure_groups:
            self.scores = self._scores_of(self._counts)

    def _merge_the_pure(self) -> list[Group]:
        """Merge at once the values that hold one and the same class."""
        merged = []
        first = 0
        while first < len(self.groups):
            labels = np.flatnonzero(self._counts[first] >= NEARLY_PURE)
            if labels.size and self._is_pure(first, labels.item(0)):
                second = first + 1
                while second < len(self.groups):
                    if self._is_pure(second, labels.item(0)):
                        self._merge(first, second)
                    else:
                        second += 1
                merged += [self.groups[first]] if len(self.groups[first]) > 1 else []
            first += 1
        return merged

    def _is_pure(self, group: int, label: int) -> bool:
        counts = self._counts[group]
        return bool(counts[label] >= counts.sum() - NEARLY_PURE)

    def _merge(self, first: int, second: int) -> None:
        """Merge two groups.

        The last group moves into the gap. That order decides later ties, and the branches'.
        """
        self.groups[first] = self.groups[first] + self.groups[second]
        self._counts[first] = self._counts[first] + self._counts[second]
        self.groups[second] = self.groups[-1]
        self._counts[second] = self._counts[-1]
        self.groups.pop()
        self._counts.pop()

    def rounds(self) -> Iterator[MergeRound]:
        if len(self.groups) > MAX_GROUPS:
            raise C45Error(
                tr(
                    "{attribute} has {count} groups of values to merge, "
                    "and more than {most} would take too long. "
                    "Merge some values yourself, or leave the column out.",
                    attribute=self._column.name,
                    count=len(self.groups),
                    most=MAX_GROUPS,
                )
            )
        least_gain = self.scores.gain / 2
        while len(self.groups) > 2:
            # Merging must go on until two groups are large enough; and without a ratio, to two.
            must_merge = self._large_groups < 2 or not self._criterion.is_ratio
            pairs = self._pairs()
            best = self._best_of(pairs, least_gain, must_merge)
            rises = best is not None and best.scores.score >= self.scores.score + LEAST_RISE
            yield MergeRound(tuple(self.groups), self.scores, pairs, best, rises or must_merge)
            if best is None or not (rises or must_merge):
                return
            self._merge(best.first, best.second)
            self.scores = best.scores

    def every_table(self) -> Iterator[Floats]:
        """The counts of all the groups that the search scores."""
        yield np.array([*self._by_value, *self._gap_branch])
        yield np.array(self._counts)
        for each in self.rounds():
            counts = np.array(self._counts)
            yield counts[each.tried.first] + counts[each.tried.second]

    @property
    def _large_groups(self) -> int:
        sizes = np.sum(self._counts, axis=-1)
        return int(self._settings.arithmetic.at_least(sizes, self._settings.min_cases).sum())

    def _pairs(self) -> GroupPairs:
        counts = np.array(self._counts)
        first, second = np.triu_indices(len(counts), 1)
        if self._large_groups < 3:  # the largest stays apart, so that another can become large
            largest = self._settings.arithmetic.first_best(counts.sum(axis=1).tolist())
            is_allowed = (first != largest) & (second != largest)
            first = first[is_allowed]
            second = second[is_allowed]
        terms = self._terms(np.array([*counts, *self._gap_branch]))
        # Sums over the classes are several times quicker if each class lies in one run of memory.
        merged = self._terms((counts.T.take(first, axis=1) + counts.T.take(second, axis=1)).T)
        sums = terms.sum(axis=0) - terms.take(first, axis=0) - terms.take(second, axis=0) + merged
        return GroupPairs(first, second, self._scores_from(sums))

    def _best_of(self, pairs: GroupPairs, least_gain: float, must_merge: bool) -> GroupPair | None:
        """The last of the highest scores, unless a later pair is the first to keep enough gain."""
        arithmetic = self._settings.arithmetic
        gains, _, scores = pairs.scores.T
        keeps_gain = arithmetic.at_least(gains, least_gain).tolist()
        best = None
        to_beat = -math.inf if must_merge else 0.0
        best_keeps_gain = arithmetic.at_least(NO_SCORE, least_gain)
        for at, nearly in enumerate((scores + arithmetic.tolerance).tolist()):
            if nearly >= to_beat or (not best_keeps_gain and keeps_gain[at]):
                best = at
                to_beat = scores.item(at)
                best_keeps_gain = keeps_gain[at]
        return None if best is None else pairs.pair(best)

    def _impurity(self, counts: Floats) -> Floats:
        return np.asarray(counts.sum(axis=-1) * self._criterion.impurity(counts))

    def _terms(self, counts: Floats) -> Floats:
        """What each group adds to four sums, so that a merge only has to change two terms."""
        sizes = counts.sum(axis=1)
        is_a_row = self._settings.arithmetic.at_least(sizes, 1.0)
        return np.column_stack([self._impurity(counts), _n_log_n(sizes), sizes, is_a_row])

    def _scores_of(self, counts: Sequence[Floats]) -> Scores:
        terms = self._terms(np.array([*counts, *self._gap_branch]))
        return Scores(*self._scores_from(terms.sum(axis=0, keepdims=True))[0].tolist())

    def _scores_from(self, sums: Floats) -> Floats:
        impurity, n_log_n, rows, whole_groups = sums.T
        gain = np.maximum(self._impurity_before - impurity, 0.0) / self._weight
        gain = np.where(whole_groups >= 2, gain, NO_SCORE)
        bits = _n_log_n(rows + self._unknown) - n_log_n - _n_log_n(self._unknown)
        split_info = bits / self._weight
        score: Numbers = gain
        if self._criterion.is_ratio:
            has_score = (gain >= 0) & self._settings.arithmetic.can_divide_by(split_info)
            score = np.where(has_score, gain_ratio(gain, split_info), NO_SCORE)
        return np.column_stack([gain, split_info, score])

    def candidate(self) -> Candidate:
        """The test of the groups as they are now.

        In Release 8, the values that are in none get one last branch.
        """
        settings = self._settings
        if refusal := self._refusal():
            return Candidate.with_no_test(
                self._attribute, self._by_value.shape[1], self._unknown, refusal
            )
        rest = self._by_value[~self._has_group]
        has_last_branch = rest.any() or (len(rest) > 0 and settings.arithmetic.keeps_empty_group)
        last_branch = len(self.groups) if has_last_branch else UNSEEN
        branch_of = np.full(self._column.value_count, last_branch)
        for branch, group in enumerate(self.groups):
            branch_of[list(group)] = branch
        test = ValueTest(
            self._attribute,
            tuple(branch_of.tolist()),
            bool(self._gap_branch),
            UNSEEN,
            is_merged=True,
        )
        last_counts = [rest.sum(axis=0)] if has_last_branch else []
        table = np.array([*self._counts, *last_counts, *self._gap_branch])
        found = make_candidate(
            self._at_node.with_gap_branches(test), table, self._unknown, settings
        )
        if not rest.any():
            return found
        gain = self._scores_of(self._counts).gain
        return found._replace(raw_gain=gain, split_info=self.scores.split_info, by_the_book=found)

    def _refusal(self) -> Refusal | None:
        if np.count_nonzero(self._by_value.any(axis=1)) < 2:
            return Refusal.ONE_BRANCH
        if len(self.groups) > 1 and (self._large_groups < 2 or self.scores.gain < 0):
            return Refusal.TOO_FEW_CASES
        has_gain = self._settings.arithmetic.exceeds(self.scores.score, 0.0)
        return None if has_gain and len(self.groups) > 1 else Refusal.NO_GAIN


def _n_log_n(weights: Numbers) -> Floats:
    return np.asarray(weights * np.log2(weights + TINY))


def merged_groups(dataset: Dataset, cases: Cases, attribute: int, settings: Settings) -> Candidate:
    search = Merging(dataset, cases, attribute, settings)
    for _ in search.rounds():
        pass
    return search.candidate()
