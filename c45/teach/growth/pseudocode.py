"""The algorithm in a dozen lines, as the settings have it, each with the stage that it is."""

from c45.learner.growth.criteria import CRITERIA
from c45.learner.settings import Settings
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.measures import measure_of
from c45.teach.walk import Stage

LEAF_AFTER_SCORING = "no winner"


def pseudocode(settings: Settings) -> list[tuple[str, str]]:
    criterion = CRITERION_WORDS[settings.criterion]
    by_ratio = CRITERIA[settings.criterion].is_ratio
    stops = ["have one class"]
    stops += ["are too few"] if settings.min_cases else []
    stops += ["are at the depth limit"] if settings.max_depth is not None else []
    cut_by = CRITERION_WORDS[settings.cut_criterion].name
    lines = [
        ("", "grow(rows):"),
        (Stage.ENTROPY, f"    measure the {measure_of(settings).name} of the rows"),
        (Stage.LEAF, f"    if the rows {' or '.join(stops)}: make a leaf"),
        ("", "    for each attribute:"),
    ]
    if settings.thresholds:
        lines.append((Stage.THRESHOLDS, f"        if it is a number: cut it by the best {cut_by}"))
    if settings.branches != "each_value":
        lines.append(
            (Stage.GROUPINGS, "        if it is a category: part its values in the best way")
        )
    lines.append((Stage.SCORE, f"        try the split, and work out its {criterion.name}"))
    if by_ratio and settings.average_gain:
        lines.append((Stage.CHOICE, "    drop the tests with less than average gain"))
    lines += [
        (Stage.CHOICE, f"    choose the test with the highest {criterion.name}"),
        (LEAF_AFTER_SCORING, "    if no test may win: make a leaf"),
        (Stage.SPLIT, "    split the rows, and for each branch: grow(its rows)"),
    ]
    if settings.collapse:
        lines.append((Stage.COLLAPSE, "    if that saved no training error: make a leaf after all"))
    return [*lines, (Stage.FINISH, "the tree is grow(all the rows)")]
