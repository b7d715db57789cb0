"""The parts that an explanation is made of. Pages, terminals and handouts print the same ones."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from c45.document.formula import Formula
from c45.document.pictures import Picture
from c45.document.text import ClassName, Sayable, Text, in_turn, say
from c45.language import Phrase
from c45.learner.data import Dataset
from c45.learner.tree import Tree

Tone = Literal["plain", "note", "caption", "remark"]


@dataclass(frozen=True)
class Section:
    title: str
    starts_page: bool = False


@dataclass(frozen=True)
class Heading:
    text: Text


@dataclass(frozen=True)
class Sentence:
    text: Text
    tone: Tone = "plain"


@dataclass(frozen=True)
class Table:
    header: Sequence[Sayable]
    rows: Sequence[Sequence[Sayable]]
    highlighted_rows: Collection[int] = ()
    highlighted_columns: Collection[int] = ()

    def turned(self) -> "Table":
        """The table with its rows as columns, for one that is long and narrow."""
        header, *rows = zip(self.header, *self.rows, strict=True)
        return Table(header, rows, highlighted_columns=[row + 1 for row in self.highlighted_rows])


@dataclass(frozen=True)
class SortedValues:
    values: Sequence[tuple[float, ClassName]]
    cut_after: int | None


@dataclass(frozen=True)
class Drawing:
    tree: Tree
    dataset: Dataset


@dataclass(frozen=True)
class Detail:
    """Blocks that say more.

    On a screen it unfolds on request. On paper it is printed where it stands.
    """

    blocks: Sequence["Block"]


class Option(NamedTuple):
    name: str
    key: str  # see `keys.py`
    formula: Formula


@dataclass(frozen=True)
class Alike:
    """Formulas of one pattern. A screen shows one at a time, and paper has them all."""

    caption: str
    options: Sequence[Option]


Printable = Section | Drawing | Heading | Sentence | Formula | Table
Unfolded = Printable | SortedValues  # only HTML draws these values, and the rest list them
Block = Unfolded | Detail | Alike | Picture  # a table always gives a picture's figures too


def unfolded(blocks: Iterable[Block]) -> Iterator[Unfolded]:
    """What a printer gets: all that is folded away, and no pictures."""
    for block in blocks:
        if isinstance(block, Detail):
            yield from unfolded(block.blocks)
        elif isinstance(block, Alike):
            yield from (option.formula for option in block.options)
        elif not isinstance(block, Picture):
            yield block


def detail(*blocks: Block) -> Detail:
    return Detail(blocks)


def heading(message: str | Phrase, /, **slots: Sayable) -> Heading:
    return Heading(say(message, **slots))


def sentence(message: str | Phrase, /, **slots: Sayable) -> Sentence:
    return Sentence(say(message, **slots))


def paragraph(*sentences: Sayable, tone: Tone = "plain") -> Sentence:
    return Sentence(in_turn(*sentences), tone)


def note(message: str | Phrase, /, **slots: Sayable) -> Sentence:
    """A sentence in small print."""
    return Sentence(say(message, **slots), "note")


def remark(message: str | Phrase, /, **slots: Sayable) -> Sentence:
    """A sentence that the reader should not miss."""
    return Sentence(say(message, **slots), "remark")
