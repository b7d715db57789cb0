"""What a visitor has made: tables that are not ready yet, and practice."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from c45.learner.decision import Candidate
from c45.learner.tree import Path, Test
from c45.tables.source import Overrides, Source, TextTable


class Submission(NamedTuple):
    """A table as the visitor gave it."""

    key: str  # in the menu
    source: Source
    overrides: Overrides
    table: TextTable | None = None  # None if it is yet to be found in the source
    is_untouched: bool = False  # a file just as it is on their disk, so dropping it loses nothing


@dataclass(frozen=True)
class Draft:
    """A table that cannot be used yet. It is kept so that the visitor can correct it."""

    source: Source
    overrides: Overrides
    table: TextTable | None
    problem: str
    is_untouched: bool = False
    needs_room: bool = False  # nothing is wrong with it, but another must be closed first
    other_classes: Sequence[str] = ()  # to offer, if the class is what is wrong

    @property
    def is_blank(self) -> bool:
        """A table that is being typed, and has no class filled in yet."""
        return bool(
            self.table and self.table.format == "typed" and not any(self.table.columns[-1].cells)
        )


@dataclass
class Work:
    """Practice in progress. It belongs to one table and one set of settings."""

    node: int = 0
    attribute: int | None = None
    thresholds: dict[str, float] = field(default_factory=dict)  # those picked, by place
    answers: dict[str, str] = field(default_factory=dict)
    help: dict[str, int] = field(default_factory=dict)  # how many stages were asked for
    choices: dict[Path, Test | None] = field(default_factory=dict)
    proposal: tuple[Candidate | None] | None = None  # a choice that is not yet kept
    skip_pure: bool = True

    @property
    def is_begun(self) -> bool:
        return any(self.answers.values()) or bool(self.choices)

    def keep(self, path: Path, test: Test | None) -> None:
        self.choices[path], self.proposal = test, None

    def undo(self) -> None:
        if self.choices:
            self.choices.popitem()
