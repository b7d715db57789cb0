"""A phrase is an English template with named slots, and the values for those slots."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from numbers import Integral
from string import Formatter
from typing import Self

from c45.language.current import in_digits, language
from c45.language.spacing import UNSPACED, without_spare_spaces


@dataclass(frozen=True)
class Amount:
    """How many there are of something. Rows can be shared, so it need not be whole."""

    value: float


class Words:
    """Words that are translated only when they are used, so a constant can hold them."""

    def parts(self) -> Iterable[object]:
        """The pieces of our text, and the values that stand between them."""
        raise NotImplementedError

    def __str__(self) -> str:
        return "".join(map(_written, pieces(self)))


class Phrase(Words):
    def __init__(self, english: str, /, **slots: object) -> None:
        self.english = english
        self.slots = slots

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Phrase({self.english!r}, **{self.slots})"

    def __hash__(self) -> int:
        return hash(self.english)

    def filled(self, /, **slots: object) -> Self:
        """A copy with values in its slots, for a constant that gets them only when it is used."""
        phrase = object.__new__(type(self))  # a copy, made much more quickly than by `copy`
        vars(phrase).update(vars(self))
        phrase.slots = self.slots | slots
        return phrase

    def template(self) -> str:
        return language().translations.gettext(self.english)

    def parts(self) -> list[object]:
        return [self.slots[each] if is_slot else each for each, is_slot in _parsed(self.template())]


class Plural(Phrase):
    """The number fills the slot `count`, and chooses among the forms that the language has."""

    def __init__(self, one: str, many: str, count: float, /, **slots: object) -> None:
        super().__init__(one, count=Amount(count), **slots)
        self.many = many
        is_whole = abs(count - round(count)) < 1e-9
        # gettext knows only whole numbers, and 0.5 rows are spoken of as 2 rows are.
        self.whole_count = round(count) if is_whole else 2

    def template(self) -> str:
        return language().translations.ngettext(self.english, self.many, self.whole_count)


class InContext(Phrase):
    """A phrase whose English has another meaning elsewhere, such as "Right"."""

    def __init__(self, context: str, english: str, /) -> None:
        super().__init__(english)
        self.context = context

    def template(self) -> str:
        return language().translations.pgettext(self.context, self.english)


class Joined(Words):
    """Whole sentences, or the items of a list, one after another."""

    def __init__(self, items: Iterable[object], between: str | Phrase = " ") -> None:
        self.items = list(items)
        self.between = between

    def __bool__(self) -> bool:
        return bool(self.items)

    def parts(self) -> Iterator[object]:
        for position, item in enumerate(self.items):
            if position:
                yield self.between
            yield item


def phrase_of(message: str | Phrase, /, **slots: object) -> Phrase:
    return Phrase(message, **slots) if isinstance(message, str) else message.filled(**slots)


def tr(message: str | Phrase, /, **slots: str | int | Words) -> str:
    """The message, translated and filled in. It must be ours: a user's text goes in a slot."""
    if isinstance(message, str) and not slots:
        return language().translations.gettext(message)
    return str(phrase_of(message, **slots))


def with_colon(name: str | Words, value: str | Words) -> str:
    return tr("{name}: {value}", name=name, value=value)


def pieces(words: Words) -> list[object]:
    """The text and the values of some words, with every phrase or tuple among them opened."""
    found: list[object] = []
    for part in words.parts():
        if isinstance(part, str):
            if part:
                found.append(part)
        elif isinstance(part, Words):
            found += pieces(part)
        elif isinstance(part, tuple):
            found += part
        else:
            found.append(part)
    return without_spare_spaces(found) if language().code.startswith(UNSPACED) else found


def _written(piece: object) -> str:
    if isinstance(piece, str):
        return piece
    if isinstance(piece, Amount):
        return in_digits(f"{round(piece.value, 3):,}".removesuffix(".0"))
    if isinstance(piece, Integral):
        return in_digits(f"{piece:,}")
    raise TypeError(f"{piece!r} cannot stand in a plain string")


@cache
def _parsed(template: str) -> list[tuple[str, bool]]:
    """Split a template into texts and slots' names, each with whether it is a slot."""
    found = []
    for text, slot, _, _ in Formatter().parse(template):
        if text:
            found.append((text, False))
        if slot is not None:
            found.append((slot, True))
    return found
