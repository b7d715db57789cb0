"""A pandas DataFrame as a table of text, so that it is read like any file."""

from typing import Any

import pandas as pd

from c45.errors import C45Error
from c45.learner.data import spell
from c45.tables.guessing.layout import to_cell
from c45.tables.limits import check_shape
from c45.tables.source import Cell, TextColumn, TextTable, distinct_names, tidy


def table_of(frame: pd.DataFrame) -> TextTable:
    check_shape(*frame.shape)
    if frame.shape[1] == 0 and len(frame) == 0:
        raise C45Error("The table has no columns.")
    names = distinct_names([tidy(str(name)) for name in frame.columns])
    columns = [_column(name, frame.iloc[:, position]) for position, name in enumerate(names)]
    return TextTable(columns, range(1, len(frame) + 1), format="frame")


def _column(name: str, series: "pd.Series[Any]") -> TextColumn:
    is_categorical = isinstance(series.dtype, pd.CategoricalDtype)
    return TextColumn(name, cells_of(series), "text" if is_categorical else None)


def cells_of(series: "pd.Series[Any]") -> list[Cell]:
    try:
        codes, values = pd.factorize(series)
    except TypeError:  # lists and the like cannot be hashed
        codes, values = pd.factorize(series.map(str, na_action="ignore"))
    cells = [spell(float(v)) if pd.api.types.is_float(v) else to_cell(str(v)) for v in values]
    cells.append(None)  # the code of a gap is -1
    return [cells[code] for code in codes.tolist()]
