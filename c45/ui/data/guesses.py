"""The reader's guesses, each with a control to override it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from c45.document import words
from c45.document.blocks import note, paragraph
from c45.document.charts import column_plot
from c45.document.shortening import shorten
from c45.document.text import say
from c45.language import Plural, listed, tr
from c45.state.guesses import KINDS, Guess, case_guess, file_guesses, use_of
from c45.state.table_actions import class_of, correct, missing_marks, set_use
from c45.state.workspace import Draft
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, TextColumn, TextTable
from c45.teach.about_table import tallies
from c45.ui.blocks import show
from c45.ui.data.numeric_class import numeric_class_controls
from c45.ui.forms import PAGE_OF_COLUMNS, page_of
from c45.ui.session import ui, visit
from c45.ui.toolbar.sharing import class_picker
from c45.ui.widgets import Looks

COLUMNS_PER_PAGE = 12
SAMPLE_ROWS = 20


def table_guesses() -> None:
    edited = visit().edited
    with ui.container(horizontal=True, gap="small", vertical_alignment="bottom"):
        with ui.container(width=200):
            class_picker("data")
        numeric_class_controls()
        guesses = file_guesses(edited.source, edited.overrides, edited.table)
        guess_menus([*guesses, case_guess(edited.overrides)], partial(correct, visit()))
        if edited.table:
            _missing_marks(edited)
            _counts(edited.table, edited.overrides)
        if edited.table and edited.table.format == "typed" and edited.table.separator:
            ui.text(
                tr("Cells were edited, so the encoding and layout are settled."),
                "caption",
                width=260,
            )


def _missing_marks(edited: Reading | Draft) -> None:
    marks = missing_marks(visit().edited)
    offered = [*(edited.possible_marks if isinstance(edited, Reading) else ()), "NA", "-"]
    _several(
        tr("Missing marks"),
        "missing_marks",
        marks,
        offered,
        accept_new_options=True,
        placeholder=tr("? and blanks"),
        help=tr("What else stands for a missing value. Choose a mark, or type one."),
        width=230,
    )


def _counts(table: TextTable, overrides: Overrides) -> None:
    chosen = table.count_columns(overrides)
    numbers = [c.name for c in table.columns if are_amounts(c.cells[:SAMPLE_ROWS])]
    if chosen or numbers:
        _several(
            tr("Counts"),
            "count",
            chosen,
            numbers,
            placeholder=tr("Each row once"),
            help=tr("A column that says how often each row occurs, or one column for each class."),
            width=200,
        )


def _several(
    label: str, name: str, chosen: Sequence[str], others: Sequence[str], **looks: Looks
) -> None:
    def change(values: list[str]) -> None:
        correct(visit(), name, tuple(values))

    ui.several(label, name, list(dict.fromkeys([*chosen, *others])), chosen, change, **looks)


def guess_menus(guesses: Iterable[Guess], correct: Callable[[str, Any], object]) -> None:
    for label, name, titles, value in guesses:
        ui.menu(label, f"guess-{name}", titles, value, partial(correct, name), width=185)


def column_cards() -> None:
    edited = visit().edited
    if edited.table is None:
        return
    reading = edited if isinstance(edited, Reading) else None
    if reading:
        dataset = reading.dataset
        names = [words.class_name(dataset, label) for label in range(len(dataset.classes))]
        classes = listed(names, most=12)
        show(
            [
                note(
                    "Each bar counts the rows with a value, coloured by class: {classes}.",
                    classes=classes,
                )
            ]
        )
    target = class_of(edited, edited.table)
    taken = (target, *edited.table.count_columns(edited.overrides))
    columns = [column for column in edited.table.columns if column.name not in taken]
    shown = page_of(len(columns), COLUMNS_PER_PAGE, PAGE_OF_COLUMNS, "cards")
    with ui.container(horizontal=True):
        for position in shown:
            with ui.container(border=True, width=316, height="stretch", gap="xsmall"):
                label = shorten(columns[position].name, edited.table.names)
                _card(columns[position], label, reading)


def _card(column: TextColumn, label: str, reading: Reading | None) -> None:
    name = column.name
    used = [each.name for each in reading.dataset.attributes] if reading else []
    kind, is_used = use_of(column, visit().edited.overrides, reading)

    advice = tr("Whether the tree may use this column.")
    ui.switch(label, f"use-{name}", is_used, partial(set_use, visit(), name, kind), help=advice)
    looks = {"style": "segments", "disabled": not is_used, "label_visibility": "collapsed"}
    change = partial(set_use, visit(), name)
    ui.menu(tr("Kind of {column}", column=label), f"kind-{name}", KINDS, kind, change, **looks)
    values = Plural("{count} different value.", "{count} different values.", len(column.values))
    left_out = () if is_used else say("Left out of the tree.")
    show([paragraph(values, left_out, tone="note")])
    if reading and is_used:
        ui.chart(column_plot(tallies(reading.dataset, used.index(name)), reading.dataset.classes))
