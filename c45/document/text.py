"""Sentences as runs of plain spans. No span holds markup, so users' text stays text."""

from dataclasses import dataclass
from typing import Any, Literal

from c45.document.claims import Claim, Order
from c45.document.formula import Count, Exact, Number
from c45.language.phrases import Amount, Joined, Phrase, Words, phrase_of, pieces, tr


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class ClassName:
    """A class's name, which is printed with its colour beside it."""

    text: str
    swatch: int  # see `palette.py`


@dataclass(frozen=True)
class Percent:
    fraction: float


@dataclass(frozen=True)
class Link:
    text: str
    address: str


Printed = str | Strong | Link | ClassName | Number | Count | Exact | Percent
Span = Printed | Claim
Text = tuple[Span, ...]
Sayable = Span | Text | Words | int | float


def text_of(part: Sayable) -> Text:
    if isinstance(part, tuple):
        return part
    if isinstance(part, Words):
        return tuple(map(_span, pieces(part)))
    return (_span(part),)


def _span(piece: Any) -> Span:
    if isinstance(piece, str):
        return piece
    if isinstance(piece, float):
        return Number(piece)
    if isinstance(piece, int):
        return Count(piece)
    if isinstance(piece, Amount):
        return Count(piece.value)
    span: Span = piece
    return span


def printed(part: Sayable) -> list[Printed]:
    if isinstance(part, Number | Count | Exact):  # most cells of a table
        return [part]
    return [span for span in text_of(part) if not isinstance(span, Claim)]


def say(message: str | Phrase, /, **slots: Sayable) -> Text:
    """Translate a sentence as `tr` does. Each value keeps its kind, such as class or figure."""
    return text_of(phrase_of(message, **slots))


def in_turn(*sentences: Sayable) -> Text:
    """Join whole sentences, one after another. Some may be empty."""
    return text_of(Joined(filter(None, sentences)))


def rivals(*values: float) -> tuple[Number, ...]:
    """The values, to be printed with enough decimals to tell them apart."""
    return tuple(Number(value, values) for value in values)


def in_order(first: float, relation: Literal["<", "≤", ">"], second: float) -> tuple[Text, Text]:
    """Two rivals, for a sentence which says that they are in this order."""
    one, other = rivals(first, second)
    return (one,), (other, Order(one, relation, other))


def too_few(needed: float, present: float) -> Text:
    """The number of rows that are present, for a sentence which says that more are needed."""
    return Count(present), Order(Count(present), "<", Count(needed))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_full_stop(caption: str) -> str:
    return tr("{clause}.", clause=caption)
