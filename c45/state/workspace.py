"""What a visitor has made, and no address can hold. It never holds a setting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple
from uuid import uuid4

from c45.language import tr
from c45.language.current import cached_by_language
from c45.tables.attempt import Refused
from c45.tables.catalogue import catalogue
from c45.tables.guessing.infer import Reading
from c45.tables.reader import open_file, read_named
from c45.tables.saving.packing import reading_of
from c45.tables.source import Overrides, Source, TextTable, distinct_names
from c45.teach.practice.attempt import Attempt

OWN = "own"  # the start of an own table's key
MAX_OWN_TABLES = 5


class Submission(NamedTuple):
    """A table as the visitor gave it."""

    key: str  # in the menu
    source: Source
    overrides: Overrides
    table: TextTable | None = None  # None if it is yet to be found in the source
    is_untouched: bool = False  # a file just as it is on their disk, so dropping it loses nothing
    is_restored: bool = False  # from the tab's storage, so reading it does not open it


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
    was_stopped: bool = False  # its reading did not end, so it can be tried again

    @property
    def is_blank(self) -> bool:
        """A table that is being typed, and has no class filled in yet."""
        table = self.table
        return bool(table and table.format == "typed" and not any(table.columns[-1].cells))


@dataclass
class Published:
    """A teacher's table on a course site. It is read when it is first opened."""

    content: dict[str, Any]  # as in a link

    @cached_property
    def reading(self) -> Reading:
        return reading_of(self.content)


@dataclass
class Workspace:
    published: Mapping[str, Published] = field(default_factory=dict)
    tables: dict[str, Reading] = field(default_factory=dict)  # uploads and edited copies
    drafts: dict[str, Draft] = field(default_factory=dict)  # one may be a table's next version
    unread: list[Submission] = field(default_factory=list)
    packed: dict[str, str] = field(default_factory=dict)  # the tables that links may carry
    once_packed: dict[str, str] = field(default_factory=dict)  # the keys of older addresses' tables
    edited_keys: set[str] = field(default_factory=set)  # edited, and not downloaded since
    validation_files: dict[str, Source] = field(default_factory=dict)  # by table
    case_file: Submission | None = None
    attempts: dict[str, Attempt] = field(default_factory=dict)  # by rows and settings
    times_forgotten: int = 0  # when it rises, the browser removes other tabs' attempts too
    fields: dict[str, Any] = field(default_factory=dict)  # what was typed into forms

    @property
    def is_empty(self) -> bool:
        is_begun = any(each.is_begun for each in self.attempts.values())
        return not (self.own_keys or self.drafts or self.fields or is_begun)

    @property
    def own_keys(self) -> list[str]:
        return [*self.tables, *(each.key for each in self.unread)]

    @property
    def offered(self) -> dict[str, str]:
        """The titles of the tables that every visitor has."""
        titles = {key: each.content["name"] for key, each in self.published.items()}
        return titles | _bundled_titles()

    @property
    def titles(self) -> dict[str, str]:
        """The menu, with the newest table first."""
        titles = {
            key: tr("{name} (not ready)", name=d.source.name)
            for key, d in reversed(self.drafts.items())
        }
        titles |= {key: reading.source.name for key, reading in reversed(self.tables.items())}
        return titles | self.offered

    def set_field(self, name: str, value: Any) -> None:
        self.fields[name] = value

    def forget_attempts(self) -> None:
        self.attempts.clear()
        self.times_forgotten += 1

    def reading(self, key: str) -> Reading:
        if key in self.published:
            return self.published[key].reading
        return self.tables.get(key) or bundled(key)

    def add_packed(self, reading: Reading, packed: str) -> str:
        """Add a link's table, unless it is here already, perhaps as the original."""
        key = next((key for key in self.packed if self.packed[key] == packed), None) or new_key()
        if key not in self.own_keys:
            self.tables[key] = replace(reading, source=self._named_apart(reading.source, key))
            self.packed[key] = packed
        return key

    def unpack(self, key: str) -> None:
        """Take a table out of the address. Back leads to an address that still holds it."""
        if packed := self.packed.pop(key, None):
            self.once_packed[packed] = key

    def take(self, given: Submission, outcome: Reading | Refused) -> bool:
        """Keep what was read: as a table if it can be used, and else as a draft.

        Return whether it can be used.
        """
        source = self._named_apart(given.source, given.key)
        table = given.table or outcome.table  # a worker sends a copy back, and the original is kept
        draft = Draft(source, given.overrides, table, "", given.is_untouched)
        # Links and other tabs may have brought more tables, and none that was kept is turned away.
        has_room = given.is_restored or len(self.tables) < MAX_OWN_TABLES
        if isinstance(outcome, Refused):
            draft = replace(draft, problem=outcome.problem, other_classes=outcome.other_classes)
        elif given.key in self.tables or has_room:
            self.drafts.pop(given.key, None)
            self.tables[given.key] = replace(outcome, source=source, table=table or outcome.table)
            return True
        else:
            problem = tr(
                "Only {most} tables of your own can be open, so close one first.",
                most=MAX_OWN_TABLES,
            )
            draft = replace(draft, problem=problem, needs_room=True)
        self.drafts[given.key] = draft
        return False

    def close(self, key: str) -> None:
        for each in (self.tables, self.drafts, self.packed, self.validation_files):
            each.pop(key, None)

    def _named_apart(self, source: Source, key: str) -> Source:
        own: dict[str, Reading | Draft] = {**self.drafts, **self.tables}
        others = [each.source.name for its_key, each in own.items() if its_key != key]
        titles = [*others, *self.offered.values(), source.name]
        return replace(source, name=distinct_names(titles)[-1])


def new_key(origin: str = "") -> str:
    """Make a key for an own table.

    A copy's ends in the key of the bundled table that it came from.
    """
    key = f"{OWN}-{uuid4().hex[:8]}"
    return f"{key}.{origin}" if origin else key


def origin_of(key: str) -> str:
    return key.rpartition(".")[2]


def has_validation_file(key: str) -> bool:
    """Whether this is a textbook's table, or a copy of one, that comes with validation rows."""
    entry = catalogue().get(origin_of(key))
    return bool(entry and entry.validation)


def validation_file_of(key: str) -> Source:
    entry = catalogue()[origin_of(key)]
    return open_file(entry.path.with_stem(entry.validation))


@cached_by_language
def _bundled_titles() -> dict[str, str]:
    return {key: entry.full_title for key, entry in catalogue().items()}


@cached_by_language
def bundled(key: str) -> Reading:
    return read_named(key, Overrides())
