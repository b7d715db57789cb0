"""Tables in and out: the Upload panel, and the Share panel."""

from functools import partial

import streamlit as st

from c45.app import corrections
from c45.tables.saving.packing import pack
from c45.ui.session import visit
from c45.ui.widgets import button, component, file_drop, literal, menu, panel


def upload_panel() -> None:
    with st.popover("Upload", icon=":material/upload:"):
        receive = partial(corrections.upload, visit())
        file_drop("A table with one row for each example", "upload", receive)
        formats = "CSV, Excel, ODS, ARFF, or a .names and a .data file."
        st.caption(f"{formats} It is kept until this tab is closed.")
        if draft := visit().draft:
            st.error(literal(f"{draft.problem} The Data page has every correction."))
        if visit().draft or visit().is_own:
            class_picker("panel")


def class_picker(place: str) -> None:
    edited = visit().edited
    if edited.table and len(edited.overrides.within(edited.table.names).count or ()) < 2:
        names = {name: name for name in edited.table.names}
        target = corrections.class_of(edited, edited.table)
        change = partial(corrections.correct, visit(), "target")
        advice = "The column to predict."
        menu("Class column", f"{place}-target", names, target, change, help=advice)


def share_panel() -> None:
    """The browser writes the link, since only the browser knows the step."""
    share = panel("Share", "share", icon=":material/link:")
    if not share.open:
        return
    view = visit().view
    packed = visit().workspace.packed
    with share, st.container(width=440):
        if visit().is_own and view.table not in packed:
            st.markdown(
                "A link can only show your own table if the table is packed into it. "
                "Anyone with the link can then read the table."
            )
            label = "Pack the table into the link"
            reading = visit().reading
            button(label, lambda: packed.update({view.table: pack(reading)}), type="primary")
            return
        words = "This link opens this page with the same table, settings and step."
        if visit().is_own:
            words += " It holds your whole table."
        if view.validation and view.validation.is_from_file:
            words += " It cannot hold your file of validation rows, so send that too."
        if view.page in ("practice", "handouts"):
            words += " It does not hold what you have typed or ticked on this page."
        st.markdown(words)
        component("share")(key="share-link")
