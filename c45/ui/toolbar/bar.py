"""The row of controls that all pages share."""

from functools import partial

import streamlit as st

from c45.document.blocks import note
from c45.document.shortening import shorten
from c45.document.text import Strong
from c45.tables.catalogue import catalogue
from c45.teach.presets import PRESET_HELP
from c45.ui.blocks import show
from c45.ui.state.session import session
from c45.ui.toolbar.downloads import download_panel
from c45.ui.toolbar.lesson_links import next_lesson_button
from c45.ui.toolbar.settings_form import setup_controls
from c45.ui.toolbar.share import share_panel
from c45.ui.toolbar.upload import upload_panel
from c45.ui.toolbar.validation import about_validation_rows
from c45.ui.widgets import bound

TEXTBOOKS = "Textbooks · "  # the menu has no groups of its own


def toolbar(page: str) -> None:
    visitor = session()
    with st.container(horizontal=True, key="corner", vertical_alignment="center", width="content"):
        if page != "lessons" and visitor.presenting:  # the toolbar, which would say it, is hidden
            setup = "" if page == "compare" else f" · {visitor.setup.name}"
            st.text(shorten(visitor.title, ()) + setup, width="content")
        if page != "lessons":
            next_lesson_button()
        st.toggle(
            "Present",
            **bound("present", visitor.presenting, partial(setattr, visitor, "presenting")),
        )
    if visitor.presenting:
        return
    with st.container(horizontal=True, key="toolbar", vertical_alignment="center", gap="xsmall"):
        if page != "lessons":  # each lesson brings its own table
            _table_menu(on_data_page=page == "data")
            upload_panel()
        if page not in ("lessons", "compare"):
            setup_controls("main")
        st.space("stretch")
        share_panel()
        if page != "lessons":
            download_panel(page)


def _table_menu(*, on_data_page: bool) -> None:
    visitor = session()
    titles, shown = visitor.titles, visitor.table
    if on_data_page and visitor.in_front:  # there, a table that is not ready is the one on show
        shown = visitor.in_front[-1]
    books = {key for key, entry in catalogue().items() if entry.book}
    st.selectbox(
        "Table",
        list(titles),
        format_func=lambda key: TEXTBOOKS * (key in books) + titles[key],
        label_visibility="collapsed",
        width=400 if shown in books else 250,
        **bound(
            f"table-{hash(tuple(titles.items()))}",
            shown,
            visitor.open_table,
            among=titles,
        ),
    )


def introduction() -> None:
    """One line of help for the chosen table, and one for the preset or what was changed in it."""
    visitor = session()
    entry, setup = catalogue().get(visitor.table), visitor.setup
    teaches = (
        entry.teaches if entry else f"Your own table, with {visitor.dataset.target} as its class."
    )
    method = f"{setup.title}." if setup.changes else PRESET_HELP[setup.preset]
    show(
        [note("{} {} {} {}", Strong(f"{visitor.title}."), teaches, method, about_validation_rows())]
    )


def table_notes() -> None:
    if entry := catalogue().get(session().table):
        show([note("{} {} {} {}", Strong("Source:"), entry.credit, Strong("Note:"), entry.notes)])
