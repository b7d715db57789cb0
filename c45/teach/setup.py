"""An algorithm as it is chosen and named: a preset, and any changes to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from c45.language import InContext, Phrase, tr
from c45.learner.settings import DECLARED, Settings
from c45.learner.settings.presets import PRESETS, configure
from c45.migrations import numbered_links
from c45.tables.catalogue import catalogue
from c45.teach.comparing.steps import SIDES
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.presets import PRESET_NAMES, changes_in_words


@dataclass(frozen=True)
class Setup:
    """A preset, and the settings that were changed from it."""

    preset: str = "c45"
    changes: dict[str, Any] = field(default_factory=dict)
    remark: Phrase = field(
        default=Phrase("changed"), compare=False
    )  # in its name, if it has changes

    @property
    def settings(self) -> Settings:
        return configure(self.preset, self.changes)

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
        return tr("{preset} ({remark})", preset=name, remark=self.remark) if self.changes else name

    def with_setting(self, name: str, value: Any) -> Setup:
        changes = self.changes | {name: value}
        if value == getattr(PRESETS[self.preset], name):
            del changes[name]
        return Setup(self.preset, changes)

    def without(self, name: str) -> Setup:
        return replace(self, changes={key: v for key, v in self.changes.items() if key != name})


class Conventions(NamedTuple):
    """Settings that come with a book or a lesson, and go with it."""

    title: Phrase
    setup: Setup


MAIN = "main"  # the algorithm of every page but Compare, which has two sides
DEFAULT_SETUPS = {MAIN: Setup(), "left": Setup("id3"), "right": Setup()}
SIDE_NAMES = {"left": InContext("side", "Left"), "right": InContext("side", "Right")}


def settings_shown(settings: Settings) -> list[str]:
    """The names of those that a form offers. Choices are made on Build."""
    return [name for name in DECLARED if settings.has_effect(name) and name != "choices"]


def setups_on(page: str) -> tuple[str, ...]:
    return SIDES if page == "compare" else (MAIN,)


def side_names(setups: Sequence[Setup]) -> list[str]:
    left, right = (each.name for each in setups)
    if left != right:
        return [left, right]
    return [tr("{name} on the left", name=left), tr("{name} on the right", name=right)]


def lesson_conventions(lesson: str, place: str) -> str:
    """The key of what a lesson sets for `MAIN`, or for one side."""
    return f"lesson-{lesson}-{place}"


@cache
def conventions() -> dict[str, Conventions]:
    """By the keys that links use. A book's key is that of its table."""
    of_a_link = Conventions(numbered_links.TITLE, Setup("c45", numbered_links.CHANGES))
    found = {numbered_links.CONVENTIONS: of_a_link}
    for key, entry in catalogue().items():
        if entry.book:
            setup = Setup(entry.preset, entry.changes, Phrase("as in the book"))
            found[key] = Conventions(Phrase("{book}'s conventions", book=entry.book), setup)
    for number, lesson in enumerate(LESSONS, 1):
        for place in setups_on(lesson.page):
            preset, changes = lesson.setups.get(place, (DEFAULT_SETUPS[place].preset, {}))
            setup = Setup(preset, changes, Phrase("as in the lesson"))
            key = lesson_conventions(lesson.key, place)
            found[key] = Conventions(Phrase("Lesson {number}'s settings", number=number), setup)
    return found
