"""The reader's guesses, each with a control to override it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from c45.app.corrections import class_of, correct, missing_marks, set_use
from c45.app.workspace import Draft
from c45.document import words
from c45.document.blocks import note
from c45.document.charts import column_plot
from c45.document.shortening import shorten
from c45.document.text import counted, listed
from c45.tables.formats.decoding import ENCODINGS
from c45.tables.formats.delimited import SEPARATORS
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, Source, TextColumn, TextTable
from c45.teach.about_table import tallies
from c45.ui.blocks import show, show_plot
from c45.ui.data.numeric_class import numeric_class_controls
from c45.ui.session import visit
from c45.ui.toolbar.sharing import class_picker
from c45.ui.widgets import bound, literal, menu, page_of

COLUMNS_PER_PAGE = 12
SAMPLE_ROWS = 20
KINDS = {"categorical": "Categories", "numeric": "Numbers"}


def table_guesses() -> None:
    edited = visit().edited
    with st.container(horizontal=True, gap="small", vertical_alignment="bottom"):
        with st.container(width=200):
            class_picker("data")
        numeric_class_controls()
        guesses = Guesses(edited.source, edited.overrides, edited.table, partial(correct, visit()))
        guesses.of_the_file()
        guesses.menu("“yes” and “Yes” are", "merge_case", {True: "The same", False: "Different"})
        if edited.table:
            _missing_marks(edited)
            _counts(edited.table, edited.overrides)
        if edited.table and edited.table.format == "typed" and edited.table.separator:
            st.caption("Cells were edited, so the encoding and layout are settled.", width=260)


def _missing_marks(edited: Reading | Draft) -> None:
    marks = missing_marks(visit())
    offered = [*(edited.possible_marks if isinstance(edited, Reading) else ()), "NA", "-"]
    st.multiselect(
        "Missing marks",
        accept_new_options=True,
        placeholder="? and blanks",
        help="What else stands for a missing value. Choose a mark, or type one.",
        width=230,
        **_several("missing_marks", marks, offered),
    )


def _counts(table: TextTable, overrides: Overrides) -> None:
    chosen = table.count_columns(overrides)
    numbers = [c.name for c in table.columns if are_amounts(c.cells[:SAMPLE_ROWS])]
    if chosen or numbers:
        st.multiselect(
            "Counts",
            placeholder="Each row once",
            help="A column that says how often each row occurs, or one column for each class.",
            width=200,
            **_several("count", chosen, numbers),
        )


def _several(name: str, chosen: Sequence[str], others: Sequence[str]) -> dict[str, Any]:
    def change(values: list[str]) -> None:
        correct(visit(), name, tuple(values))

    options = tuple(dict.fromkeys([*chosen, *others]))
    return bound(f"{name}-{hash(options)}", list(chosen), change, "default") | {"options": options}


class Guesses(NamedTuple):
    source: Source
    overrides: Overrides
    table: TextTable | None
    correct: Callable[[str, Any], object]

    def of_the_file(self, no_mark: str = "Guess") -> None:
        table = self.table
        is_file = bool(self.source.content) and not (table and table.format == "typed")
        is_text = is_file and not (table and table.format == "workbook")
        if is_text:
            self.menu("Encoding", "encoding", ENCODINGS)
        if is_text and (table is None or table.format == "delimited"):
            self.menu("Separator", "separator", {m: name.title() for name, m in SEPARATORS.items()})
        if is_file and (table is None or table.header is not None):
            self.menu("First row", "header", {True: "Column names", False: "Data"})
            self.menu("Titles, totals and notes", "trim", {True: "Left out", False: "Kept as rows"})
        if table and table.sheets and self.source.content:
            self.menu("Sheet", "sheet", {name: name for name in table.sheets})
        self.menu("Decimal mark", "decimal", {None: no_mark, ".": "Point: 2.5", ",": "Comma: 2,5"})

    def menu(self, label: str, name: str, options: Mapping[Any, str]) -> None:
        value = getattr(self.overrides, name)
        if value is None:
            value = getattr(self.table, name, None)
        names = {value: "Guess" if value is None else str(value)} if value not in options else {}
        change = partial(self.correct, name)
        menu(label, f"guess-{name}", {**names, **options}, value, change, width=185)


def column_cards() -> None:
    edited = visit().edited
    if edited.table is None:
        return
    reading = edited if isinstance(edited, Reading) else None
    if reading:
        dataset = reading.dataset
        names = [words.class_name(dataset, label) for label in range(len(dataset.classes))]
        classes = listed(names, most=12)
        show([note("Each bar counts the rows with a value, coloured by class: {}.", classes)])
    target = class_of(edited, edited.table)
    taken = (target, *edited.table.count_columns(edited.overrides))
    columns = [column for column in edited.table.columns if column.name not in taken]
    shown = page_of(len(columns), COLUMNS_PER_PAGE, "Columns", "cards")
    with st.container(horizontal=True):
        for position in shown:
            with st.container(border=True, width=316, height="stretch", gap="xsmall"):
                label = literal(shorten(columns[position].name, edited.table.names))
                _card(columns[position], label, reading)


def _card(column: TextColumn, label: str, reading: Reading | None) -> None:
    overrides = visit().edited.overrides
    name = column.name
    used = [each.name for each in reading.dataset.attributes] if reading else []
    is_used = name in used if reading else name not in overrides.ignore
    if reading and is_used:
        is_numeric = reading.dataset.attributes[used.index(name)].numeric
    else:
        could_be = any(column.cells) and are_amounts(column.cells)
        is_numeric = name in overrides.numeric or (could_be and name not in overrides.categorical)
    kind = "numeric" if is_numeric else "categorical"

    binding = bound(f"use-{name}", is_used, partial(set_use, visit(), name, kind))
    st.toggle(f"**{label}**", help="Whether the tree may use this column.", **binding)
    st.segmented_control(
        f"Kind of {label}",
        list(KINDS),
        format_func=KINDS.__getitem__,
        required=True,
        disabled=not is_used,
        label_visibility="collapsed",
        **bound(f"kind-{name}", kind, partial(set_use, visit(), name), "default"),
    )
    values = counted(len(set(column.cells) - {None}), "different value")
    show([note("{}{}", values, "." if is_used else ". Left out of the tree.")])
    if reading and is_used:
        show_plot(column_plot(tallies(reading.dataset, used.index(name)), reading.dataset.classes))
