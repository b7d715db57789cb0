"""The lessons in teaching order, and where in the app each one leads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from c45.language import Phrase
from c45.learner.data import Dataset
from c45.teach.steps import Address, Steps
from c45.teach.walk import Stage

if TYPE_CHECKING:
    from c45.teach.lessons.parts import Content


@dataclass(frozen=True)
class Lesson:
    key: str  # its address in links
    title: Phrase
    writer: str  # the function in this folder that writes it. Every page needs the rest
    table: str
    page: str
    invitation: Phrase  # on the button
    step: Address | None = None  # of that page
    algorithms: Mapping[str, tuple[str, dict[str, Any]]] = field(default_factory=dict)  # by place

    def write(self, dataset: Dataset) -> "Content":
        content: Content = resolve_name(f"{__package__}.{self.writer}")(dataset)
        return content


LESSONS = (
    Lesson(
        "tree",
        Phrase("What a tree does"),
        "basics:on_trees",
        "play-tennis",
        "predict",
        Phrase("Try days of your own"),
        algorithms={"main": ("id3", {})},
    ),
    Lesson(
        "entropy",
        Phrase("Entropy"),
        "basics:on_entropy",
        "play-tennis",
        "build",
        Phrase("See the tennis table's entropy"),
        Address((), Stage.ENTROPY),
        {"main": ("id3", {})},
    ),
    Lesson(
        "gain",
        Phrase("Information gain"),
        "basics:on_gain",
        "play-tennis",
        "build",
        Phrase("Work out Outlook's gain"),
        Address((), Stage.SCORE, 0),
        {"main": ("id3", {})},
    ),
    Lesson(
        "identifiers",
        Phrase("Why gain loves identifiers"),
        "basics:on_identifiers",
        "seedlings",
        "build",
        Phrase("Watch ID3 fall for Shelf"),
        Address((), Stage.CHOICE),
        {"main": ("id3", {})},
    ),
    Lesson(
        "ratio",
        Phrase("The gain ratio"),
        "additions:on_ratio",
        "height-hair-eyes",
        "compare",
        Phrase("See ID3 beside C4.5"),
    ),
    Lesson(
        "thresholds",
        Phrase("Thresholds"),
        "additions:on_thresholds",
        "height-cm",
        "build",
        Phrase("Try every threshold"),
        Address((), Stage.THRESHOLDS, 0),
    ),
    Lesson(
        "average",
        Phrase("When the ratio misleads"),
        "additions:on_average",
        "weather",
        "compare",
        Phrase("Compare without and with the rule"),
        algorithms={"left": ("c45", {"average_gain": False, "prune": False})},
    ),
    Lesson(
        "missing",
        Phrase("Missing values"),
        "additions:on_missing",
        "weather-missing",
        "build",
        Phrase("Score Outlook with its gap"),
        Address((), Stage.SCORE, 0),
    ),
    Lesson(
        "overfitting",
        Phrase("Overfitting and pruning"),
        "beyond:on_overfitting",
        "seedlings",
        "prune",
        Phrase("Prune it by the validation rows"),
        Address((0, 1, 1, 0, 0), Stage.VERDICT),  # the first test that those rows speak against
        {"main": ("c45", {"pruning": "reduced_error"})},
    ),
    Lesson(
        "costs",
        Phrase("Costs"),
        "additions:on_costs",
        "engine-costs",
        "build",
        Phrase("Rank the tests by gain and cost"),
        Address((), Stage.CHOICE),
        {"main": ("c45", {"criterion": "tan_schlimmer", "prune": False})},
    ),
    Lesson(
        "impurities",
        Phrase("Gini and the error rate"),
        "beyond:on_impurities",
        "tan-ab",
        "compare",
        Phrase("See entropy beside Gini"),
        algorithms={"right": ("id3", {"criterion": "gini"})},
    ),
    Lesson(
        "accuracy",
        Phrase("When accuracy misleads"),
        "beyond:on_accuracy",
        "parcels",
        "evaluate",
        Phrase("Measure this tree yourself"),
        algorithms={"main": ("c45", {"prune": False})},
    ),
)
TABLE_INTRODUCTIONS = {
    "seedlings": Phrase("The table: 60 invented pots, and whether their seeds sprout."),
    "height-hair-eyes": Phrase(
        "The table: 8 people's looks, and whether someone finds them attractive."
    ),
    "height-cm": Phrase("The table: 8 people's looks, with their height in centimetres."),
    "weather": Phrase("The table: the tennis days, with Temperature and Humidity as numbers."),
    "weather-missing": Phrase("The table: the tennis days, with one Outlook unknown."),
    "engine-costs": Phrase("The table: 14 invented engines, and whether they are faulty."),
    "parcels": Phrase("The table: 80 invented parcels, and whether they arrive damaged."),
    "tan-ab": Phrase("The table: 10 rows from an exercise by Tan, Steinbach and Kumar."),
}


class LessonSteps(Steps):
    def __len__(self) -> int:
        return len(LESSONS)

    def address(self, number: int) -> Address:
        return Address((), LESSONS[number].key)

    def find(self, address: Address) -> int:
        return lesson_number(address.stage)


def lesson_number(key: str) -> int:
    """A lesson's number, from 0. An unknown key gives the first."""
    return next((number for number, lesson in enumerate(LESSONS) if lesson.key == key), 0)
