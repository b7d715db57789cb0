"""Reading a plain CSV file."""

import csv
import io
from dataclasses import dataclass, replace

import numpy as np

from c45.core.dataset import Dataset
from c45.core.errors import C45Error
from c45.tables.catalogue import catalogue
from c45.tables.columns import Column, assemble, categorical_column, numeric_column
from c45.tables.source import Overrides, Source


@dataclass(frozen=True)
class Reading:
    source: Source
    overrides: Overrides
    names: list[str]
    dataset: Dataset


def read(source: Source, overrides: Overrides) -> Reading:
    try:
        rows = [row for row in csv.reader(io.StringIO(source.content.decode("utf-8-sig"))) if row]
    except (UnicodeDecodeError, csv.Error) as error:
        raise C45Error(f"{source.name} is not a CSV file in UTF-8.") from error
    if len(rows) < 2:
        raise C45Error("The file has a header but no data rows.")
    names = rows[0]
    for line, row in enumerate(rows, start=1):
        if len(row) != len(names):
            raise C45Error(f"Line {line} has {len(row)} values but the header has {len(names)}.")
    target = overrides.target or names[-1]
    for name in (target, *overrides.categorical, *overrides.numeric, *overrides.ignore):
        if name not in names:
            raise C45Error(f"There is no column {name!r}. The columns are: {', '.join(names)}.")
    cells = {
        name: [None if row[i].strip() in ("", "?") else row[i].strip() for row in rows[1:]]
        for i, name in enumerate(names)
    }
    if None in cells[target]:
        raise C45Error(f"Line {cells[target].index(None) + 2} has no class.")
    used = [name for name in names if name != target and name not in overrides.ignore]
    columns = [_column(name, cells[name], overrides) for name in used]
    return Reading(
        source, overrides, names, assemble(columns, categorical_column(target, cells[target]))
    )


def read_bundled(key: str, overrides: Overrides) -> Reading:
    entry = catalogue()[key]
    kinds = (*entry.categorical, *overrides.categorical)
    return read(
        Source(entry.path.name, entry.path.read_bytes()), replace(overrides, categorical=kinds)
    )


def _column(name: str, values: list[str | None], overrides: Overrides) -> Column:
    if name not in overrides.categorical:
        try:
            return numeric_column(name, np.array([float(value or "nan") for value in values]))
        except ValueError:
            pass
    return categorical_column(name, values)
