"""A small table packed into a link.

It is the format's number, a full stop, and then zlib-compressed JSON in URL-safe Base64. The JSON
states every column's kind and use, so a link opens alike however the reader's guesses change.
"""

import base64
import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset, RowNames
from c45.migrations import packed_tables
from c45.tables.cases import text_table, with_row_names
from c45.tables.guessing.gaps import without_marks
from c45.tables.guessing.infer import Reading, interpret
from c45.tables.limits import check_shape
from c45.tables.saving.blobs import DAMAGE, costs_from
from c45.tables.saving.export import clean_table
from c45.tables.saving.sharing import for_sharing
from c45.tables.source import Overrides, Source, TextColumn, TextTable

VERSION = "4"
MAX_PACKED = 6_000  # characters; common web servers refuse an address of 8,000
MAX_UNPACKED = 200_000  # bytes


def pack(reading: Reading, *, with_row_names: bool = False) -> str:
    """The table as a link holds it, with the rows that have no class."""
    if reading.table.cell_count <= MAX_UNPACKED / 4:
        table = clean_table(reading)
        dataset = reading.dataset
        if names := dataset.row_names:  # the rows with no class have names too
            every_name = tuple(table.column(names.heading).values)
            dataset = replace(dataset, row_names=RowNames(names.heading, every_name))
        dataset = for_sharing(dataset, with_row_names=with_row_names)
        marks = _harmless_marks(dataset.habits.missing_marks, table)
        if text := packed(_content(table, dataset, reading.source.name, marks)):
            return text
    raise C45Error(
        tr(
            "{name} is too large for a link, which holds a few hundred short rows. "
            "Download it on the Data page, and send the file with the link.",
            name=reading.source.name,
        )
    )


def content_of(dataset: Dataset, name: str) -> dict[str, Any]:
    """The JSON of a table that has no file. `reading_of` reads it."""
    table = with_row_names(text_table(dataset), dataset)
    columns = sorted(table.columns, key=lambda column: column.name == dataset.target)
    return _content(replace(table, columns=columns), dataset, name, [])


def _content(table: TextTable, dataset: Dataset, name: str, marks: list[str]) -> dict[str, Any]:
    """The JSON of those columns that the dataset has."""
    used = {attribute.name for attribute in dataset.attributes} | {dataset.target}
    row_names = dataset.row_names.heading if dataset.row_names else ""
    columns = [
        {"name": c.name, "kind": c.declared if c.name in used else None, "cells": c.cells}
        for c in table.columns
        if c.name in (*used, row_names, table.count)
    ]
    return {
        "name": name,
        "columns": columns,
        "costs": {column: cost for column, cost in table.costs.items() if column in used},
        "count": table.count,
        "missing_marks": marks,
        "row_names": row_names,
    }


def packed(content: dict[str, Any]) -> str:
    """The JSON as a link holds it, or nothing if it is too large."""
    raw = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
    text = base64.urlsafe_b64encode(zlib.compress(raw, 9)).decode().rstrip("=")
    return f"{VERSION}.{text}" if len(raw) <= MAX_UNPACKED and len(text) <= MAX_PACKED else ""


def _harmless_marks(marks: Sequence[str], table: TextTable) -> list[str]:
    """The missing marks that are a value in no column.

    A guessed mark may be a gap in one column and a value in another, which must stay one.
    """
    return [
        mark
        for mark in marks
        if all(without_marks(column, [mark]) is column for column in table.columns)
    ]


def unpack(text: str) -> Reading:
    version, _, encoded = text.partition(".")
    if version not in (VERSION, *packed_tables.VERSIONS):
        raise C45Error(tr("Its table is in a format that this release does not know."))
    try:
        inflater = zlib.decompressobj()
        raw = inflater.decompress(base64.urlsafe_b64decode(encoded + "=="), MAX_UNPACKED + 1)
        if len(raw) > MAX_UNPACKED or not inflater.eof:
            raise ValueError
        content = json.loads(raw)
        return reading_of(content if version == VERSION else packed_tables.upgraded(content))
    except DAMAGE:
        raise C45Error(tr("Its table is cut short or damaged.")) from None


def reading_of(content: Any) -> Reading:
    columns = [_column(**column) for column in content["columns"]]
    (rows,) = {len(column.cells) for column in columns}
    check_shape(rows, len(columns))
    if len({column.name for column in columns}) < len(columns):
        raise ValueError
    table = TextTable(
        columns,
        range(1, rows + 1),
        format="typed",
        costs=costs_from(content["costs"]),
        count=content["count"],
        row_names=content["row_names"],
    )
    marks = tuple(map(_text, content["missing_marks"]))
    overrides = Overrides(target=columns[-1].name, decimal=".", missing_marks=marks)
    return interpret(Source(_text(content["name"]), b""), table, overrides)


def _column(name: Any, kind: Any, cells: Any) -> TextColumn:
    """Read one packed column.

    `kind` is "numeric", the list of categories in order, or null for a column not in use.
    """
    declared = kind if kind in ("numeric", None) else tuple(map(_text, kind))
    texts = [None if cell is None else _text(cell) for cell in cells]
    return TextColumn(_text(name), texts, declared, ignored=kind is None)


def _text(value: Any) -> str:
    return str.encode(value).decode()  # refuses whatever is not whole, valid text
