"""What a visitor can do to their own tables. A table is read when the visit settles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from c45.errors import C45Error
from c45.language import counted, tr
from c45.learner.predicting.dealing import with_the_same_mix
from c45.state import actions
from c45.state.fitting import parted
from c45.state.view import Validation
from c45.state.visit import Visit
from c45.state.workspace import MAX_OWN_TABLES, Draft, Submission, new_key, origin_of
from c45.tables.editing import without_unused_values
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.guessing.target import chosen_target
from c45.tables.reader import UNUSED_NAMES, paired
from c45.tables.saving.packing import content_of, pack, reading_of
from c45.tables.source import Overrides, Source, TextColumn, TextTable

FILE_GUESSES = {"encoding", "separator", "header", "sheet", "trim", "missing_marks"}


def upload(visit: Visit, files: list[Source]) -> None:
    earlier = visit.edited.source if visit.draft or visit.is_own else None
    source = paired(files, earlier)
    if len(files) > 1 and source.names is None:
        visit.messages.append(tr(UNUSED_NAMES))
    submit_new(visit, source, is_untouched=True)


def submit_new(
    visit: Visit,
    source: Source,
    table: TextTable | None = None,
    overrides: Overrides | None = None,
    *,
    is_untouched: bool = False,
) -> None:
    """A refused file that was never corrected is still on the visitor's disk, so it makes way."""
    drafts = visit.workspace.drafts
    for key in [key for key in drafts if drafts[key].is_untouched]:
        if (draft := drafts.pop(key)).needs_room:
            visit.messages.append(tr("{name} was not opened.", name=draft.source.name))
    if len(drafts) > MAX_OWN_TABLES:
        raise C45Error(
            tr("{name} was not opened. Discard a table that is not ready first.", name=source.name)
        )
    given = Submission(new_key(), source, overrides or Overrides(), table, is_untouched)
    visit.workspace.unread.append(given)


def as_given(visit: Visit) -> Submission:
    """The table that a change starts from.

    It is any version not yet read, or a copy of a bundled table.
    """
    for given in reversed(visit.workspace.unread):
        if not given.is_restored:
            return given
    key = visit.edited_key
    edited = visit.edited
    if visit.draft or visit.is_own:
        return Submission(key, edited.source, edited.overrides, edited.table)
    copy = replace(edited.source, name=tr("{title} (your copy)", title=visit.title))
    return Submission(new_key(origin=key), copy, edited.overrides, edited.table)


def read_again(visit: Visit, **changes: Any) -> None:
    given = as_given(visit)
    unread = [each for each in visit.workspace.unread if each is not given]
    visit.workspace.unread = [*unread, given._replace(is_untouched=False, **changes)]


def correct(visit: Visit, name: str, value: Any) -> None:
    """Override one guess. One about the file means finding the table in it again."""
    given = as_given(visit)
    overrides = given.overrides.corrected(name, value)
    is_edited = given.table is not None and given.table.format == "typed"
    if is_edited and name == "sheet":  # another sheet is another table, so that the edits stay
        visit.workspace.unread.append(Submission(new_key(), given.source, overrides))
    else:
        is_found_again = name in FILE_GUESSES and not is_edited
        read_again(visit, overrides=overrides, table=None if is_found_again else given.table)


def class_of(edited: Reading | Draft, table: TextTable) -> str:
    if isinstance(edited, Reading):
        return edited.dataset.target
    return chosen_target(table, edited.overrides.within(table.names))


def missing_marks(edited: Reading | Draft) -> tuple[str, ...]:
    """The texts that mean a missing value, whether given or guessed."""
    if isinstance(edited, Reading):
        return edited.dataset.habits.missing_marks
    return edited.overrides.missing_marks or ()


def use_of(column: TextColumn, overrides: Overrides, reading: Reading | None) -> tuple[str, bool]:
    """A column's kind, and whether the tree may use it.

    With no reading, the table cannot be used yet.
    """
    name = column.name
    if overrides.is_cut(name):
        return "ranges", name not in overrides.ignore
    for attribute in reading.dataset.attributes if reading else ():
        if attribute.name == name:
            return "numeric" if attribute.numeric else "categorical", True
    could_be_numeric = any(column.cells) and are_amounts(column.cells)
    is_numeric = name in overrides.numeric or (
        could_be_numeric and name not in overrides.categorical
    )
    is_used = reading is None and name not in overrides.ignore
    return "numeric" if is_numeric else "categorical", is_used


def set_use(visit: Visit, column: str, kind: str, is_used: bool = True) -> None:
    read_again(visit, overrides=as_given(visit).overrides.with_use(column, kind, is_used))


def set_cuts(visit: Visit, column: str, cuts: Sequence[float]) -> None:
    """Cut a column into ranges. What was joined goes, since the ranges have other names."""
    set_use(visit, column, "ranges")
    set_groups(visit, column, [])
    correct(visit, "cuts", {**as_given(visit).overrides.cuts, column: tuple(cuts)})


def set_groups(visit: Visit, column: str, groups: Sequence[Sequence[str]]) -> None:
    joins = {**as_given(visit).overrides.joins, column: groups}
    correct(visit, "joins", {name: its for name, its in joins.items() if its})


def draw_sample(visit: Visit, size: int, seed: int) -> None:
    """Open some of the rows as a new table, with the same mix of classes."""
    dataset = visit.reading.dataset
    _, sample = with_the_same_mix(dataset, size / dataset.weight, seed)
    name = tr("{title} (sample of {rows})", title=visit.title, rows=counted.rows(size))
    reading = reading_of(content_of(sample, name))
    table = without_unused_values(reading.table)
    submit_new(visit, replace(reading.source, is_typed=True), table, reading.overrides)


def replace_cells(visit: Visit, table: TextTable) -> None:
    given = as_given(visit)
    content = given.source.content if len(table.sheets) > 1 else b""  # for its other sheets
    is_typed = given.source.is_typed or origin_of(given.key) in visit.workspace.offered
    source = replace(given.source, content=content, names=None, is_typed=is_typed)
    read_again(visit, source=source, table=table)
    visit.workspace.edited_keys.add(as_given(visit).key)


def replace_text(visit: Visit, text: str) -> None:
    read_again(visit, source=replace(as_given(visit).source, content=text.encode()))
    correct(visit, "encoding", None)
    visit.workspace.edited_keys.add(as_given(visit).key)


def make_room(visit: Visit, key: str) -> None:
    """Close a table, and take the one that was waiting for its place."""
    read_again(visit)
    visit.close(key)


def pack_into_link(visit: Visit, with_row_names: bool) -> None:
    visit.workspace.packed[visit.view.table] = pack(visit.reading, with_row_names=with_row_names)


def give_cases(visit: Visit, file: Source | None) -> None:
    """Take a file of cases to predict, or remove it."""
    visit.workspace.case_file = Submission(new_key(), file, Overrides()) if file else None


def correct_cases(visit: Visit, name: str, value: Any) -> None:
    if given := visit.workspace.case_file:
        overrides = given.overrides.corrected(name, value)
        visit.workspace.case_file = given._replace(overrides=overrides)


def validate_by(visit: Visit, file: Source) -> None:
    """Take a file of validation rows.

    The file is tried first, so that a bad one does not replace a good one.
    """
    validation = Validation(is_from_file=True)
    try:
        parted(visit.reading.dataset, validation, file)
    except C45Error as error:
        problem = tr("{name} cannot give the validation rows.", name=file.name)
        raise C45Error(f"{problem} {error}") from None
    visit.workspace.validation_files[visit.view.table] = file
    visit.do(actions.keep_rows_back, validation)
