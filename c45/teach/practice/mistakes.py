"""The slips that students make, and the number that each slip leads to."""

import math
from collections.abc import Iterator
from enum import Enum

import numpy as np

from c45.language import Phrase
from c45.learner.data import Floats
from c45.learner.growth.criteria import (
    entropy,
    gini,
    information_gain,
    split_information,
    weighted_impurity,
)
from c45.learner.growth.decision import Candidate
from c45.learner.growth.filling import training_branches
from c45.teach.context import NodeContext
from c45.teach.practice.questions import Kind, Question


class Slip(Enum):
    """A common mistake. Each value finishes the sentence "That is what you get …"."""

    NATURAL_LOG = Phrase("if you use the natural logarithm, ln, instead of log₂")
    LOG_10 = Phrase("if you use the logarithm to base 10 instead of log₂")
    MINUS = Phrase("if you lose the minus sign in front of the sum")
    UNWEIGHTED = Phrase("if you average the branches without weighting them by their rows")
    REMAINING = Phrase("if you stop at the weighted figure that remains, without subtracting it")
    ADDED = Phrase("if you add the weighted figure, instead of subtracting it")
    REVERSED = Phrase("if you subtract the wrong way round")
    BRACKETS = Phrase("if you drop the brackets, so that only the first branch is subtracted")
    OVER_CLASSES = Phrase("if you take SplitInfo over the classes instead of the branches")
    EQUAL_BRANCHES = Phrase("if you treat the branches as if they all had the same number of rows")
    GAIN_AS_RATIO = Phrase("if you give the gain without dividing it by SplitInfo")
    UPSIDE_DOWN = Phrase("if you divide SplitInfo by the gain, which is upside down")
    WHOLE_TABLE = Phrase("if you use the whole table instead of only the rows at this node")
    KNOWN_FRACTION = Phrase(
        "if you forget the rows whose value is unknown: "
        "the known fraction in the gain, or their term in SplitInfo"
    )
    NO_ONE_MINUS = Phrase("if you forget to subtract from 1")
    HALF = Phrase("if you take p · (1 − p) for one class only")
    ENTROPY = Phrase("if you work out the entropy instead")
    COUNT = Phrase("if you count the wrong rows without dividing by all the rows")
    ONLY_KNOWN = Phrase("if you leave out the rows whose value is unknown, which S includes")
    ALL_ROWS = Phrase("if you start from all the rows, instead of those whose value is known")
    PENALTY = Phrase("if you leave out the threshold penalty")
    # These are slips in pruning. Marking keys are stored with their names.
    OBSERVED = Phrase("if you count the errors on the training rows, instead of estimating them")
    RATE = Phrase("if you give the expected error rate, without multiplying it by the rows")


SlipResults = Iterator[tuple[Slip, float]]


def outcomes(here: NodeContext, candidate: Candidate, question: Question) -> SlipResults:
    """Every wrong number that one slip alone would give. A slip may have several."""
    right = question.answer
    if question.kind is Kind.RATIO:
        yield from _ratios(here, candidate)
        return
    impurity = here.measure.impurity
    if impurity is entropy:
        yield Slip.NATURAL_LOG, right * math.log(2)
        yield Slip.LOG_10, right * math.log10(2)
        yield Slip.MINUS, -right
    else:
        yield from _without_logarithms(here, candidate, question)
    match question.kind:
        case Kind.ENTROPY:
            yield Slip.WHOLE_TABLE, float(impurity(np.array(here.tree.root.counts)))
            yield Slip.ONLY_KNOWN, float(impurity(candidate.table.sum(axis=0)))
        case Kind.KNOWN:
            yield Slip.ALL_ROWS, float(impurity(here.decision.counts))
        case Kind.BRANCH:
            whole, _ = _over_whole_table(here, candidate)
            yield Slip.WHOLE_TABLE, float(impurity(whole[question.branch]))
        case Kind.WEIGHTED:
            whole, _ = _over_whole_table(here, candidate)
            filled = candidate.table[candidate.table.sum(axis=1) > 0]
            yield Slip.UNWEIGHTED, float(impurity(filled).mean())
            yield Slip.WHOLE_TABLE, float(weighted_impurity(whole, impurity))
        case Kind.GAIN:
            yield from _gains(here, candidate)
        case Kind.NET_GAIN:
            yield Slip.PENALTY, candidate.raw_gain
        case Kind.SPLIT_INFO:
            yield Slip.OVER_CLASSES, float(entropy(here.decision.counts))
            yield Slip.EQUAL_BRANCHES, math.log2(np.count_nonzero(candidate.table.sum(axis=1)))
            yield Slip.WHOLE_TABLE, float(split_information(*_over_whole_table(here, candidate)))
            yield Slip.KNOWN_FRACTION, float(split_information(candidate.table))


def _without_logarithms(here: NodeContext, candidate: Candidate, question: Question) -> SlipResults:
    right = question.answer
    table = candidate.table
    rows = {
        Kind.ENTROPY: here.decision.counts,
        Kind.KNOWN: table.sum(axis=0),
        Kind.BRANCH: table[question.branch],
    }
    is_gain = question.kind in (Kind.GAIN, Kind.NET_GAIN)
    counts = rows.get(question.kind)
    yield Slip.NO_ONE_MINUS, -right if is_gain else 1 - right
    by_entropy = information_gain(table, candidate.unknown) if is_gain else weighted_impurity(table)
    yield Slip.ENTROPY, float(by_entropy if counts is None else entropy(counts))
    if here.measure.impurity is not gini:
        yield Slip.COUNT, right * float((table if counts is None else counts).sum())
    elif table.shape[1] == 2:
        yield Slip.HALF, right / 2


def known_fraction(candidate: Candidate) -> float:
    known = float(candidate.table.sum())
    return known / (known + candidate.unknown)


def _gains(here: NodeContext, candidate: Candidate) -> SlipResults:
    measure = here.measure
    table = candidate.table[candidate.table.sum(axis=1) > 0]
    rows, sizes, impurities, before, after = measure.breakdown(table)
    fraction = known_fraction(candidate)
    terms = [size / rows * each for size, each in zip(sizes, impurities, strict=True)]
    yield Slip.UNWEIGHTED, fraction * (before - float(np.mean(impurities)))
    yield Slip.REMAINING, after
    yield Slip.ADDED, fraction * (before + after)
    yield Slip.REVERSED, fraction * (after - before)
    yield Slip.BRACKETS, fraction * (before - terms[0] + sum(terms[1:]))
    yield Slip.KNOWN_FRACTION, before - after
    for scale in (1.0, fraction) if candidate.unknown else ():
        yield Slip.ALL_ROWS, scale * (measure.of(here.decision.counts) - after)
    if here.index:
        whole = _over_whole_table(here, candidate)
        yield Slip.WHOLE_TABLE, float(information_gain(*whole, measure.impurity))
        yield Slip.WHOLE_TABLE, fraction * (measure.of(np.array(here.tree.root.counts)) - after)


def _ratios(here: NodeContext, candidate: Candidate) -> SlipResults:
    gain = candidate.gain
    split_info = candidate.split_info
    whole = _over_whole_table(here, candidate)
    whole_gain = float(information_gain(*whole)) if here.index else gain
    unscaled_gain = float(information_gain(candidate.table)) - candidate.penalty
    remaining = known_fraction(candidate) * float(weighted_impurity(candidate.table))
    for slip, top, bottom in (
        (Slip.GAIN_AS_RATIO, gain, 1.0),
        (Slip.UPSIDE_DOWN, split_info, gain),
        (Slip.MINUS, -gain, split_info),
        (Slip.ADDED, gain + 2 * remaining, split_info),
        (Slip.OVER_CLASSES, gain, float(entropy(here.decision.counts))),
        (Slip.WHOLE_TABLE, whole_gain, float(split_information(*whole))),
        (Slip.KNOWN_FRACTION, unscaled_gain, split_info),
        (Slip.KNOWN_FRACTION, unscaled_gain, float(split_information(candidate.table))),
        (Slip.PENALTY, candidate.raw_gain, split_info),
    ):
        if bottom > 1e-9:
            yield slip, top / bottom


def _over_whole_table(here: NodeContext, candidate: Candidate) -> tuple[Floats, float]:
    """The candidate's branch-by-class table and unknown weight, if all rows were at the node."""
    dataset = here.dataset
    cases = here.dataset.all_cases()
    branches = training_branches(candidate.test, dataset, cases.rows)
    table, unknown = dataset.count_by(cases, branches, candidate.test.branch_count)
    return table, float(unknown.sum())
