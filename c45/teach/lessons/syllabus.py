"""The lessons in teaching order, and where in the app each one leads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from c45.teach.growth.walk import Stage, Step
from c45.teach.lessons import scripts
from c45.teach.lessons.scripts import Learn, Script


@dataclass(frozen=True)
class Lesson:
    title: str
    write: Callable[[Learn], Script]
    table: str
    page: str
    invitation: str  # on the button
    step: Step | None = None  # of the Build page
    setups: Mapping[str, tuple[str, dict[str, Any]]] = field(default_factory=dict)


LESSONS = (
    Lesson(
        "Entropy",
        scripts.on_entropy,
        "play-tennis",
        "build",
        "See the tennis table's entropy",
        Step(0, Stage.ENTROPY),
        {"main": ("id3", {})},
    ),
    Lesson(
        "Information gain",
        scripts.on_gain,
        "play-tennis",
        "build",
        "Work out Outlook's gain",
        Step(0, Stage.SCORE, 0),
        {"main": ("id3", {})},
    ),
    Lesson(
        "Why gain loves identifiers",
        scripts.on_identifiers,
        "rare-ages",
        "build",
        "Watch ID3 fall for age",
        Step(0, Stage.CHOICE),
        {"main": ("id3", {})},
    ),
    Lesson(
        "The gain ratio", scripts.on_ratio, "height-hair-eyes", "compare", "See ID3 beside C4.5"
    ),
    Lesson(
        "Thresholds",
        scripts.on_thresholds,
        "height-cm",
        "build",
        "Try every threshold",
        Step(0, Stage.THRESHOLDS, 0),
    ),
    Lesson(
        "When the ratio misleads",
        scripts.on_average,
        "weather",
        "compare",
        "Compare without and with the rule",
        None,
        {"left": ("c45", {"average_gain": False, "prune": False})},
    ),
    Lesson(
        "Missing values",
        scripts.on_missing,
        "weather-missing",
        "build",
        "Score Outlook with its gap",
        Step(0, Stage.SCORE, 0),
    ),
    Lesson("Overfitting and pruning", scripts.on_pruning, "rare-ages", "prune", "Prune the tree"),
    Lesson(
        "Costs",
        scripts.on_costs,
        "engine-costs",
        "build",
        "Rank the tests by gain and cost",
        Step(0, Stage.CHOICE),
        {"main": ("c45", {"criterion": "tan_schlimmer"})},
    ),
)
