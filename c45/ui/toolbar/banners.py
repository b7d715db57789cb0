"""Under the toolbar of every page: what went wrong, and what the reader guessed."""

from typing import Any

from c45.document.shortening import shorten
from c45.language import tr
from c45.state import actions, table_actions
from c45.state.workspace import Draft
from c45.tables.guessing.infer import Reading, offered_counts
from c45.tables.guessing.numbers import are_amounts
from c45.ui.session import doing, session, ui, visit

MAX_BUTTONS = 4


def banners() -> None:
    view = visit().view
    draft = visit().draft
    if draft and not (view.page == "data" and draft.is_blank):
        _not_ready(draft)
    notices: tuple[str, ...] = ()
    dataset = visit().reading.dataset
    if visit().just_read == view.table and view.page != "data" and not draft and dataset.notices:
        notices = (tr("The class is {target}.", target=dataset.target), *dataset.notices)
    if visit().messages or notices:
        with ui.container(horizontal=True, vertical_alignment="center"):
            with ui.container():
                ui.text(" ".join([*dict.fromkeys(visit().messages), *notices]), "info")
            if notices:
                undo_buttons()
            ui.button(tr("OK"), visit().dismiss)


def _not_ready(draft: Draft) -> None:
    meanwhile = tr("The current table is still {title}.", title=visit().title)
    if visit().edited_key == visit().view.table:
        meanwhile = tr("Until that is corrected, its last usable version is in use.")
    cannot = tr("{name} cannot be used yet.", name=draft.source.name)
    problem = f"{cannot} {draft.problem} {meanwhile}"
    with ui.container(horizontal=True, vertical_alignment="center"):
        with ui.container():
            ui.text(problem, "error")
        if draft.was_stopped:
            ui.button(tr("Try again"), _try_again)
        elif visit().view.page != "data":
            ui.button(tr("See it on Data"), doing(actions.open_page, "data"))
        discard_button(draft)
    if draft.other_classes:
        with ui.container(horizontal=True):
            _class_buttons(draft)
    if draft.needs_room:
        ui.text(
            tr("A closed table loses its corrections and edits, so download it on Data first."),
            "warning",
        )
        titles = visit().workspace.titles
        with ui.container(horizontal=True):
            for key in visit().workspace.tables:
                label = tr("Close “{title}”", title=shorten(titles[key], titles.values()))
                ui.button(label, table_actions.make_room, visit(), key, key=f"close-{key}")


def _try_again() -> None:
    session().stopped.clear()
    table_actions.read_again(visit())


def discard_button(draft: Draft) -> None:
    """Offer to discard a draft. It asks first, unless there is nothing to lose."""
    workspace = visit().workspace
    key = visit().edited_key
    if draft.is_untouched:
        ui.button(tr("Discard it"), table_actions.discard_draft, visit(), key)
        return
    with ui.panel(tr("Discard it"), f"discarding-{key}"):
        if key in workspace.tables:
            ui.text(tr("Every correction and edit goes, since its last usable version."))
        else:
            ui.text(tr("Every correction and edit goes, with the table."))
        ui.button(tr("Discard them"), table_actions.discard_draft, visit(), key, type="primary")


def _correction(label: str, name: str, value: Any) -> None:
    ui.button(label, table_actions.correct, visit(), name, value, key=f"correct-{name}-{value}")


def _class_buttons(edited: Reading | Draft) -> None:
    for name in edited.other_classes:
        label = tr("Make “{name}” the class", name=shorten(name, edited.other_classes))
        _correction(label, "target", name)
    for name in offered_counts(edited.table, edited.overrides) if edited.table else ():
        _correction(tr("Use “{name}” as the count column", name=name), "count", (name,))


def undo_buttons() -> None:
    reading = visit().reading
    _class_buttons(reading)
    for mark in reading.possible_marks[:MAX_BUTTONS]:
        marks = (*table_actions.missing_marks(visit().edited), mark)
        _correction(tr("Read “{mark}” as missing", mark=mark), "missing_marks", marks)
    for name in reading.identifiers[:MAX_BUTTONS]:
        kind = "numeric" if are_amounts(reading.table.column(name).cells) else "categorical"
        label = tr("Put “{name}” back", name=shorten(name, reading.table.names))
        ui.button(label, table_actions.set_use, visit(), name, kind, key=f"back-{name}")
    if reading.merged:
        _correction(tr("Keep the spellings apart"), "merge_case", False)
