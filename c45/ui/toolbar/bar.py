"""The row of controls that all pages share, and under it the line of what is in force."""

import streamlit as st

from c45.document.shortening import shorten
from c45.language import tr
from c45.state import actions
from c45.state.departures import departures
from c45.tables.catalogue import catalogue
from c45.teach.algorithm import MAIN
from c45.teach.lessons.syllabus import LESSONS
from c45.ui.session import doing, visit
from c45.ui.toolbar.downloads import download_panel
from c45.ui.toolbar.languages import language_switch
from c45.ui.toolbar.settings_form import algorithm_controls
from c45.ui.toolbar.sharing import share_panel, upload_panel
from c45.ui.widgets import bound, button, literal, menu


def toolbar() -> None:
    view = visit().view
    has_table = view.page != "lessons"  # each lesson brings its own
    with st.container(horizontal=True, key="corner", vertical_alignment="center", width="content"):
        if has_table and view.presenting:  # the toolbar, which would say it, is hidden
            algorithm = "" if view.page == "compare" else f" · {view.main.name}"
            st.text(shorten(visit().title, ()) + algorithm, width="content")
        if has_table and view.lesson:
            label = tr("Lessons") if view.lesson == LESSONS[-1].key else tr("Next lesson")
            button(label, doing(actions.next_lesson), icon=":material/school:")
        st.toggle(tr("Present"), **bound("present", view.presenting, doing(actions.present)))
        language_switch()
    if not view.presenting:
        with st.container(horizontal=True, key="tools", vertical_alignment="center", gap="xsmall"):
            if has_table:
                _table_menu()
                upload_panel()
            if has_table and view.page != "compare":
                algorithm_controls(MAIN)
            st.space("stretch")
            share_panel()
            if has_table:
                download_panel()
    _in_force()


def _table_menu() -> None:
    # On Data, a table that is not ready is the one on show.
    shown = visit().edited_key if visit().view.page == "data" else visit().view.table
    books = [key for key, entry in catalogue().items() if entry.book]
    titles = visit().workspace.titles
    for key in books:  # a menu has no groups
        titles[key] = tr("Textbooks · {title}", title=titles[key])
    looks = {"label_visibility": "collapsed", "width": 400 if shown in books else 250}
    menu(tr("Table"), "table", titles, shown, visit().choose_table, **looks)


def _in_force() -> None:
    view = visit().view
    if found := departures(view, visit().results.dataset, visit().workspace):
        with st.container(horizontal=True, key="in-force", vertical_alignment="center", gap=None):
            label = (
                tr("In force on the other pages:") if view.page == "lessons" else tr("In force:")
            )
            st.caption(label, width="content")
            looks = {"icon": ":material/close:", "icon_position": "right"}
            for words, remove in found:
                button(literal(words), doing(remove), key=f"remove-{words}", **looks)
