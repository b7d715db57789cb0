"""Homework variants: tables are drawn until one is fair to set."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from c45.classroom.homework.request import Request
from c45.classroom.homework.sampling import check_source, invented, sampled
from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.growth.decide import decide
from c45.learner.growth.decision import Candidate
from c45.learner.learn import Learned, check_cost_names, learn
from c45.learner.tree import Stop
from c45.progress import Progress, no_progress
from c45.teach.context import NodeContext
from c45.teach.growth.reasons import STOP_REASONS

DRAWS = 4000  # for one variant, before the request is called impossible
CHOOSY_DRAWS = 2000  # until then, the size must match the first variant and the root must change
TESTS = (2, 3)  # in every tree, so that the variants are of like difficulty
LARGEST_CLASS = 0.7  # as a share of the rows
LEAD = 0.02  # a winner's lead, far more than rounding by hand can undo
MARGIN = 0.01  # between a gain and the average, or the best threshold and the next
MAX_VALUES = 5
MAX_NUMBERS = 12
MAX_CLASSES = 4
MAX_EXAM_ROWS = 1000
MAX_EXAM_ATTRIBUTES = 24


class Variant(NamedTuple):
    number: int
    learned: Learned

    @property
    def tests(self) -> int:
        return len(self.learned.grown) - len(self.learned.grown.leaves)

    @property
    def root(self) -> str:
        test = self.learned.grown.root.test
        return self.learned.dataset.attributes[test.attribute].name if test else ""


def make_variants(request: Request, progress: Progress = no_progress) -> list[Variant]:
    """Make the variants.

    Each variant has its own random numbers, so asking for more leaves the first as they were.
    """
    if request.source and request.as_is:
        return [_as_it_is(request.source, request)]
    if request.source:
        check_source(request, request.source)
    check_cost_names(
        request.source or invented(request, request.random(0, "table")),
        request.algorithm.settings,
    )
    variants: list[Variant] = []
    for number in range(1, request.variants + 1):
        variants.append(_next_variant(request, variants))
        progress(number / request.variants)
    return variants


def _as_it_is(table: Dataset, request: Request) -> Variant:
    if len(table) > MAX_EXAM_ROWS or len(table.attributes) > MAX_EXAM_ATTRIBUTES:
        raise C45Error(
            tr(
                "A sheet holds at most {rows} rows and {attributes} attributes. "
                "Keep fewer, or draw variants from the table.",
                rows=MAX_EXAM_ROWS,
                attributes=MAX_EXAM_ATTRIBUTES,
            )
        )
    check_cost_names(table, request.algorithm.settings)
    variant = Variant(1, learn(replace(table, validation=None), request.settings(table)))
    if not variant.tests:
        reason = STOP_REASONS[variant.learned.grown.root.stop or Stop.NO_TEST]
        raise C45Error(
            tr("There is nothing to ask. The root is a leaf, because {reason}.", reason=reason)
        )
    return variant


def _next_variant(request: Request, earlier: list[Variant]) -> Variant:
    number = len(earlier) + 1
    random = request.random(number, "table")
    taken = {v.learned.dataset.fingerprint for v in earlier}
    roots_vary = len({variant.root for variant in earlier}) > 1
    failures: list[str] = []
    for draw in range(DRAWS):
        table = (
            sampled(request, request.source, random)
            if request.source
            else invented(request, random)
        )
        outcome = _judge(table, request) if table else tr("too few rows had no missing value")
        if isinstance(outcome, str):
            failures.append(outcome)
            continue
        variant = Variant(number, outcome)
        is_choosy = draw < CHOOSY_DRAWS
        if outcome.dataset.fingerprint in taken:
            failures.append(tr("the table was an earlier variant's"))
        elif earlier and is_choosy and variant.tests != earlier[0].tests:
            failures.append(tr("the tree was not the size of the first variant's"))
        elif earlier and (is_choosy or not roots_vary) and variant.root == earlier[-1].root:
            failures.append(tr("the root was the same as the last variant's"))
        else:
            return variant
    commonest = Counter(failures).most_common(3)
    causes = "; ".join(
        tr("in {draws}, {cause}", draws=str(n), cause=cause) for cause, n in commonest
    )
    raise C45Error(
        tr(
            "No fair table was found for variant {number} in {draws} draws: {causes}. "
            "Try other numbers of rows and attributes, fewer variants, or fewer demands.",
            number=number,
            draws=DRAWS,
            causes=causes,
        )
    )


def _judge(table: Dataset, request: Request) -> Learned | str:
    """What is learned from the table, or why it is not fair to set. Cheap checks come first."""
    sizes = (a.value_count <= (MAX_NUMBERS if a.numeric else MAX_VALUES) for a in table.attributes)
    if not all(sizes) or len(table.classes) > MAX_CLASSES:
        return tr("there were too many values or classes to do by hand")
    if min(table.value_counts) < 2 or len(table.classes) < 2:
        return tr("a column had only one value")
    if np.bincount(table.labels).max() > LARGEST_CLASS * len(table):
        return tr("nearly all rows had one class")
    rivals = [request.settings(table, preset) for preset in ("id3", "c45") if request.disagree]
    if rivals:
        id3, c45 = (decide(table, table.all_cases(), settings).winner for settings in rivals)
        if not (id3 and c45) or id3.attribute == c45.attribute:
            return tr("ID3 and C4.5 chose the same root")
    learned = learn(table, request.settings(table))
    tree = learned.grown
    if Variant(0, learned).tests not in TESTS or learned.collapses:
        return tr("the tree did not have two or three tests")
    contexts = [NodeContext(table, learned.settings, tree, index) for index in range(len(tree))]
    contexts += [replace(contexts[0], settings=settings) for settings in rivals]
    return learned if all(map(is_clear, contexts)) else tr("there was a tie or a near-tie")


def is_clear(here: NodeContext) -> bool:
    """Whether a student who rounds honestly must reach the learner's decision."""
    decision = here.decision
    winner = decision.winner
    if winner is None:
        first, second = sorted(here.node.counts)[:-3:-1]
        return not first or first - second >= LEAD
    lead = decision.scores[winner.attribute] - LEAD
    usable = [each for each in here.candidates if not each.refusal]
    close = [each for each in usable if decision.scores[each.attribute] > lead]
    if lead < 0 or any(c is not winner and c.attribute not in decision.refusals for c in close):
        return False
    if average := decision.average:
        gaps = (
            abs(c.gain - average.gain)
            for c in close
            if [c.attribute] != [o.attribute for o in average.over]
        )
        if any(gap < MARGIN for gap in gaps):
            return False
    if any(each.penalty and abs(each.gain) < MARGIN for each in here.candidates):
        return False
    # At the root every attribute's scores are asked for, so each best threshold must be plain.
    asked = [c for c in here.candidates if c.gap] if here.index == 0 else close
    return all(_has_clear_cut(here, each) for each in asked)


def _has_clear_cut(here: NodeContext, candidate: Candidate) -> bool:
    if candidate.test.is_merged:
        rounds = here.merging(candidate.attribute).rounds()
        scores = (
            [each.scores.score, *(pair.scores.score for pair in each.pairs)] for each in rounds
        )
        return all(np.diff(sorted(each)).min() >= MARGIN for each in scores)
    if candidate.test.is_grouped:
        gains = np.sort(here.groupings(candidate.attribute).gains)
    elif candidate.gap:
        gains = np.sort(here.thresholds(candidate.attribute).scores)
    else:
        return True
    return len(gains) < 2 or bool(gains[-1] - gains[-2] >= MARGIN)
