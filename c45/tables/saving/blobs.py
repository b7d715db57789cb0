"""An own table as a browser tab keeps it. It must open in every later release.

A *blob* is Base64 of zlib of JSON, with the file's bytes and the table's cells.
"""

import base64
import json
import math
import zlib
from typing import Any

from c45.migrations.class_cuts import with_cuts_by_column
from c45.tables.limits import check_shape
from c45.tables.source import COLUMN_USES, Overrides, Source, TextColumn, TextTable

MAX_BLOB = 400_000  # characters; a tab may store about five million in all
MAX_UNPACKED = 8_000_000  # bytes
# What reading any of our stored formats may raise, if the content is damaged.
DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    zlib.error,
)


def to_blob(source: Source, table: TextTable | None, *, is_limited: bool = True) -> str | None:
    """Pack a table, or return None if it is too large to travel to a server.

    The cells are kept as found, however the reader may change.
    """
    cells = table.cell_count if table else 0
    size = len(source.content) + len(source.names or b"") + 3 * cells
    if is_limited and size > MAX_UNPACKED / 4:
        return None
    content = {
        "content": _base64(source.content),
        "names": None if source.names is None else _base64(source.names),
        "table": table and _as_json(table),
    }
    raw = json.dumps(content, separators=(",", ":")).encode()
    blob = _base64(zlib.compress(raw))
    is_large = len(raw) > MAX_UNPACKED or len(blob) > MAX_BLOB
    return None if is_limited and is_large else blob


def _as_json(table: TextTable) -> dict[str, Any]:
    columns = [[c.name, c.cells, c.declared, c.unnamed, c.ignored] for c in table.columns]
    return vars(table) | {
        "columns": columns,
        "lines": list(table.lines),
        "costs": dict(table.costs),
    }


def from_blob(name: str, blob: str, *, is_limited: bool = True) -> tuple[Source, TextTable | None]:
    most = MAX_UNPACKED if is_limited else 0  # to zlib, that is no limit
    content = json.loads(zlib.decompressobj().decompress(base64.b64decode(blob), most))
    names = None if content["names"] is None else base64.b64decode(content["names"])
    source = Source(str(name), base64.b64decode(content["content"]), names)
    if (table := content["table"]) is None:
        return source, None
    columns = [
        TextColumn(name, cells, tuple(kind) if isinstance(kind, list) else kind, *flags)
        for name, cells, kind, *flags in table["columns"]
    ]
    (rows,) = {len(table["lines"]), *(len(column.cells) for column in columns)}
    check_shape(rows, len(columns))
    return source, TextTable(**table | {"columns": columns})


def overrides_from(stored: dict[str, Any]) -> Overrides:
    stored = with_cuts_by_column(stored)
    lists: dict[str, Any] = {use: tuple(stored[use]) for use in COLUMN_USES}
    for name in ("missing_marks", "count"):
        lists[name] = None if stored.get(name) is None else tuple(stored[name])
    lists["cuts"] = {name: tuple(map(float, its)) for name, its in stored["cuts"].items()}
    return Overrides(**stored | lists)


def costs_from(stored: Any) -> dict[str, float]:
    costs = {name: float(cost) for name, cost in stored.items()}
    if not all(0 <= cost < math.inf for cost in costs.values()):
        raise ValueError
    return costs


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
