"""A visit: the one view, the visitor's workspace, and what follows from the two."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode
from zlib import crc32

from c45.errors import C45Error
from c45.language import tr
from c45.language.catalogues import best_match
from c45.language.current import Language, language, write_in
from c45.learner.growth.by_hand import Choices
from c45.learner.learn import Learned
from c45.learner.settings.text import spell_settings
from c45.migrations import tab_storage
from c45.state import actions, links, scripts
from c45.state.fitting import fitted, rows_of
from c45.state.results import Results, Runner, StoppedError, run_here
from c45.state.view import View
from c45.state.workspace import (
    Draft,
    Submission,
    Workspace,
    bundled,
    has_validation_file,
    validation_file_of,
)
from c45.tables.attempt import Refused, attempt
from c45.tables.catalogue import DEFAULT_TABLE, catalogue
from c45.tables.guessing.infer import Reading
from c45.tables.translating import inverse, translated_case, translated_choices, words_of
from c45.teach.algorithm import MAIN
from c45.teach.practice.attempt import Attempt
from c45.teach.presets import choices_in_brief

LARGE_FILE = 100_000  # bytes
LARGE_TABLE = 50_000  # cells


class Visit:
    def __init__(self, run: Runner = run_here) -> None:
        self.read = attempt  # a host may set its own limits
        self.view = View()
        self.usual_language = language()  # for a link that names none
        self.switched_to = ""  # the language that the visitor has picked here
        self.browsers_languages = ""  # they give the region of one that a link names
        self.workspace = Workspace()
        self.results = Results(bundled(DEFAULT_TABLE).dataset, run=run)
        self.messages: list[str] = []  # about what has just happened
        self.just_read: tuple[str, str] | None = None  # the table and page that show notices
        self.arrived: set[str] = set()  # the names of the files that were last uploaded
        # What was entered by hand on each table returns with that table. It is kept in English.
        self._choices: dict[str, Choices] = {}
        self._cases: dict[str, dict[str, str]] = {}

    def do(self, action: Callable[..., View], *arguments: Any) -> None:
        self.view = action(self.view, *arguments)

    def open(self, page: str, query: str) -> None:
        """Open an address. Nothing of the last view is kept."""
        keys = dict(parse_qsl(query))
        before = self.language
        self.view = View(page, language=links.language_in(keys))
        write_in(self.language)
        if self.language is not before:
            self._read_again()
        try:
            self.view = links.view_of(page, keys, self.workspace)
        except C45Error as error:
            problem = tr("This link cannot be opened, so here is the usual view.")
            self.messages.append(f"{problem} {error}")

    @property
    def language(self) -> Language:
        if not self.view.language:
            return self.usual_language
        return best_match(self.browsers_languages, self.view.language)

    def switch_language(self, code: str) -> None:
        """Change the language by way of the link, which names our tables' columns in English."""
        self.switched_to = code
        link = links.link_of(replace(self.view, language=code), self.workspace)
        self.open(self.view.page, link)

    def _read_again(self) -> None:
        """Read the tables again in a new language. Their notices are written as they are read."""
        workspace = self.workspace
        self.messages.clear()
        for key, each in workspace.tables.items():
            given = Submission(key, each.source, each.overrides, each.table, is_restored=True)
            if key not in workspace.drafts and each.table.cell_count <= LARGE_TABLE:
                workspace.unread.append(given)

    def dismiss(self) -> None:
        self.messages = []
        self.just_read = None

    def settle(self) -> None:
        """Read any new tables, and work out which rows and settings are in force."""
        workspace = self.workspace
        while workspace.unread:
            self._read(workspace.unread[0])
        if self.view.table not in (
            *workspace.tables,
            *workspace.offered,
        ):  # it was closed, or not read
            draft = self.view.table if self.view.table in workspace.drafts else self.view.draft
            self.do(actions.open_table, next(reversed(workspace.tables), DEFAULT_TABLE))
            self.do(actions.show_draft, draft)
        if self.just_read != (self.view.table, self.view.page):
            self.just_read = None
        if self.view.draft not in workspace.drafts:
            self.do(actions.show_draft, "")

        is_public = self.view.table in catalogue()
        whole = replace(self.results, dataset=self.reading.dataset, is_public=is_public)
        file = workspace.validation_files.get(self.view.table)
        while True:  # dropping a choice can change which rows Compare needs
            try:
                rows = rows_of(self.view, whole, file)
            except C45Error as error:
                problem = tr("The validation rows are not in use.")
                self.messages.append(f"{problem} {error}")
                self.do(actions.keep_rows_back, None)
                continue
            self.results = replace(whole, dataset=rows, is_public=whole.is_public and not file)
            before = self.view
            self.view = fitted(self.view, self.results)
            if self.view == before:
                self._remember_entries()
                self.do(scripts.with_address, self.results)
                return
            if lost := _lost_choices(before, self.view):
                choice = choices_in_brief(lost)
                went = tr("“{choice}” has no place in this tree, so it went.", choice=choice)
                self.messages += [went, tr("The browser's Back button brings it back.")]

    def _read(self, given: Submission) -> None:
        workspace = self.workspace
        key, source, overrides, table, *_ = given
        is_large = table.cell_count > LARGE_TABLE if table else len(source.content) > LARGE_FILE
        work = partial(self.read, source, overrides, table)
        name = f"{key} {overrides} {id(table) if table else crc32(source.content)}"
        was_stopped = False
        try:
            outcome = self.results.run(name, tr("Reading the table"), work, is_large)
        except StoppedError as error:
            outcome = Refused(table, str(error))
            was_stopped = True
        if not any(each is given for each in workspace.unread):  # a later change has built on it
            return
        is_usable = workspace.take(given, outcome)
        workspace.unread = [each for each in workspace.unread if each is not given]
        if was_stopped:
            workspace.drafts[key] = replace(workspace.drafts[key], was_stopped=True)
        if given.is_restored:
            return
        if not is_usable:
            return self.do(actions.show_draft, key)
        workspace.unpack(key)
        if has_validation_file(key):
            workspace.validation_files.setdefault(key, validation_file_of(key))
        self.results.unshared.clear()
        self.just_read = (key, self.view.page)
        self.do(actions.open_table, key)

    def choose_table(self, key: str) -> None:
        """A table that is not ready comes on show, and the current one stays in use."""
        is_draft = key in self.workspace.drafts and key not in self.workspace.tables
        self.do(actions.show_draft if is_draft else actions.open_table, key)
        words = words_of(key)
        if choices := self._choices.get(key):
            self.do(actions.set_setting, MAIN, "choices", translated_choices(choices, words))
        for name, value in translated_case(self._cases.get(key, {}), words).items():
            self.do(actions.set_case, name, value)

    def _remember_entries(self) -> None:
        choices = self.view.main.visitors_changes.get("choices", {})
        table = self.view.table
        english = inverse(words_of(table))
        self._choices[table] = translated_choices(choices, english)
        self._cases[table] = translated_case(self.view.case, english)

    def close(self, key: str) -> None:
        self.workspace.close(key)
        self._choices.pop(key, None)
        self._cases.pop(key, None)
        self.results.unshared.clear()

    @property
    def is_own(self) -> bool:
        return self.view.table not in self.workspace.offered

    @property
    def title(self) -> str:
        return self.workspace.titles[self.view.table]

    @property
    def reading(self) -> Reading:
        return self.workspace.reading(self.view.table)

    @property
    def edited_key(self) -> str:
        """The key of the table that corrections and edits apply to."""
        return self.view.draft or self.view.table

    @property
    def draft(self) -> Draft | None:
        return self.workspace.drafts.get(self.edited_key)

    @property
    def edited(self) -> Reading | Draft:
        return self.draft or self.reading

    @property
    def learned(self) -> Learned:
        return self.results.learned(self.view.main.settings)

    @property
    def attempt(self) -> Attempt:
        """The practice on these rows and settings. It is kept while others are tried."""
        algorithm = self.view.main.without("choices")
        changes = urlencode(sorted(spell_settings(algorithm.changes).items()))
        key = f"{self.results.dataset.fingerprint} {algorithm.preset} {changes}"
        found = self.workspace.attempts.setdefault(key, Attempt())
        tab_storage.read_choices(found, self.results.dataset)
        return found


def is_worth_going_back_to(before: View, after: View) -> bool:
    """Whether the visitor's table, or something that they had set, is gone."""
    lost = (
        before.algorithm(place).visitors_changes.keys() - after.algorithm(place).visitors_changes
        for place in before.places
    )
    return before.table != after.table or any(lost) or bool(_lost_choices(before, after))


def _lost_choices(before: View, after: View) -> Choices:
    return {
        answers: choice
        for place in before.places
        for answers, choice in before.algorithm(place).settings.choices.items()
        if (answers, choice) not in after.algorithm(place).settings.choices.items()
    }
