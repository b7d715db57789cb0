"""The stages of reading: a file's bytes, then a table of text, with the user's corrections."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count
from typing import Any, Literal

from c45.tables.guessing.numbers import NUMERIC_GAPS

Cell = str | None  # None is a missing value
Declared = Literal["numeric", "text"] | tuple[str, ...]  # a column's kind, or its categories
Row = tuple[int, Sequence[str]]  # a line number, and the cells on that line

COLUMN_USES = ("categorical", "numeric", "ignore")
PREPARATIONS = ("cuts", "bins", "joins")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


@dataclass(frozen=True)
class Source:
    name: str
    content: bytes = field(repr=False)
    names: bytes | None = None  # the .names file of a C4.5 pair
    is_typed: bool = False  # or pasted, so that the user has no file of it


@dataclass(frozen=True)
class Overrides:
    """The user's corrections of the reader's guesses.

    Whatever is None here is guessed, as is the use of a column that is not listed.
    """

    encoding: str | None = None
    separator: str | None = None
    header: bool | None = None
    sheet: str | None = None
    decimal: str | None = None
    target: str | None = None
    categorical: tuple[str, ...] = ()
    numeric: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    merge_case: bool = True
    trim: bool = True  # leave out titles, totals and notes, and stray stops and apostrophes
    missing_marks: tuple[str, ...] | None = None  # beside ? and a blank; () is none
    count: tuple[str, ...] | None = None  # a column of row counts, or one for each class
    # By column: where its numbers are cut, or into how many equal ranges; and its joined values.
    cuts: Mapping[str, Sequence[float]] = field(default_factory=dict)
    bins: Mapping[str, int] = field(default_factory=dict)
    joins: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)

    def is_cut(self, column: str) -> bool:
        return column in self.cuts or column in self.bins

    def renamed(self, new_name: Callable[[str], str | None]) -> "Overrides":
        """The overrides under other column names. What is said of a column with none is dropped."""
        changes: dict[str, Any] = {"target": self.target and new_name(self.target)}
        for name in (*COLUMN_USES, "count"):
            if columns := getattr(self, name):
                changes[name] = tuple(filter(None, map(new_name, columns)))
        for name in PREPARATIONS:
            said = getattr(self, name)
            changes[name] = {new: said[old] for old in said if (new := new_name(old))}
        return replace(self, **changes)

    def within(self, names: Collection[str]) -> "Overrides":
        """The overrides without what they say of columns that are not among these."""
        return self.renamed(lambda name: name if name in names else None)

    def corrected(self, name: str, value: Any) -> "Overrides":
        """What was said of the class goes when the class does."""
        result = replace(self, **{name: value})
        if name == "count" and (len(value) > 1 or self.target in value):
            return replace(result, target=None)
        if name != "target" or value == self.target:
            return result
        # A class is categorical whatever its values, so that says nothing of it as an attribute.
        kept = tuple(each for each in self.categorical if each != self.target)
        cuts = {each: its for each, its in self.cuts.items() if each != self.target}
        return replace(result, categorical=kept, cuts=cuts)

    def with_use(self, column: str, kind: str, is_used: bool) -> "Overrides":
        """Set a column's use.

        `kind` is "categorical", "numeric" or "ranges". A column that is left out keeps it.
        """
        changes: dict[str, Any] = {}
        for use in COLUMN_USES:
            changes[use] = tuple(name for name in getattr(self, use) if name != column)
            if use == kind or (use == "ignore" and not is_used):
                changes[use] += (column,)
        if kind != "ranges":
            changes["cuts"] = {name: its for name, its in self.cuts.items() if name != column}
        return replace(self, **changes)


@dataclass(frozen=True)
class TextColumn:
    name: str
    cells: Sequence[Cell]
    declared: Declared | None = None  # by the file itself
    unnamed: bool = False
    ignored: bool = False

    @cached_property
    def values(self) -> Counter[str]:
        """How often each occurs, in order of appearance. Every guess starts from this."""
        tally: Counter[Any] = Counter(self.cells)
        del tally[None]
        return tally

    @cached_property
    def texts(self) -> list[str]:
        """The values, apart from those that would mean a gap among numbers."""
        return [value for value in self.values if value.lower() not in NUMERIC_GAPS]

    def with_values(self, new: Mapping[str, Cell]) -> "TextColumn":
        """The column with some of its values replaced."""
        return replace(self, cells=[None if c is None else new.get(c, c) for c in self.cells])

    def without_declared(self, gone: Collection[str]) -> "TextColumn":
        """The column without some of its declared values. Each would be an empty branch."""
        if not isinstance(self.declared, tuple):
            return self
        return replace(self, declared=tuple(each for each in self.declared if each not in gone))


@dataclass(frozen=True, eq=False)
class TextTable:
    """Named columns of text, and the guesses that found them."""

    columns: Sequence[TextColumn]
    lines: Sequence[int]  # where each row is in the file
    notices: Sequence[str] = ()
    format: str = "delimited"
    encoding: str | None = None
    separator: str | None = None
    header: bool | None = None
    sheet: str | None = None
    sheets: Sequence[str] = ()
    target: str | None = None  # when the file itself names its class
    costs: Mapping[str, float] = field(default_factory=dict)
    missing_marks: Sequence[str] = ()  # those that the file's quoting showed to be gaps
    count: str | None = None  # the column that says how often each row occurs
    row_names: str | None = None  # the column that names the rows, if the file says; "" for none

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def cell_count(self) -> int:
        return len(self.lines) * len(self.columns)

    def column(self, name: str) -> TextColumn:
        return self.columns[self.names.index(name)]

    def count_columns(self, overrides: Overrides) -> tuple[str, ...]:
        given = overrides.within(self.names).count
        if given is None:
            return (self.count,) if self.count else ()
        return given

    def only(self, rows: Sequence[int]) -> "TextTable":
        columns = [replace(c, cells=[c.cells[row] for row in rows]) for c in self.columns]
        return replace(self, columns=columns, lines=[self.lines[row] for row in rows])

    def line_of(self, column: TextColumn, cell: Cell) -> int:
        return self.lines[column.cells.index(cell)]


def tidy(text: str) -> str:
    """Remove stray and non-breaking spaces, and put each accent in its composed form."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def filled(cells: Sequence[str]) -> set[int]:
    """The positions of the cells that are not blank."""
    return {position for position, cell in enumerate(cells) if cell.strip()}


def narrowed(text: str) -> str:
    """Turn full-width letters and digits into ordinary ones.

    East Asian keyboards type Ｙｅｓ and ８５ for Yes and 85.
    """
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def folded(text: str) -> str:
    """A key that is equal for spellings that differ in case, width or a last full stop."""
    text = narrowed(text).lower()
    return text.rstrip(".") or text


def distinct_names(names: Sequence[str]) -> list[str]:
    """An empty heading becomes "Column 3", and a repeated one "Age (2)"."""
    taken = set(names)
    result = list(names)
    for position, name in enumerate(names):
        if not name or name in names[:position]:
            base = name or f"Column {position + 1}"
            spellings = chain([base], (f"{base} ({copy})" for copy in count(2)))
            result[position] = next(each for each in spellings if each not in taken)
            taken.add(result[position])
    return result
