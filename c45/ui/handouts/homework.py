"""Homework in many variants, or an exam on the current table."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from c45.document import words
from c45.document.blocks import Block, heading, note, sentence
from c45.handouts.homework import homework_archive
from c45.handouts.paper import SUFFIXES
from c45.language import Phrase, counted, listed, tr
from c45.teach.homework.further import QUESTION_KINDS
from c45.teach.homework.request import (
    ATTRIBUTE_RANGE,
    MARK_RANGE,
    ROW_RANGE,
    VARIANT_RANGE,
    Request,
)
from c45.teach.homework.sheets import first_tasks
from c45.teach.homework.tasks import TOPICS
from c45.ui.blocks import show, show_working
from c45.ui.handouts.solution import choose_compact, choose_format
from c45.ui.session import session, visit
from c45.ui.shell import app_address, refusals_shown, two_columns
from c45.ui.toolbar.downloads import file_stem
from c45.ui.toolbar.sharing import wants_row_names
from c45.ui.widgets import button, field, literal, number_field, panel

ORDERED = "homework-order"  # a field, so that the same homework is made again after a reload


def homework() -> None:
    left, right = two_columns("homework")
    with left:
        show([heading("What should the homework be like?")])
        with st.container(border=True):
            request = _request()
            is_compact = choose_compact("homework")
            kind = choose_format(SUFFIXES)
            name = visit().view.setup().name
            button(tr("Make {algorithm} homework", algorithm=name), _order, type="primary")
            outcome = st.container()  # by the button, since the form is taller than a screen
        advice = note(
            "The sheet states the algorithm and the settings that its answers depend on. "
            "The same seed and choices give the same homework again."
        )
        show([advice])
    fields = visit().workspace.fields
    order = _name_of(request, kind, is_compact)
    if fields.get(ORDERED) == "now":  # a field may have changed along with the click
        fields[ORDERED] = order
    first_sheet = None
    if fields.get(ORDERED) == order:
        with outcome, refusals_shown():
            first_sheet = _make(request, kind, is_compact)
    with right:
        _preview(request, first_sheet)


def _name_of(request: Request, *more: object) -> str:
    source = request.source
    return repr((replace(request, source=None), source and source.cache_key, *more))


def _order() -> None:
    session().stopped.clear()
    visit().workspace.fields[ORDERED] = "now"


def _number(name: Phrase, least: int, most: int, default: int) -> int:
    key = f"homework-{name.english}"  # the tab keeps it, whatever the language
    return number_field(tr(name), key, default, least, most, width=125)


def _choice(name: str, label: str, **looks: Any) -> bool:
    return st.checkbox(label, **field(f"homework-{name}", False), **looks)


def _request() -> Request:
    setup = visit().view.setup()
    request = Request(preset=setup.preset, changes=setup.changes, app=app_address())
    if _choice("as-is", tr("Set the current table as it is, on one sheet")):
        request = replace(request, variants=1, as_is=True, source=visit().reading.dataset)
    else:
        request = _with_drawing(request)
    if request.source and (request.app or not request.as_is):  # an exam's sheet always has them
        request = replace(request, with_row_names=wants_row_names(request.source, "homework"))
    st.caption(tr("Beside growing the tree, ask them to:"))
    with st.container(horizontal=True):
        kinds = tuple(
            name for name in QUESTION_KINDS if _choice(f"ask-{name}", tr(TOPICS[name].title))
        )
    has_logarithms = _choice("logarithms", tr("Print the logarithms that a sheet needs"))
    return _with_marks(replace(request, kinds=kinds, has_logarithms=has_logarithms))


def _with_drawing(request: Request) -> Request:
    with st.container(horizontal=True):
        request = replace(
            request,
            variants=_number(Phrase("Variants"), *VARIANT_RANGE, Request.variants),
            rows=_number(words.ROW_COUNT, *ROW_RANGE, Request.rows),
            attributes=_number(Phrase("Attributes"), *ATTRIBUTE_RANGE, Request.attributes),
            seed=_number(Phrase("Seed"), 0, 10**9, Request.seed),
        )
    numeric = _choice("numeric", tr("One attribute is numeric"))
    missing = _choice("missing", tr("One value is missing"))
    changes = dict(request.changes)
    disagree = _choice("disagree", tr("ID3 and C4.5 choose different roots"))
    if _choice("drawn", tr("Draw the rows from the current table, instead of inventing them")):
        request = replace(request, source=visit().reading.dataset)
    else:
        changes.pop("costs", None)
    return replace(request, numeric=numeric, missing=missing, disagree=disagree, changes=changes)


def _with_marks(request: Request) -> Request:
    """Marks are kept by a question's role, so they stay with it when other questions come or go."""
    fields = visit().workspace.fields
    marks_panel = panel(tr("Marks, and questions to leave out"), "marks")
    has_marks = any(key.startswith("marks-") and value != 1 for key, value in fields.items())
    if has_marks:
        button(tr("Give every question one mark again"), _reset_marks, icon=":material/undo:")
    if not (marks_panel.open or has_marks):
        return request
    with marks_panel, refusals_shown():
        st.caption(
            tr(
                "These are the first sheet's questions. "
                "Marks are whole numbers, and a question with 0 is left out."
            )
        )
        work = partial(first_tasks, request)
        tasks = visit().results.private.slowly(_name_of(request), tr("Making the homework"), work)
        marks = {
            number: number_field(
                literal(f"{number}. {task.question}"),
                f"marks-{task.topic}-{task.part}",
                1,
                *MARK_RANGE,
            )
            for number, task in enumerate(tasks, start=1)
        }
        request = replace(request, marks={number: n for number, n in marks.items() if n != 1})
    if left_out := [number for number, n in request.marks.items() if not n]:
        st.caption(tr("These questions are left out: {numbers}.", numbers=listed(left_out)))
    return request


def _reset_marks() -> None:
    fields = visit().workspace.fields
    for key in [key for key in fields if key.startswith("marks-")]:
        del fields[key]


def _make(request: Request, kind: str, is_compact: bool) -> list[Block]:
    """Offer the download, and give the first sheet."""
    work = partial(homework_archive, request, kind, is_compact)
    order = visit().workspace.fields[ORDERED]
    archive, first_sheet = visit().results.private.slowly(order, tr("Making the homework"), work)
    label = tr("Download the homework")
    name = _file_name(request)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(label, lambda: archive, name, type="primary", on_click="ignore")
        st.caption(str(counted.variants(request.variants)))
    return first_sheet


def _file_name(request: Request) -> str:
    table = file_stem() if request.source else "invented"
    if request.as_is:
        return f"exam-{request.preset}-{table}.zip"
    count = "1-variant" if request.variants == 1 else f"{request.variants}-variants"
    return f"homework-{request.preset}-{table}-{count}-seed-{request.seed}.zip"


def _preview(request: Request, first_sheet: list[Block] | None) -> None:
    if first_sheet is None:
        contents = sentence(
            "Each variant has its own table, question sheet and worked solution. "
            "The folder “students” has only what you may hand out. "
            "One printable file, one answer key and one Moodle quiz cover them all. "
            "Later, you can mark the whole class here."
        )
        show([heading("What do you get?"), contents])
    elif request.as_is:
        show_working("first-sheet", [heading("What does the sheet ask?"), *first_sheet])
    else:
        show_working("first-sheet", [heading("What does variant 1 ask?"), *first_sheet])
