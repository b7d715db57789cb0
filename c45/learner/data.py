"""The vocabulary: attributes, a dataset of rows, and the weighted cases at a node."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from c45.language import tr
from c45.language.spacing import display_width

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Numbers = float | Floats  # one number, or many at once

UNKNOWN = -1  # the code of a missing value
UNSEEN = -2  # the code of a new case's value that the training table never had
UNKNOWN_TEXT = "?"
BLOCK = 4096
SHORT_NAME = 3  # letters, as in D14. It fits on a row's icon, and says little about a person


def spell(number: float) -> str:
    """The shortest text that reads back as this very number."""
    return repr(float(number) + 0.0).removesuffix(".0")


@dataclass(frozen=True, eq=False)
class Attribute:
    """A column that a tree may test. Its values are numbered from 0: those are the codes."""

    name: str
    categories: tuple[str, ...] = ()
    levels: Floats | None = None  # a numeric attribute's distinct values, rising
    has_unknowns: bool = False
    cost: float = 1.0

    @property
    def numeric(self) -> bool:
        return self.levels is not None

    @property
    def value_count(self) -> int:
        return len(self.categories if self.levels is None else self.levels)

    def value(self, code: int) -> str:
        if not 0 <= code < self.value_count:
            return UNKNOWN_TEXT
        return self.categories[code] if self.levels is None else spell(self.levels[code])


class Cells(NamedTuple):
    """Attribute values, row by attribute, in the two forms that tests read.

    They lie column by column in memory, since a test reads one column at a time.
    """

    codes: Ints
    numbers: Floats  # NaN where the value is unknown or is a category

    def take(self, rows: Ints) -> Cells:
        return Cells(np.asfortranarray(self.codes[rows]), np.asfortranarray(self.numbers[rows]))


def in_blocks(function: Callable[[Ints], Numbers], items: Ints) -> Floats:
    """Work out `function(items)` a block at a time, so that a large table needs little memory."""
    return np.hstack([function(items[at : at + BLOCK]) for at in range(0, len(items), BLOCK)])


def run_lengths(starts: Ints, total: int) -> Ints:
    """How long the runs are that begin at these places, among so many items."""
    return np.concatenate((starts[1:], [total])) - starts


class Cases(NamedTuple):
    """The rows that reach a node. A row shared among branches weighs less than 1."""

    rows: Ints
    weights: Floats

    @classmethod
    def every_row(cls, count: int) -> Cases:
        return cls(np.arange(count), np.ones(count))

    @property
    def weight(self) -> float:
        return float(self.weights.sum())

    def where(self, chosen: Flags | Ints | slice) -> Cases:
        return Cases(self.rows[chosen], self.weights[chosen])

    def plus(self, other: Cases, share: Numbers) -> Cases:
        """These cases, and a share of each of the others."""
        rows = np.concatenate([self.rows, other.rows])
        return Cases(rows, np.concatenate([self.weights, other.weights * share]))

    def by_branch(self, branches: Ints) -> tuple[dict[int, Cases], Cases]:
        """The cases of each branch that has any, and those whose branch is negative: none."""
        groups = np.maximum(branches + 1, 0)
        order = groups.argsort(kind="stable")
        rows = self.rows[order]
        weights = self.weights[order]
        parts = {}
        start = 0
        for branch, size in enumerate(np.bincount(groups).tolist(), -1):
            if size:
                parts[branch] = Cases(rows[start : start + size], weights[start : start + size])
                start += size
        return parts, parts.pop(-1, NO_CASES)


NO_CASES = Cases.every_row(0)


@dataclass(frozen=True)
class RowNames:
    """The rows' names, from a column that only labels them. Row number n has the nth name."""

    heading: str
    names: tuple[str, ...]

    @cached_property
    def longest(self) -> int:
        """The length in letters. A Chinese character counts as two, since two make a whole name."""
        return max(map(display_width, self.names), default=0)

    @property
    def are_short(self) -> bool:
        return self.longest <= SHORT_NAME


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """A table of training rows. Make one with `c45.load`."""

    attributes: tuple[Attribute, ...]
    target: str
    classes: tuple[str, ...]
    cells: Cells
    labels: Ints  # each row's class, as an index into `classes`
    notices: tuple[str, ...] = field(default=())
    counts: Floats | None = None  # how often each row occurs, if not once
    numbers: Ints | None = None  # by which the rows are known, if not 1, 2, 3, …
    validation: Dataset | None = None  # other rows in the same codes, which growth never sees
    row_names: RowNames | None = None
    in_english: Dataset | None = None  # if this is a table of ours, translated; the codes are alike

    def __len__(self) -> int:
        return len(self.labels)

    def all_cases(self) -> Cases:
        cases = Cases.every_row(len(self))
        return cases if self.counts is None else Cases(cases.rows, self.counts)

    @cached_property
    def weight(self) -> float:
        return self.all_cases().weight

    def number(self, row: int) -> int:
        return row + 1 if self.numbers is None else int(self.numbers[row])

    def name(self, row: int) -> str:
        number = self.number(row)
        return self.row_names.names[number - 1] if self.row_names else str(number)

    def cell(self, row: int, attribute: int) -> str:
        """A row's value as text. A validation row may have a value that the training rows lack."""
        code = self.cells.codes.item(row, attribute)
        number = self.cells.numbers.item(row, attribute)
        if code != UNSEEN:
            return self.attributes[attribute].value(code)
        return spell(number) if self.numeric_flags[attribute] else tr("(a new value)")

    def class_counts(self, cases: Cases) -> Floats:
        counts = np.bincount(self.labels[cases.rows], cases.weights, len(self.classes))
        return counts.astype(np.float64, copy=False)

    def count_by(self, cases: Cases, groups: Ints, group_count: int) -> tuple[Floats, Floats]:
        """Each group's class counts, and the counts of the cases whose group is negative: none."""
        width = len(self.classes)
        cells = (np.maximum(groups, -1).astype(np.intp) + 1) * width + self.labels[cases.rows]
        counts = np.bincount(cells, cases.weights, (group_count + 1) * width).reshape(-1, width)
        return np.asarray(counts[1:], np.float64), np.asarray(counts[0], np.float64)

    def count_by_number(self, cases: Cases, numbers: Floats) -> tuple[Floats, Floats, Floats]:
        """The distinct numbers, rising; each one's class counts; and the counts of the NaNs."""
        values, groups = np.unique(numbers, return_inverse=True)
        values = values[~np.isnan(values)]
        return values, *self.count_by(cases, np.where(np.isnan(numbers), -1, groups), len(values))

    def subset(self, rows: Ints) -> Dataset:
        """A table with only some of the rows. Values and classes keep their codes."""
        counts = None if self.counts is None else self.counts[rows]
        numbers = rows + 1 if self.numbers is None else self.numbers[rows]
        cells = self.cells.take(rows)
        labels = self.labels[rows]
        return replace(self, cells=cells, labels=labels, counts=counts, numbers=numbers)

    @cached_property
    def numeric_flags(self) -> tuple[bool, ...]:
        return tuple(attribute.numeric for attribute in self.attributes)

    @cached_property
    def value_counts(self) -> tuple[int, ...]:
        return tuple(attribute.value_count for attribute in self.attributes)

    @cached_property
    def observed_numbers(self) -> tuple[Floats, ...]:
        """Each attribute's distinct numbers, rising. A subset may have fewer than `levels`."""
        return tuple(np.unique(column[~np.isnan(column)]) for column in self.cells.numbers.T)

    @property
    def headings(self) -> str:
        attributes = [(each.name, each.categories, each.cost) for each in self.attributes]
        return repr((attributes, self.target, self.classes))

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the content. Stored answers go by it, so row names are left out."""
        digest = hashlib.sha256((self.in_english or self).headings.encode())
        # In a browser NumPy's integers are shorter, and the hash must be the same there.
        numbers = None if self.numbers is None else self.numbers.astype(np.int64)
        for array in (*self.cells, self.labels.astype(np.int64), self.counts, numbers):
            digest.update(b"" if array is None else np.ascontiguousarray(array).data)
        digest.update(self.validation.fingerprint.encode() if self.validation else b"")
        return digest.hexdigest()

    @cached_property
    def cache_key(self) -> str:
        names = (self.row_names, self.validation and self.validation.row_names)
        return hashlib.sha256(f"{self.fingerprint} {self.headings} {names}".encode()).hexdigest()
