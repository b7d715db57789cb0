"""Homework in many variants, or an exam on the current table."""

from dataclasses import replace
from functools import partial

from c45.classroom.homework.files import homework_archive
from c45.classroom.homework.form import (
    Form,
    ask,
    fill_in,
    form_of,
    order,
    order_of,
    request_of,
    role_of,
    set_marks,
)
from c45.classroom.homework.further import QUESTION_KINDS
from c45.classroom.homework.request import (
    ATTRIBUTE_RANGE,
    MARK_RANGE,
    ROW_RANGE,
    VARIANT_RANGE,
    Request,
)
from c45.classroom.homework.sheets import QuestionSheet, first_variant, question_sheet
from c45.classroom.homework.tasks import TOPICS, Task
from c45.classroom.homework.variants import Variant
from c45.document import words
from c45.document.blocks import Block, heading, paragraph, sentence
from c45.document.text import say
from c45.exports.paper import SUFFIXES
from c45.language import counted, listed, tr
from c45.ui.blocks import show
from c45.ui.figures import show_working
from c45.ui.forms import from_to
from c45.ui.handouts.solution import COMPACT, about_row_names, choose_format
from c45.ui.session import session, ui, visit
from c45.ui.shell import app_address, refusals_shown, two_columns
from c45.ui.toolbar.downloads import download_button, file_stem
from c45.ui.toolbar.sharing import row_names_label
from c45.ui.widgets import Change

MAX_SEED = 10**9


def homework() -> None:
    form = form_of(visit())
    left, right = two_columns("homework")
    with left:
        show(_introduction(form))
        with ui.container(border=True):
            _table_fields(form)
            _question_fields(form)
    variant = None
    tasks: list[Task] = []
    with right, refusals_shown():
        variant, tasks = _first_variant()
    request = request_of(visit(), app_address(), tasks)
    with left:
        _marks_fields(tasks, form)
        _paper_fields(form)
        name = visit().view.main.name
        label = tr("Make {algorithm} homework", algorithm=name)
        if form.as_is:
            label = tr("Make the {algorithm} exam", algorithm=name)
        ui.button(label, _order, type="primary")
        with ui.container(), refusals_shown():
            if form.ordered == order_of(visit()):
                _make(request, form)
        show(_what_you_get(form))
    with right, refusals_shown():
        if variant:
            _preview(QuestionSheet(variant, request))


def _introduction(form: Form) -> list[Block]:
    if not form.as_is:
        return [heading("What should the homework be like?")]
    about = sentence("It is one sheet on {title}, as the table is.", title=visit().title)
    return [heading("What should the exam ask?"), about]


def _first_variant() -> tuple[Variant, list[Task]]:
    request = request_of(visit(), "")
    about = (replace(request, source=None, variants=1), request.source and request.source.cache_key)
    work = partial(first_variant, request)
    return visit().results.private.slowly(about, tr("Making the homework"), work)


def _order() -> None:
    session().stopped.clear()
    order(visit())


def _filling(name: str) -> Change:
    return lambda value: fill_in(visit(), **{name: value})


def _number(label: str, name: str, value: int, allowed: tuple[int, int]) -> None:
    ui.number(label, f"homework-{name}", value, _filling(name), from_to(*allowed), width=125)


def _checkbox(label: str, name: str, value: bool, change: Change | None = None) -> None:
    ui.switch(label, f"homework-{name}", value, change or _filling(name), style="checkbox")


def _table_fields(form: Form) -> None:
    if form.as_is:
        about_row_names()
    else:
        with ui.container(horizontal=True):
            _number(tr("Variants"), "variants", form.variants, VARIANT_RANGE)
            _number(tr(words.ROW_COUNT), "rows", form.rows, ROW_RANGE)
            _number(tr("Attributes"), "attributes", form.attributes, ATTRIBUTE_RANGE)
            _number(tr("Seed"), "seed", form.seed, (0, MAX_SEED))
        _checkbox(tr("One attribute is numeric"), "numeric", form.numeric)
        _checkbox(tr("One value is missing"), "missing", form.missing)
        _checkbox(tr("ID3 and C4.5 choose different roots"), "disagree", form.disagree)
        label = tr("Draw the rows from the current table, instead of inventing them")
        _checkbox(label, "is_drawn", form.is_drawn)

    # An exam's sheet always has the names, so there the question is only about its links.
    may_hide_names = app_address() if form.as_is else form.is_drawn
    if may_hide_names and (label := row_names_label(visit().reading.dataset)):
        table = visit().view.table

        def change(is_on: bool) -> None:
            fill_in(visit(), row_names_of=table if is_on else "")

        _checkbox(label, "names", form.row_names_of == table, change)


def _question_fields(form: Form) -> None:
    ui.text(tr("Beside growing the tree, ask them to:"), "caption")
    with ui.container(horizontal=True):
        for kind in QUESTION_KINDS:
            change = partial(ask, visit(), kind)
            _checkbox(tr(TOPICS[kind].title), f"ask-{kind}", kind in form.kinds, change)
    label = tr("Print the logarithms that a sheet needs")
    _checkbox(label, "has_logarithms", form.has_logarithms)


def _marks_fields(tasks: list[Task], form: Form) -> None:
    with ui.container(horizontal=True):
        if panel := ui.lazy_panel(tr("Marks, and questions to leave out"), "marks"):
            with panel:
                _mark_of_each(tasks, form)
        if form.marks:
            reset = partial(fill_in, visit(), marks={})
            ui.button(tr("Give every question one mark again"), reset, icon=":material/undo:")
    numbered = enumerate(tasks, start=1)
    if left_out := [number for number, task in numbered if form.marks.get(role_of(task)) == 0]:
        ui.text(tr("These questions are left out: {numbers}.", numbers=listed(left_out)), "caption")


def _mark_of_each(tasks: list[Task], form: Form) -> None:
    advice = tr(
        "These are the first sheet's questions. "
        "Marks are whole numbers, and a question with 0 is left out."
    )
    ui.text(advice, "caption")
    for number, task in enumerate(tasks, start=1):
        role = role_of(task)
        label = f"{number}. {task.question}"
        change = partial(set_marks, visit(), task)
        ui.number(label, f"marks-{role}", form.marks.get(role, 1), change, from_to(*MARK_RANGE))


def _paper_fields(form: Form) -> None:
    _checkbox(tr(COMPACT), "is_compact", form.is_compact)
    choose_format(SUFFIXES, form.format, _filling("format"))


def _make(request: Request, form: Form) -> None:
    work = partial(homework_archive, request, form.format, form.is_compact)
    archive = visit().results.private.slowly(form.ordered, tr("Making the homework"), work)
    label = tr("Download the exam") if form.as_is else tr("Download the homework")
    with ui.container(horizontal=True, vertical_alignment="center"):
        download_button(label, lambda _: archive, _file_name(request), type="primary")
        if not form.as_is:
            ui.text(str(counted.variants(request.variants)), "caption")


def _file_name(request: Request) -> str:
    table = file_stem() if request.source else "invented"
    if request.as_is:
        return f"exam-{request.algorithm.preset}-{table}.zip"
    count = "1-variant" if request.variants == 1 else f"{request.variants}-variants"
    return f"homework-{request.algorithm.preset}-{table}-{count}-seed-{request.seed}.zip"


def _what_you_get(form: Form) -> list[Block]:
    contents = say(
        "Each variant has its own table, question sheet and worked solution. "
        "One printable file, one answer key and one Moodle quiz cover them all. "
        "The same seed and choices give the same homework again."
    )
    if form.as_is:
        contents = say("You get the sheet, its worked solution, an answer key and a Moodle quiz.")
    afterwards = say(
        "The folder “students” has only what you may hand out. "
        "Later, you can mark the whole class on the Marking tab."
    )
    return [paragraph(contents, afterwards, tone="note")]


def _preview(sheet: QuestionSheet) -> None:
    title = heading("What does variant 1 ask?")
    if sheet.request.as_is:
        title = heading("What does the sheet ask?")
    show_working("first-sheet", [title, *question_sheet(sheet)])
