"""Trying to read a visitor's table. A failure leaves the current table in place."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from c45.tables.attempt import Refused, attempt
from c45.tables.guessing.infer import Reading
from c45.tables.source import COLUMN_USES, Overrides, Source, TextTable
from c45.ui.state import jobs
from c45.ui.state.session import MAX_OWN_TABLES, new_key, session
from c45.ui.state.work import Draft, Submission

FILE_GUESSES = {"encoding", "separator", "header", "sheet", "trim", "missing_marks"}
LARGE_FILE, LARGE_TABLE = 100_000, 50_000  # bytes, and cells


def table_being_edited() -> Reading | Draft:
    """The table that corrections and edits apply to."""
    return session().draft or session().reading


def submit_new(
    source: Source, table: TextTable | None = None, *, is_untouched: bool = False
) -> None:
    """Callbacks cannot draw, so the reading is left to `read_submitted`, which shows progress."""
    session().submitted = Submission(new_key(), source, Overrides(), table, is_untouched)


def as_given() -> Submission:
    """A change builds on any that is not read yet. Changing a bundled table makes a copy of it."""
    visitor, edited = session(), table_being_edited()
    key, source = visitor.in_front[-1] if visitor.in_front else visitor.table, edited.source
    if not (visitor.draft or visitor.is_own):
        key, source = new_key(), replace(source, name=f"{visitor.title} (your copy)")
    return visitor.submitted or Submission(key, source, edited.overrides, edited.table)


def _change(**changes: Any) -> None:
    session().submitted = as_given()._replace(is_untouched=False, **changes)


def correct(name: str, value: Any) -> None:
    """Override one guess. One about the file means finding the table in it again."""
    given = as_given()
    again = {"table": None} if name in FILE_GUESSES and given.source.content else {}
    changes: dict[str, Any] = {name: value} | ({"class_cuts": ()} if name == "target" else {})
    if name == "count" and (len(value) > 1 or given.overrides.target in value):
        changes |= {"target": None, "class_cuts": ()}
    _change(overrides=replace(given.overrides, **changes), **again)


def missing_marks() -> tuple[str, ...]:
    """Those in use, whether given or guessed."""
    edited = table_being_edited()
    return (
        edited.dataset.habits.missing_marks
        if isinstance(edited, Reading)
        else edited.overrides.missing_marks or ()
    )


def set_use(column: str, kind: str, *, is_used: bool = True) -> None:
    """`kind` is "categorical" or "numeric". A column that is left out keeps it."""
    overrides = as_given().overrides
    uses = {kind} if is_used else {kind, "ignore"}
    lists: dict[str, Any] = {
        use: (
            *(name for name in getattr(overrides, use) if name != column),
            *[column] * (use in uses),
        )
        for use in COLUMN_USES
    }
    _change(overrides=replace(overrides, **lists))


def replace_cells(table: TextTable) -> None:
    _change(source=replace(as_given().source, content=b"", names=None), table=table)


def replace_text(content: bytes) -> None:
    edited = as_given()
    source, overrides = (
        replace(edited.source, content=content),
        replace(edited.overrides, encoding=None),
    )
    _change(source=source, overrides=overrides, table=None)


def make_room(key: str) -> None:
    """Close a table, and take the one that was waiting for its place."""
    session().close(key)
    _change()


def read_submitted() -> None:
    visitor = session()
    if (given := visitor.submitted) is None:
        return
    outcome = outcome_of(given, cancel=partial(setattr, visitor, "submitted", None))
    if visitor.submitted is not given:  # a later run has built on it meanwhile
        return
    visitor.submitted = None
    if (
        isinstance(outcome, Reading)
        and given.key not in visitor.own
        and len(visitor.own) >= MAX_OWN_TABLES
    ):
        outcome = as_draft(outcome, given.is_untouched)
    if isinstance(outcome, Reading):
        visitor.use_own(outcome, given.key)
    elif given.key in (*visitor.drafts, *visitor.own) or len(visitor.drafts) <= MAX_OWN_TABLES:
        visitor.put_in_front(outcome, given.key)
    else:
        template = "{} was not opened, since too many tables are not ready. Discard one first."
        visitor.messages.append(template.format(given.source.name))


def as_draft(outcome: Reading | Draft, is_untouched: bool) -> Draft:
    """A table that can be read is a draft only for want of room."""
    if isinstance(outcome, Draft):
        return outcome
    problem = f"Only {MAX_OWN_TABLES} tables of your own can be open, so close one to make room."
    return Draft(
        outcome.source, outcome.overrides, outcome.table, problem, is_untouched, needs_room=True
    )


def outcome_of(given: Submission, cancel: Callable[[], object]) -> Reading | Draft:
    key, source, overrides, table, is_untouched = given
    is_large = table.cell_count > LARGE_TABLE if table else len(source.content) > LARGE_FILE
    work = partial(attempt, source, overrides, table)
    outcome = jobs.finish(
        f"{key} {overrides} {id(table)} {id(source.content)}",
        "Reading the table",
        work,
        is_large=is_large,
        cancel=cancel,
    )
    table = table or outcome.table  # a worker sends copies back, and the originals are kept
    if isinstance(outcome, Refused):
        return Draft(
            source,
            overrides,
            table,
            outcome.problem,
            is_untouched,
            other_classes=outcome.other_classes,
        )
    return replace(outcome, source=source, table=table or outcome.table)
