"""Links of the first release. They name a step by its number, and have no `link` key."""

from collections.abc import Mapping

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


def is_of_first_release(query: Mapping[str, str]) -> bool:
    """That release wrote a preset into every link, and documented `step` for typed ones."""
    return not query.keys() & {"link", "at"} and bool(
        query.keys() & {"preset", "left", "right", "step"}
    )
