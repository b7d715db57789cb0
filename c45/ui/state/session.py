"""What one visitor has chosen. It lives in memory; `storage.py` keeps a copy of their work."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st

from c45.errors import C45Error
from c45.learner.data import Dataset
from c45.learner.dealing import DEFAULT_SHARE
from c45.learner.settings.text import spell_settings
from c45.tables.cases import Value
from c45.tables.catalogue import DEFAULT_TABLE, FIRST_TABLE, catalogue
from c45.tables.guessing.infer import Reading
from c45.tables.reader import read_named
from c45.tables.source import Overrides, Source, distinct_names
from c45.teach.setup import DEFAULT_SETUPS, Setup, book_setup, lesson_setups
from c45.teach.steps import Address, Steps
from c45.teach.walk import Stage
from c45.ui.state.held import Held
from c45.ui.state.numbered_links import step_numbered
from c45.ui.state.work import Draft, Submission, Work
from c45.worker import Job

OWN_PREFIX = "own-"
MAX_OWN_TABLES = 5
STEPPED_PAGES = ("build", "compare", "prune", "lessons")


@dataclass
class Session:
    table: str = DEFAULT_TABLE
    own: dict[str, Reading] = field(default_factory=dict)  # uploads and edited copies
    drafts: dict[str, Draft] = field(default_factory=dict)  # one may be an own table's next version
    in_front: list[str] = field(default_factory=list)  # drafts; the last is the one on show
    submitted: Submission | None = None  # it is read on the next run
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
    case_file: Submission | None = None
    helds: dict[str, Held] = field(default_factory=dict)  # validation rows, by table
    choices: dict[str, Any] = field(default_factory=dict)  # by table, while another is open
    before_book: Setup | None = None  # while a textbook's conventions are in use
    in_books: dict[str, Setup] = field(default_factory=dict)  # as each textbook's table was left
    _split: tuple[Dataset, Held, Dataset] | None = None  # the last table that rows were held from
    fields: dict[str, Any] = field(default_factory=dict)  # the pages' other controls
    unsent: dict[str, str] = field(default_factory=dict)  # typed, but its button is not pressed yet
    prepared: tuple[str, bytes | None] | None = None  # the large download that was last asked for
    job: tuple[str, Job[Any]] | None = None  # one at a time, with its key
    agreed: set[str] = field(default_factory=set)  # slow work that the visitor asked for
    cancelled: set[str] = field(default_factory=set)
    is_waiting: bool = False  # for the browser to send the own table that its address names
    results: dict[str, list[Any]] = field(default_factory=dict)  # from the visitor's own tables

    @property
    def stamp(self) -> dict[str, Any]:
        return {"session": self.id, "opened": self.opened}

    @property
    def work(self) -> Work:
        """It is kept while other tables and settings are tried, since Back may return to these."""
        changes = sorted(spell_settings(self.setup.without("choices").changes).items())
        key = f"{self.dataset.fingerprint} {self.setup.preset} {urlencode(changes)}"
        return self.works.setdefault(key, Work())

    @property
    def has_work_elsewhere(self) -> bool:
        """There is none for this table and these settings, but there is for others."""
        return not self.work.is_begun and any(each.is_begun for each in self.works.values())

    @property
    def draft(self) -> Draft | None:
        return self.drafts[self.in_front[-1]] if self.in_front else None

    @property
    def is_own(self) -> bool:
        return self.table in self.own

    @property
    def reading(self) -> Reading:
        return self.own[self.table] if self.is_own else bundled(self.table)

    @property
    def dataset(self) -> Dataset:
        """What trees are grown from, with any validation rows."""
        whole, held = self.reading.dataset, self.held
        if not (self._split and self._split[0] is whole and self._split[1] == held):
            self._split = whole, held, whole
            try:
                self._split = whole, held, held.applied_to(whole)
            except C45Error as error:
                self.messages.append(f"The validation rows are not in use. {error}")
        return self._split[2]

    @property
    def held(self) -> Held:
        return self.helds.get(self.table, Held())

    def hold(self, held: Held) -> None:
        self.helds[self.table] = held
        self.restart()

    def hold_if_needed(self) -> None:
        """Pruning by validation rows must have some."""
        is_needed = any(setup.settings.needs_validation for setup in self.setups.values())
        if is_needed and not (self.held.share or self.held.file or self.reading.dataset.validation):
            self.helds[self.table] = self.held._replace(share=DEFAULT_SHARE)

    @property
    def titles(self) -> dict[str, str]:
        own = {
            key: f"{each.source.name} (not ready)" for key, each in reversed(self.drafts.items())
        }
        own |= {key: reading.source.name for key, reading in reversed(self.own.items())}
        return own | {key: entry.full_title for key, entry in catalogue().items()}

    @property
    def title(self) -> str:
        return self.titles[self.table]

    @property
    def setup(self) -> Setup:
        return self.setups["main"]

    def open_table(self, table: str) -> None:
        """From the menu. A textbook's table brings its conventions, and takes them away again."""
        left = self.table
        self.choose_table(table)
        if self.table == left:
            return
        self._leave_book(left)
        if table in catalogue() and catalogue()[table].book:
            book, self.before_book = book_setup(table), self.setup.without("choices")
            choices = self.choices.get(table) or book.settings.choices
            self.setups["main"] = self.in_books.get(table, book).with_setting("choices", choices)

    def _leave_book(self, table: str) -> None:
        if self.before_book:
            self.in_books[table] = self.setup.without("choices")
            if self.in_books[table] == book_setup(table).without("choices"):
                earlier = self.before_book.for_table(self.dataset)
                self.setups["main"] = earlier.with_setting("choices", self.setup.settings.choices)
        self.before_book = None

    def choose_table(self, table: str) -> None:
        """A table that is not ready comes to the front, and the current one stays in use."""
        self.drafts = {k: d for k, d in self.drafts.items() if k == table or not d.is_untouched}
        self.in_front = [table] if table in self.drafts else []
        if table in self.drafts and table not in self.own:
            return
        self._use(table)

    def _use(self, table: str) -> None:
        if table != self.table:  # tests chosen by hand belong to their table, and return with it
            self.choices[self.table] = self.setup.changes.get("choices", {})
            self.setups = {key: each.without("choices") for key, each in self.setups.items()}
            self.setups["main"] = self.setup.with_setting("choices", self.choices.get(table, {}))
            if (right := self.setups["right"]) == self.setups["left"]:  # see `choose_by_hand`
                self.setups["right"] = right.with_setting("choices", self.setup.settings.choices)
        self.table = table
        self.end_lesson()
        for key, setup in self.setups.items():
            self.setups[key] = setup.for_table(self.dataset)
            if key in self.implied:
                self.setups[key] = self.setups[key].without("min_cases")
        self.implied.clear()
        self.case.clear()
        self.unread = False
        self.restart()

    def end_lesson(self) -> None:
        """Its settings go, and the earlier ones return. The visitor's own changes stay."""
        for key, given in ({} if self.lesson is None else lesson_setups(self.lesson)).items():
            setup = self.setups[key]
            own = {n: v for n, v in setup.changes.items() if (n, v) not in given.changes.items()}
            earlier = self.before_lesson[key].for_table(self.dataset)
            self.setups[key] = earlier if setup == given else Setup(setup.preset, own)
        self.lesson = None

    def use_own(self, reading: Reading, key: str) -> None:
        """A new table joins the menu; a corrected one replaces itself."""
        self.discard(key)
        self.own[key] = replace(reading, source=self._named_apart(reading.source, key))
        self.results.clear()
        self.packed.pop(key, None)
        case = self.case.copy() if key == self.table else {}
        left = self.table
        self.choose_table(key)
        self._leave_book(left)
        # A correction keeps the case on Predict, as far as it still fits.
        fitting = {each.name: each.numeric for each in self.dataset.attributes}
        self.case |= {
            name: value
            for name, value in case.items()
            if name in fitting and (value is None or fitting[name] == isinstance(value, float))
        }
        self.unread = True

    def put_in_front(self, draft: Draft, key: str) -> None:
        for other in [each for each, its in self.drafts.items() if its.is_untouched]:
            if other != key and self.drafts[other].needs_room:
                self.messages.append(f"{self.drafts[other].source.name} was not opened.")
            self.discard(other)
        self.discard(key)
        self.drafts[key] = replace(draft, source=self._named_apart(draft.source, key))
        self.in_front.append(key)

    def discard(self, key: str) -> None:
        """A draft goes, and the one that it covered is on show again."""
        self.drafts.pop(key, None)
        self.in_front = [each for each in self.in_front if each != key]

    def close(self, key: str) -> None:
        self.discard(key)
        self.own.pop(key, None)
        self.helds.pop(key, None)
        self.packed.pop(key, None)
        self.results.clear()
        if key == self.table:
            self._use(next(reversed(self.own), FIRST_TABLE))
            self.in_front = self.in_front or [self.table] * (self.table in self.drafts)

    def _named_apart(self, source: Source, key: str) -> Source:
        kept = {each: its.source for each, its in self.drafts.items() if not its.is_untouched}
        kept |= {each: its.source for each, its in self.own.items()}
        others = [its.name for each, its in kept.items() if each != key]
        titles = [*others, *(entry.full_title for entry in catalogue().values()), source.name]
        return replace(source, name=distinct_names(titles)[-1])

    def choose_setup(self, key: str, setup: Setup) -> None:
        self.setups[key] = setup
        self.implied.discard(key)
        self.restart()

    def tune_pruning(self, setup: Setup) -> None:
        """Growth is as it was, so Build keeps its place. Prune shows the effect."""
        self.setups["main"] = setup
        self.jump("prune", Address((), Stage.CLOSING))

    def choose_by_hand(self, choices: Mapping[tuple[str, ...], str | None]) -> None:
        """Compare then shows the tree without and with them, unless it was set up otherwise."""
        left, right = self.setups["left"], self.setups["right"]
        is_ours = left == right.without("choices") or (left, right) == (
            DEFAULT_SETUPS["left"],
            DEFAULT_SETUPS["right"],
        )
        self.choose_setup("main", self.setup.with_setting("choices", dict(choices)))
        if is_ours:
            self.setups |= {"left": self.setup.without("choices"), "right": self.setup}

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


def new_key() -> str:
    """For an own table. It cannot be guessed, since the server's copy of a large one goes by it."""
    return f"{OWN_PREFIX}{uuid4().hex}"


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state.session = Session()
    current: Session = st.session_state.session
    return current


@st.cache_resource(show_spinner=False)
def bundled(key: str) -> Reading:
    return read_named(key, Overrides())
