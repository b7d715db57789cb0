"""An algorithm as it is chosen and named: a preset, and any changes to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from c45.learner.data import Dataset
from c45.learner.settings import Settings
from c45.learner.settings.presets import PRESETS, configure
from c45.tables.catalogue import catalogue
from c45.teach.comparing.steps import SIDES
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.presets import PRESET_NAMES, changes_in_words


@dataclass(frozen=True)
class Setup:
    """A preset, and the settings that were changed from it."""

    preset: str = "c45"
    changes: dict[str, Any] = field(default_factory=dict)

    @property
    def settings(self) -> Settings:
        return configure(self.preset, self.changes)

    @property
    def title(self) -> str:
        """The name, with any changes spelled out."""
        changes = f" with {changes_in_words(self.changes)}" if self.changes else ""
        return PRESET_NAMES[self.preset] + changes

    @property
    def name(self) -> str:
        return PRESET_NAMES[self.preset] + (" (changed)" if self.changes else "")

    def with_setting(self, name: str, value: Any) -> Setup:
        changes = self.changes | {name: value}
        if value == getattr(PRESETS[self.preset], name):
            del changes[name]
        return Setup(self.preset, changes)

    def without(self, name: str) -> Setup:
        return Setup(self.preset, {key: v for key, v in self.changes.items() if key != name})

    def for_table(self, dataset: Dataset) -> Setup:
        """Without the costs of attributes that the table does not have."""
        names = {attribute.name for attribute in dataset.attributes}
        return self.with_setting(
            "costs", {n: c for n, c in self.settings.costs.items() if n in names}
        )

    def with_preset(self, preset: str) -> Setup:
        """Costs and choices belong to the table, so they stay; the other changes go."""
        return Setup(preset, {n: v for n, v in self.changes.items() if n in ("costs", "choices")})


DEFAULT_SETUPS = {"main": Setup(), "left": Setup("id3"), "right": Setup()}


def side_names(setups: Sequence[Setup]) -> list[str]:
    left, right = names = [each.name for each in setups]
    return names if left != right else [f"{left} on the {side}" for side in SIDES]


def lesson_setups(number: int) -> dict[str, Setup]:
    return DEFAULT_SETUPS | {key: Setup(*each) for key, each in LESSONS[number].setups.items()}


def book_setup(table: str) -> Setup:
    entry = catalogue().get(table)
    return Setup(entry.preset, entry.changes) if entry and entry.book else Setup()
