"""The conventions that a homework's answers depend on, as its sheet states them."""

from collections.abc import Iterator

from c45.document.formula import Exact
from c45.document.text import Text, in_turn, say
from c45.language import Phrase, Plural, counted, listed
from c45.language.lists import with_commas
from c45.learner.data import Dataset
from c45.learner.growth.criteria import CRITERIA
from c45.learner.growth.splits import MANY_VALUES, MAX_SIDE_MINIMUM, SIDE_SHARE
from c45.learner.settings import Settings
from c45.teach.criteria import CRITERION_WORDS

THRESHOLD_PLACES = {
    "value": Phrase("Its threshold is the value just below the cut."),
    "midpoint": Phrase("Its threshold is the midpoint of the two values beside the cut."),
    "training_value": Phrase(
        "Its threshold is the largest value in the table that is not above the cut's midpoint."
    ),
}
BRANCHES = {
    "each_value": Phrase("A category gets a branch for each of its values in the table."),
    "two_groups": Phrase(
        "A category's values at a node are parted into the best two groups. "
        "Any other value takes the larger branch."
    ),
    "one_against_rest": Phrase(
        "The best one of a category's values at a node is set against the rest. "
        "Any other value takes the larger branch."
    ),
    "merged_groups": Phrase(
        "A category's values start as groups. First merge those that hold the same one class. "
        "Then merge the best pair while that raises the gain ratio or, under another score, "
        "until two are left. Values with no rows at a node share one more branch."
    ),
}
GAPS = {
    "value": Phrase("An unknown value (?) is a value of its own."),
    "fractional": Phrase(
        "A row with an unknown value (?) is shared among the branches, by their known rows. "
        "The gain is that of the known rows times their share, "
        "and in SplitInfo the unknown rows are one more group."
    ),
    "commonest": Phrase(
        "An unknown value (?) is filled with the commonest value at the node. "
        "In a tie, the one that comes first in the table wins, or the lowest number."
    ),
    "commonest_in_class": Phrase(
        "An unknown value (?) is filled with the commonest value among the node's rows "
        "of the same class. "
        "In a tie, the one that comes first in the table wins, or the lowest number."
    ),
}


def conventions(dataset: Dataset, settings: Settings) -> Text:
    """The conventions that can matter on this table."""
    return in_turn(*_rules(dataset, settings))


def about_ties(dataset: Dataset, settings: Settings) -> Text:
    has_thresholds = settings.thresholds and any(dataset.numeric_flags)
    classes = dataset.classes
    if settings.class_tie == "alphabetical":
        classes = tuple(sorted(classes, key=str.casefold))
    class_tie = Phrase("If classes tie at a leaf, take the one that comes first here: {classes}.")
    if settings.class_tie == "parent":
        class_tie = Phrase(
            "If classes tie at a leaf, take its parent's class if that is among them, "
            "and else the one that comes first here: {classes}."
        )
    return in_turn(
        say("If two attributes tie, take the one whose column comes first."),
        say("If two thresholds tie, take the smaller.") if has_thresholds else (),
        say(class_tie, classes=with_commas(classes)),
    )


def _rules(dataset: Dataset, settings: Settings) -> Iterator[Text]:
    criterion = CRITERIA[settings.criterion]
    its_words = CRITERION_WORDS[settings.criterion]
    is_averaged = criterion.is_ratio and settings.average_gain
    if is_averaged:
        yield say(
            "Take the highest {criterion} among the tests with at least average gain.",
            criterion=its_words.name,
        )
    else:
        yield say("Take the highest {criterion}.", criterion=its_words.name)
    if is_averaged and settings.many_valued:
        least = Exact(round(MANY_VALUES * dataset.weight, 1))
        yield say(
            "Categories with {least} values or more stay out of the average, unless all have.",
            least=least,
        )
    if criterion.uses_costs:
        costs = ((each.name, " ", Exact(settings.cost_of(each))) for each in dataset.attributes)
        yield say(
            "The formula is {formula}. The costs are {costs}.",
            formula=criterion.title,
            costs=listed(costs),
        )
    if criterion.uses_cost_weight:
        yield say("w is {cost_weight}.", cost_weight=Exact(settings.cost_weight))
    if dataset.counts is not None:
        yield say("Each row of the table stands for as many rows as its count says.")
    yield say(BRANCHES[settings.branches])
    if any(dataset.numeric_flags):
        yield from _about_numbers(settings)
    has_gaps = any(each.has_unknowns for each in dataset.attributes)
    if has_gaps:
        yield say(GAPS[settings.missing])
    if settings.min_cases > 1 or (has_gaps and settings.min_cases):
        yield say(
            "A test needs two branches of at least {rows}.", rows=counted.rows(settings.min_cases)
        )
    elif has_gaps and settings.missing == "fractional":
        yield say("Even a fraction of a row may have its own branch (Minimum cases is 0).")
    if settings.min_split:
        yield say("A node with fewer than {rows} is a leaf.", rows=counted.rows(settings.min_split))
    if settings.max_depth is not None:
        yield say(
            Plural(
                "No path may have more than {count} test.",
                "No path may have more than {count} tests.",
                settings.max_depth,
            )
        )
    if settings.zero_gain:
        yield say("Stop when a node has one class, or no test is allowed.")
    else:
        yield say("Stop when a node has one class, or no test has any gain.")


def _about_numbers(settings: Settings) -> Iterator[Text]:
    if not settings.thresholds:
        yield say("A number gets a branch for each of its values.")
        return
    measure = CRITERION_WORDS[settings.cut_criterion].name
    yield say("Cut a number where the {criterion} is highest.", criterion=measure)
    yield say(THRESHOLD_PLACES[settings.threshold_at])
    if settings.side_minimum:
        yield say(
            "Each side needs {share} × known rows / classes, up to {most} rows.",
            share=Exact(SIDE_SHARE),
            most=MAX_SIDE_MINIMUM,
        )
    if settings.threshold_penalty:
        yield say("Then take log₂(thresholds tried) / rows off its gain.")
