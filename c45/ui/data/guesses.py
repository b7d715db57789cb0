"""The reader's guesses, each with a control to override it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from c45.language import tr
from c45.state.guesses import Guess, case_guess, file_guesses, is_in_doubt
from c45.state.table_actions import correct, missing_marks
from c45.state.workspace import Draft
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, TextTable
from c45.ui.session import ui, visit
from c45.ui.widgets import Looks

SAMPLE_ROWS = 20


def table_guesses() -> None:
    edited = visit().edited
    label = tr("Correct how it is read: separator, first row, missing values and counts")
    is_open = is_in_doubt(edited)
    fold = ui.fold(label, f"guesses-{is_open}", is_open=is_open)
    with fold, ui.container(horizontal=True, gap="small", vertical_alignment="bottom"):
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
