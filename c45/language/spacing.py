"""Chinese has a space beside a Latin name or a number, but none between its own characters.

A translator cannot know which of these a slot will hold, so the spaces are taken out afterwards.
"""

import re
from unicodedata import combining, east_asian_width

UNSPACED = ("zh", "ja")

_CHARACTER = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_PUNCTUATION = re.compile("[，。、：；？！（）“”]")


def without_spare_spaces(pieces: list[object]) -> list[object]:
    """Remove spaces that the language does not want.

    Only the pieces' ends are touched, so a user's text stays as it is.
    """
    found = list(pieces)
    for at in range(len(pieces)):
        piece = pieces[at]
        if not isinstance(piece, str):
            continue
        before = _text_at(pieces, at - 1).rstrip(" ")[-1:]
        after = _text_at(pieces, at + 1).lstrip(" ")[:1]
        words = piece.strip(" ")
        if _need_no_space(before, words[:1] or after):
            piece = piece.lstrip(" ")
        if _need_no_space(words[-1:] or before, after):
            piece = piece.rstrip(" ")
        found[at] = piece
    return found


def _text_at(pieces: list[object], at: int) -> str:
    """The text at one edge of a piece.

    A figure or a bold name keeps its spaces, as a Latin word does.
    """
    if at not in range(len(pieces)):
        return ""
    return piece if isinstance(piece := pieces[at], str) else "x"


def _need_no_space(left: str, right: str) -> bool:
    if not (left and right):
        return False
    return bool(_PUNCTUATION.search(left + right)) or len(_CHARACTER.findall(left + right)) == 2


def display_width(text: str) -> int:
    """The width in columns. A Chinese character takes two."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
