"""The choice at one node. Growth keeps the winner; the explanation reads all the rest."""

from collections.abc import Sequence

from c45.learner.data import Cases, Dataset, Floats
from c45.learner.growth.criteria import CRITERIA, Figures
from c45.learner.growth.decision import Average, Candidate, Decision, Refusal
from c45.learner.growth.splits import candidates_at, many_valued_attributes
from c45.learner.settings import Settings
from c45.learner.tree import Stop


def decide(dataset: Dataset, cases: Cases, settings: Settings, depth: int = 0) -> Decision:
    counts = dataset.class_counts(cases)
    if stop := reason_to_stop(counts.tolist(), depth, settings):
        return Decision(counts, stop)
    return choose(dataset, counts, candidates_at(dataset, cases, settings), settings)


def reason_to_stop(counts: Sequence[float], depth: int, settings: Settings) -> Stop | None:
    """The reasons that need no look at the attributes."""
    weight = sum(counts)
    at_least = settings.arithmetic.at_least
    if weight == 0:
        return Stop.EMPTY
    if at_least(max(counts), weight):
        return Stop.PURE
    if not at_least(weight, 2 * settings.min_cases):
        return Stop.TOO_FEW_CASES
    if not at_least(weight, settings.min_split):
        return Stop.BELOW_MIN_SPLIT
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
    # Costs may be in any unit, and the unit must not make a tie.
    unit = max(contest) if CRITERIA[settings.criterion].uses_costs else 1.0
    winner, *tied = (eligible[each] for each in settings.arithmetic.all_best(contest, unit))
    return Decision(counts, None, candidates, scores, refusals, average, winner, tuple(tied))


def score(dataset: Dataset, candidate: Candidate, settings: Settings) -> float:
    cost = settings.cost_of(dataset.attributes[candidate.attribute])
    figures = Figures(candidate.gain, candidate.split_info, cost, settings.cost_weight)
    return float(CRITERIA[settings.criterion].score(figures))


def average_gain(dataset: Dataset, usable: list[Candidate], settings: Settings) -> Average | None:
    """The bar that keeps a tiny SplitInfo from lifting a poor gain to the best ratio."""
    if not (settings.average_gain and CRITERIA[settings.criterion].is_ratio):
        return None
    left_out = many_valued_attributes(dataset, settings)
    over = tuple(each for each in usable if each.attribute not in left_out)
    return Average(sum(each.gain for each in over) / max(len(over), 1), over)


def reason_to_refuse(
    candidate: Candidate, average: Average | None, settings: Settings
) -> Refusal | None:
    arithmetic = settings.arithmetic
    is_ratio = CRITERIA[settings.criterion].is_ratio
    if average and arithmetic.is_below_average(candidate.gain, average.gain):
        return Refusal.BELOW_AVERAGE
    if is_ratio and not arithmetic.can_divide_by(candidate.split_info):
        return Refusal.TINY_SPLIT_INFO
    has_gain = arithmetic.exceeds(candidate.ratio if is_ratio else candidate.gain, 0.0)
    return None if has_gain or settings.zero_gain else Refusal.NO_GAIN
