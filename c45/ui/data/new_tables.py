"""Data's other tabs: pasting a table, typing one, and the textbooks' exercises."""

import re
from itertools import groupby

from c45.document.blocks import Heading, heading, sentence
from c45.language import Phrase, tr
from c45.state import actions, table_actions
from c45.tables.catalogue import catalogue
from c45.tables.editing import blank_table
from c45.tables.source import Source, TextTable
from c45.ui.blocks import show
from c45.ui.forms import stored
from c45.ui.session import ui, visit

HEADINGS = Phrase("Sky, Wind, Play")
FIELD_WIDTH = 620


def paste_form() -> None:
    show([heading("Is your table in a spreadsheet or on a web page?")])
    label = tr("Copy the cells in your spreadsheet, and paste them here")
    ui.field(label, *stored("pasted", ""), height=260, width=FIELD_WIDTH)
    ui.button(tr("Read it"), _paste, type="primary")


def _paste() -> None:
    """The text now belongs to its table, so the box is empty for the next."""
    fields = visit().workspace.fields
    _submit(tr("Pasted table"), fields.get("pasted", "").encode())
    fields.pop("pasted", None)


def typing_form() -> None:
    show([heading("Which columns does your table have?")])
    label = tr("Column names, with commas between and the class last")
    ui.field(label, *stored("headings", tr(HEADINGS)), width=FIELD_WIDTH)
    ui.button(tr("Start typing"), _start, type="primary")


def _start() -> None:
    names = re.split(r"[,;\t，]", visit().workspace.fields.get("headings", tr(HEADINGS)))
    _submit(tr("New table"), b"", blank_table(names))


def _submit(name: str, content: bytes, table: TextTable | None = None) -> None:
    table_actions.submit_new(visit(), Source(name, content, is_typed=True), table)


def textbooks() -> None:
    about = sentence("Each exercise opens with its book's conventions, so the figures agree.")
    show([heading("Which book does your course use?"), about])
    entries = (entry for entry in catalogue().values() if entry.book)
    with ui.container(horizontal=True):
        for book, exercises in groupby(entries, key=lambda entry: tr(entry.book)):
            with ui.container(border=True, width=316, height="stretch", gap="xsmall"):
                show([Heading((book,))])
                for entry in exercises:
                    ui.button(tr(entry.title), _open_exercise, entry.key, key=f"open-{entry.key}")
                    ui.text(tr(entry.teaches), "caption")


def _open_exercise(key: str) -> None:
    visit().choose_table(key)
    visit().do(actions.open_page, "build")
