"""The reader's guesses that a visitor can correct, each with its choices."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from c45.language import Phrase, tr
from c45.state.workspace import Draft
from c45.tables.formats.decoding import ENCODINGS
from c45.tables.formats.workbook import OLE, ZIP, sheet_names
from c45.tables.guessing.infer import Reading
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, Source, TextColumn, TextTable

GUESS = Phrase("Guess")
KINDS = {
    "categorical": Phrase("Categories"),
    "numeric": Phrase("Numbers"),
    "ranges": Phrase("Ranges"),
}
SEPARATORS = {
    "\t": Phrase("Tab"),
    ";": Phrase("Semicolon"),
    "|": Phrase("Bar"),
    ",": Phrase("Comma"),
    " ": Phrase("Spaces"),
}


class Guess(NamedTuple):
    label: str
    name: str  # of the override
    titles: Mapping[Any, str | Phrase]  # by value
    value: Any


def file_guesses(
    source: Source, overrides: Overrides, table: TextTable | None, no_mark: Phrase = GUESS
) -> Iterator[Guess]:
    """The guesses that can be corrected for this kind of file."""

    def guess(label: str, name: str, titles: Mapping[Any, str | Phrase]) -> Guess:
        value = getattr(overrides, name)
        if value is None:
            value = getattr(table, name, None)
        if value not in titles:
            titles = {value: GUESS if value is None else str(value), **titles}
        return Guess(label, name, titles, value)

    is_file = bool(source.content) and not (table and table.format == "typed")
    is_text = is_file and not source.content.startswith((ZIP, OLE))
    if is_text:
        yield guess(tr("Encoding"), "encoding", ENCODINGS)
    if is_text and (table is None or table.format == "delimited"):
        yield guess(tr("Separator"), "separator", SEPARATORS)
    if is_file and (table is None or table.header is not None):
        yield guess(tr("First row"), "header", {True: tr("Column names"), False: tr("Data")})
        margins = {True: tr("Left out"), False: tr("Kept as rows")}
        yield guess(tr("Titles, totals and notes"), "trim", margins)
    sheets = table.sheets if table else sheet_names(source) if overrides.sheet else ()
    if sheets and source.content:
        yield guess(tr("Sheet"), "sheet", {name: name for name in sheets})
    marks = {None: tr(no_mark), ".": tr("Point: 2.5"), ",": tr("Comma: 2,5")}
    yield guess(tr("Decimal mark"), "decimal", marks)


def is_in_doubt(edited: Reading | Draft) -> bool:
    """Whether the reader refused the file, or had to guess how it is written."""
    if isinstance(edited, Draft):
        return not edited.is_blank
    return bool(edited.table.notices or edited.possible_marks)


def case_guess(overrides: Overrides) -> Guess:
    titles = {True: tr("The same"), False: tr("Different")}
    return Guess(tr("“yes” and “Yes” are"), "merge_case", titles, overrides.merge_case)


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
