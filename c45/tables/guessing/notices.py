"""What the reader tells the user about its guesses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from c45.language import Phrase, Plural, listed, tr
from c45.learner.data import UNKNOWN, Dataset
from c45.tables.guessing.identifiers import MANY_VALUES
from c45.tables.guessing.numbers import NUMERIC_GAPS, is_amount
from c45.tables.source import TextColumn, TextTable

MOSTLY = 0.8
MAX_NOTICES = 20
VARIED = Phrase("Few rows share a value in {columns}. If it only labels the rows, leave it out.")
_DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?\b|\d\d?([-/.])\d\d?\2\d{2,4}\b")
_BEFORE_BRACKETS = re.compile(r"([^(\[]*[^(\[ ]) ?[(\[].*[)\]]")


class Notice(NamedTuple):
    """A message about a guess.

    Notices with the same words are said once. Their columns fill the slot `columns`.
    """

    words: Phrase
    column: str = ""


def gathered(notices: Sequence[Notice]) -> list[str]:
    columns: dict[Phrase, list[str]] = {}
    for words, column in notices:
        columns.setdefault(words, []).append(column)
    said = [tr(words, columns=listed(names)) for words, names in columns.items()]
    if len(said) > MAX_NOTICES:
        more = Plural(
            "There is {count} more notice like these.",
            "There are {count} more notices like these.",
            len(said) - MAX_NOTICES,
        )
        said[MAX_NOTICES:] = [tr(more)]
    return said


def read_as_gap(mark: str, column: TextColumn) -> Notice:
    words = Phrase('"{mark}" in {columns} was read as a missing value.', mark=mark)
    return Notice(words, column.name)


def about_numbers(column: TextColumn, mark: str, unit: str, *, is_in_doubt: bool) -> list[Notice]:
    values = set(column.values)
    gaps = sorted(value for value in values if value.lower() in NUMERIC_GAPS)
    written = "".join(values.difference(gaps)).replace(unit, "")
    said = []
    if unit:
        said.append(Phrase("The {unit} in {columns} was dropped, to leave numbers.", unit=unit))
    if "," in written and mark == ",":
        said.append(Phrase("Commas in {columns} were read as decimal marks."))
    if "," in written and mark == ".":
        said.append(Phrase("Commas in {columns} were read as thousands separators."))
    if "." in written and mark == ",":
        said.append(Phrase("Points in {columns} were read as thousands separators."))
    if "." in written and mark == "." and is_in_doubt:
        said.append(
            Phrase(
                "Points in {columns} were read as decimal marks. "
                "If they separate thousands, set the decimal mark to a comma."
            )
        )
    return [read_as_gap(gap, column) for gap in gaps] + [Notice(each, column.name) for each in said]


def about_categories(column: TextColumn, table: TextTable) -> list[Notice]:
    values = column.texts
    if column.declared or not values:
        return []
    if all(map(_DATE.match, values)):
        dates = Phrase("The dates in {columns} were kept as text, so each is a category.")
        return [Notice(dates, column.name)]
    words = [value for value in values if not is_amount(value)]
    if len(words) > len(values) * (1 - MOSTLY) + 1e-9:
        is_varied = len(values) > max(MANY_VALUES, len(column.cells) / 5)
        return [Notice(VARIED, column.name)] if is_varied else []
    cause = Phrase(
        "The units differ among the numbers of {columns}, so they were read as categories."
    )
    if words:
        cause = Phrase(
            'Line {line} has "{word}" among the numbers of {columns}, '
            "so they were read as categories.",
            line=str(table.line_of(column, words[0])),
            word=words[0],
        )
    return [Notice(cause, column.name)]


def about_remarks(column: TextColumn, table: TextTable) -> list[Notice]:
    """Notice the first value that only one row has, and that is another with brackets added."""
    for value, rows in column.values.items():
        found = _BEFORE_BRACKETS.fullmatch(value)
        if found and rows == 1 and found[1] in column.values:
            remark = Phrase(
                'Line {line} has "{value}" in {columns}, which counts as different from "{bare}". '
                "If the brackets only hold a remark, remove it.",
                line=str(table.line_of(column, value)),
                value=value,
                bare=found[1],
            )
            return [Notice(remark, column.name)]
    return []


def about_possible_marks(column: TextColumn, marks: Sequence[str]) -> list[Notice]:
    kept = Phrase(
        '"{mark}" in {columns} was kept as a value. If it means a gap, add it to the missing marks.'
    )
    return [Notice(kept.filled(mark=mark), column.name) for mark in marks]


def about_unlabelled(lines: Sequence[int]) -> list[Notice]:
    if not lines:
        return []
    set_aside = Plural(
        "{count} row has no class and was set aside (from line {line}).",
        "{count} rows have no class and were set aside (from line {line}).",
        len(lines),
        line=str(lines[0]),
    )
    return [Notice(set_aside)]


def about_columns(
    identifiers: Sequence[str], empty: Sequence[str], constant: Sequence[str], merged: Sequence[str]
) -> list[Notice]:
    labels = Phrase('The column "{name}" only labels the rows and is left out of the tree.')
    no_values = Phrase("Left out for having no values: {columns}.")
    one_value = Phrase("Left out for having only one value: {columns}.")
    case = Phrase(
        "Values in {columns} that differ only in letter case, "
        "in the width of characters or in a last full stop were merged."
    )
    return [
        *(Notice(labels.filled(name=name)) for name in identifiers),
        *(Notice(no_values, name) for name in empty),
        *(Notice(one_value, name) for name in constant),
        *(Notice(case, name) for name in merged),
    ]


def about_suspects(twins: Sequence[str], identifiers: Sequence[str]) -> list[Notice]:
    twin = Phrase(
        '"{name}" has one value for each class, so it gives the class away. '
        "If it is only the class under other names, leave it out."
    )
    labels = Phrase(
        '"{name}" seems only to label the rows, but the file declares it as an attribute. '
        "A tree that tests it predicts nothing, so you may want to leave it out."
    )
    return [
        *(Notice(twin.filled(name=name)) for name in twins),
        *(Notice(labels.filled(name=name)) for name in identifiers),
    ]


def about_rows(dataset: Dataset) -> list[Notice]:
    said: list[Phrase] = []
    if gaps := int((dataset.cells.codes == UNKNOWN).sum()):
        said.append(Plural("{count} cell is missing.", "{count} cells are missing.", gaps))
    class_of: dict[bytes, int] = {}
    rows = zip(np.ascontiguousarray(dataset.cells.codes), dataset.labels.tolist(), strict=True)
    if any(class_of.setdefault(row.tobytes(), label) != label for row, label in rows):
        said.append(
            Phrase(
                "Some rows agree on every attribute but differ in class, "
                "so no tree can fit them all."
            )
        )
    return [Notice(each) for each in said]
