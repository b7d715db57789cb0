"""Orange's two rows under the header: each column's type, and then its role."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Literal, NamedTuple

from c45.tables.guessing.notices import some
from c45.tables.source import Row, TextColumn, TextTable

KINDS: dict[str, Literal["numeric", "text"] | None] = {"": None, "t": None, "time": None}
KINDS |= {"c": "numeric", "continuous": "numeric", "d": "text", "discrete": "text"}
KINDS |= {"s": None, "string": None}
CLASS, UNUSED = {"c", "class"}, {"m", "meta", "i", "ignore", "w", "weight"}


class Declarations(NamedTuple):
    types: Sequence[str]
    roles: Sequence[set[str]]
    rows: int  # a row of roles that is blank has been dropped already

    def applied_to(self, table: TextTable) -> TextTable:
        columns: list[TextColumn] = []
        target = None
        for column, kind, role in zip_longest(table.columns, self.types, self.roles):
            if column:
                is_unused = kind in ("s", "string") or bool(UNUSED & (role or set()))
                declared = KINDS.get(kind or "", "text")
                columns.append(column._replace(declared=declared, ignored=is_unused))
                target = column.name if CLASS & (role or set()) else target
        notices = ["Lines 2 and 3 were read as Orange's types and roles."]
        if unused := [each.name for each in columns if each.ignored]:
            notices.append(f"They leave {some(unused)} out of the tree.")
        return replace(table, columns=columns, target=target, notices=[*notices, *table.notices])


def orange_declarations(rows: Sequence[Row]) -> Declarations | None:
    """Real values can be d or c too, so the roles must be there, or their blank line."""
    if len(rows) < 3 or (rows[0][0], rows[1][0]) != (1, 2):
        return None
    types = [cell.strip() for cell in rows[1][1]]
    if not all(each in KINDS or " " in each for each in types):  # or a list of values
        return None
    if rows[2][0] > 3:
        is_new = all(
            a != b for _, cells in rows[2:] for a, b in zip(types, cells, strict=False) if a
        )
        return Declarations(types, [], 1) if is_new and set(types) <= KINDS.keys() else None
    roles = [{word for word in cell.split() if "=" not in word} for cell in rows[2][1]]
    said = set().union(*roles)
    is_plain = sum(map(bool, roles)) < len(types) and said <= CLASS | UNUSED
    is_sure = any(len(word) > 1 for word in (*said, *types))
    return Declarations(types, roles, 2) if is_plain and is_sure else None
