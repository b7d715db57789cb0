"""The reader's guesses, each with a control to override it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from c45.document import words
from c45.document.blocks import note
from c45.document.charts import column_plot
from c45.document.shortening import shorten
from c45.document.text import counted, listed
from c45.tables.formats.decoding import ENCODINGS
from c45.tables.formats.delimited import SEPARATORS
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import is_amount
from c45.tables.source import Overrides, Source, TextColumn, TextTable
from c45.teach.columns import tallies
from c45.ui.blocks import show, show_plot
from c45.ui.data.numeric_class import numeric_class_controls
from c45.ui.state import attempts
from c45.ui.state.work import Draft
from c45.ui.toolbar.upload import class_of, class_picker
from c45.ui.widgets import bound, literal, page_of

COLUMNS_PER_PAGE = 12
SAMPLE_ROWS = 20
KINDS = {"categorical": "Categories", "numeric": "Numbers"}


def table_guesses() -> None:
    edited = attempts.table_being_edited()
    with st.container(horizontal=True, gap="small", vertical_alignment="bottom"):
        with st.container(width=200):
            class_picker("data")
        numeric_class_controls()
        guesses = Guesses(edited.source, edited.overrides, edited.table, attempts.correct)
        guesses.of_the_file()
        guesses.menu("“yes” and “Yes” are", "merge_case", {True: "The same", False: "Different"})
        if edited.table:
            _missing_marks(edited)
            _counts(edited.table, edited.overrides)
        if edited.table and edited.table.format == "typed" and edited.table.separator:
            st.caption(
                "Cells were edited, so the file's encoding and layout are settled.",
                width=260,
            )


def _missing_marks(edited: Reading | Draft) -> None:
    marks = list(attempts.missing_marks())
    options = [*marks, *(edited.possible_marks if isinstance(edited, Reading) else ()), "NA", "-"]
    options = list(dict.fromkeys(options))
    st.multiselect(
        "Missing marks",
        options,
        accept_new_options=True,
        placeholder="? and blanks",
        help="What else stands for a missing value. Choose a mark, or type one.",
        width=230,
        **bound(
            f"marks-{hash(tuple(options))}",
            marks,
            lambda chosen: attempts.correct("missing_marks", tuple(chosen)),
            argument="default",
        ),
    )


def _counts(table: TextTable, overrides: Overrides) -> None:
    chosen = list(_count_columns(table, overrides))
    numbers = (
        c.name for c in table.columns if all(is_amount(v) for v in c.cells[:SAMPLE_ROWS] if v)
    )
    if options := list(dict.fromkeys([*chosen, *numbers])):
        st.multiselect(
            "Counts",
            options,
            placeholder="Each row once",
            help="A column that says how often each row occurs, or one column for each class.",
            width=200,
            **bound(
                f"counts-{hash(tuple(options))}",
                chosen,
                lambda names: attempts.correct("count", tuple(names)),
                argument="default",
            ),
        )


def _count_columns(table: TextTable, overrides: Overrides) -> tuple[str, ...]:
    given = overrides.within(table.names).count
    return ((table.count,) if table.count else ()) if given is None else given


class Guesses(NamedTuple):
    source: Source
    overrides: Overrides
    table: TextTable | None
    correct: Callable[[str, Any], object]

    def of_the_file(self, no_mark: str = "Guess") -> None:
        table, is_file = self.table, bool(self.source.content)
        is_text = is_file and not (table and table.format == "workbook")
        if is_text:
            self.menu("Encoding", "encoding", ENCODINGS)
        if is_text and (table is None or table.format == "delimited"):
            self.menu("Separator", "separator", {m: name.title() for name, m in SEPARATORS.items()})
        if is_file and (table is None or table.header is not None):
            self.menu("First row", "header", {True: "Column names", False: "Data"})
            self.menu("Titles, totals and notes", "trim", {True: "Left out", False: "Kept as rows"})
        if table and table.sheets:
            self.menu("Sheet", "sheet", {name: name for name in table.sheets})
        self.menu("Decimal mark", "decimal", {None: no_mark, ".": "Point: 2.5", ",": "Comma: 2,5"})

    def menu(self, label: str, name: str, options: Mapping[Any, str]) -> None:
        value = getattr(self.overrides, name)
        if value is None:
            value = getattr(self.table, name, None)
        names = {value: "Guess" if value is None else str(value)} if value not in options else {}
        names |= options
        values, key = list(names), f"guess-{name}-{hash(tuple(names.items()))}"
        binding = bound(
            key,
            values.index(value),
            lambda at: self.correct(name, values[at]),
            among=range(len(values)),
        )
        st.selectbox(
            label,
            range(len(values)),
            format_func=lambda at: names[values[at]],
            width=185,
            **binding,
        )


def column_cards() -> None:
    edited = attempts.table_being_edited()
    if edited.table is None:
        return
    reading = edited if isinstance(edited, Reading) else None
    if reading:
        classes = (
            words.class_name(reading.dataset, c) for c in range(len(reading.dataset.classes))
        )
        show(
            [
                note(
                    "Each bar counts the rows with a value, coloured by class: {}.",
                    listed(classes, most=12),
                )
            ]
        )
    target = class_of(edited, edited.table)
    taken = (target, *_count_columns(edited.table, edited.overrides))
    columns = [column for column in edited.table.columns if column.name not in taken]
    shown = page_of(len(columns), COLUMNS_PER_PAGE, "Columns", "cards")
    with st.container(horizontal=True):
        for position in shown:
            with st.container(border=True, width=316, height="stretch", gap="xsmall"):
                label = literal(shorten(columns[position].name, edited.table.names))
                _card(columns[position], label, reading)


def _card(column: TextColumn, label: str, reading: Reading | None) -> None:
    overrides, name = attempts.table_being_edited().overrides, column.name
    used = [each.name for each in reading.dataset.attributes] if reading else []
    is_used = name in used if reading else name not in overrides.ignore
    if reading and is_used:
        is_numeric = reading.dataset.attributes[used.index(name)].numeric
    else:
        could_be = any(column.cells) and all(is_amount(cell) for cell in set(column.cells) if cell)
        is_numeric = name in overrides.numeric or (could_be and name not in overrides.categorical)
    kind = "numeric" if is_numeric else "categorical"

    st.toggle(
        f"**{label}**",
        help="Whether the tree may use this column.",
        **bound(f"use-{name}", is_used, lambda on: attempts.set_use(name, kind, is_used=on)),
    )
    st.segmented_control(
        f"Kind of {label}",
        list(KINDS),
        format_func=KINDS.__getitem__,
        required=True,
        disabled=not is_used,
        label_visibility="collapsed",
        **bound(f"kind-{name}", kind, partial(attempts.set_use, name), argument="default"),
    )
    values = counted(len(set(column.cells) - {None}), "different value")
    show([note("{}{}", values, "." if is_used else ". Left out of the tree.")])
    if reading and is_used:
        show_plot(column_plot(tallies(reading.dataset, used.index(name)), reading.dataset.classes))
