"""How a table was read, as plain data."""

from typing import Any

import numpy as np

from c45.learner.data import UNKNOWN
from c45.tables.guessing.infer import Reading


def summary(reading: Reading) -> dict[str, Any]:
    dataset = reading.dataset
    counts = np.bincount(dataset.labels, minlength=len(dataset.classes)).tolist()
    return {
        "rows": len(dataset),
        "target": dataset.target,
        "classes": dict(zip(dataset.classes, counts, strict=True)),
        "numeric": [each.name for each in dataset.attributes if each.numeric],
        "categorical": [each.name for each in dataset.attributes if not each.numeric],
        "identifiers": list(reading.identifiers),
        "missing": int((dataset.cells.codes == UNKNOWN).sum()),
        "notices": list(dataset.notices),
    }
