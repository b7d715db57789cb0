"""What a pandas DataFrame holds. `load` and the scikit-learn classifier both read it here."""

from numbers import Real
from typing import Any, Literal

import numpy as np
import pandas as pd

from c45.errors import C45Error
from c45.learner.data import Floats, spell
from c45.tables.guessing.layout import to_cell
from c45.tables.guessing.numbers import is_number
from c45.tables.limits import check_shape
from c45.tables.source import Cell, TextColumn, TextTable, distinct_names, tidy


def kind_of(series: "pd.Series[Any]") -> Literal["numeric", "text"] | None:
    """What a column's type declares. Plain strings declare nothing."""
    if isinstance(series.dtype, pd.CategoricalDtype):
        return "text"
    if series.dtype == object:
        is_numeric = all(isinstance(v, Real) and not isinstance(v, bool) for v in series.dropna())
    else:
        is_numeric = pd.api.types.is_numeric_dtype(series) and not pd.api.types.is_bool_dtype(
            series
        )
    return "numeric" if is_numeric else None


def numbers_of(series: "pd.Series[Any]") -> Floats:
    numbers = pd.to_numeric(series, errors="coerce").to_numpy(np.float64, na_value=np.nan)
    if (bad := ~np.isfinite(numbers) & series.notna().to_numpy()).any():
        raise C45Error(f"{series.name} is numeric, but holds {series[bad].iloc[0]!r}.")
    return numbers


def table_of(frame: pd.DataFrame) -> TextTable:
    """As a table of text, so that the rest is guessed as for any file."""
    check_shape(*frame.shape)
    if frame.shape[1] == 0 and len(frame) == 0:
        raise C45Error("The table has no columns.")
    names = distinct_names([tidy(str(name)) for name in frame.columns])
    columns = [_column(name, frame.iloc[:, position]) for position, name in enumerate(names)]
    return TextTable(columns, range(1, len(frame) + 1), format="frame")


def _column(name: str, series: "pd.Series[Any]") -> TextColumn:
    kind, cells = kind_of(series), cells_of(series)
    if kind == "numeric" and not (any(cells) and all(map(is_number, filter(None, set(cells))))):
        kind = None  # it is empty or holds an infinity, and the reader has a notice for each
    return TextColumn(name, cells, kind)


def cells_of(series: "pd.Series[Any]") -> list[Cell]:
    try:
        codes, values = pd.factorize(series)
    except TypeError:  # lists and the like cannot be hashed
        codes, values = pd.factorize(series.map(str, na_action="ignore"))
    cells = [spell(float(v)) if pd.api.types.is_float(v) else to_cell(str(v)) for v in values]
    cells.append(None)  # the code of a gap is -1
    return [cells[code] for code in codes.tolist()]
