"""Marking a class. Its answers stay in this visit's memory, and in no cache or storage."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

from c45.classroom.marking.answers import read_answers
from c45.classroom.marking.columns import Picks, columns_of
from c45.classroom.marking.files import NO_PICKS, marked_archive
from c45.document.blocks import Block, heading, note, sentence
from c45.errors import C45Error
from c45.language import InContext, tr
from c45.language.current import language
from c45.tables.source import Overrides, Source, TextTable
from c45.ui.blocks import show
from c45.ui.figures import show_working
from c45.ui.forms import removable_file
from c45.ui.session import per_session, ui, visit
from c45.ui.shell import app_address, refusals_shown, two_columns
from c45.ui.toolbar.downloads import download_button


@dataclass
class MarkingFiles:
    homework: Source | None = None
    answers: Source | None = None
    table: TextTable | None = None  # of the answers, once they are read
    picks: Picks = NO_PICKS
    name: str = ""  # of the work on these
    marked: tuple[str, bytes, list[Block]] | None = None  # its language, archive and summary

    def take_homework(self, file: Source | None) -> None:
        self.homework = file
        self._start_again()

    def take_answers(self, file: Source | None) -> None:
        self.answers = file
        self.table = None
        self.picks = NO_PICKS
        self._start_again()

    def pick(self, **columns: Any) -> None:
        self.picks = self.picks._replace(**columns)
        self._start_again()

    def _start_again(self) -> None:
        self.name = uuid4().hex
        self.marked = None


def marking() -> None:
    given = per_session("marking", MarkingFiles)
    left, right = two_columns("homework")
    with left:
        show([heading("Whose answers should be marked?")])
        label = tr("The homework: its zip file, or its marking.json")
        removable_file(label, "marking-homework", given.homework, given.take_homework)
        label = tr("The answers: a spreadsheet or a form's export, with a row for each student")
        removable_file(label, "marking-answers", given.answers, given.take_answers)
        with ui.container(horizontal=True), suppress(C45Error):  # the other half says why
            if given.answers:
                _column_menus(given, given.answers)
        privacy = note(
            "The homework has an empty answers.csv to fill in. "
            "The answers are never written to the server's disk, or kept in this browser. "
            "They are forgotten when you remove them, and soon after you reload or close this tab."
        )
        show([privacy])
    with right, refusals_shown():
        if given.homework and given.answers:
            _result(given, given.homework, given.answers)
        else:
            contents = sentence(
                "You get the marks for your gradebook, a page of feedback for each student, "
                "and a summary of what went wrong."
            )
            show([heading("What do you get?"), contents])
            if given.homework or given.answers:
                ui.text(tr("Marking needs both files: the homework and the answers."), "info")


def _column_menus(given: MarkingFiles, answers: Source) -> None:
    given.table = given.table or read_answers(answers, Overrides())
    columns = columns_of(given.table, given.picks)
    names = given.table.names
    students = given.picks.student or [each.name for each in columns.names]
    ui.several(
        tr("Columns that name the student"),
        "student-columns",
        names,
        students,
        lambda picked: given.pick(student=tuple(picked)),
        placeholder=tr("Guess"),
        width=280,
    )
    variant = columns.variant.name if columns.variant else ""
    titles = {"": tr("Guess")} | {name: name for name in names}
    label = tr("Column of the variant")
    ui.menu(label, "variant", titles, variant, lambda name: given.pick(variant=name), width=200)


def _result(given: MarkingFiles, homework: Source, answers: Source) -> None:
    code = language().locale
    if given.marked is None or given.marked[0] != code:
        work = partial(marked_archive, homework, answers, given.picks, app_address())
        archive, summary = visit().results.run(
            given.name + code, tr(InContext("activity", "Marking")), work, False
        )
        given.marked = code, archive, summary
    _, archive, summary = given.marked
    label = tr("Download the marks and the feedback")
    download_button(label, lambda _: archive, "marks.zip", type="primary")
    show_working("class-summary", summary, with_pictures=True)
