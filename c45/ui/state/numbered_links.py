"""Links of the first release. They name a step by its number, and have no `link` key."""

from collections.abc import Mapping
from typing import Any

from c45.learner.data import Dataset
from c45.teach.steps import Steps

# The stages that the first release counted. A stage added since must not be added here.
COUNTED = {
    "build": {"entropy", "thresholds", "score", "choice", "split", "leaf", "collapse", "finish"},
    "prune": {"opening", "as_leaf", "as_subtree", "as_raised", "verdict", "closing"},
    "compare": {"result", "left", "right"},
    "lessons": {
        *("entropy", "gain", "identifiers", "ratio", "thresholds"),
        *("average", "missing", "overfitting", "costs"),
    },
}


def step_numbered(number: int, page: str, steps: Steps) -> int:
    """The step that had this number, from 1, in the first release. Past the end, its last."""
    found = 0
    for each in range(len(steps)):
        if steps.address(each).stage in COUNTED[page]:
            found, number = each, number - 1
            if number <= 0:
                break
    return found


def settings_implied(query: Mapping[str, str], preset: str, dataset: Dataset) -> dict[str, Any]:
    """What a link of the first release meant without saying so: `c45` had no minimum of cases.

    That release wrote a preset into every link, and documented `step` for typed ones. The minimum
    only ever stops fractions of a row, so a table with no gaps needs no change.
    """
    is_old = not query.keys() & {"link", "at"} and query.keys() & {
        "preset",
        "left",
        "right",
        "step",
    }
    has_gaps = any(attribute.has_unknowns for attribute in dataset.attributes)
    return {"min_cases": 0} if is_old and preset == "c45" and has_gaps else {}
