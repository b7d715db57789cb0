"""Lists inside a sentence. A long one ends with how many more there are."""

import re
from collections.abc import Iterable
from numbers import Real

from c45.language import counted
from c45.language.current import language
from c45.language.phrases import Joined, Phrase, Words, pieces

MAX_LISTED = 6

# Translators: each of these stands between the items of a list.
COMMA = Phrase(", ")
AND = Phrase(" and ")
OR = Phrase(" or ")


def listed(items: Iterable[object], most: int = MAX_LISTED, before_last: Phrase = AND) -> Words:
    """Join items as in: a, b and c."""
    return _list(cut_short(items, most), before_last)


def either(items: Iterable[object], most: int = MAX_LISTED) -> Words:
    """Join items as in: a, b or c."""
    return _list(cut_short(items, most), OR)


def with_commas(items: Iterable[object]) -> Words:
    """Join items as in: a, b, c.

    If the comma is the decimal mark, decimals get semicolons between them.
    """
    shown = list(items)
    is_doubtful = language().decimal_mark == "," and any(map(_has_decimals, shown))
    return Joined(shown, "; " if is_doubtful else COMMA)


def _has_decimals(item: object) -> bool:
    if isinstance(item, Words):
        item = tuple(pieces(item))
    if isinstance(item, tuple):
        return any(map(_has_decimals, item))
    content = getattr(item, "text", getattr(item, "value", item))
    if isinstance(content, str):
        return bool(re.search(r"\d,\d", content))
    return not (isinstance(content, Real) and float(content).is_integer())


def cut_short(items: Iterable[object], most: int) -> list[object]:
    shown = list(items)
    if len(shown) > most:
        shown[most - 1 :] = [counted.more(len(shown) - most + 1)]
    return shown


def _list(items: list[object], before_last: Phrase) -> Words:
    if len(items) < 2:
        return Joined(items)
    *others, last = items
    return Joined([with_commas(others), last], before_last)
