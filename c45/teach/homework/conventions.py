"""The conventions that a homework's answers depend on, as its sheet states them."""

from collections.abc import Iterator

from c45.document.formula import Exact
from c45.document.text import Text, counted, listed, say
from c45.learner.data import Dataset
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.decide import MANY_VALUES
from c45.learner.growth.splits import MAX_SIDE_MINIMUM, SIDE_SHARE
from c45.learner.settings import Settings
from c45.teach.criteria import CRITERION_WORDS

THRESHOLD_PLACES = {
    "value": "the value just below the cut",
    "midpoint": "the midpoint of the two values beside the cut",
    "training_value": "the largest value in the table that is not above the cut's midpoint",
}
BRANCHES = {
    "each_value": "A category gets a branch for each of its values in the table.",
    "two_groups": "A category's values at a node are parted into the best two groups. Any "
    "other value takes the larger branch.",
    "one_against_rest": "The best one of a category's values at a node is set against the "
    "rest. Any other value takes the larger branch.",
}
GAPS = {
    "value": "An unknown value (?) is a value of its own.",
    "fractional": "A row with an unknown value (?) is shared among the branches, by their known "
    "rows. The gain is that of the known rows times their share, and in SplitInfo the unknown "
    "rows are one more group.",
}


def conventions(dataset: Dataset, settings: Settings) -> Text:
    """Only those that can matter on this table."""
    return tuple(span for each in _rules(dataset, settings) for span in (*each, " "))[:-1]


def _rules(dataset: Dataset, settings: Settings) -> Iterator[Text]:
    criterion = CRITERIA[settings.criterion]
    its_words = CRITERION_WORDS[settings.criterion]
    is_averaged = criterion.is_ratio and settings.average_gain
    among = " among the tests with at least average gain" if is_averaged else ""
    yield say("Take the highest {}{}.", its_words.name, among)
    if is_averaged and settings.many_valued:
        least = Exact(round(MANY_VALUES * len(dataset), 1))
        yield say(
            "Categories with {} values or more stay out of the average, unless all have.", least
        )
    if criterion.uses_costs:
        costs = (say("{} {}", a.name, Exact(settings.cost_of(a))) for a in dataset.attributes)
        yield say("The formula is {}. The costs are {}.", criterion.title, listed(costs))
    if criterion.uses_cost_weight:
        yield say("w is {}.", Exact(settings.cost_weight))
    yield say("{}", BRANCHES[settings.branches])
    if any(dataset.numeric_flags):
        yield from _about_numbers(settings)
    has_gaps = any(each.has_unknowns for each in dataset.attributes)
    if has_gaps:
        yield say("{}", GAPS[settings.missing])
    if settings.min_cases > 1 or (has_gaps and settings.min_cases):
        yield say("A test needs two branches of at least {}.", counted(settings.min_cases, "row"))
    elif has_gaps and settings.missing == "fractional":
        yield say("Even a fraction of a row may have its own branch (Minimum cases is 0).")
    if settings.max_depth is not None:
        yield say("No path may have more than {}.", counted(settings.max_depth, "test"))
    stop = "no test is allowed" if settings.zero_gain else "no test has any gain"
    yield say("Stop when a node has one class, or {}.", stop)


def _about_numbers(settings: Settings) -> Iterator[Text]:
    if not settings.thresholds:
        yield say("A number gets a branch for each of its values.")
        return
    measure = CRITERION_WORDS[settings.cut_criterion].name
    place = THRESHOLD_PLACES[settings.threshold_at]
    yield say("Cut a number where the {} is highest. Its threshold is {}.", measure, place)
    if settings.side_minimum:
        template = "Each side needs {} × known rows / classes, up to {} rows."
        yield say(template, Exact(SIDE_SHARE), MAX_SIDE_MINIMUM)
    if settings.threshold_penalty:
        yield say("Then take log₂(thresholds tried) / rows off its gain.")
