"""Cutting a column's numbers into ranges, and joining its values.

A range or a group says in its name what it holds: "over 30 to 50", or "Sunny or Rain". So new cases
find their place by the names alone, in a link or a download too.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count, pairwise

import numpy as np

from c45.errors import C45Error
from c45.language import tr
from c45.language.current import in_digits
from c45.learner.data import Floats, spell
from c45.tables.guessing.numbers import is_number, to_number, typed_number
from c45.tables.guessing.quantities import Quantities
from c45.tables.source import Cell, Overrides, TextColumn, TextTable

OR = " or "
BIN_COUNTS = range(2, 101)


def with_ranges(table: TextTable, target: str, overrides: Overrides) -> TextTable:
    """The table with its columns cut as the overrides say."""
    quantities = Quantities(table, overrides.decimal)

    def cut(column: TextColumn) -> TextColumn:
        if not overrides.is_cut(column.name):
            return column
        numbers = quantities.read(column)
        cuts = overrides.cuts.get(column.name)
        if cuts is None:
            training = training_numbers(quantities, column.name, target)
            cuts = equal_cuts(training, overrides.bins[column.name])
        if not (cuts and all(map(math.isfinite, cuts))):
            raise C45Error(tr("Give at least one number to cut {column} at.", column=column.name))
        return in_ranges(column, numbers, sorted(set(cuts)))

    return replace(table, columns=list(map(cut, table.columns)))


def training_numbers(quantities: Quantities, name: str, target: str) -> Floats:
    """A column's known numbers, in the rows that have a class. A case to predict moves no cut."""
    table = quantities.table
    numbers = quantities.read(table.column(name))
    numbers = numbers[[cell is not None for cell in table.column(target).cells]]
    numbers = numbers[~np.isnan(numbers)]
    if len(np.unique(numbers)) < 2:
        raise C45Error(tr("{column} needs two different numbers to be cut.", column=name))
    return numbers


def equal_cuts(numbers: Floats, bins: int) -> tuple[float, ...]:
    """The cuts between ranges of equal width. Each is rounded, but never past a number."""
    if bins not in BIN_COUNTS:
        raise C45Error(tr("There can be from 2 to {most} ranges.", most=BIN_COUNTS[-1]))
    low = Decimal(spell(numbers.min()))  # in binary, 4.3 + 1.2 is not quite 5.5
    width = (Decimal(spell(numbers.max())) - low) / int(bins)

    def rounded(cut: float) -> float:
        below = (numbers <= cut).sum()
        tried = (round(cut, digits) for digits in count(3 - width.adjusted()))
        return next(each for each in tried if (numbers <= each).sum() == below)

    return tuple(rounded(float(low + width * step)) for step in range(1, int(bins)))


def middle_cut(numbers: Floats) -> float:
    """A cut near the median. Some numbers are always left above it."""
    below_top = numbers[numbers < numbers.max()]
    return float(min(np.quantile(numbers, 0.5, method="lower"), below_top.max()))


def typed_cuts(text: str, numbers: Floats, mark: str) -> tuple[float, ...]:
    """Read typed cuts. "100,150" could be one number or two, so the column's numbers decide."""

    def divides(word: str, mark: str = mark) -> bool:
        cut = typed_number(word, mark)
        return cut is not None and numbers.min() <= cut < numbers.max()

    def parts_of(word: str) -> list[str]:
        parts = word.split(",")
        is_one = is_number(word) and (
            (mark == "," and divides(word))
            or any(re.match(r"0\d", part) for part in parts)
            or not all(map(divides, parts))
        )
        return [word] if is_one else parts

    words = re.split(r"[;\s]+(?!0\d)|,(?![-\d])", text)
    cuts = {typed_number(part, mark) for word in words for part in parts_of(word) if part}
    if not cuts or None in cuts:
        raise C45Error(tr("The cuts must be numbers, with spaces between, such as 50 70."))
    if not any(divides(spell(cut), ".") for cut in cuts if cut is not None):
        low, high = (in_digits(spell(end)) for end in (numbers.min(), numbers.max()))
        raise C45Error(
            tr("No cut lies among the numbers, from {low} to {high}.", low=low, high=high)
        )
    return tuple(sorted(cut for cut in cuts if cut is not None))


def in_ranges(column: TextColumn, numbers: Floats, cuts: Sequence[float]) -> TextColumn:
    inner = (f"over {spell(low)} to {spell(high)}" for low, high in pairwise(cuts))
    names = (f"up to {spell(cuts[0])}", *inner, f"over {spell(cuts[-1])}")
    codes = np.where(np.isnan(numbers), -1, np.searchsorted(cuts, numbers)).tolist()
    used = set(codes)
    declared = tuple(name for code, name in enumerate(names) if code in used)
    return replace(column, cells=[None if c < 0 else names[c] for c in codes], declared=declared)


def cuts_of(categories: Sequence[str]) -> list[float]:
    """The cuts that `in_ranges` made these categories with, or none if they are no such ranges."""
    cuts = set()
    for name in (name for group in categories for name in group.split(OR)):
        found = re.fullmatch(r"up to (\S+)|over (\S+)(?: to (\S+))?", name)
        ends = [to_number(end, ".") for end in found.groups() if end] if found else [None]
        for end in ends:
            if end is None:
                return []
            cuts.add(end)
    return sorted(cuts)


def joined_names(values: Sequence[str], groups: Sequence[Sequence[str]]) -> dict[Cell, str]:
    """Each value's name, once the groups are joined. A value that is gone is passed over."""
    names: dict[Cell, str] = {value: value for value in values}
    for group in groups:
        members = [value for value in group if value in names]
        names |= dict.fromkeys(members, OR.join(members))
    return names


def members_of(name: str) -> set[str]:
    """The values that may have been joined under this name. One may hold an "or" of its own."""
    words = name.split(OR)
    return {*words, *map(OR.join, pairwise(words))}
