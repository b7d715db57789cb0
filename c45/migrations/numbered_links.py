"""Links of format 1, which name a step by its number."""

from collections.abc import Mapping
from typing import Any

from c45.language import Phrase
from c45.learner.data import Dataset
from c45.teach.steps import SIDES, Address, Steps

# In format 1, `c45` had no minimum of cases. Such a link brings that as its conventions.
CONVENTIONS = "first-release"
TITLE = Phrase("An old link's settings")
CHANGES: dict[str, Any] = {"min_cases": 0}

# The stages that format 1 counted. A stage added since must not be added here.
COUNTED = {
    "build": {"entropy", "thresholds", "score", "choice", "split", "leaf", "collapse", "finish"},
    "prune": {"opening", "as_leaf", "as_subtree", "as_raised", "verdict", "closing"},
    "compare": {"result", "left", "right"},
    "lessons": {
        *("entropy", "gain", "identifiers", "ratio", "thresholds"),
        *("average", "missing", "overfitting", "costs"),
    },
}


def upgraded(page: str, query: Mapping[str, str], dataset: Dataset | None) -> dict[str, str]:
    """The query with the settings that it meant. Only the tree can tell which step it meant."""
    result = dict(query)
    if "step" not in query or "link" in query or "at" in query:
        return result
    presets = {"preset": ""}
    if page == "compare":
        result = {"left": "id3", "right": "c45"} | result
        presets = {side: f"{side}." for side in SIDES}

    # The minimum only stops fractions of a row, and those need gaps.
    if dataset is None or not any(attribute.has_unknowns for attribute in dataset.attributes):
        return result
    for preset, prefix in presets.items():
        if result.get(preset, "c45") == "c45" and f"{prefix}min_cases" not in query:
            result |= {
                preset: "c45",
                f"{prefix}min_cases": "0",
                f"{prefix}conventions": CONVENTIONS,
            }
    return result


def address_of(number: int, page: str, steps: Steps) -> Address:
    """The address of the step that had this number, from 1. Past the end, it is the last step's."""
    from c45.teach.pruning.walk import PruningWalk  # noqa: PLC0415 (few links need it)

    if isinstance(steps, PruningWalk):  # every estimate was a step
        steps = PruningWalk(steps.learned, in_detail=True)
    found = steps.address(0)
    for address in map(steps.address, range(len(steps))):
        if address.stage in COUNTED[page]:
            found = address
            number -= 1
            if number <= 0:
                break
    return found
