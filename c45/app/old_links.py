"""Links of the first release. They name a step by its number, and have no `link` key."""

from collections.abc import Mapping

from c45.app.view import Algorithm
from c45.learner.data import Dataset
from c45.teach.setup import FIRST_RELEASE, MAIN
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
            found = each
            number = number - 1
            if number <= 0:
                break
    return found


def is_old(query: Mapping[str, str]) -> bool:
    """That release wrote a preset into every link, and documented `step` for typed ones."""
    is_new = "link" in query or "at" in query
    return not is_new and any(key in query for key in ("preset", "left", "right", "step"))


def as_meant(
    algorithm: Algorithm, query: Mapping[str, str], place: str, dataset: Dataset
) -> Algorithm:
    """There `c45` had no minimum of cases. That only stops fractions of a row, which need gaps."""
    has_gaps = any(attribute.has_unknowns for attribute in dataset.attributes)
    is_given = ("min_cases" if place == MAIN else f"{place}.min_cases") in query
    if is_old(query) and algorithm.setup.preset == "c45" and has_gaps and not is_given:
        return Algorithm("c45", FIRST_RELEASE, algorithm.setup.changes)
    return algorithm
