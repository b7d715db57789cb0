"""Long names made short, without ever making two of them look the same."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from os.path import commonprefix

MAX_NAME = 28
ENDING = 9  # names often differ only at the end


def shorten(text: str, among: Iterable[str], most: int = MAX_NAME) -> str:
    """Shorten a text to one line, so that it stays unlike the names that it stands `among`."""
    if len(text := _one_line(text)) <= most:
        return text
    return _shortened(tuple(among), most).get(text) or _cut(text, most)


def as_file_name(text: str, most: int = 50) -> str:
    """A text's words, with hyphens between. The vowel signs of Devanagari count as letters."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in text)
    return "-".join("".join(kept).split())[:most]


@lru_cache(maxsize=16)
def _shortened(names: tuple[str, ...], most: int) -> dict[str, str]:
    alike: dict[str, list[str]] = defaultdict(list)
    for name in dict.fromkeys(map(_one_line, names)):
        if len(name) > most:
            alike[_cut(name, most)].append(name)
    short = {}
    taken = set(names)
    for cut, group in alike.items():
        for position, name in enumerate(group, start=1):
            form = _where_it_differs(name, group, most) if len(group) > 1 else cut
            short[name] = f"{form} ({position})" if form in taken else form
            taken.add(short[name])
    return short


def _cut(text: str, most: int) -> str:
    ending = min(ENDING, most // 2)
    return f"{text[: most - ending - 1]}…{text[-ending:]}"


def _where_it_differs(name: str, group: list[str], most: int) -> str:
    shared = len(commonprefix(group))  # noqa: RUF071 (these are not paths)
    word = name.rfind(" ", 0, shared) + 1
    rest = name[word if shared - word < most // 3 else shared :]
    return f"…{rest}" if len(rest) < most else f"…{rest[: most - 2].rstrip()}…"


def _one_line(text: str) -> str:
    return " ".join(text.split())
