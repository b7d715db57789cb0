"""A class's answers, as a form or a spreadsheet exports them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from c45.classroom.marking.columns import Columns, Picks, columns_of
from c45.errors import C45Error
from c45.language import listed, tr
from c45.tables.reader import read_table
from c45.tables.source import Cell, Overrides, Source, TextTable, folded, narrowed

STUDENT = "Student"
VARIANT = "Variant"
MAX_STUDENTS = 2000

_PART = re.compile(r"(?:^|; )[^\W\d]+ ?(\d{1,4}) ?: ?")  # Moodle's "part 1: 0.918; part 2: …"
# Our Moodle question says "variant 3", and a report may have the question's text.
_VARIANT_IN_TEXT = re.compile(r"(?:variante?|varian|第) ?(\d{1,4})", re.IGNORECASE)


class Handed(NamedTuple):
    """What one student handed in."""

    line: int
    student: str
    identity: str  # equal for two rows of one student
    details: Mapping[str, str]  # every column that says who they are, by its heading
    variant: str | None  # None if the file does not ask for it
    answers: Mapping[int, str]  # by the question's number. One with no column is not here
    is_from_moodle: bool = False  # which numbers only the questions that it asks


def read_answers(source: Source, overrides: Overrides) -> TextTable:
    """Trimming could drop a student, so it is only for a file with a title above its headings."""
    overrides = replace(overrides, header=True, missing_marks=())
    with suppress(C45Error):
        table = read_table(source, replace(overrides, trim=False))
        if columns_of(table, Picks()).answers:
            return table
    return read_table(source, overrides)


def handed_in(table: TextTable, columns: Columns) -> list[Handed]:
    if not (columns.names and columns.answers):
        raise C45Error(
            tr(
                "The answers need the columns Student, Variant, 1, 2 and so on. "
                "This file has {columns}.",
                columns=listed(table.names),
            )
        )
    if len(table.lines) > MAX_STUDENTS:
        raise C45Error(tr("At most {most} students can be marked at once.", most=MAX_STUDENTS))
    cloze = [each for each in columns.answers.values() if any(map(_has_parts, each.values))]
    everyone = []
    for row, line in enumerate(table.lines):
        name = _joined([each.cells[row] or "" for each in columns.names])
        ids = [cell for each in columns.ids if (cell := each.cells[row])]
        details = {each.name: each.cells[row] or "" for each in columns.identifying}
        variant = (columns.variant.cells[row] or "") if columns.variant else None
        answers = {number: _text(each.cells[row]) for number, each in columns.answers.items()}
        if cloze:
            answers = _parts(cloze[0].cells[row] or "")
            variant = variant or _variant_in([each.cells[row] for each in table.columns])
        identity = folded(ids[0] if ids else name)
        everyone.append(Handed(line, name, identity, details, variant, answers, bool(cloze)))
    return everyone


def _joined(names: Sequence[str]) -> str:
    """A Chinese name has the family name first, and no space."""
    if len(names) == 2 and re.fullmatch("[\u4e00-\u9fff]+", "".join(names)):
        return names[1] + names[0]
    return " ".join(filter(None, names))


def _text(cell: Cell) -> str:
    """A cell's text, where a dash counts as blank."""
    return narrowed(cell or "") if (cell or "").strip("-–—") else ""


def _has_parts(text: str) -> bool:
    starts = [found[1] for found in _PART.finditer(narrowed(text))]
    return starts[:2] == ["1", "2"] and not re.search("[<=≤>]", text.partition(";")[0])


def _parts(text: str) -> dict[int, str]:
    _, *pieces = _PART.split(narrowed(text))
    pairs = zip(pieces[::2], pieces[1::2], strict=True)
    return {int(number): _text(answer.strip()) for number, answer in pairs}


def _variant_in(cells: Sequence[Cell]) -> str | None:
    return next(
        (found[1] for each in cells if (found := _VARIANT_IN_TEXT.search(each or ""))), None
    )


def variant_number(text: str) -> int | None:
    """Read a variant's number from "3", "03", "variant-03" or "第 3 套"."""
    found = re.fullmatch(r"\D*?(\d{1,4})(?:[.,]0+)?\D*", narrowed(text))
    return int(found[1]) if found else None
