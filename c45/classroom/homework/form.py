"""The homework form on Handouts: what is filled in, and the request that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from c45.classroom.homework.request import Request
from c45.classroom.homework.tasks import Task
from c45.state.visit import Visit

NAME = "homework"  # among the workspace's forms


@dataclass(frozen=True)
class Form:
    as_is: bool = False  # it is an exam on the current table; the open tab decides
    variants: int = Request.variants
    rows: int = Request.rows
    attributes: int = Request.attributes
    seed: int = Request.seed
    numeric: bool = False
    missing: bool = False
    disagree: bool = False
    is_drawn: bool = False  # from the current table, and not invented
    kinds: list[str] = field(default_factory=list)
    has_logarithms: bool = False
    marks: dict[str, int] = field(default_factory=dict)  # by `role_of`, for those that are not 1
    is_compact: bool = False
    format: str = "html"
    row_names_of: str = ""  # the table whose long names of rows may be shown
    ordered: str = ""  # the `order_of` what was last made, which is made again after a reload


def form_of(visit: Visit) -> Form:
    """The form as the workspace keeps it. A stored value of the wrong type is passed over."""
    stored = visit.workspace.fields.get(NAME)
    form = Form()
    for each in fields(form) if isinstance(stored, dict) else ():
        value = stored.get(each.name) if stored else None
        if type(value) is type(getattr(form, each.name)):
            form = replace(form, **{each.name: value})  # type: ignore[arg-type]
    form = replace(form, as_is=visit.view.handouts.tab == "exam")
    marks = visit.workspace.fields.get(_marks_field(form, visit))
    return replace(form, marks=marks) if isinstance(marks, dict) else form


def _marks_field(form: Form, visit: Visit) -> str:
    """Marks are given to the questions on one table, so each table keeps its own."""
    table = visit.view.table if form.as_is or form.is_drawn else ""
    return f"{'exam' if form.as_is else NAME} marks {table}"


def fill_in(visit: Visit, **values: Any) -> None:
    form = form_of(visit)
    marks = values.get("marks", form.marks)
    if marks or form.marks:
        visit.workspace.set_field(_marks_field(form, visit), marks)
    visit.workspace.set_field(NAME, vars(replace(form, **values)) | {"marks": {}})


def ask(visit: Visit, kind: str, is_asked: bool) -> None:
    kinds = set(form_of(visit).kinds) - {kind}
    fill_in(visit, kinds=sorted(kinds | {kind} if is_asked else kinds))


def set_marks(visit: Visit, task: Task, marks: int) -> None:
    every = form_of(visit).marks | {role_of(task): marks}
    fill_in(visit, marks={role: each for role, each in every.items() if each != 1})


def order(visit: Visit) -> None:
    fill_in(visit, ordered=order_of(visit))


def order_of(visit: Visit) -> str:
    """A name for all that the homework depends on."""
    form = replace(form_of(visit), ordered="")
    uses_table = form.as_is or form.is_drawn
    return repr((form, visit.view.main, uses_table and visit.reading.dataset.cache_key))


def role_of(task: Task) -> str:
    """The key of a question's marks. It stays the same when other questions come or go."""
    return f"{task.topic}-{task.part}"


def request_of(visit: Visit, app: str, first_tasks: Sequence[Task] = ()) -> Request:
    """The request. Its marks go by the numbers of the first sheet's questions."""
    form = form_of(visit)
    algorithm = visit.view.main
    uses_table = form.as_is or form.is_drawn
    request = Request(
        algorithm=algorithm if uses_table else algorithm.without("costs"),
        source=visit.reading.dataset if uses_table else None,
        kinds=tuple(form.kinds),
        has_logarithms=form.has_logarithms,
        marks={
            number: form.marks[role_of(task)]
            for number, task in enumerate(first_tasks, start=1)
            if role_of(task) in form.marks
        },
        app=app,
        with_row_names=form.row_names_of == visit.view.table,
    )
    if form.as_is:
        return replace(request, as_is=True, variants=1)
    return replace(
        request,
        variants=form.variants,
        rows=form.rows,
        attributes=form.attributes,
        seed=form.seed,
        numeric=form.numeric,
        missing=form.missing,
        disagree=form.disagree,
    )
