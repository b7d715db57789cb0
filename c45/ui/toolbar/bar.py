"""What all pages share: the row of controls, the line of what is in force, and the banners."""

from functools import partial

from c45.document.shortening import shorten
from c45.language import Phrase, tr
from c45.language.catalogues import codes, native_name
from c45.language.current import language
from c45.state import actions
from c45.state.departures import departures
from c45.tables.catalogue import catalogue
from c45.teach.algorithm import MAIN
from c45.teach.lessons.syllabus import LESSONS
from c45.ui.channel import channel
from c45.ui.session import doing, session, ui, visit
from c45.ui.shell import asset
from c45.ui.toolbar.banners import banners
from c45.ui.toolbar.downloads import download_panel
from c45.ui.toolbar.settings_form import algorithm_controls
from c45.ui.toolbar.sharing import share_panel, upload_panel
from c45.ui.widgets import Looks

SIGNPOSTS = {  # in the menu of tables, by the tab of Data that each leads to
    "textbooks": Phrase("Textbook exercises…"),
    "paste": Phrase("Paste or type a table…"),
    "counts": Phrase("Type counts…"),
}


def top_of_every_page() -> None:
    with ui.container(key="top", gap="xsmall"):  # always one element, so the page keeps its place
        unseen = ui.container(key="channel")
        bar = ui.container(gap=None)
        under_the_bar = ui.container(key="banners", gap="xsmall")  # so no progress bar moves it
        with unseen:
            session().reply()  # first, so that the browser keeps a table that is being read
        if not channel().is_open:
            return
        visit().settle()
        channel().follow_view()
        with unseen:
            session().reply_with_view()
            if visit().view.presenting:
                ui.html(f"<style>{asset('assets/presenting.css')}</style>")
        with bar:
            _toolbar()
        with under_the_bar:
            banners()


def _toolbar() -> None:
    view = visit().view
    has_table = view.page != "lessons"  # each lesson brings its own
    with ui.container(horizontal=True, key="corner", vertical_alignment="center", width="content"):
        if has_table and view.presenting:  # the toolbar, which would say it, is hidden
            algorithm = "" if view.page == "compare" else f" · {view.main.name}"
            ui.text(shorten(visit().title, ()) + algorithm, "status", width="content")
        ui.switch(tr("Present"), "present", view.presenting, doing(actions.present))
        if not view.presenting:  # only a phone shows it, and has most controls behind it
            kept = session().kept
            change = partial(kept.__setitem__, "options")
            ui.switch(tr("Options"), "options", kept.get("options", False), change)
        _language_switch()
    if not view.presenting:
        with ui.container(horizontal=True, key="tools", vertical_alignment="center", gap="xsmall"):
            if has_table:
                _table_menu()
                upload_panel()
            if has_table and view.page != "compare":
                algorithm_controls(MAIN)
            ui.space()
            share_panel()
            if has_table:
                download_panel()
    _in_force()


def _language_switch() -> None:
    looks: Looks = {"icon": ":material/translate:", "type": "tertiary", "help": tr("Language")}
    panel = ui.lazy_panel(language().code.upper(), "language", **looks)
    if panel is None:
        return
    names = {code: native_name(code) for code in codes()}
    with panel, ui.container(width=300):
        change = visit().switch_language
        ui.menu(tr("Language"), "language-choice", names, language().code, change, style="radio")
        ui.text(
            tr(
                "The translations are made by a language model, and may have mistakes. "
                "To correct one, change its line in the file {file}, or tell your teacher.",
                file="c45/locale/….po",
            ),
            "caption",
        )


def _table_menu() -> None:
    # On Data, a table that is not ready is the one on show.
    shown = visit().edited_key if visit().view.page == "data" else visit().view.table
    books = [key for key, entry in catalogue().items() if entry.book]
    every = visit().workspace.titles
    titles = {key: every[key] for key in every if key not in catalogue()}  # the visitor's are first
    titles |= {key: tr(title) for key, title in SIGNPOSTS.items()} | every
    for key in books:  # a menu has no groups
        titles[key] = tr("Textbooks · {title}", title=titles[key])
    looks = {"label_visibility": "collapsed", "width": 400 if shown in books else 250}
    ui.menu(tr("Table"), "table", titles, shown, _choose_table, **looks)


def _choose_table(key: str) -> None:
    if key in SIGNPOSTS:
        visit().do(actions.open_tab, "data", key)
    else:
        visit().choose_table(key)


def _in_force() -> None:
    view = visit().view
    found = departures(view, visit().results.dataset, visit().workspace)
    is_in_lesson = view.lesson and view.page != "lessons"
    if not (found or is_in_lesson):
        return
    with ui.container(horizontal=True, key="in-force", vertical_alignment="center", gap=None):
        if is_in_lesson:
            label = tr("Lessons") if view.lesson == LESSONS[-1].key else tr("Next lesson")
            ui.button(label, doing(actions.next_lesson), icon=":material/school:", type="primary")
        if found:
            label = (
                tr("In force on the other pages:") if view.page == "lessons" else tr("In force:")
            )
            ui.text(label, "caption", width="content")
        looks = {"icon": ":material/close:", "icon_position": "right"}
        for words, remove in found:
            ui.button(words, doing(remove), key=f"remove-{words}", **looks)
