"""Data's first tab: the table, each column's use, and the tree that they give."""

from c45.document.blocks import Heading, paragraph, remark, sentence
from c45.document.text import Text, say
from c45.state.workspace import Draft
from c45.tables.guessing.infer import Reading
from c45.tables.source import Source
from c45.teach.about_table import how_it_was_read, table_notes
from c45.ui.blocks import show
from c45.ui.data.columns import column_charts, column_uses
from c45.ui.data.editor import cell_editor, text_editor
from c45.ui.data.guesses import table_guesses
from c45.ui.data.preparing import joining_fold, sample_fold
from c45.ui.data.saving import close_button, csv_warnings, hides_values, table_downloads
from c45.ui.figures import show_finished_tree
from c45.ui.session import ui, visit
from c45.ui.shell import refusals_shown, two_columns
from c45.ui.toolbar.banners import undo_buttons


def this_table() -> None:
    edited = visit().edited
    reading = edited if isinstance(edited, Reading) else None
    if reading:
        show(how_it_was_read(visit().title, reading.dataset))
    else:
        show([Heading((edited.source.name,))])
    with ui.container():  # always one element, so that the grid keeps its place
        if reading and reading.dataset.notices:
            with ui.container(horizontal=True, vertical_alignment="center"):
                ui.text("\n".join(reading.dataset.notices), "info")
                undo_buttons()
    table_guesses()

    left, right = two_columns()
    with left:
        shown = column_uses()
        if reading:
            joining_fold(reading)
            sample_fold(reading)
    with right, refusals_shown():
        # The grid comes late, since it keeps the browser too busy to draw anything else.
        warnings = list(csv_warnings(reading)) if reading else []
        _cells(edited)
        with ui.container(horizontal=True, gap="xsmall"):
            if reading:
                table_downloads(reading)
            close_button()
        for warning in warnings:
            show([warning])
    with left, refusals_shown():
        if reading:
            show_finished_tree("data-tree", visit().learned, height=300)
            show(table_notes(visit().view.table))
        else:
            show([sentence("The tree appears here once the table can be used.")])
    if reading:
        column_charts(reading.dataset, shown)


def _cells(edited: Reading | Draft) -> None:
    if edited.table:
        cell_editor(edited.table)
        advice = say("Press a cell twice to change it. To add a row, press under the last one.")
        blocks = [paragraph(advice, _how_long_it_is_kept(edited.source), tone="note")]
        if isinstance(edited, Reading) and hides_values(edited):
            blocks.append(
                remark(
                    "A download has the ranges and groups in place of the original values. "
                    "To keep those values, undo the ranges and groups first."
                )
            )
        show(blocks)
    elif edited.source.content:
        text_editor(edited.source, edited.overrides)


def _how_long_it_is_kept(source: Source) -> Text:
    if source.is_typed:
        return say("This browser keeps the table until you close or discard it.")
    if visit().is_own:
        return say("The table and your edits go when you close this tab. Download it to keep it.")
    return ()
