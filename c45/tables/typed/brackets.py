"""Counts in brackets, such as "Wind: Weak [6 yes, 2 no], Strong [3, 3]", laid out in rows."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from c45.errors import C45Error
from c45.language import tr
from c45.language.lists import AND
from c45.tables.source import distinct_names, tidy

Lines = list[list[str]]  # a header, and the rows under it

# Before a colon, a bracket is a branch's name: "[0, 30]: [2, 3]".
_BRACKET = re.compile(r"(\[[^\[\]()]*\d[^\[\]()]*\]|\([^\[\]()]*\d[^\[\]()]*\))(?! *:)")
# "Sunny: 2 yes, 3 no", or "Sunny: yes: 2, no: 3"
_BARE = re.compile(r"^([^\[(:\n]+:) *(\d[^\[(:\n]*|(?:\w+ *[:=] *\d+\b[ ,;]*){2,})$", re.MULTILINE)
_NUMBER = r"\d+(?:\.\d+)?"
_NAME_FIRST = re.compile(rf"(?P<name>[^\s,;/:=][^,;/:=]*?) *[:=] *(?P<count>{_NUMBER})")
_COUNT_FIRST = re.compile(rf"(?P<count>{_NUMBER}) *(?P<name>[^\s\d,;/:][^\s,;/:]*|)")


def laid_out(text: str) -> list[Lines]:
    """A cross-table for each attribute."""
    text = _BARE.sub(r"\1 [\2]", text)
    is_one_node = not _BRACKET.search(text) and "\n" not in text.strip()
    parts = _BRACKET.split(f"[{text}]" if is_one_node else text)
    befores = list(map(_without_and, parts[:-1:2]))
    classes, counts = _by_class([bracket[1:-1] for bracket in parts[1::2]])
    tables: list[Lines] = []
    for before, following, row in zip(befores, [*befores[1:], None], counts, strict=True):
        *_, attribute, value = ["", *map(tidy, re.split(r"[:\n]|(?<![<>])=", before))]
        if value and following == "":  # in "Wind: [5, 2] [3, 3]", the branches have no names
            attribute, value = value, ""
        if not tables or attribute not in ("", tables[-1][0][0]):
            tables.append([[attribute, *classes]])
        tables[-1].append([value, *row])
    return list(map(_with_names, tables))


def _without_and(words: str) -> str:
    joining = rf"^[\s,;，；、]*((and|splits into|{re.escape(tr(AND).strip())})\b)?|[\s:=→(]*$"
    return re.sub(joining, "", words).strip()


def _by_class(brackets: Sequence[str]) -> tuple[list[str], Lines]:
    """The classes, and each bracket's counts. One that names its classes may leave some out."""
    pairs = [
        [(tidy(each["name"]), each["count"]) for each in pattern.finditer(bracket)]
        for bracket in brackets
        for pattern in [_NAME_FIRST if _NAME_FIRST.search(bracket) else _COUNT_FIRST]
    ]
    if all(len(each) > 2 and each[0][0] and _starts_with_sum(each) for each in pairs):
        pairs = [[*rest, first] for first, *rest in pairs]  # as in "14 rows: 9 yes and 5 no"
    classes = list(dict.fromkeys(name for each in pairs for name, _ in each if name))
    width = max(map(len, pairs), default=0)
    if width < 2 and len(classes) < 2:
        raise C45Error(tr("Give a count for each class, as in [9, 5]. There are at least two."))
    classes = classes or (["+", "-"] if width == 2 else [f"Class {n + 1}" for n in range(width)])
    rows = []
    for bracket in pairs:
        names = [name for name, _ in bracket]
        if not any(names) and len(names) == len(classes):
            names = classes
        if not all(names) or len(set(names)) < len(names):
            raise C45Error(tr("Every branch needs one count for each class, in the same order."))
        counts = {name: count for name, (_, count) in zip(names, bracket, strict=True)}
        rows.append([counts.get(name, "0") for name in classes])
    return classes, rows


def _starts_with_sum(pairs: Sequence[tuple[str, str]]) -> bool:
    first, *rest = (float(count) for _, count in pairs)
    return first == sum(rest)


def _with_names(lines: Lines) -> Lines:
    """Branches with no names get letters. A first bracket that is the sum of the rest goes last."""
    header, first, *rest = lines
    sums = [sum(map(float, counts)) for counts in list(zip(*rest, strict=True))[1:]]
    is_whole = len(rest) > 1 and sums == list(map(float, first[1:]))
    rows = [*rest, first] if is_whole else [first, *rest]
    names = distinct_names([row[0] or _letter(at) for at, row in enumerate(rows)])
    return [header, *([name, *row[1:]] for name, row in zip(names, rows, strict=True))]


def _letter(position: int) -> str:
    return ascii_lowercase[position] if position < len(ascii_lowercase) else f"v{position + 1}"
