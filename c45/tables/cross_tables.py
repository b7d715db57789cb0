"""Counts that are typed directly: a cross-table, or a list such as "[5, 2] and [3, 3]"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from c45.errors import C45Error
from c45.tables.counts import with_counts
from c45.tables.finding.margins import TOTAL
from c45.tables.formats.delimited import read_delimited
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, TextColumn, TextTable, distinct_names, tidy

ATTRIBUTE = "A"  # if it is not named
_BRANCH = re.compile(r"([^\[\]()]*)[\[(]([^\[\]()]*\d[^\[\]()]*)[\])]")
_COUNT = re.compile(r"(\d+(?:\.\d+)?) *([^\s\d,;/:]*)")
_JOINING = re.compile(r"^[\s,;]*(and\b)?|[\s:=→]*$")


def cross_table(text: str) -> TextTable:
    """With a row for each branch and class, and a column of counts."""
    table, classes = _listed(text) if _is_list(text) else _tabled(text)
    counted, _ = with_counts(table, classes)
    return replace(counted, format="typed", notices=(), lines=range(1, len(counted.lines) + 1))


def _is_list(text: str) -> bool:
    return len(_BRANCH.findall(text)) > 1 or "[" in text


def _listed(text: str) -> tuple[TextTable, list[str]]:
    """Each bracket may follow its branch's name, and the first also the attribute's and a colon."""
    branches = _BRANCH.findall(text)
    names = [_JOINING.sub("", name).strip() for name, _ in branches]
    if len(branches) < 2:
        raise C45Error("Give the counts of at least two branches, such as [5, 2] and [3, 3].")
    attribute, _, names[0] = names[0].rpartition(":")
    if branches[0][0].rstrip().endswith(":") and not names[1]:
        attribute, names[0] = names[0], ""
    later = [before for before, _ in branches[1:]]
    if attribute and any(":" in before for before in later):
        raise C45Error(
            "Type one attribute at a time. Counts do not say how two attributes go together."
        )
    rows = [_COUNT.findall(inside) for _, inside in branches]
    if len({len(row) for row in rows}) > 1 or len(rows[0]) < 2:
        raise C45Error("Every bracket needs one count for each class, in the same order.")
    classes = _class_names([[label for _, label in row] for row in rows])
    values = [tidy(name) or _letter(at) for at, name in enumerate(names)]
    attribute, *classes = distinct_names([tidy(attribute) or ATTRIBUTE, *classes])
    columns = [TextColumn(attribute, distinct_names(values), "text")]
    columns += [TextColumn(name, [row[at][0] for row in rows]) for at, name in enumerate(classes)]
    return TextTable(columns, range(1, len(rows) + 1)), classes


def _class_names(labels: Sequence[Sequence[str]]) -> list[str]:
    """As in [9+, 5−] or [9 yes, 5 no]. Unnamed, two classes are + and −."""
    named = {tuple(row) for row in labels if any(row)}
    if len(named) > 1:
        raise C45Error("Every bracket needs the same classes, in the same order.")
    usual = ["+", "−"] if len(labels[0]) == 2 else []
    usual = usual or [f"Class {number + 1}" for number in range(len(labels[0]))]
    return [name or default for name, default in zip(min(named, default=usual), usual, strict=True)]


def _letter(position: int) -> str:
    return ascii_lowercase[position] if position < len(ascii_lowercase) else f"v{position + 1}"


def _tabled(text: str) -> tuple[TextTable, list[str]]:
    """The classes are the headings of its last columns, which hold numbers."""
    lines = text.strip("\n").split("\n")
    if len(lines) > 1 and not re.search(r"[,;\t|]", text):  # the corner may have been left empty
        lines[0] = (
            f"{ATTRIBUTE} {lines[0]}" if len(lines[0].split()) < len(lines[1].split()) else lines[0]
        )
    table = read_delimited("\n".join(lines), Overrides(header=True), None)
    first, *others = (column for column in table.columns if not TOTAL.fullmatch(column.name))
    first = replace(first, name=ATTRIBUTE if first.unnamed else first.name, declared="text")
    classes: list[str] = []
    for column in reversed(others):
        if not are_amounts(column.cells):
            break
        classes.insert(0, column.name)
    if len(classes) < 2:
        raise C45Error("A cross-table needs a row for each value, and a column for each class.")
    kept = [row for row, cell in enumerate(first.cells) if not TOTAL.fullmatch(cell or "")]
    return replace(table, columns=[first, *others]).only(kept), classes
