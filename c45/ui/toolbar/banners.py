"""Under the toolbar of every page: what went wrong, and what the reader guessed."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from c45.document.shortening import shorten
from c45.language import Plural, tr
from c45.language.spacing import display_width
from c45.state import actions, table_actions
from c45.state.workspace import Draft
from c45.tables.guessing.infer import Reading, offered_counts
from c45.tables.guessing.numbers import are_amounts
from c45.ui.session import doing, session, ui, visit

MAX_BUTTONS = 4
ONE_LINE = 140  # letters


def banners() -> None:
    view = visit().view
    draft = visit().draft
    if draft and not (view.page == "data" and draft.is_blank):
        _not_ready(draft)
    has_notices = visit().just_read and view.page != "data" and not draft
    notices = visit().reading.dataset.notices if has_notices else ()
    if not (visit().messages or notices):
        return
    with ui.container(horizontal=True, vertical_alignment="center", key="notice", gap="xsmall"):
        with ui.container():
            ui.text(" ".join([*dict.fromkeys(visit().messages), *_in_brief(notices)]), "info")
        if notices:
            with ui.panel(tr("Check"), "notices"), ui.container(width=440):
                ui.text("\n".join(notices))
                undo_buttons()
        ui.button(tr("OK"), visit().dismiss)


def _in_brief(notices: Sequence[str]) -> list[str]:
    """The class, the first notice, and as many more as fit on one line."""
    if not notices:
        return []
    target = tr("The class is {target}.", target=shorten(visit().reading.dataset.target, ()))
    widths = accumulate(map(display_width, notices))
    shown = max(sum(width <= ONE_LINE for width in widths), 1)
    hidden = len(notices) - shown
    more = Plural("There is {count} more note.", "There are {count} more notes.", hidden)
    return [target, *notices[:shown], *([tr(more)] if hidden else [])]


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
    discard = partial(workspace.drafts.pop, key, None)
    if draft.is_untouched:
        ui.button(tr("Discard it"), discard)
        return
    with ui.panel(tr("Discard it"), f"discarding-{key}"):
        if key in workspace.tables:
            ui.text(tr("Every correction and edit goes, since its last usable version."))
        else:
            ui.text(tr("Every correction and edit goes, with the table."))
        ui.button(tr("Discard them"), discard, type="primary")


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
    for name in reading.suspects[:MAX_BUTTONS]:
        kind, _ = table_actions.use_of(reading.table.column(name), reading.overrides, reading)
        label = tr("Leave “{name}” out", name=shorten(name, reading.table.names))
        ui.button(label, table_actions.set_use, visit(), name, kind, False, key=f"out-{name}")
    if reading.merged:
        _correction(tr("Keep the spellings apart"), "merge_case", False)
