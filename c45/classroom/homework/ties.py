"""The other answers that are right where tests tie, or are too close to tell by hand."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from c45.learner.data import Cases, Dataset
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decide import decide
from c45.learner.growth.decision import Candidate, Decision, Refusal
from c45.learner.growth.filling import training_branches
from c45.learner.growth.grow import partition
from c45.learner.growth.splits import ThresholdSearch
from c45.learner.pruning.routing import down_branch
from c45.learner.settings import Settings

CLOSE = 0.001  # with three decimals, a student cannot tell two such scores apart
MAX_DECISIONS = 1000  # after so many, only the learner's own choice is followed
MAX_DEPTH = 50


class Ties:
    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self._dataset = dataset
        self._settings = settings
        self._decisions = 0

    def best_tests(self, cases: Cases, depth: int) -> list[Candidate]:
        """The tests that tie for best, with the learner's first. A leaf has none."""
        decision = decide(self._dataset, cases, self._settings, depth)
        self._decisions += 1
        if decision.winner is None:
            return []
        if self._decisions > MAX_DECISIONS:
            return [decision.winner]
        best = [decision.winner, *self._rivals(decision, decision.winner)]
        return [cut for each in best for cut in self.best_cuts(cases, each)]

    def _rivals(self, decision: Decision, winner: Candidate) -> Iterator[Candidate]:
        best = decision.scores[winner.attribute]
        unit = best if CRITERIA[self._settings.criterion].uses_costs else 1.0
        for each in decision.candidates:
            refusal = decision.refusals.get(each.attribute)
            if refusal is Refusal.BELOW_AVERAGE and decision.average:
                refusal = refusal if each.gain < decision.average.gain - CLOSE else None
            is_close = decision.scores[each.attribute] >= best - CLOSE * unit
            if each is not winner and is_close and not refusal:
                yield each

    def best_cuts(self, cases: Cases, candidate: Candidate) -> list[Candidate]:
        """The candidate itself, and any other threshold that is as good."""
        if candidate.gap is None:
            return [candidate]
        search = ThresholdSearch(self._dataset, cases, candidate.attribute, self._settings)
        close = search.cuts[search.scores >= search.scores.max() - CLOSE].tolist()
        return [candidate, *(search.candidate(cut) for cut in close if cut != search.best_cut)]

    def second_tests(self, row: int) -> Iterator[Candidate]:
        """The tests that this row could meet below the root."""
        cases = self._dataset.all_cases()
        for root in self.best_tests(cases, 0):
            (branch,) = training_branches(root.test, self._dataset, np.array([row]))
            if branch >= 0:
                yield from self.best_tests(down_branch(self._dataset, cases, root.test, branch), 1)

    def leaf_counts(self, cases: Cases, depth: int = 0) -> set[int]:
        """The numbers of leaves that ties allow.

        There are none for a tree too deep to grow by hand.
        """
        if depth > MAX_DEPTH:
            return set()
        tests = self.best_tests(cases, depth)
        counts = set() if tests else {1}
        for candidate in tests:
            totals = {0}
            for part in partition(self._dataset, cases, candidate.test):
                totals = set(map(sum, product(totals, self.leaf_counts(part, depth + 1))))
            counts |= totals
        return counts
