"""What one visitor has chosen. It lives in memory for as long as their tab is open."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any
from uuid import uuid4

import streamlit as st

from c45.document.blocks import Block
from c45.learner.data import Dataset
from c45.learner.decision import Candidate
from c45.learner.settings import Settings
from c45.learner.settings.presets import PRESETS, configure
from c45.learner.tree import Path, Test
from c45.tables.cases import Value
from c45.tables.catalogue import DEFAULT_TABLE, catalogue
from c45.tables.guessing.infer import Reading
from c45.tables.reader import read_named
from c45.tables.source import Overrides, Source, TextTable, distinct_names
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.presets import PRESET_NAMES, changes_in_words
from c45.teach.steps import Address, Steps
from c45.ui.state.numbered_links import step_numbered

OWN_PREFIX = "own-"
MAX_OWN_TABLES = 5
MAX_WORKS = 8
STEPPED_PAGES = ("build", "compare", "prune", "lessons")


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
        """Costs belong to the table, so they stay; the other changes go."""
        return Setup(preset).with_setting("costs", self.changes.get("costs", {}))


DEFAULT_SETUPS = {"main": Setup(), "left": Setup("id3"), "right": Setup()}


def lesson_setups(number: int) -> dict[str, Setup]:
    return DEFAULT_SETUPS | {key: Setup(*each) for key, each in LESSONS[number].setups.items()}


@dataclass(frozen=True)
class Draft:
    """A table that cannot be used yet. It is kept so that the visitor can correct it."""

    source: Source
    overrides: Overrides
    table: TextTable | None
    problem: str
    is_new: bool

    @property
    def is_blank(self) -> bool:
        """A table that is being typed, and has no class filled in yet."""
        return bool(
            self.table and self.table.format == "typed" and not any(self.table.columns[-1].cells)
        )


@dataclass
class Work:
    """Practice and homework in progress. It belongs to one table and one set of settings."""

    node: int = 0
    attribute: int | None = None
    answers: dict[str, str] = field(default_factory=dict)
    help: dict[str, int] = field(default_factory=dict)  # how many stages were asked for
    choices: dict[Path, Test | None] = field(default_factory=dict)
    proposal: tuple[Candidate | None] | None = None  # a choice that is not yet kept
    skip_pure: bool = True
    homework: tuple[bytes, list[Block]] | None = None

    def keep(self, path: Path, test: Test | None) -> None:
        self.choices[path], self.proposal = test, None

    def undo(self) -> None:
        if self.choices:
            self.choices.popitem()


@dataclass
class Session:
    table: str = DEFAULT_TABLE
    own: dict[str, Reading] = field(default_factory=dict)  # uploads and edited copies
    draft: Draft | None = None
    setups: dict[str, Setup] = field(default_factory=DEFAULT_SETUPS.copy)
    # By page. A link's step number stays a number until the page has found its address.
    steps: dict[str, Address | int] = field(default_factory=dict)
    within_step: dict[str, dict[str, float]] = field(default_factory=dict)  # a link's cut, by page
    jumps: int = 0  # how often the server has moved a player, so the browser knows to follow
    jumped: dict[str, int] = field(default_factory=dict)  # `jumps` at each page's last move
    id: str = field(default_factory=lambda: uuid4().hex)
    opened: int = 0  # the browser's last request to open an address
    implied: set[str] = field(default_factory=set)  # the setups whose minimum an old link gave
    tabs: dict[str, str] = field(default_factory=dict)  # by page
    presenting: bool = False
    lesson: int | None = None  # the lesson that led to this page
    before_lesson: dict[str, Setup] = field(default_factory=DEFAULT_SETUPS.copy)
    packed: dict[str, str] = field(default_factory=dict)  # the own tables that links may carry
    messages: list[str] = field(default_factory=list)
    unread: bool = False  # the table's notices have yet to be dismissed
    case: dict[str, Value] = field(default_factory=dict)  # on Predict: what was changed
    works: dict[str, Work] = field(default_factory=dict)  # by table and settings
    case_file: Source | None = None
    results: dict[str, list[Any]] = field(default_factory=dict)  # from the visitor's own tables

    @property
    def stamp(self) -> dict[str, Any]:
        return {"session": self.id, "opened": self.opened}

    @property
    def work(self) -> Work:
        """It is kept while other tables and settings are tried, since Back may return to these."""
        key = repr((self.dataset.fingerprint, self.setup))
        self.works[key] = self.works.pop(key, Work())  # now the most recently used
        if len(self.works) > MAX_WORKS:
            del self.works[next(iter(self.works))]
        return self.works[key]

    @property
    def is_own(self) -> bool:
        return self.table in self.own

    @property
    def reading(self) -> Reading:
        return self.own[self.table] if self.is_own else bundled(self.table)

    @property
    def dataset(self) -> Dataset:
        return self.reading.dataset

    @property
    def titles(self) -> dict[str, str]:
        own = {key: reading.source.name for key, reading in reversed(self.own.items())}
        return own | {key: entry.title for key, entry in catalogue().items()}

    @property
    def title(self) -> str:
        return self.titles[self.table]

    @property
    def setup(self) -> Setup:
        return self.setups["main"]

    def choose_table(self, table: str) -> None:
        self.table, self.draft = table, None
        self.end_lesson()
        for key, setup in self.setups.items():
            self.setups[key] = setup.for_table(self.dataset)
            if key in self.implied:
                self.setups[key] = self.setups[key].without("min_cases")
        self.implied.clear()
        self.case.clear()
        self.dismiss()
        self.restart()

    def end_lesson(self) -> None:
        """Its settings go, and the earlier ones return. The visitor's own changes stay."""
        for key, given in ({} if self.lesson is None else lesson_setups(self.lesson)).items():
            setup = self.setups[key]
            own = {n: v for n, v in setup.changes.items() if (n, v) not in given.changes.items()}
            earlier = self.before_lesson[key].for_table(self.dataset)
            self.setups[key] = earlier if setup == given else Setup(setup.preset, own)
        self.lesson = None

    def use_own(self, reading: Reading, *, is_new: bool) -> None:
        """A new table joins the menu; a corrected one replaces itself."""
        key = self.table if self.is_own and not is_new else f"{OWN_PREFIX}{uuid4().hex}"
        name, messages = reading.source.name, []
        others = [title for each, title in self.titles.items() if each != key]
        source = replace(reading.source, name=distinct_names([*others, name])[-1])
        self.own[key] = replace(reading, source=source)
        if len(self.own) > MAX_OWN_TABLES:
            oldest = self.own.pop(next(iter(self.own))).source.name
            messages = [f"Only your last {MAX_OWN_TABLES} tables are kept, so {oldest} was closed."]
        self.results.clear()
        self.packed.pop(key, None)
        self.choose_table(key)
        self.messages, self.unread = messages, True

    def choose_setup(self, key: str, setup: Setup) -> None:
        self.setups[key] = setup
        self.implied.discard(key)
        self.restart()

    def dismiss(self) -> None:
        self.messages, self.unread = [], False

    def restart(self) -> None:
        for page in set(STEPPED_PAGES) - {"lessons"}:
            self.jump(page, None)

    def last_jump(self, page: str) -> int:
        return self.jumped.get(page, 0)

    def step_on(self, page: str, steps: Steps) -> int:
        """The step that the server last put the page at. The browser moves on from there."""
        step = self.steps.get(page, steps.address(0))
        number = step_numbered(step, page, steps) if isinstance(step, int) else steps.find(step)
        self.steps[page] = steps.address(number)
        return number

    def jump(self, page: str, step: Address | int | None) -> None:
        """None is the first step."""
        self.steps.pop(page, None)
        self.within_step.pop(page, None)
        self.steps |= {} if step is None else {page: step}
        self.jumps += 1
        self.jumped[page] = self.jumps


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state.session = Session()
    current: Session = st.session_state.session
    return current


@st.cache_resource(show_spinner=False)
def bundled(key: str) -> Reading:
    return read_named(key, Overrides())
