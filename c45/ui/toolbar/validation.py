"""The controls for validation rows."""

from typing import Any

import streamlit as st

from c45.document.blocks import note
from c45.document.text import Text, counted, say
from c45.learner.dealing import DEFAULT_SHARE
from c45.tables.source import Source
from c45.ui.blocks import show
from c45.ui.state.session import session
from c45.ui.widgets import bound, file_drop, literal


def validation_controls(place: str) -> None:
    visitor = session()
    held = visitor.held

    def change(**changes: Any) -> None:
        visitor.hold(visitor.held._replace(**changes))

    def take(files: list[Source]) -> None:
        change(file=files[0], share=0.0)

    st.toggle(
        "Set a share of the rows aside",
        **bound(f"{place}-aside", held.share > 0, lambda on: change(share=DEFAULT_SHARE * on)),
    )
    if held.share:
        with st.container(horizontal=True):
            percent = min(max(round(100 * held.share), 1), 99)
            share = bound(f"{place}-share", percent, lambda each: change(share=each / 100))
            st.number_input("Per cent", 1, 99, width=140, **share)
            seed = bound(f"{place}-seed", held.seed, lambda each: change(seed=each))
            st.number_input("Seed", 0, 2**31, width=140, **seed)
    if held.file and not held.share:
        st.button(
            f"Remove {literal(held.file.name)}",
            key=f"{place}-remove",
            on_click=change,
            kwargs={"file": None},
        )
    else:
        file_drop(
            "Or take them from a file with the same columns", f"{place}-file", take, is_single=True
        )
    show([note("{}", about_validation_rows() or "No rows are kept back for validation.")])


def about_validation_rows() -> Text:
    dataset = session().dataset
    if dataset.validation is None:
        return ()
    template = "The tree is grown from {}, and {} kept back for validation."
    return say(
        template, counted(dataset.weight, "row"), counted(dataset.validation.weight, "is", "are")
    )
