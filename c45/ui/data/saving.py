"""Downloading a table, and closing one."""

from functools import partial

import streamlit as st

from c45.document.blocks import remark
from c45.document.text import listed
from c45.progress import without_progress
from c45.tables.guessing.infer import Reading
from c45.tables.saving.export import arff_file, csv_file, lost_in_csv
from c45.ui.blocks import show
from c45.ui.state import results
from c45.ui.state.attempts import LARGE_TABLE
from c45.ui.state.session import session
from c45.ui.toolbar.downloads import download_button, file_stem
from c45.ui.toolbar.upload import discard_button
from c45.ui.widgets import literal


def table_downloads(reading: Reading) -> None:
    stem = file_stem(session().title)
    for kind, write in (("csv", csv_file), ("arff", arff_file)):
        make = partial(without_progress, partial(write, reading))
        about = id(reading)
        download_button(
            f"Download {kind.upper()}", make, f"{stem}.{kind}", about, is_large=_is_large(reading)
        )


def warn_about_csv(reading: Reading) -> None:
    advice = "ARFF gives the same tree when it is uploaded again."
    if reading.dataset.habits.class_cuts:
        show([remark("A download has the class's ranges in place of its numbers.")])
    if _is_large(reading):
        show([remark("CSV may not keep which columns are used, or their kinds. {}", advice)])
    elif lost := results.remember(("csv", reading.table.names), partial(lost_in_csv, reading)):
        show([remark("CSV cannot keep {}, so it may give another tree. {}", listed(lost), advice)])


def _is_large(reading: Reading) -> bool:
    return reading.table.cell_count > LARGE_TABLE


def close_button() -> None:
    visitor = session()
    if visitor.draft and visitor.draft.is_blank:  # any other has a banner with this button
        discard_button(visitor.draft)
    elif visitor.is_own and not visitor.draft:
        with st.popover("Close", icon=":material/close:", key=f"closing-{visitor.table}"):
            st.markdown(f"This discards {literal(visitor.title)}, with its corrections and edits.")
            st.button(
                "Close the table", type="primary", on_click=visitor.close, args=(visitor.table,)
            )
