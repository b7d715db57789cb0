"""Reading a column of text as numbers, with its decimal mark settled by the whole table."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import Phrase
from c45.learner.data import Floats
from c45.tables.guessing.numbers import (
    STYLES,
    fitting_marks,
    is_number,
    to_number,
    without_unit,
)
from c45.tables.source import Cell, TextColumn, TextTable

NOT_A_NUMBER = Phrase('Line {line}: "{text}" in {column} is not a number.')
NOT_ALIKE = Phrase('Line {line}: "{text}" in {column} is not a number like the others.')
AMBIGUOUS = Phrase('Line {line}: "{text}" in {column} could be a decimal or thousands.')
WRITE_WITH = {
    ".": Phrase("Write it with a decimal point, or choose the other mark."),
    ",": Phrase("Write it with a decimal comma, or choose the other mark."),
}


class NumberStyle(NamedTuple):
    """How a column's distinct values are written."""

    numbers: list[str]  # without the unit
    unit: str
    marks: list[str]  # the decimal marks with which all are numbers

    @classmethod
    def of(cls, texts: list[str]) -> "NumberStyle":
        if marks := fitting_marks(texts):
            return cls(texts, "", marks)
        numbers, unit = without_unit(texts)
        return cls(numbers, unit, fitting_marks(numbers))


@dataclass(frozen=True, eq=False)
class Quantities:
    table: TextTable
    decimal: str | None = None  # the user's word on the decimal mark
    usual: str | None = None  # the mark of a related table, for when this one leaves it open

    def looks_numeric(self, column: TextColumn) -> bool:
        bare = self._written[column.name].numbers
        return bool(bare) and (bool(self._written[column.name].marks) or all(map(is_number, bare)))

    def unit(self, column: TextColumn) -> str:
        return self._written[column.name].unit

    def read(self, column: TextColumn) -> Floats:
        """The numbers, with NaN for a gap."""
        mark = self.mark(column)
        number_of: dict[Cell, float] = dict.fromkeys([None, *column.values], math.nan)
        for text, bare in zip(column.texts, self._written[column.name].numbers, strict=True):
            if (number := to_number(bare, mark)) is None:
                if is_number(bare):
                    raise self._refusal(column, text, NOT_ALIKE, WRITE_WITH[mark])
                advice = Phrase("Correct it, or make the column categorical.")
                raise self._refusal(column, text, NOT_A_NUMBER, advice)
            number_of[text] = number
        return np.fromiter(map(number_of.__getitem__, column.cells), np.float64)

    @cached_property
    def _written(self) -> dict[str, NumberStyle]:
        return {column.name: NumberStyle.of(column.texts) for column in self.table.columns}

    @cached_property
    def _certain_marks(self) -> frozenset[str]:
        return frozenset(each.marks[0] for each in self._written.values() if len(each.marks) == 1)

    def mark(self, column: TextColumn) -> str:
        marks = self._written[column.name].marks
        certain = self._certain_marks
        if column.declared == "numeric":
            return "."
        if self.decimal:
            return self.decimal
        if len(marks) == 1:
            return marks[0]
        if not marks:
            # Take the one that most cells have, so that the odd cell is blamed.
            cells = column.values.items()
            fits = {m: sum(n for c, n in cells if STYLES[m].fullmatch(c)) for m in STYLES}
            return max(fits, key=lambda mark: (fits[mark], mark in certain))
        # Both fit, as in 1,234: ask the other columns, and then the kind of file.
        with_comma = next((text for text in column.texts if "," in text), None)
        if self.table.format in ("workbook", "frame") and not with_comma:
            return "."
        if len(certain) == 1:
            return min(certain)
        if self.usual:
            return self.usual
        if not with_comma or self.table.separator == ",":
            return "."
        if self.table.separator == ";":  # chosen by spreadsheets where the comma is taken
            return ","
        advice = Phrase("Choose the decimal mark, or make the column categorical.")
        raise self._refusal(column, with_comma, AMBIGUOUS, advice)

    def is_in_doubt(self, column: TextColumn) -> bool:
        """Whether the mark could be wrong, as for 12.500 in a file with semicolons."""
        is_settled = self.decimal or self._certain_marks
        return self.table.separator == ";" and not is_settled and not column.declared

    def _refusal(self, column: TextColumn, text: str, problem: Phrase, advice: Phrase) -> C45Error:
        line = str(self.table.line_of(column, text))
        return C45Error(f"{problem.filled(line=line, text=text, column=column.name)} {advice}")
