"""The lessons in teaching order, and where in the app each one leads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from c45.teach.lessons import texts
from c45.teach.lessons.texts import Learn, LessonText
from c45.teach.steps import Address, Steps
from c45.teach.walk import Stage


@dataclass(frozen=True)
class Lesson:
    key: str  # its address in links
    title: str
    write: Callable[[Learn], LessonText]
    table: str
    page: str
    invitation: str  # on the button
    step: Address | None = None  # of the Build page
    setups: Mapping[str, tuple[str, dict[str, Any]]] = field(default_factory=dict)


LESSONS = (
    Lesson(
        "entropy",
        "Entropy",
        texts.on_entropy,
        "play-tennis",
        "build",
        "See the tennis table's entropy",
        Address((), Stage.ENTROPY),
        {"main": ("id3", {})},
    ),
    Lesson(
        "gain",
        "Information gain",
        texts.on_gain,
        "play-tennis",
        "build",
        "Work out Outlook's gain",
        Address((), Stage.SCORE, 0),
        {"main": ("id3", {})},
    ),
    Lesson(
        "identifiers",
        "Why gain loves identifiers",
        texts.on_identifiers,
        "rare-ages",
        "build",
        "Watch ID3 fall for age",
        Address((), Stage.CHOICE),
        {"main": ("id3", {})},
    ),
    Lesson(
        "ratio",
        "The gain ratio",
        texts.on_ratio,
        "height-hair-eyes",
        "compare",
        "See ID3 beside C4.5",
    ),
    Lesson(
        "thresholds",
        "Thresholds",
        texts.on_thresholds,
        "height-cm",
        "build",
        "Try every threshold",
        Address((), Stage.THRESHOLDS, 0),
    ),
    Lesson(
        "average",
        "When the ratio misleads",
        texts.on_average,
        "weather",
        "compare",
        "Compare without and with the rule",
        None,
        {"left": ("c45", {"average_gain": False, "prune": False})},
    ),
    Lesson(
        "missing",
        "Missing values",
        texts.on_missing,
        "weather-missing",
        "build",
        "Score Outlook with its gap",
        Address((), Stage.SCORE, 0),
    ),
    Lesson(
        "overfitting",
        "Overfitting and pruning",
        texts.on_pruning,
        "rare-ages",
        "prune",
        "Prune the tree",
    ),
    Lesson(
        "costs",
        "Costs",
        texts.on_costs,
        "engine-costs",
        "build",
        "Rank the tests by gain and cost",
        Address((), Stage.CHOICE),
        {"main": ("c45", {"criterion": "tan_schlimmer"})},
    ),
)


class LessonSteps(Steps):
    def __len__(self) -> int:
        return len(LESSONS)

    def address(self, number: int) -> Address:
        return Address((), LESSONS[number].key)

    def find(self, address: Address) -> int:
        return next((n for n, lesson in enumerate(LESSONS) if lesson.key == address.stage), 0)
