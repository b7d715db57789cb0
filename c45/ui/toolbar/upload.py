"""Uploading a table from any page, and saying there how it was read."""

from functools import partial

import streamlit as st

from c45.document.shortening import shorten
from c45.tables.guessing.infer import Reading, offered_counts
from c45.tables.guessing.numbers import is_amount
from c45.tables.guessing.target import chosen_target
from c45.tables.reader import UNUSED_NAMES, declares_columns
from c45.tables.source import Source, TextTable
from c45.ui.shell import page_named
from c45.ui.state import attempts
from c45.ui.state.session import session
from c45.ui.state.work import Draft
from c45.ui.widgets import bound, file_drop, literal

MAX_BUTTONS = 4


def upload_panel() -> None:
    with st.popover("Upload", icon=":material/upload:"):
        file_drop("A table with one row for each example", "upload", _receive)
        st.caption(
            "CSV, Excel, ODS, ARFF, or a .names and a .data file. It is kept until this tab is "
            "closed."
        )
        if draft := session().draft:
            st.error(literal(f"{draft.problem} The Data page has every correction."))
        if session().draft or session().is_own:
            class_picker("panel")


def class_picker(place: str) -> None:
    edited = attempts.table_being_edited()
    if edited.table and len(edited.overrides.within(edited.table.names).count or ()) < 2:
        # A widget reports its option's label, so one with other options must be a new widget.
        key = f"{place}-target-{hash(tuple(edited.table.names))}"
        binding = bound(
            key,
            class_of(edited, edited.table),
            partial(attempts.correct, "target"),
            among=edited.table.names,
        )
        st.selectbox("Class column", edited.table.names, help="The column to predict.", **binding)


def class_of(edited: Reading | Draft, table: TextTable) -> str:
    if isinstance(edited, Reading):
        return edited.dataset.target
    return chosen_target(table, edited.overrides.within(table.names))


def _receive(files: list[Source]) -> None:
    earlier = attempts.table_being_edited().source if session().draft or session().is_own else None
    if (
        earlier
        and len(files) == 1
        and _stem(earlier) == _stem(files[0])
        and earlier.name != files[0].name
        and declares_columns(earlier.content) != declares_columns(files[0].content)
    ):
        files.append(earlier)
    names = [file for file in files if declares_columns(file.content)]
    tables = [file for file in files if file not in names and not file.name.endswith(".names")]
    if len(tables) > 1:
        session().messages.append("Upload one table at a time, or one .names and .data pair.")
        return
    if tables and len(files) > len(tables) and not names:
        session().messages.append(UNUSED_NAMES)
    source = (tables or files)[-1]
    paired = Source(source.name, source.content, names[0].content if names and tables else None)
    attempts.submit_new(paired, is_untouched=True)


def _stem(source: Source) -> str:
    return source.name.rpartition(".")[0]


def banners(*, on_data_page: bool) -> None:
    """What went wrong, or what the reader guessed, under the toolbar of whichever page is open."""
    visitor = session()
    if visitor.draft and not (on_data_page and visitor.draft.is_blank):
        problem = f"{visitor.draft.source.name} cannot be used yet. {visitor.draft.problem}"
        with st.container(horizontal=True, vertical_alignment="center"):
            meanwhile = f"The current table is still {visitor.title}."
            if visitor.in_front[-1] == visitor.table:
                meanwhile = "Until that is corrected, its last usable version is in use."
            st.container().error(literal(f"{problem} {meanwhile}"))
            if not on_data_page and st.button("See it on Data"):
                st.switch_page(page_named("data"))
            discard_button(visitor.draft)
        if visitor.draft.other_classes:
            with st.container(horizontal=True):
                _class_buttons(visitor.draft)
        if visitor.draft.needs_room:
            _offer_to_close()
    notices = (
        visitor.dataset.notices if visitor.unread and not (on_data_page or visitor.draft) else ()
    )
    if notices:
        notices = (f"The class is {visitor.dataset.target}.", *notices)
    if visitor.messages or notices:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.container().info(literal(" ".join([*visitor.messages, *notices])))
            if notices:
                undo_buttons()
            st.button("OK", on_click=visitor.dismiss)


def discard_button(draft: Draft) -> None:
    """It asks first, unless there is nothing to lose."""
    visitor = session()
    key = visitor.in_front[-1]
    if draft.is_untouched:
        st.button("Discard it", on_click=visitor.discard, args=(key,))
        return
    with st.popover("Discard it", key=f"discarding-{key}"):
        since = "since its last usable version" if key in visitor.own else "with the table itself"
        st.markdown(f"Every correction and edit goes, {since}.")
        st.button("Discard them", type="primary", on_click=visitor.discard, args=(key,))


def _offer_to_close() -> None:
    visitor = session()
    st.warning("A closed table's corrections and edits are gone. Download it on Data to keep it.")
    with st.container(horizontal=True):
        for key in visitor.own:
            label = f"Close “{literal(shorten(visitor.titles[key], visitor.titles.values()))}”"
            st.button(label, key=f"close-{key}", on_click=attempts.make_room, args=(key,))


def _class_buttons(edited: Reading | Draft) -> None:
    for name in edited.other_classes:
        label = f"Make “{literal(shorten(name, edited.other_classes))}” the class"
        st.button(label, key=f"class-{name}", on_click=attempts.correct, args=("target", name))
    for name in offered_counts(edited.table, edited.overrides) if edited.table else ():
        label = f"Use “{literal(name)}” as the count column"
        st.button(label, key=f"count-{name}", on_click=attempts.correct, args=("count", (name,)))


def undo_buttons() -> None:
    reading = session().reading
    _class_buttons(reading)
    for mark in reading.possible_marks[:MAX_BUTTONS]:
        marks = (*attempts.missing_marks(), mark)
        label = f"Read “{literal(mark)}” as missing"
        st.button(
            label, key=f"gap-{mark}", on_click=attempts.correct, args=("missing_marks", marks)
        )
    for name in reading.identifiers[:MAX_BUTTONS]:
        cells = reading.table.column(name).cells
        use = "numeric" if all(is_amount(cell) for cell in cells if cell) else "categorical"
        st.button(
            f"Put “{literal(shorten(name, reading.table.names))}” back",
            key=f"back-{name}",
            on_click=attempts.set_use,
            args=(name, use),
        )
    if reading.merged:
        st.button("Keep the spellings apart", on_click=attempts.correct, args=("merge_case", False))
