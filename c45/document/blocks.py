"""The parts that an explanation is made of. Pages, terminals and handouts print the same ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from c45.document.formula import Formula
from c45.document.text import ClassName, Sayable, Text, say
from c45.learner.data import Dataset
from c45.learner.tree import Tree


@dataclass(frozen=True)
class Section:
    title: str


@dataclass(frozen=True)
class Heading:
    text: Text


@dataclass(frozen=True)
class Sentence:
    text: Text
    tone: Literal["plain", "note", "caption", "remark"] = "plain"


@dataclass(frozen=True)
class Table:
    header: Sequence[Sayable]
    rows: Sequence[Sequence[Sayable]]
    marked_rows: Collection[int] = ()
    marked_columns: Collection[int] = ()
    faded_rows: Collection[int] = ()

    def turned(self) -> "Table":
        """Rows as columns, for a table that is long and narrow."""
        header, *rows = zip(self.header, *self.rows, strict=True)
        return Table(header, rows, marked_columns=[row + 1 for row in self.marked_rows])


@dataclass(frozen=True)
class SortedValues:
    values: Sequence[tuple[float, ClassName]]
    cut_after: int | None


class ThresholdScore(NamedTuple):
    threshold: float
    gain: float
    split_info: float
    ratio: float


@dataclass(frozen=True)
class ThresholdChart:
    attribute: str
    scores: Sequence[ThresholdScore]
    best: ThresholdScore


class Bar(NamedTuple):
    name: str
    score: float
    standing: Literal["chosen", "eligible", "ruled out"]


@dataclass(frozen=True)
class Ranking:
    measure: str
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Drawing:
    tree: Tree
    dataset: Dataset


Chart = ThresholdChart | Ranking  # a table beside it always gives the same figures
Block = Section | Drawing | Heading | Sentence | Formula | Table | SortedValues | Chart


def heading(template: str, *parts: Sayable) -> Heading:
    return Heading(say(template, *parts))


def sentence(template: str, *parts: Sayable) -> Sentence:
    return Sentence(say(template, *parts))


def note(template: str, *parts: Sayable) -> Sentence:
    """Small print."""
    return Sentence(say(template, *parts), "note")


def remark(template: str, *parts: Sayable) -> Sentence:
    """Something that the reader should not miss."""
    return Sentence(say(template, *parts), "remark")
