"""The choice at one node. Growth keeps the winner; the explanation reads all the rest."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from c45.learner.candidate import Candidate, Refusal
from c45.learner.costs import cost_of
from c45.learner.criteria import nunez, tan_schlimmer
from c45.learner.data import Cases, Dataset, Floats
from c45.learner.settings import COST_CRITERIA, Settings, fine_print
from c45.learner.splits import find_candidates, is_cut
from c45.learner.ties import first_best
from c45.learner.tree import Stop

MANY_VALUES = 0.3  # as a share of the table's rows


class Average(NamedTuple):
    gain: float
    over: tuple[Candidate, ...]


class Decision(NamedTuple):
    counts: Floats
    stop: Stop | None  # why the node is a leaf, if it is one
    candidates: tuple[Candidate, ...] = ()  # in column order
    scores: tuple[float, ...] = ()
    refusals: Mapping[int, Refusal] = MappingProxyType({})
    average: Average | None = None
    winner: Candidate | None = None
    tied: tuple[Candidate, ...] = ()  # those that lost only because the winner comes first


def decide(dataset: Dataset, cases: Cases, settings: Settings, depth: int = 0) -> Decision:
    counts = dataset.class_counts(cases)
    if stop := reason_to_stop(counts.tolist(), depth, settings):
        return Decision(counts, stop)
    return choose(dataset, counts, find_candidates(dataset, cases, settings), settings)


def reason_to_stop(counts: list[float], depth: int, settings: Settings) -> Stop | None:
    """The reasons that need no look at the attributes."""
    weight, tolerance = sum(counts), fine_print(settings).tolerance
    if weight == 0:
        return Stop.EMPTY
    if weight - max(counts) <= tolerance:
        return Stop.PURE
    if weight < 2 * settings.min_cases - tolerance:
        return Stop.TOO_FEW_CASES
    if settings.max_depth is not None and depth >= settings.max_depth:
        return Stop.DEPTH_LIMIT
    return None


def choose(
    dataset: Dataset, counts: Floats, candidates: tuple[Candidate, ...], settings: Settings
) -> Decision:
    """Set aside the candidates that a rule refuses, and take the best of the others."""
    scores = tuple(score(dataset, candidate, settings) for candidate in candidates)
    usable = [candidate for candidate in candidates if not candidate.refusal]
    average = average_gain(dataset, usable, settings)
    refusals = {
        candidate.attribute: reason
        for candidate in candidates
        if (reason := candidate.refusal or reason_to_refuse(candidate, average, settings))
    }
    eligible = [candidate for candidate in usable if candidate.attribute not in refusals]

    if not usable:
        return Decision(counts, Stop.NO_TEST, candidates, scores, refusals)
    if average and not average.over:
        return Decision(counts, Stop.NO_AVERAGE, candidates, scores, refusals)
    if not eligible:
        return Decision(counts, Stop.NO_GAIN, candidates, scores, refusals, average)

    contest = [scores[candidate.attribute] for candidate in eligible]
    tolerance = fine_print(settings).tolerance
    if settings.criterion in COST_CRITERIA:
        tolerance *= max(contest)  # so that the unit of cost cannot make a tie
    winner = eligible[first_best(contest, tolerance)]
    tied = tuple(
        rival
        for rival, its_score in zip(eligible, contest, strict=True)
        if rival is not winner and abs(its_score - scores[winner.attribute]) <= tolerance
    )
    return Decision(counts, None, candidates, scores, refusals, average, winner, tied)


def score(dataset: Dataset, candidate: Candidate, settings: Settings) -> float:
    if settings.criterion == "gain":
        return candidate.gain
    if settings.criterion == "gain_ratio":
        return candidate.ratio
    gain, cost = max(candidate.gain, 0.0), cost_of(dataset, candidate.attribute, settings)
    if settings.criterion == "tan_schlimmer":
        return tan_schlimmer(gain, cost)
    return nunez(gain, cost, settings.cost_weight)


def average_gain(
    dataset: Dataset, usable: Sequence[Candidate], settings: Settings
) -> Average | None:
    """The bar that keeps a tiny SplitInfo from lifting a poor gain to the best ratio."""
    if not (settings.average_gain and settings.criterion == "gain_ratio"):
        return None
    over = tuple(each for each in usable if not is_left_out(dataset, each.attribute, settings))
    return Average(sum(each.gain for each in over) / max(len(over), 1), over)


def is_left_out(dataset: Dataset, attribute: int, settings: Settings) -> bool:
    """A many-valued attribute's gain is inflated, and would lift the average out of reach."""

    def has_many_values(each: int) -> bool:
        many = dataset.value_counts[each] >= MANY_VALUES * len(dataset) - 1e-9
        return many and not is_cut(dataset, each, settings)

    return (
        settings.many_valued
        and has_many_values(attribute)
        and not all(map(has_many_values, range(len(dataset.attributes))))
    )


def reason_to_refuse(
    candidate: Candidate, average: Average | None, settings: Settings
) -> Refusal | None:
    fine = fine_print(settings)
    by_ratio = settings.criterion == "gain_ratio"
    if average and candidate.gain < average.gain - (fine.average_slack or fine.tolerance):
        return Refusal.BELOW_AVERAGE
    if by_ratio and candidate.split_info <= fine.min_split_info:
        return Refusal.TINY_SPLIT_INFO
    if (
        not settings.zero_gain
        and (candidate.ratio if by_ratio else candidate.gain) <= fine.tolerance
    ):
        return Refusal.NO_GAIN
    return None
