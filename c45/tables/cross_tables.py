"""Counts that are typed directly: a cross-table, or a list such as "[5, 2] and [3, 3]"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase

from c45.errors import C45Error
from c45.language import tr
from c45.language.lists import AND
from c45.learner.data import spell
from c45.tables.counts import with_counts
from c45.tables.finding.margins import TOTAL
from c45.tables.formats.delimited import read_delimited
from c45.tables.guessing.numbers import are_amounts
from c45.tables.source import Overrides, TextColumn, TextTable, distinct_names, tidy

ATTRIBUTE = "A"  # if it is not named
_BRANCH = re.compile(r"([^\[\]()]*)[\[(]([^\[\]()]*\d[^\[\]()]*)[\])]")
_BARE_BRANCH = re.compile(r"^([^\[(:\n]+:) *(\d[^\[(:\n]*)$", re.MULTILINE)  # Sunny: 2 yes, 3 no
_COUNT = re.compile(r"(\d+(?:\.\d+)?) *([^\s\d,;/:]*)")


def cross_table(text: str) -> TextTable:
    """Read typed counts, as a table with a row for each branch and class."""
    text = _BARE_BRANCH.sub(r"\1 [\2]", text.replace("−", "-"))
    is_list = len(_BRANCH.findall(text)) > 1 or "[" in text
    table, classes = _listed(text) if is_list else _tabled(text)
    counted, _ = with_counts(table, classes)
    return replace(counted, format="typed", separator=None, lines=range(1, len(counted.lines) + 1))


def _listed(text: str) -> tuple[TextTable, list[str]]:
    """Read counts in brackets.

    Each bracket may follow its branch's name, and the first also the attribute's and a colon.
    """
    branches = _BRANCH.findall(text)
    classes, rows = _by_class([_COUNT.findall(inside) for _, inside in branches])
    notices = []
    if len(rows) > 2 and rows[0] == list(map(sum, zip(*rows[1:], strict=True))):
        notices.append(tr("The first bracket is the sum of the others, so it is the whole table."))
        del branches[0], rows[0]
    joining = rf"^[\s,;，；、]*((and|{re.escape(tr(AND).strip())})\b)?|[\s:=→]*$"
    names = [re.sub(joining, "", name).strip() for name, _ in branches]
    attribute, _, names[0] = names[0].rpartition(":")
    if branches[0][0].rstrip().endswith(":") and not names[1]:
        attribute = names[0]
        names[0] = ""
    if attribute and any(":" in before for before, _ in branches[1:]):
        raise C45Error(
            tr("Type one attribute at a time. Counts do not say how two attributes go together.")
        )
    if not names[1]:  # then words before the first bracket are no name either
        names[0] = ""
    values = [tidy(name) or _letter(at) for at, name in enumerate(names)]
    attribute, *classes = distinct_names([tidy(attribute) or ATTRIBUTE, *classes])
    columns = [TextColumn(attribute, distinct_names(values), "text")]
    for at, name in enumerate(classes):
        columns.append(TextColumn(name, [spell(row[at]) for row in rows], "numeric"))
    return TextTable(columns, range(1, len(rows) + 1), notices), classes


def _by_class(brackets: Sequence[Sequence[tuple[str, str]]]) -> tuple[list[str], list[list[float]]]:
    """The classes, and each bracket's counts. One that names its classes may leave some out."""
    if len(brackets) < 2:
        raise C45Error(tr("Give the counts of at least two branches, such as [5, 2] and [3, 3]."))
    classes = list(dict.fromkeys(name for each in brackets for _, name in each if name))
    width = len(brackets[0])
    classes = classes or (["+", "-"] if width == 2 else [f"Class {n + 1}" for n in range(width)])
    rows = []
    for bracket in brackets:
        names = [name for _, name in bracket]
        if not any(names) and len(names) == len(classes):
            names = classes
        if len(classes) < 2 or not all(names) or len(set(names)) < len(names):
            raise C45Error(tr("Every branch needs one count for each class, in the same order."))
        counts = {name: float(count) for name, (count, _) in zip(names, bracket, strict=True)}
        rows.append([counts.get(name, 0.0) for name in classes])
    return classes, rows


def _letter(position: int) -> str:
    return ascii_lowercase[position] if position < len(ascii_lowercase) else f"v{position + 1}"


def _tabled(text: str) -> tuple[TextTable, list[str]]:
    """Read counts that are laid out as a table.

    The classes are the headings of its last columns, which hold numbers.
    """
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
        raise C45Error(tr("A cross-table needs a row for each value, and a column for each class."))
    kept = [row for row, cell in enumerate(first.cells) if not TOTAL.fullmatch(cell or "")]
    return replace(table, columns=[first, *others], notices=()).only(kept), classes
