"""Each setting's label and its one line of help."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Option(NamedTuple):
    label: str
    help: str


PRESET_HELP = {
    "id3": "ID3 takes the highest information gain, and treats every number as a category.",
    "c45": "C4.5 takes the highest gain ratio, cuts numbers at a threshold, and prunes.",
    "release8": "Release 8 is Quinlan's own C4.5 program, with all its extra rules.",
    "j48": "J48 is the C4.5 that Weka runs, with all its extra rules.",
}
OPTIONS = {
    "criterion": Option("Criterion", "The score that decides which test wins a node."),
    "average_gain": Option(
        "Average-gain rule", "Under gain ratio, a test needs at least average gain."
    ),
    "thresholds": Option(
        "Thresholds", "Cut a number in two, instead of one branch for each value."
    ),
    "threshold_by": Option(
        "Choose a threshold by", "The score that picks among an attribute's cuts."
    ),
    "threshold_at": Option("Place a threshold at", "Where in the chosen gap the threshold sits."),
    "missing": Option("Missing values", "What happens to a row whose value is unknown."),
    "min_cases": Option("Minimum cases", "Two branches need this many rows each; 0 means any."),
    "max_depth": Option("Depth limit", "The most tests on any path; leave it empty for no limit."),
    "prune": Option("Prune", "Afterwards, remove tests that are not expected to help."),
    "confidence": Option("Confidence", "The lower it is, the more is pruned."),
    "cost_weight": Option(
        "Cost weight w", "In Núñez's formula: 0 ignores costs, 1 counts them fully."
    ),
    "threshold_penalty": Option(
        "Threshold penalty", "Take log₂(thresholds tried) / rows off the gain."
    ),
    "side_minimum": Option(
        "Side minimum", "Keep a cut from peeling just a few rows off a large node."
    ),
    "many_valued": Option(
        "Many-valued rule", "Attributes with very many values stay out of the average."
    ),
    "zero_gain": Option(
        "Allow zero gain", "Try a split that gains nothing, in case the next one does."
    ),
    "collapse": Option("Collapse", "Undo a split that does not lower the training errors."),
}
CHOICE_NAMES = {
    "criterion": {
        "gain": "Information gain",
        "gain_ratio": "Gain ratio",
        "tan_schlimmer": "Tan and Schlimmer: IG² / cost",
        "nunez": "Núñez: (2^IG − 1) / (cost + 1)^w",
    },
    "threshold_by": {"gain": "Information gain", "gain_ratio": "Gain ratio"},
    "threshold_at": {
        "value": "The value below the cut",
        "midpoint": "The midpoint",
        "training_value": "A value of the whole table",
    },
    "missing": {"value": "A value of their own", "fractional": "Shared among the branches"},
}


def changes_in_words(changes: Mapping[str, Any]) -> str:
    def change(name: str, value: Any) -> str:
        if name == "costs":
            return "your own costs"
        if isinstance(value, bool):
            return f"“{OPTIONS[name].label}” {'on' if value else 'off'}"
        return f"“{OPTIONS[name].label}” set to {CHOICE_NAMES.get(name, {}).get(value, value)}"

    return ", ".join(change(*each) for each in changes.items())
