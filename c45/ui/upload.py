"""Uploading a table. A file that cannot be used leaves the current table in place."""

from dataclasses import replace

import streamlit as st

from c45.core.errors import C45Error
from c45.tables.reader import read
from c45.tables.source import Overrides, Source
from c45.ui.session import session
from c45.ui.widgets import bound, literal


def upload_panel() -> None:
    with st.popover("Upload", icon=":material/upload:"):
        st.file_uploader(
            "A CSV file with one row for each example", key="upload", on_change=_receive
        )
        if problem := st.session_state.get("upload-problem"):
            st.error(literal(problem))
        if own := session().own:
            binding = bound(
                "target",
                own.dataset.target,
                lambda name: _read(own.source, replace(own.overrides, target=name)),
            )
            st.selectbox("Class column", own.names, **binding)


def _receive() -> None:
    if file := st.session_state.upload:
        _read(Source(file.name, file.getvalue()), Overrides())


def _read(source: Source, overrides: Overrides) -> None:
    st.session_state["upload-problem"] = None
    try:
        session().use_own(read(source, overrides))
    except C45Error as error:
        st.session_state["upload-problem"] = str(error)
