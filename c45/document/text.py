"""Sentences as runs of plain spans. No span holds markup, so users' text stays text."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Formatter
from typing import Literal

from c45.document.claims import Claim, Order
from c45.document.formula import Count, Exact, Number

MAX_LISTED = 6


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class ClassName:
    """Printed with the class's colour beside it."""

    text: str
    swatch: int  # see `palette.py`


@dataclass(frozen=True)
class Percent:
    fraction: float


Printed = str | Strong | ClassName | Number | Count | Exact | Percent
Span = Printed | Claim
Text = tuple[Span, ...]
Sayable = Span | Text | int | float


def text_of(part: Sayable) -> Text:
    if isinstance(part, tuple):
        return part
    if isinstance(part, float):
        return (Number(part),)
    return (Count(part),) if isinstance(part, int) else (part,)


def printed(part: Sayable) -> list[Printed]:
    return [span for span in text_of(part) if not isinstance(span, Claim)]


def say(template: str, *parts: Sayable) -> Text:
    """Like `str.format`, except that each part keeps its kind. The template is always ours."""
    remaining = iter(parts)
    spans: list[Span] = []
    for literal, slot, _, _ in Formatter().parse(template):
        spans += [literal] if literal else []
        spans += text_of(next(remaining)) if slot is not None else ()
    return tuple(spans)


def listed(items: Iterable[Sayable], last: str = "and", most: int = MAX_LISTED) -> Text:
    """As in: a, b and c. A long list ends with how many more there are."""
    parts = [text_of(item) for item in items]
    if len(parts) > most:
        parts = [*parts[: most - 1], say("{} more", len(parts) - most + 1)]
    spans: list[Span] = []
    for position, part in enumerate(parts):
        if position:
            spans.append(f" {last} " if position == len(parts) - 1 else ", ")
        spans += part
    return tuple(spans)


def counted(count: float, one: str, many: str = "") -> Text:
    return say("{} {}", Count(count), one if abs(count - 1) < 1e-9 else many or f"{one}s")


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
