"""Sentences as runs of plain spans. No span holds markup, so users' text stays text."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Formatter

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


Span = str | Strong | ClassName | Number | Count | Exact | Percent
Text = tuple[Span, ...]
Sayable = Span | Text | int | float


def text_of(part: Sayable) -> Text:
    if isinstance(part, tuple):
        return part
    if isinstance(part, float):
        return (Number(part),)
    return (Count(part),) if isinstance(part, int) else (part,)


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


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
