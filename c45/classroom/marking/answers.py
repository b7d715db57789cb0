"""A class's answers, as a form or a spreadsheet exports them."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import listed, tr
from c45.learner.data import spell
from c45.tables.guessing.numbers import to_number
from c45.tables.reader import read_table
from c45.tables.source import Cell, Overrides, Source, TextColumn, TextTable, folded, narrowed

STUDENT = "Student"
VARIANT = "Variant"
STUDENT_HEADINGS = (STUDENT, "Student name", "Name", "Full name", "Student ID")
MAX_STUDENTS = 2000

_QUESTION = re.compile(r"(?:q|question|response|answer|no\.?|#)? ?(\d{1,4})(?!\w).*")
_PER_CENT = re.compile(r"(.*\d) ?%")


class Handed(NamedTuple):
    """What one student handed in."""

    line: int
    student: str
    variant: str
    answers: dict[int, str]  # by the question's number. One with no column is not here


def read_answers(source: Source, overrides: Overrides) -> tuple[list[Handed], list[str]]:
    """Read each student's answers, and the reader's notices.

    Trimming could drop a student, so it is only a last resort.
    """
    overrides = replace(overrides, header=True, missing_marks=())
    table = None
    with suppress(C45Error):
        table = read_table(source, replace(overrides, trim=False))
    if table is None or not _column(table, *STUDENT_HEADINGS):
        table = read_table(source, overrides)
    students = _column(table, *STUDENT_HEADINGS)
    questions = _questions(table)
    if students is None or not questions:
        raise C45Error(
            tr(
                "The answers need the columns Student, Variant, 1, 2 and so on. "
                "This file has {columns}.",
                columns=listed(table.names),
            )
        )
    if len(table.lines) > MAX_STUDENTS:
        raise C45Error(tr("At most {most} students can be marked at once.", most=MAX_STUDENTS))
    variants = _column(table, VARIANT)
    handed = [
        Handed(
            line,
            students.cells[row] or "",
            (variants and variants.cells[row]) or "",
            {number: _text(column.cells[row]) for number, column in questions.items()},
        )
        for row, line in enumerate(table.lines)
    ]
    return handed, list(table.notices)


def _text(cell: Cell) -> str:
    """A cell's text, where a dash counts as blank."""
    return narrowed(cell or "") if (cell or "").strip("-–—") else ""


def _column(table: TextTable, *headings: str) -> TextColumn | None:
    columns = {folded(each.name): each for each in table.columns}
    return next((columns[folded(each)] for each in headings if folded(each) in columns), None)


def _questions(table: TextTable) -> dict[int, TextColumn]:
    """Find the questions' columns. A form may call a column "Q3", or "3. IG of Wind"."""
    columns: dict[int, TextColumn] = {}
    for column in table.columns:
        if found := _QUESTION.fullmatch(folded(column.name)):
            if (number := int(found[1])) in columns:
                raise C45Error(
                    tr(
                        "The columns “{first}” and “{second}” both answer question {number}.",
                        first=columns[number].name,
                        second=column.name,
                        number=number,
                    )
                )
            columns[number] = column
    return columns


def variant_number(text: str) -> int | None:
    """Read a variant's number from "3", "03" or "variant-03"."""
    found = re.fullmatch(r"\D*?(\d{1,4})(?:[.,]0+)?", narrowed(text))
    return int(found[1]) if found else None


def as_decimal(text: str) -> str:
    """A fraction, a percentage or a power of ten, worked out. Of a calculation, the result."""
    text = bare = re.split("[=≈]", text)[-1].strip("~ ") or text
    if per_cent := _PER_CENT.fullmatch(bare):
        bare = f"{per_cent[1]}/100"
    top, slash, bottom = bare.partition("/")
    above = to_number(top.strip().replace(",", "."), ".")
    below = to_number(bottom.strip().replace(",", "."), ".") if slash else 1.0
    if above is None or not below or not (slash or "e" in bare.lower()):
        return text
    value = round(above / below, 12)
    # 94% has two decimals, as 0.94 has. A fraction is exact.
    return spell(value) if per_cent and abs(value) > 1e-4 else f"{value:.12f}"
