"""The slips that students make, and the number that each slip leads to."""

import math
from collections.abc import Iterator
from enum import Enum

import numpy as np

from c45.learner.criteria import entropy, information_gain, split_information, weighted_impurity
from c45.learner.data import Floats
from c45.learner.decision import Candidate
from c45.teach.context import NodeContext
from c45.teach.practice.questions import Kind, Question


class Slip(Enum):
    """Each value finishes the sentence "That is what you get if you …"."""

    NATURAL_LOG = "use the natural logarithm, ln, instead of log₂"
    LOG_10 = "use the logarithm to base 10 instead of log₂"
    MINUS = "lose the minus sign in front of the sum"
    UNWEIGHTED = "average the branch entropies without weighting them by their rows"
    REMAINING = "stop at the entropy that remains, without subtracting it from H"
    ADDED = "add the weighted entropy to H, instead of subtracting it"
    BRACKETS = "drop the brackets, so that only the first branch is subtracted"
    OVER_CLASSES = "take SplitInfo over the classes instead of the branches"
    GAIN_AS_RATIO = "give the gain without dividing it by SplitInfo"
    UPSIDE_DOWN = "divide SplitInfo by the gain, which is upside down"
    WHOLE_TABLE = "use the whole table instead of only the rows at this node"
    KNOWN_FRACTION = (
        "forget the rows whose value is unknown: the known fraction in IG, or their term in "
        "SplitInfo"
    )
    PENALTY = "leave out the threshold penalty"


Outcomes = Iterator[tuple[Slip, float]]


def outcomes(here: NodeContext, candidate: Candidate, question: Question) -> Outcomes:
    """Every wrong number that one slip alone would give. A slip may have several."""
    right, (whole, whole_unknown) = question.answer, _over_whole_table(here, candidate)
    if question.kind is Kind.RATIO:
        yield from _ratios(here, candidate)
        return
    yield Slip.NATURAL_LOG, right * math.log(2)
    yield Slip.LOG_10, right * math.log10(2)
    yield Slip.MINUS, -right
    match question.kind:
        case Kind.ENTROPY:
            yield Slip.WHOLE_TABLE, float(entropy(np.array(here.tree.root.counts)))
        case Kind.BRANCH:
            yield Slip.WHOLE_TABLE, float(entropy(whole[question.branch]))
        case Kind.WEIGHTED:
            filled = candidate.table[candidate.table.sum(axis=1) > 0]
            yield Slip.UNWEIGHTED, float(entropy(filled).mean())
            yield Slip.WHOLE_TABLE, float(weighted_impurity(whole))
        case Kind.GAIN:
            yield from _gains(here, candidate)
        case Kind.NET_GAIN:
            yield Slip.PENALTY, candidate.raw_gain
        case Kind.SPLIT_INFO:
            yield Slip.OVER_CLASSES, float(entropy(here.decision.counts))
            yield Slip.WHOLE_TABLE, float(split_information(whole, whole_unknown))
            yield Slip.KNOWN_FRACTION, float(split_information(candidate.table))


def known_fraction(candidate: Candidate) -> float:
    known = float(candidate.table.sum())
    return known / (known + candidate.unknown)


def _gains(here: NodeContext, candidate: Candidate) -> Outcomes:
    table, fraction = candidate.table[candidate.table.sum(axis=1) > 0], known_fraction(candidate)
    before, after = float(entropy(table.sum(axis=0))), float(weighted_impurity(table))
    terms = (table.sum(axis=1) / table.sum() * entropy(table)).tolist()
    yield Slip.UNWEIGHTED, fraction * (before - float(entropy(table).mean()))
    yield Slip.REMAINING, after
    yield Slip.ADDED, fraction * (before + after)
    yield Slip.BRACKETS, fraction * (before - terms[0] + sum(terms[1:]))
    yield Slip.KNOWN_FRACTION, before - after
    if here.index:
        yield Slip.WHOLE_TABLE, float(information_gain(*_over_whole_table(here, candidate)))
        yield (
            Slip.WHOLE_TABLE,
            fraction * (float(entropy(np.array(here.tree.root.counts))) - after),
        )


def _ratios(here: NodeContext, candidate: Candidate) -> Outcomes:
    gain, split_info = candidate.gain, candidate.split_info
    whole = _over_whole_table(here, candidate)
    plain_gain = float(information_gain(candidate.table))
    for slip, top, bottom in (
        (Slip.GAIN_AS_RATIO, gain, 1.0),
        (Slip.UPSIDE_DOWN, split_info, gain),
        (Slip.MINUS, -gain, split_info),
        (
            Slip.ADDED,
            gain + 2 * known_fraction(candidate) * float(weighted_impurity(candidate.table)),
            split_info,
        ),
        (Slip.OVER_CLASSES, gain, float(entropy(here.decision.counts))),
        (
            Slip.WHOLE_TABLE,
            float(information_gain(*whole)) if here.index else gain,
            float(split_information(*whole)),
        ),
        (Slip.KNOWN_FRACTION, plain_gain - candidate.penalty, split_info),
        (
            Slip.KNOWN_FRACTION,
            plain_gain - candidate.penalty,
            float(split_information(candidate.table)),
        ),
        (Slip.PENALTY, candidate.raw_gain, split_info),
    ):
        if bottom > 1e-9:
            yield slip, top / bottom


def _over_whole_table(here: NodeContext, candidate: Candidate) -> tuple[Floats, float]:
    """The candidate's branch-by-class table and unknown weight, if all rows were at the node."""
    dataset, cases = here.dataset, here.dataset.all_cases()
    branches = candidate.test.branches_taken(dataset.cells, cases.rows)
    table, unknown = dataset.count_by(cases, branches, candidate.test.branch_count)
    return table, float(unknown.sum())
