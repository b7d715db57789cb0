"""Downloading a table, and closing one."""

from collections.abc import Iterator
from functools import partial

from c45.document.blocks import Block, paragraph
from c45.document.text import say
from c45.language import listed, tr
from c45.progress import without_progress
from c45.state.visit import LARGE_TABLE
from c45.tables.guessing.infer import Reading
from c45.tables.saving.export import arff_file, csv_file, lost_in_csv
from c45.ui.session import ui, visit
from c45.ui.toolbar.banners import discard_button
from c45.ui.toolbar.downloads import download_button, file_stem


def table_downloads(reading: Reading) -> None:
    for kind, write in (("csv", csv_file), ("arff", arff_file)):
        make = partial(without_progress, partial(write, reading))
        file = f"{file_stem()}.{kind}"
        is_large = reading.table.cell_count > LARGE_TABLE
        label = tr("Download {format}", format=kind.upper())
        saved = partial(_note_saved, reading)
        download_button(label, make, file, id(reading), is_large=is_large, saved=saved)


def hides_values(reading: Reading) -> bool:
    """Whether a download has ranges or groups, where the table has the values themselves."""
    return bool(reading.overrides.cuts or reading.overrides.joins)


def _note_saved(reading: Reading) -> None:
    is_current = visit().edited is reading  # or else an edit came while the file was made
    if is_current and not hides_values(reading):
        visit().workspace.edited_keys.discard(visit().view.table)


def csv_warnings(reading: Reading) -> Iterator[Block]:
    remember = visit().results.private.remember
    advice = tr("ARFF gives the same tree when it is uploaded again.")
    if reading.table.cell_count > LARGE_TABLE:
        warning = say("CSV may not keep which columns are used, or their kinds.")
        yield paragraph(warning, advice, tone="remark")
    elif lost := remember(("csv", reading.table.names), partial(lost_in_csv, reading)):
        warning = say("CSV cannot keep {lost}, so it may give another tree.", lost=listed(lost))
        yield paragraph(warning, advice, tone="remark")


def close_button() -> None:
    draft = visit().draft
    key = visit().view.table
    if draft and draft.is_blank:  # any other has a banner with this button
        discard_button(draft)
    elif visit().is_own and not draft:
        with ui.panel(tr("Close"), f"closing-{key}", icon=":material/close:"):
            ui.text(
                tr(
                    "This discards {title}, with its corrections and edits.",
                    title=visit().title,
                )
            )
            ui.button(tr("Close the table"), visit().close, key, type="primary")
