"""Tables in and out: the Upload panel, and the Share panel."""

from functools import partial

import streamlit as st

from c45.app import corrections
from c45.language import tr
from c45.learner.data import Dataset
from c45.tables.saving.packing import pack
from c45.ui.session import visit
from c45.ui.shell import app_address
from c45.ui.widgets import button, component, field, file_drop, literal, menu, panel


def upload_panel() -> None:
    with st.popover(tr("Upload"), icon=":material/upload:"):
        receive = partial(corrections.upload, visit())
        file_drop(tr("A table with one row for each example"), "upload", receive)
        st.caption(
            tr(
                "CSV, Excel, ODS, ARFF, or a .names and a .data file. "
                "It is kept until this tab is closed."
            )
        )
        if draft := visit().draft:
            advice = tr("The Data page has every correction.")
            st.error(literal(f"{draft.problem} {advice}"))
        if visit().draft or visit().is_own:
            class_picker("panel")


def class_picker(place: str) -> None:
    edited = visit().edited
    if edited.table and len(edited.overrides.within(edited.table.names).count or ()) < 2:
        names = {name: name for name in edited.table.names}
        target = corrections.class_of(edited, edited.table)
        change = partial(corrections.correct, visit(), "target")
        advice = tr("The column to predict.")
        menu(tr("Class column"), f"{place}-target", names, target, change, help=advice)


def wants_row_names(dataset: Dataset, place: str) -> bool:
    """Ask whether long names of rows may be passed on. The answer holds for this table alone."""
    names = dataset.row_names
    if names is None or names.are_short:
        return False
    label = tr("Name the rows by {column}, in place of numbers", column=literal(names.heading))
    key = f"row-names-{place}-{visit().view.table}-{names.heading}"
    return st.checkbox(label, **field(key, False))


def share_panel() -> None:
    """The browser writes the link, since only the browser knows the step."""
    share = panel(tr("Share"), "share", icon=":material/link:")
    if not share.open:
        return
    view = visit().view
    packed = visit().workspace.packed
    with share, st.container(width=440):
        if visit().is_own and view.table not in packed:
            st.markdown(
                tr(
                    "A link can only show your own table if the table is packed into it. "
                    "Anyone with the link can then read the class and the columns in use."
                )
            )
            reading = visit().reading
            make = partial(pack, reading, with_row_names=wants_row_names(reading.dataset, "link"))
            label = tr("Pack the table into the link")
            button(label, lambda: packed.update({view.table: make()}), type="primary")
            return
        said = [tr("This link opens this page with the same table, settings and step.")]
        if not app_address():
            said.append(tr("It works only on this computer, because the app runs here."))
        if visit().is_own:
            said.append(tr("It holds your table."))
        uses_cases = "file" in (view.option("tab"), view.option("test"))
        if uses_cases and visit().workspace.case_file:
            said.append(tr("It cannot hold your file of cases, so send that too."))
        if view.validation and view.validation.is_from_file:
            said.append(tr("It cannot hold your file of validation rows, so send that too."))
        if view.page in ("practice", "handouts"):
            said.append(tr("It does not hold what you have typed or ticked on this page."))
        st.markdown(" ".join(said))
        component("share")(key="share-link")
        if visit().is_own:
            button(tr("Take the table out of the link"), packed.pop, view.table, None)
