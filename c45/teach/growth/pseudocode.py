"""The algorithm in a dozen lines, as the settings have it, each with the stage that it is."""

from collections.abc import Iterator

from c45.language import tr
from c45.learner.growth.criteria import CRITERIA
from c45.learner.settings import Settings
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.measures import measure_of
from c45.teach.walk import Stage

LEAF_AFTER_SCORING = "no_winner"


def pseudocode(settings: Settings) -> list[tuple[str, str]]:
    return [(stage, "    " * depth + line) for stage, depth, line in _lines(settings)]


def _lines(settings: Settings) -> Iterator[tuple[str, int, str]]:
    """Each line's stage, how far it is indented, and its words."""
    criterion = CRITERION_WORDS[settings.criterion].name
    measure = measure_of(settings).name
    yield "", 0, tr("grow(rows):")
    yield Stage.ENTROPY, 1, tr("measure the {measure} of the rows", measure=measure)
    yield Stage.LEAF, 1, _when_to_stop(settings)
    yield "", 1, tr("for each attribute:")
    if settings.thresholds:
        cut_by = CRITERION_WORDS[settings.cut_criterion].name
        line = tr("if it is a number: cut it by the best {criterion}", criterion=cut_by)
        yield Stage.THRESHOLDS, 2, line
    if settings.branches == "merged_groups":
        yield Stage.MERGES, 2, tr("if it is a category: merge its values, pair by pair")
    elif settings.branches != "each_value":
        yield Stage.GROUPINGS, 2, tr("if it is a category: part its values in the best way")
    yield Stage.SCORE, 2, tr("try the split, and work out its {criterion}", criterion=criterion)
    if CRITERIA[settings.criterion].is_ratio and settings.average_gain:
        yield Stage.CHOICE, 1, tr("drop the tests with less than average gain")
    yield Stage.CHOICE, 1, tr("choose the test with the highest {criterion}", criterion=criterion)
    yield LEAF_AFTER_SCORING, 1, tr("if no test may win: make a leaf")
    yield Stage.SPLIT, 1, tr("split the rows, and for each branch: grow(its rows)")
    if settings.collapse:
        yield Stage.COLLAPSE, 1, tr("if that saved no training error: make a leaf after all")
    yield Stage.FINISH, 0, tr("the tree is grow(all the rows)")


def _when_to_stop(settings: Settings) -> str:
    has_limit = settings.max_depth is not None
    has_minimum = settings.min_cases or settings.min_split
    if has_minimum and has_limit:
        return tr(
            "if the rows have one class or are too few or are at the depth limit: make a leaf"
        )
    if has_minimum:
        return tr("if the rows have one class or are too few: make a leaf")
    if has_limit:
        return tr("if the rows have one class or are at the depth limit: make a leaf")
    return tr("if the rows have one class: make a leaf")
