"""Tests that cut a numeric attribute in two: try every gap, and keep the best."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from c45.learner.candidate import Candidate, Cut, Refusal
from c45.learner.criteria import TINY, information_gain, split_information
from c45.learner.data import Cases, Dataset, Flags, Floats, Ints, pick
from c45.learner.settings import Settings, fine_print
from c45.learner.thresholds import as_stored
from c45.learner.ties import first_best_per_row
from c45.learner.tree import has_unknown_branch

SIDE_SHARE = 0.1
MAX_SIDE_MINIMUM = 25  # Release 8's cap, so that a large table can still split off a small group


class Scan(NamedTuple):
    """Every cut of several attributes. Cut `i` falls after the `i`-th smallest value."""

    attributes: Ints
    values: Floats  # attribute by case: rising, with the unknown ones last
    tables: Floats  # attribute by cut by branch by class
    unknown: Floats  # the weight that each attribute would have to share out
    is_gap: Flags  # the neighbours differ
    allowed: Flags  # and both sides are heavy enough
    gains: Floats


def scan(dataset: Dataset, cases: Cases, attributes: Ints, settings: Settings) -> Scan:
    """Sort the cases once; running totals of the classes then give every cut's table."""
    fine = fine_print(settings)
    values = as_stored(pick(dataset.cells.numbers, cases.rows, attributes), settings)
    order = values.argsort(axis=1)
    values.sort(axis=1)
    is_unknown = np.isnan(values)

    # Classes and branches come first in memory, because sums over a short inner axis are slow.
    classes = np.arange(len(dataset.classes))[:, None]
    by_class = ((dataset.labels[cases.rows] == classes) * cases.weights).take(order, axis=1)
    unknown = np.zeros((*by_class.shape[:2], 1))
    if is_unknown.any():
        unknown = (by_class * is_unknown).sum(axis=-1, keepdims=True)
        by_class *= ~is_unknown
    running = by_class.cumsum(axis=-1)
    sides = [running[..., :-1], running[..., -1:] - running[..., :-1]]
    if settings.missing == "value":
        sides.append(np.broadcast_to(unknown, sides[0].shape))
        unknown = np.zeros_like(unknown)
    stack, shared = np.array(sides), unknown.sum(axis=0)[:, 0]

    is_gap = values[:, :-1] < values[:, 1:] - fine.min_gap
    least = side_minimum(running[..., -1:].sum(axis=0), len(classes), settings)
    allowed = is_gap & (stack[:2].sum(axis=1).min(axis=0) >= least - fine.tolerance)

    # Most neighbours are equal, so only the allowed cuts are worth their logarithms.
    cuts, gains = allowed.ravel().nonzero()[0], np.zeros(allowed.shape)
    tried = stack.reshape(*stack.shape[:2], -1).take(cuts, axis=-1).transpose(2, 0, 1)
    gains[allowed] = information_gain(tried, shared[cuts // allowed.shape[1]])
    return Scan(attributes, values, stack.transpose(2, 3, 0, 1), shared, is_gap, allowed, gains)


def side_minimum(known_weight: Floats, class_count: int, settings: Settings) -> Floats:
    """The least weight that a cut must leave on each side."""
    share = (SIDE_SHARE if settings.side_minimum else 0.0) * known_weight / class_count
    least = settings.min_cases
    return np.where(share <= least, least, np.minimum(share, MAX_SIDE_MINIMUM))


def best_cuts(found: Scan, settings: Settings) -> Ints:
    """Each attribute's best cut. The lowest wins a tie."""
    scores = found.gains
    if settings.threshold_by == "gain_ratio":
        scores = scores / np.maximum(split_information(found.tables, found.unknown[:, None]), TINY)
    scores = np.where(found.allowed, scores, -np.inf)
    return first_best_per_row(scores, fine_print(settings).tolerance)


def cut_candidates(
    dataset: Dataset, cases: Cases, found: Scan, cuts: Ints, settings: Settings
) -> Iterator[Candidate]:
    """The candidate that each scanned attribute makes with the given cut."""
    each = np.arange(len(cuts))
    tables = found.tables[each, cuts]
    weight = float(cases.weights.sum())
    for attribute, table, unknown, gain, split_info, below, above, gaps, rivals in zip(
        found.attributes.tolist(),
        tables,
        found.unknown.tolist(),
        found.gains[each, cuts].tolist(),
        split_information(tables, found.unknown).tolist(),
        found.values[each, cuts].tolist(),
        found.values[each, cuts + 1].tolist(),
        found.is_gap.sum(axis=1).tolist(),
        found.allowed.sum(axis=1).tolist(),
        strict=True,
    ):
        if not rivals:
            reason = Refusal.TOO_FEW_CASES if gaps else Refusal.ONE_BRANCH
            yield Candidate(attribute, table[:0], unknown, 0.0, 0.0, reason)
            continue
        penalty, refusal = 0.0, None
        if settings.threshold_penalty:
            # The best of many cuts looks good partly by luck: charge for the bits that name it.
            penalty = math.log2(rivals) / weight
            if gain - penalty <= fine_print(settings).tolerance:
                refusal = Refusal.PENALTY
        branches = table[: 2 + has_unknown_branch(dataset.attributes[attribute], settings)]
        cut = Cut(below, above, rivals)
        yield Candidate(attribute, branches, unknown, gain, split_info, refusal, cut, penalty)
