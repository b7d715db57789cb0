"""Data: see how the table was read, correct it, and edit it."""

from c45.document.blocks import Heading, heading, paragraph, sentence
from c45.document.text import say
from c45.tables.guessing.infer import Reading
from c45.teach.about_table import how_it_was_read, table_notes
from c45.ui.blocks import show
from c45.ui.data.editor import cell_editor, new_table_panels, text_editor
from c45.ui.data.guesses import column_cards, table_guesses
from c45.ui.data.saving import close_button, table_downloads, warn_about_csv
from c45.ui.figures import show_finished_tree
from c45.ui.session import ui, visit
from c45.ui.shell import enter, refusals_shown, two_columns
from c45.ui.toolbar.banners import undo_buttons

enter()
edited = visit().edited
with ui.container(horizontal=True, gap="xsmall"):
    with ui.container(key="about-the-table"):
        if isinstance(edited, Reading):
            show(how_it_was_read(visit().title, edited.dataset))
        else:
            show([Heading((edited.source.name,))])
    new_table_panels()
with ui.container():
    if isinstance(edited, Reading) and edited.dataset.notices:
        with ui.container(horizontal=True, vertical_alignment="center"):
            ui.text("\n".join(edited.dataset.notices), "info")
            undo_buttons()
table_guesses()

left, right = two_columns()
with right, refusals_shown():
    with ui.container(horizontal=True, gap="xsmall"):
        if isinstance(edited, Reading):
            table_downloads(edited)
        close_button()
    with ui.container():  # always one element, so that the grid keeps its place
        if isinstance(edited, Reading):
            warn_about_csv(edited)
    if edited.table:
        advice = say("Double-click a cell to change it, and click under the last row to add one.")
        kept = say("This browser keeps the table until you press Close.")
        show([paragraph(advice, kept if edited.source.is_typed else (), tone="note")])
        cell_editor(edited.table)
    elif edited.source.content:
        text_editor(edited.source, edited.overrides)
with left, refusals_shown():
    if isinstance(edited, Reading):
        show_finished_tree("data-tree", visit().learned)
        show(table_notes(visit().view.table))
    else:
        show([sentence("The tree appears here once the table can be used.")])

if edited.table:
    show([heading("Which columns may the tree use?")])
    column_cards()
