"""Orange's headers: a line of types and a line of roles, or letters and # before each name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from c45.language import listed, tr
from c45.tables.finding.body import table_under
from c45.tables.finding.header import SAMPLE_ROWS
from c45.tables.source import Row, TextColumn, TextTable, tidy

NUMERIC = {"continuous", "c", "numeric", "n"}
CATEGORICAL = {"discrete", "d", "categorical"}
STRING = {"string", "s", "text"}
TYPES = NUMERIC | CATEGORICAL | STRING | {"time", "t", ""}
CLASS = {"class", "c"}
WEIGHT = {"weight", "w"}
UNUSED = {"meta", "m", "ignore", "i"}
GAPS = ("~", ".", "NA", "nan")
_IN_ONE_LINE = re.compile(r"(?:([cimw]?[CNDST]|[CNDST]?[cimw])#(?=.))?(.*)")


def orange_table(rows: Sequence[Row]) -> TextTable | None:
    names = [tidy(cell) for cell in rows[0][1]]
    above = {line: [cell.strip() for cell in cells] for line, cells in rows[:3]}
    types = above.get(2, [])
    flags = above.get(3, [])
    roles = [{word for word in _words(cell) if "=" not in word} for cell in flags]
    body = rows[sum(line <= 3 for line in above) :]
    notice = tr("Lines 2 and 3 were read as Orange's types and roles.")
    if not (1 in above and _are_declarations(types, roles, body[:SAMPLE_ROWS])):
        letters, names = map(list, zip(*(_IN_ONE_LINE.findall(n)[0] for n in names), strict=True))
        if not any(letters):
            return None
        types = [each.strip("cimw").lower() for each in letters]
        roles = [set(each.strip("CNDST")) for each in letters]
        body = rows[1:]
        notice = tr("The letters before # in the header were read as Orange's types and roles.")

    padded = [(line, [*cells, *[""] * (len(names) - len(cells))]) for line, cells in body]
    table = table_under(names, padded, may_trim=False)
    marks = [gap for gap in GAPS if any(gap in column.values for column in table.columns)]
    columns = []
    target = count = None
    declarations = zip_longest(types, roles, names, fillvalue="")
    for column, (kind, role, _) in zip(table.columns, declarations, strict=False):
        is_unused = kind in STRING or bool((UNUSED | WEIGHT).intersection(role))
        if CLASS.intersection(role):
            is_unused = target is not None  # a tree has one class
            target = target or column.name
        count = column.name if WEIGHT.intersection(role) else count
        columns.append(replace(_declared(column, kind, marks), ignored=is_unused))
    notices = [notice, *table.notices]
    if unused := [each.name for each in columns if each.ignored and each.name != count]:
        notices.append(tr("They leave {columns} out of the tree.", columns=listed(unused)))
    if count:
        notices.append(tr("The weights in {column} say how often each row occurs.", column=count))
    table = replace(table, columns=columns, target=target, count=count)
    return replace(table, notices=notices, missing_marks=marks)


def _are_declarations(types: Sequence[str], roles: Sequence[set[str]], body: Sequence[Row]) -> bool:
    """Whether two rows declare types and roles.

    Real values can be d or c too, so one must be a whole word, or unlike the values below.
    """
    below = [
        {cells[at].strip() for _, cells in body if at < len(cells)} for at in range(len(types))
    ]
    typed = list(zip(types, below, strict=True))
    words = set().union(*roles)
    if not all(kind in TYPES or (" " in kind and its & set(_words(kind))) for kind, its in typed):
        return False
    if not (body and words <= CLASS | WEIGHT | UNUSED and (words or any(types))):
        return False
    is_new = bool(types) and not any(kind and kind in its for kind, its in typed)
    return is_new or any(len(word) > 1 for word in (*words, *types))


def _declared(column: TextColumn, kind: str, marks: Sequence[str]) -> TextColumn:
    column = column.with_values(dict.fromkeys(marks))
    if kind in NUMERIC:
        return replace(column, declared="numeric")
    if kind in CATEGORICAL:
        return replace(column, declared=tuple(column.values))
    return column if kind in TYPES else replace(column, declared=tuple(map(tidy, _words(kind))))


def _words(cell: str) -> list[str]:
    """Split a cell into words. A space after a backslash is part of its word."""
    return [word.replace("\\ ", " ") for word in re.findall(r"(?:\\ |[^ ])+", cell)]
