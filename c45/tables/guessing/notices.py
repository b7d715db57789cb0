"""What the reader tells the user about its guesses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from c45.learner.data import UNKNOWN, Dataset
from c45.tables.guessing.identifiers import MANY_VALUES
from c45.tables.guessing.numbers import NUMERIC_GAPS, is_amount
from c45.tables.source import TextColumn, TextTable

MOSTLY = 0.8
MAX_NOTICES = 20
VARIED = "Few rows share a value in {}. If it only labels the rows, leave it out."
_DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?\b|\d\d?([-/.])\d\d?\2\d{2,4}\b")


class Notice(NamedTuple):
    """Notices with the same template are said once, for all their columns."""

    template: str
    column: str = ""


CLASSES_ARE_TEXT = Notice(
    'The classes are kept as text, so `predict` gives "1", not 1. Use `score` for the accuracy.'
)


def gathered(notices: Sequence[Notice]) -> list[str]:
    columns: dict[str, list[str]] = {}
    for template, column in notices:
        columns.setdefault(template, []).append(column)
    said = [
        each.replace("{}", some(names), 1) if names[0] else each for each, names in columns.items()
    ]
    if len(said) > MAX_NOTICES:
        said[MAX_NOTICES:] = [f"There are {len(said) - MAX_NOTICES} more notices like these."]
    return said


def some(names: Sequence[str], most: int = 6, last: str = "and") -> str:
    shown = [*names[:most], f"{len(names) - most} more"] if len(names) > most else list(names)
    return f" {last} ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))


def about_numbers(column: TextColumn, mark: str, unit: str, *, is_in_doubt: bool) -> list[Notice]:
    values = set(column.values)
    gaps = sorted(value for value in values if value.lower() in NUMERIC_GAPS)
    notices = [Notice(f'"{gap}" in {{}} was read as a missing value.', column.name) for gap in gaps]
    written = "".join(values.difference(gaps)).replace(unit, "")
    if unit:
        notices.append(Notice(f"The {unit} in {{}} was dropped, to leave numbers.", column.name))
    if "," in written:
        role = "decimal marks" if mark == "," else "thousands separators"
        notices.append(Notice(f"Commas in {{}} were read as {role}.", column.name))
    if mark == "," and "." in written:
        notices.append(Notice("Points in {} were read as thousands separators.", column.name))
    if mark == "." and "." in written and is_in_doubt:
        doubt = "If they separate thousands, set the decimal mark to a comma."
        notices.append(Notice(f"Points in {{}} were read as decimal marks. {doubt}", column.name))
    return notices


def about_categories(column: TextColumn, table: TextTable) -> list[Notice]:
    values = column.texts
    if column.declared or not values:
        return []
    if all(map(_DATE.match, values)):
        return [Notice("The dates in {} were kept as text, so each is a category.", column.name)]
    words = [value for value in values if not is_amount(value)]
    if len(words) > len(values) * (1 - MOSTLY) + 1e-9:
        is_varied = len(values) > max(MANY_VALUES, len(column.cells) / 5)
        return [Notice(VARIED, column.name)] if is_varied else []
    cause = "The units differ"
    if words:
        cause = f'Line {table.line_of(column, words[0])} has "{words[0].replace("{}", "{ }")}"'
    return [
        Notice(f"{cause} among the numbers of {{}}, so they were read as categories.", column.name)
    ]


def about_possible_marks(column: TextColumn, marks: Sequence[str]) -> list[Notice]:
    advice = "If it means a gap, add it to the missing marks."
    return [
        Notice(f'"{mark}" in {{}} was kept as a value. {advice}', column.name) for mark in marks
    ]


def about_unlabelled(lines: Sequence[int]) -> list[Notice]:
    rows = f"{len(lines):,} rows have no class and were"
    if len(lines) == 1:
        rows = "1 row has no class and was"
    return [Notice(f"{rows} set aside (from line {line}).") for line in lines[:1]]


def about_columns(
    identifiers: Sequence[str], empty: Sequence[str], constant: Sequence[str], merged: Sequence[str]
) -> list[Notice]:
    case = "Values in {} that differ only in letter case, width or a last stop were merged."
    return [
        *(
            Notice(f'The column "{name}" only labels the rows and is left out of the tree.')
            for name in identifiers
        ),
        *(Notice("Left out for having no values: {}.", name) for name in empty),
        *(Notice("Left out for having only one value: {}.", name) for name in constant),
        *(Notice(case, name) for name in merged),
    ]


def about_rows(dataset: Dataset) -> list[Notice]:
    notices = []
    if gaps := int((dataset.cells.codes == UNKNOWN).sum()):
        notices.append(
            Notice("1 cell is missing." if gaps == 1 else f"{gaps:,} cells are missing.")
        )
    class_of: dict[bytes, int] = {}
    rows = zip(np.ascontiguousarray(dataset.cells.codes), dataset.labels.tolist(), strict=True)
    if any(class_of.setdefault(row.tobytes(), label) != label for row, label in rows):
        text = (
            "Some rows agree on every attribute but differ in class, so no tree can fit them all."
        )
        notices.append(Notice(text))
    return notices
