"""The sheet that holds the table, and the formulas that count its rows."""

import math
import re
import unicodedata
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.exports.excel.sheet import Live, Worksheet, cell, fixed, literal
from c45.language import tr
from c45.learner.data import UNKNOWN_TEXT, Cases, Dataset, Ints
from c45.learner.tree import Test, ThresholdTest

MAX_CONDITIONS = 12  # in one COUNTIFS, which a person should be able to read
MAX_SPELLED_OUT = 50  # values
# COUNTIFS takes these for truth values, in an Excel of some language.
TRUTH_VALUES = re.compile(
    "true|false|verdadero|falso|verdadeiro|vero|vrai|faux|wahr|falsch|waar|onwaar|prawda|fałsz|"
    "sant|falskt|sand|falsk|sann|usann|tosi|epätosi|igaz|hamis|pravda|nepravda|doğru|yanlış|"
    "истина|ложь|benar|salah",
    re.IGNORECASE,
)


class CountCondition(NamedTuple):
    column: int
    criteria: Sequence[str]  # as COUNTIFS takes them. A row must meet one
    of_one_cell: str  # the same as a formula, in which @ is the cell


class Selection(NamedTuple):
    """The rows at a node: those that meet the conditions, each with its weight."""

    weights: int | None  # their column. Without one, each row counts once
    conditions: tuple[CountCondition, ...] = ()

    def where(self, condition: CountCondition) -> "Selection":
        return Selection(self.weights, (*self.conditions, condition))


class Counted(NamedTuple):
    """The column that stands for an attribute, or for the class, in the formulas."""

    column: int
    criteria: Sequence[str]  # by the value's code


def can_be_counted(values: Sequence[str]) -> bool:
    """Whether COUNTIFS can count these values.

    COUNTIFS reads signs, wildcards, numbers and dates, and it takes "a" for "A".
    """
    folded = {unicodedata.normalize("NFKD", each).casefold() for each in values}
    are_words = all(re.fullmatch(r"[^\W\d_]([^\W\d]|[ -]){0,80}", each) for each in values)
    are_distinct = len(folded) == len(values)
    is_any_truth = any(map(TRUTH_VALUES.fullmatch, values))
    return are_words and are_distinct and not is_any_truth and len(values) <= MAX_SPELLED_OUT


class TableSheet:
    def __init__(self, sheet: Worksheet, dataset: Dataset) -> None:
        self.sheet = sheet
        self._dataset = dataset
        self._width = 0
        rows = range(len(dataset))
        if dataset.row_names:
            self._add_column(dataset.row_names.heading, [dataset.name(row) for row in rows])
        else:
            self._add_column("#", [dataset.number(row) for row in rows])
        for position, attribute in enumerate(dataset.attributes):
            self._add_column(attribute.name, self._cells_of(position))
        self._add_column(dataset.target, [dataset.classes[label] for label in dataset.labels])
        self.everyone = Selection(None)
        if dataset.counts is not None:
            self.everyone = Selection(self._add_column(tr("Count"), dataset.counts.tolist()))
        sheet.worksheet.freeze_panes(1, 0)
        self._width += 1  # a gap, before the columns that only help
        self._attributes = list(map(self._counted_attribute, range(len(dataset.attributes))))
        class_column = len(dataset.attributes) + 1
        self._class = self._counted(class_column, dataset.target, dataset.classes, dataset.labels)

    def count(self, selection: Selection, label: int) -> str:
        """The formula for the weight of one class."""
        conditions = [*selection.conditions, _among(self._class, [label])]
        start = "COUNTIFS("
        if selection.weights is not None:
            start = f"SUMIFS({self._range(selection.weights)},"
        # A group gets a term for each value, since Google Sheets takes only the first of an array.
        pairs = ([f"{self._range(c.column)},{each}" for each in c.criteria] for c in conditions)
        return "+".join(f"{start}{','.join(each)})" for each in product(*pairs))

    def condition(self, test: Test, branch: int) -> CountCondition:
        counted = self._attributes[test.attribute]
        if test.unknown_branch and branch == test.branch_count - 1:
            return self.is_unknown(test.attribute)
        if not isinstance(test, ThresholdTest):
            return _among(counted, [c for c, each in enumerate(test.branch_of) if each == branch])
        numbers = self._dataset.observed_numbers[test.attribute]
        # A preset that rounds may put a number just above the threshold on its left.
        threshold = literal(numbers[numbers <= test.bound].max(initial=test.threshold))
        sign = ("<=", ">")[branch]
        return CountCondition(
            counted.column, [f'"{sign}"&{threshold}'], f"AND(ISNUMBER(@),@{sign}{threshold})"
        )

    def is_unknown(self, attribute: int) -> CountCondition:
        gap = self._gap(attribute)
        escaped = gap.replace("?", "~?")  # or it would be a wildcard
        return CountCondition(attribute + 1, [f'"{escaped}"'], f'@="{gap}"')

    def below(
        self, parent: Selection, test: Test, branch: int, share: str, cases: Cases, name: str
    ) -> Selection:
        """A branch's rows. `share` is the formula for its part of a row whose value is unknown.

        What one COUNTIFS cannot say gets a column of weights, under the node's `name`.
        """
        condition = self.condition(test, branch)
        has_gaps = self._dataset.attributes[test.attribute].has_unknowns
        is_group = len(condition.criteria) > 1
        if not (has_gaps or is_group or len(parent.conditions) >= MAX_CONDITIONS):
            return parent.where(condition)
        weights = np.bincount(cases.rows, cases.weights, len(self._dataset)).tolist()
        gap = self._gap(test.attribute)
        filled = [label for label, each in enumerate(test.gap_branches[:-1]) if each == branch]
        formulas = []
        for row, weight in enumerate(weights, start=1):
            factors = [] if parent.weights is None else [cell(row, parent.weights)]
            factors += [_one_if(each, row) for each in parent.conditions]
            last = _one_if(condition, row)
            if test.gap_branches:  # a gap's branch depends on the row's class
                share = _one_if(_among(self._class, filled), row) if filled else "0"
            if has_gaps and not test.unknown_branch:
                last = f'IF({cell(row, test.attribute + 1)}="{gap}",{share},{last})'
            formulas.append(Live("*".join([*factors, last]), weight))
        return Selection(self._add_column(tr("Weight at {node}", node=name), formulas))

    def _gap(self, attribute: int) -> str:
        """How a missing value is written. An ARFF file can have ? as a real value too."""
        gap = UNKNOWN_TEXT
        while gap in self._dataset.attributes[attribute].categories:
            gap += UNKNOWN_TEXT
        return gap

    def _cells_of(self, position: int) -> list[str | float]:
        gap = self._gap(position)
        attribute = self._dataset.attributes[position]
        if attribute.levels is None:
            codes = self._dataset.cells.codes[:, position].tolist()
            return [attribute.categories[code] if code >= 0 else gap for code in codes]
        if len(set(map(literal, attribute.levels))) < len(attribute.levels):
            raise C45Error(
                tr(
                    "Some numbers of {attribute} differ only after 15 digits, "
                    "and Excel cannot tell them apart. Round them, or choose another format.",
                    attribute=attribute.name,
                )
            )
        numbers = self._dataset.cells.numbers[:, position].tolist()
        return [gap if math.isnan(each) else float(literal(each)) for each in numbers]

    def _counted_attribute(self, position: int) -> Counted:
        attribute = self._dataset.attributes[position]
        if attribute.levels is not None:
            return Counted(position + 1, list(map(literal, attribute.levels)))
        codes = self._dataset.cells.codes[:, position]
        return self._counted(position + 1, attribute.name, attribute.categories, codes)

    def _counted(self, column: int, name: str, values: Sequence[str], codes: Ints) -> Counted:
        """The column that COUNTIFS should read.

        Awkward values are numbered in a column of their own, by an exact comparison.
        """
        if can_be_counted(values):
            return Counted(column, [f'"{each}"' for each in values])
        listed = self._add_column(tr("Values of {column}", column=name), values)
        known = f"{fixed(1, listed)}:{fixed(len(values), listed)}"
        numbers = [
            Live(f"SUMPRODUCT(EXACT({cell(row, column)},{known})*(ROW({known})-1))", code + 1)
            for row, code in enumerate(codes.tolist(), start=1)
        ]
        numbered = self._add_column(tr("{column}, as a number", column=name), numbers)
        return Counted(numbered, [str(code + 1) for code in range(len(values))])

    def _add_column(self, name: str, cells: Sequence[str | float | Live]) -> int:
        column = self._width
        self._width += 1
        self.sheet.put(0, column, name, "header")
        self.sheet.worksheet.set_column(column, column, min(max(len(name) + 3, 12), 40))
        for row, content in enumerate(cells, start=1):
            self.sheet.put(row, column, content, "text" if isinstance(content, str) else "count")
        return column

    def _range(self, column: int) -> str:
        return f"{self.sheet.prefix}{fixed(1, column)}:{fixed(len(self._dataset), column)}"


def _among(counted: Counted, codes: Sequence[int]) -> CountCondition:
    criteria = [counted.criteria[code] for code in codes]
    if len(codes) == 1:
        return CountCondition(counted.column, criteria, f"@={criteria[0]}")
    return CountCondition(
        counted.column, criteria, f"ISNUMBER(MATCH(@,{{{','.join(criteria)}}},0))"
    )


def _one_if(condition: CountCondition, row: int) -> str:
    return f"IF({condition.of_one_cell.replace('@', cell(row, condition.column))},1,0)"
