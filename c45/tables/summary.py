"""How a table was read, as plain data."""

from typing import Any

from c45.learner.data import UNKNOWN
from c45.tables.guessing.infer import Reading


def summary(reading: Reading) -> dict[str, Any]:
    dataset = reading.dataset
    counts = [_whole(each) for each in dataset.class_counts(dataset.all_cases()).tolist()]
    return {
        "rows": _whole(dataset.weight),
        "target": dataset.target,
        "classes": dict(zip(dataset.classes, counts, strict=True)),
        "numeric": [each.name for each in dataset.attributes if each.numeric],
        "categorical": [each.name for each in dataset.attributes if not each.numeric],
        "identifiers": list(reading.identifiers),
        "missing": _whole(
            float(dataset.all_cases().weights @ (dataset.cells.codes == UNKNOWN).sum(axis=1))
        ),
        "notices": list(dataset.notices),
    }


def _whole(count: float) -> float:
    count = round(count, 9)  # a sum of fractions has noise in its last digits
    return int(count) if count.is_integer() else count
