"""The stages of reading: a file's bytes, then a table of text, with the user's corrections."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, Literal, NamedTuple

Cell = str | None  # None is a missing value
Row = tuple[int, list[str]]  # a line number, and the cells on that line

COLUMN_USES = ("categorical", "numeric", "ignore")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


@dataclass(frozen=True)
class Source:
    name: str
    content: bytes = field(repr=False)
    names: bytes | None = None  # the .names file of a C4.5 pair


@dataclass(frozen=True)
class Overrides:
    """Whatever is None here is guessed, as is the use of a column that is not listed."""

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
    class_cuts: tuple[float, ...] = ()  # rising: a numeric class becomes the ranges between them
    count: tuple[str, ...] | None = None  # a column of row counts, or one for each class

    def within(self, names: Collection[str]) -> "Overrides":
        """Without what is said of columns that are not among these."""
        lists: dict[str, Any] = {
            use: tuple(name for name in getattr(self, use) if name in names) for use in COLUMN_USES
        }
        lists |= {} if self.target in names else {"target": None, "class_cuts": ()}
        lists["count"] = self.count and tuple(name for name in self.count if name in names)
        return replace(self, **lists)

    def corrected(self, name: str, value: Any) -> "Overrides":
        """What was said of the class goes when the class does."""
        result = replace(self, **{name: value})
        if name == "count" and (len(value) > 1 or self.target in value):
            return replace(result, target=None, class_cuts=())
        return replace(result, class_cuts=()) if name == "target" else result

    def with_use(self, column: str, kind: str, is_used: bool) -> "Overrides":
        """`kind` is "categorical" or "numeric". A column that is left out keeps it."""
        lists: dict[str, Any] = {}
        for use in COLUMN_USES:
            lists[use] = tuple(name for name in getattr(self, use) if name != column)
            if use == kind or (use == "ignore" and not is_used):
                lists[use] += (column,)
        return replace(self, **lists)


class TextColumn(NamedTuple):
    name: str
    cells: Sequence[Cell]
    declared: Literal["numeric", "text"] | tuple[str, ...] | None = (
        None  # by an ARFF or .names file
    )
    unnamed: bool = False
    ignored: bool = False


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

    def line_of(self, column: TextColumn, cell: Cell) -> int:
        return self.lines[column.cells.index(cell)]


def tidy(text: str) -> str:
    """Without stray or non-breaking spaces, and with each accent in its composed form."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def narrowed(text: str) -> str:
    """East Asian keyboards type Ｙｅｓ and ８５ for Yes and 85."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def folded(text: str) -> str:
    """Equal for spellings that differ only in letter case, in width or in a last full stop."""
    text = narrowed(text).lower()
    return text.rstrip(".") or text


def distinct_names(names: Sequence[str]) -> list[str]:
    """An empty heading becomes "Column 3", and a repeated one "Age (2)"."""
    taken, result = set(names), list(names)
    for position, name in enumerate(names):
        if not name or name in names[:position]:
            base = name or f"Column {position + 1}"
            spellings = chain([base], (f"{base} ({copy})" for copy in count(2)))
            result[position] = next(each for each in spellings if each not in taken)
            taken.add(result[position])
    return result
