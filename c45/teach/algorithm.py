"""An algorithm as a person chooses and names it: a preset, and any changes to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from c45.language import InContext, Phrase, tr
from c45.learner.settings import DECLARED, Settings
from c45.learner.settings.presets import PRESETS, configure
from c45.migrations import numbered_links
from c45.tables.catalogue import catalogue
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.presets import PRESET_NAMES, changes_in_words
from c45.teach.steps import SIDES

MAIN = "main"  # the place of every page's algorithm, except on Compare, which has two sides
USUAL_PRESETS = {MAIN: "c45", "left": "id3", "right": "c45"}
SIDE_NAMES = {"left": InContext("side", "Left"), "right": InContext("side", "Right")}


@dataclass(frozen=True)
class Algorithm:
    """A preset, and the settings that differ from it.

    Some of those may be the conventions of a book or a lesson. They end with it, and the visitor
    then gets their earlier preset back. That is not a part of what two algorithms are compared by.
    """

    preset: str = "c45"
    changes: Mapping[str, Any] = field(default_factory=dict)
    conventions: str = field(default="", compare=False)  # a key of `conventions()`
    earlier_preset: str = field(default="", compare=False)

    @cached_property
    def settings(self) -> Settings:
        return configure(self.preset, self.changes)

    @property
    def given(self) -> Algorithm:
        """The algorithm before the visitor's own changes."""
        if not self.conventions:
            return Algorithm(self.preset)
        return replace(conventions()[self.conventions], earlier_preset=self.earlier_preset)

    @property
    def visitors_changes(self) -> dict[str, Any]:
        given = self.given.settings
        values = {name: getattr(self.settings, name) for name in DECLARED}
        return {name: value for name, value in values.items() if value != getattr(given, name)}

    @property
    def title(self) -> str:
        """The name, with any changes spelled out."""
        name = PRESET_NAMES[self.preset]
        if not self.changes:
            return name
        return tr("{preset} with {changes}", preset=name, changes=changes_in_words(self.changes))

    @property
    def name(self) -> str:
        name = PRESET_NAMES[self.preset]
        if not self.changes:
            return name
        remark = Phrase("changed")
        if self.conventions in catalogue() and self == self.given:
            remark = Phrase("as in the book")
        elif self.conventions in _lesson_numbers() and self == self.given:
            remark = Phrase("as in the lesson")
        return tr("{preset} ({remark})", preset=name, remark=remark)

    @property
    def conventions_title(self) -> str:
        if entry := catalogue().get(self.conventions):
            return tr("{book}'s conventions", book=entry.book)
        if number := _lesson_numbers().get(self.conventions):
            return tr("Lesson {number}'s settings", number=number)
        return tr(numbered_links.TITLE)

    def with_settings(self, settings: Settings) -> Algorithm:
        """The same preset, changed to give these settings. The changes always have one order."""
        preset = PRESETS[self.preset]
        values = {name: getattr(settings, name) for name in (*self.given.changes, *DECLARED)}
        changes = {name: value for name, value in values.items() if value != getattr(preset, name)}
        return replace(self, changes=changes)

    def with_setting(self, name: str, value: Any) -> Algorithm:
        if isinstance(value, dict):
            value = dict(sorted(value.items()))
        return self.with_settings(replace(self.settings, **{name: value}))

    def without(self, name: str) -> Algorithm:
        """The algorithm with the preset's own value of this setting."""
        return self.with_setting(name, getattr(PRESETS[self.preset], name))

    def restarted(self, key: str = "") -> Algorithm:
        """The visitor's preset with no changes; or these conventions, which bring their own."""
        preset = self.earlier_preset or self.preset
        return replace(conventions()[key], earlier_preset=preset) if key else Algorithm(preset)


def settings_shown(settings: Settings) -> list[str]:
    """The names of the settings that a form offers. Choices are made on Build."""
    return [name for name in DECLARED if settings.has_effect(name) and name != "choices"]


def places_on(page: str) -> tuple[str, ...]:
    return SIDES if page == "compare" else (MAIN,)


def side_names(algorithms: Sequence[Algorithm]) -> list[str]:
    left, right = (each.name for each in algorithms)
    if left != right:
        return [left, right]
    return [tr("{name} on the left", name=left), tr("{name} on the right", name=right)]


def lesson_conventions(lesson: str, place: str) -> str:
    """The key of what a lesson sets for `MAIN`, or for one side."""
    return f"lesson-{lesson}-{place}"


@cache
def conventions() -> dict[str, Algorithm]:
    """The algorithms of books and lessons, by the keys that links use. A book's is its table's."""
    found = {numbered_links.CONVENTIONS: ("c45", numbered_links.CHANGES)}
    found |= {key: (each.preset, each.changes) for key, each in catalogue().items() if each.book}
    for lesson in LESSONS:
        for place in places_on(lesson.page):
            usual: tuple[str, dict[str, Any]] = (USUAL_PRESETS[place], {})
            found[lesson_conventions(lesson.key, place)] = lesson.algorithms.get(place, usual)
    return {key: Algorithm(preset, changes, key) for key, (preset, changes) in found.items()}


@cache
def _lesson_numbers() -> dict[str, int]:
    return {
        lesson_conventions(lesson.key, place): number
        for number, lesson in enumerate(LESSONS, start=1)
        for place in USUAL_PRESETS
    }
