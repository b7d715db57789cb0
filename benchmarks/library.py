"""Each call of the Python library, beside loading the table and fitting its tree."""

from collections.abc import Callable, Iterator
from functools import partial

import pandas as pd

import c45
from benchmarks.report import Row, beside
from benchmarks.tables import three_sizes


def measure() -> Iterator[Row]:
    for size, table in three_sizes().items():
        for name, call in _calls(table).items():
            yield beside(f"`{name}`, {size}", call, partial(c45.fit, table), "`fit`")


def _calls(table: pd.DataFrame) -> dict[str, Callable[[], object]]:
    model = c45.fit(table)
    return {
        "predict": partial(model.predict, table),
        "rule_set": model.rule_set,
        "evaluate": model.evaluate,
        "experiment": partial(c45.experiment, table, vary={"max_depth": range(1, 7)}),
        "explain": model.explain,
        "play": model.play,
    }
