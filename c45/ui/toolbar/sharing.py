"""Tables in and out: the Upload panel, and the Share panel."""

from functools import partial

from c45.language import Phrase, tr
from c45.learner.data import Dataset
from c45.state import table_actions
from c45.tables.saving.packing import unpack
from c45.ui.forms import checkbox
from c45.ui.session import ui, visit
from c45.ui.shell import app_address

NAMES_THE_ROWS = Phrase("It names the rows by {column}.")


def upload_panel() -> None:
    key = f"upload-panel-{visit().view.table}"  # a new table closes it, so that its notices show
    with ui.panel(tr("Upload"), key, icon=":material/upload:"):
        receive = partial(table_actions.upload, visit())
        ui.file(tr("A table with one row for each example"), "upload", receive)
        ui.text(
            tr(
                "CSV, Excel, ODS, ARFF, or a .names and a .data file. "
                "It is kept until this tab is closed."
            ),
            "caption",
        )
        if draft := visit().draft:
            advice = tr("The Data page has every correction.")
            ui.text(f"{draft.problem} {advice}", "error")
        if visit().draft or visit().is_own:
            class_picker("panel")


def class_picker(place: str) -> None:
    edited = visit().edited
    if edited.table and len(edited.overrides.within(edited.table.names).count or ()) < 2:
        names = {name: name for name in edited.table.names}
        target = table_actions.class_of(edited, edited.table)
        change = partial(table_actions.correct, visit(), "target")
        advice = tr("The column to predict.")
        ui.menu(tr("Class column"), f"{place}-target", names, target, change, help=advice)


def row_names_label(dataset: Dataset) -> str:
    """The label of the box that lets long names of rows be passed on, if the table has any."""
    names = dataset.row_names
    if names is None or names.are_short:
        return ""
    return tr("Name the rows by {column}, in place of numbers", column=names.heading)


def wants_row_names(dataset: Dataset, place: str) -> bool:
    """Ask whether long names of rows may be passed on. The answer holds for this table alone."""
    label = row_names_label(dataset)
    return bool(label) and checkbox(label, f"names-{place}-{visit().view.table}")


def share_panel() -> None:
    """Show the Share panel. The browser writes the link, since only the browser knows the step."""
    share = ui.lazy_panel(tr("Share"), "share", icon=":material/link:")
    if share is None:
        return
    view = visit().view
    packed = visit().workspace.packed
    with share, ui.container(width=440):
        if visit().is_own and view.table not in packed:
            ui.text(
                tr(
                    "A link can only show your own table if the table is packed into it. "
                    "Anyone with the link can then read the class and the columns in use."
                )
            )
            with_row_names = wants_row_names(visit().reading.dataset, "link")
            label = tr("Pack the table into the link")
            ui.button(label, table_actions.pack_into_link, visit(), with_row_names, type="primary")
            return
        said = [tr("This link opens this page with the same table, settings and step.")]
        if not app_address():
            said.append(tr("It works only on this computer, because the app runs here."))
        if visit().is_own:
            said.append(tr("It holds your table."))
            names = unpack(packed[view.table]).dataset.row_names
            if names and not names.are_short:
                said.append(tr(NAMES_THE_ROWS, column=names.heading))
        uses_cases = (view.evaluate.test if view.page == "evaluate" else view.tab) == "file"
        if uses_cases and visit().workspace.case_file:
            said.append(tr("It cannot hold your file of cases, so send that too."))
        if view.validation and view.validation.is_from_file:
            said.append(tr("It cannot hold your file of validation rows, so send that too."))
        if view.page in ("practice", "handouts"):
            said.append(tr("It does not hold what you have typed or ticked on this page."))
        ui.text(" ".join(said))
        ui.component("share", "share-link")
        if visit().is_own:
            ui.button(tr("Take the table out of the link"), visit().workspace.unpack, view.table)
