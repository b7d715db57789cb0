"""What a pandas DataFrame holds. `load` and the scikit-learn classifier both read it here."""

from dataclasses import replace
from numbers import Real
from typing import Any, Literal

import numpy as np
import pandas as pd

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Floats, spell
from c45.tables.finding.body import to_cell
from c45.tables.guessing.infer import interpret
from c45.tables.guessing.numbers import is_number
from c45.tables.limits import check_shape
from c45.tables.loaded import LoadedDataset
from c45.tables.source import Cell, Overrides, Source, TextColumn, TextTable, distinct_names, tidy


def kind_of(series: "pd.Series[Any]") -> Literal["numeric", "text"] | None:
    """What a column's type declares. Plain strings declare nothing."""
    if isinstance(series.dtype, pd.CategoricalDtype):
        return "text"
    if series.isna().all():
        return None
    if series.dtype == object:
        is_numeric = all(isinstance(v, Real) and not isinstance(v, bool) for v in series.dropna())
    else:
        is_numeric = pd.api.types.is_numeric_dtype(series) and not pd.api.types.is_bool_dtype(
            series
        )
    return "numeric" if is_numeric else None


def numbers_of(series: "pd.Series[Any]") -> Floats:
    numbers = pd.to_numeric(_as_typed(series), errors="coerce").to_numpy(
        np.float64, na_value=np.nan
    )
    if (bad := ~np.isfinite(numbers) & series.notna().to_numpy()).any():
        raise C45Error(
            tr(
                "{name} is numeric, but holds {value}.",
                name=str(series.name),
                value=repr(series[bad].iloc[0]),
            )
        )
    return numbers


def _as_typed(series: "pd.Series[Any]") -> "pd.Series[Any]":
    """The numbers as they were typed.

    In 32 bits, 1.9 is 1.899999976. Its shortest spelling is the number that was typed.
    """
    if series.dtype == object:
        values = [float(str(v)) if isinstance(v, np.floating) else v for v in series]
        return pd.Series(values, dtype=object, name=series.name)
    kind = getattr(series.dtype, "numpy_dtype", series.dtype)
    if kind not in (np.float16, np.float32):
        return series
    distinct, places = np.unique(series.to_numpy(kind, na_value=np.nan), return_inverse=True)
    return pd.Series(distinct.astype(str).astype(float)[places], name=series.name)


def read_frame(frame: pd.DataFrame, overrides: Overrides) -> LoadedDataset:
    table = table_of(frame)
    dataset = interpret(Source("DataFrame", b""), table, overrides).dataset
    # The classes may also be ranges, or the headings of columns of counts.
    if dataset.target not in table.names or overrides.is_cut(dataset.target):
        return dataset
    values = frame.iloc[:, table.names.index(dataset.target)]
    cells = table.column(dataset.target).cells
    first_rows = [cells.index(name) for name in dataset.classes]
    return replace(dataset, class_values=tuple(values.iloc[first_rows].tolist()))


def table_of(frame: pd.DataFrame) -> TextTable:
    """A DataFrame as a table of text, so that the rest is guessed as for any file."""
    check_shape(*frame.shape)
    if frame.shape[1] == 0 and len(frame) == 0:
        raise C45Error(tr("The table has no columns."))
    names = distinct_names([tidy(str(name)) for name in frame.columns])
    columns = [_column(name, frame.iloc[:, position]) for position, name in enumerate(names)]
    return TextTable(columns, range(1, len(frame) + 1), format="frame")


def _column(name: str, series: "pd.Series[Any]") -> TextColumn:
    kind = kind_of(series)
    cells = cells_of(series)
    if kind == "numeric" and not all(map(is_number, filter(None, set(cells)))):
        kind = None  # it holds an infinity, for which the reader has a notice
    return TextColumn(name, cells, kind)


def cells_of(series: "pd.Series[Any]") -> list[Cell]:
    try:
        codes, values = pd.factorize(_as_typed(series))
    except TypeError:  # lists and the like cannot be hashed
        codes, values = pd.factorize(series.map(str, na_action="ignore"))
    cells = [spell(float(v)) if pd.api.types.is_float(v) else to_cell(str(v)) for v in values]
    cells.append(None)  # the code of a gap is -1
    return [cells[code] for code in codes.tolist()]
