"""The names of things, so that every page uses the same ones."""

from collections.abc import Iterable

from c45.document.formula import Count
from c45.document.text import ClassName, Text, listed, say
from c45.learner.data import Dataset, spell
from c45.learner.tree import Stop, Test, Tree

MAX_CONDITIONS = 2  # in a heading; the tree shows the rest

PRESET_NAMES = {"id3": "ID3", "c45": "C4.5", "release8": "Release 8", "j48": "J48"}
CRITERION_NAMES = {
    "gain": "information gain",
    "gain_ratio": "gain ratio",
    "tan_schlimmer": "Tan and Schlimmer score",
    "nunez": "Núñez score",
}
CRITERION_SYMBOLS = {"gain": "IG", "gain_ratio": "IGR", "tan_schlimmer": "Score", "nunez": "Score"}
MEANINGS = {
    "H": "Entropy: how mixed the classes are, in bits",
    "IG": "Information gain: the entropy that the split removes",
    "SplitInfo": "Split information: how finely the split divides the rows",
    "IGR": "Information gain ratio: the gain for each bit of SplitInfo",
}
STOP_REASONS = {
    Stop.EMPTY: "no training row reaches it",
    Stop.PURE: "all its rows have one class",
    Stop.TOO_FEW_CASES: "it has too few rows to split",
    Stop.DEPTH_LIMIT: "it is at the depth limit",
    Stop.NO_TEST: "no test can split its rows",
    Stop.NO_AVERAGE: "only many-valued attributes could split it",
    Stop.NO_GAIN: "no test has any gain",
    Stop.COLLAPSED: "its split did not lower the training errors",
    Stop.PRUNED: "pruning expects no more errors from a leaf",
    Stop.CHOSEN: "you made it a leaf",
}


def class_name(dataset: Dataset, index: int) -> ClassName:
    return ClassName(dataset.classes[index], index)


def count_link(label: str) -> str:
    """What stands between a count and its class: "5 No", but "5 of class 1"."""
    return " " if label[:1].isalpha() else " of class "


def class_counts(dataset: Dataset, counts: Iterable[float]) -> Text:
    """Such as: 5 No and 3 Yes."""
    return listed(
        say("{}{}{}", Count(count), count_link(dataset.classes[index]), class_name(dataset, index))
        for index, count in enumerate(counts)
        if count
    )


def test_name(dataset: Dataset, test: Test) -> str:
    """Such as: Outlook, or Humidity ≤ 70."""
    name = dataset.attributes[test.attribute].name
    return name if test.threshold is None else condition(dataset, test, 0)


def branch_name(dataset: Dataset, test: Test, branch: int) -> str:
    """Such as: Sunny, or ≤ 70."""
    if test.threshold is None or branch > 1:
        return test.outcome(branch, dataset)
    return f"{'≤>'[branch]} {spell(test.threshold)}"


def condition(dataset: Dataset, test: Test, branch: int) -> str:
    """Such as: Outlook = Sunny, or Humidity ≤ 70."""
    link = " = " if test.threshold is None or branch > 1 else " "
    return dataset.attributes[test.attribute].name + link + branch_name(dataset, test, branch)


def conditions(dataset: Dataset, tree: Tree, index: int) -> list[str]:
    return [condition(dataset, test, branch) for test, branch in tree.conditions(index)]


def place(dataset: Dataset, tree: Tree, index: int) -> str:
    """Such as: the whole table, or the rows with Eyes = Blue."""
    path = conditions(dataset, tree, index)
    if not path:
        return "the whole table"
    if len(path) > MAX_CONDITIONS:
        return f"the rows that reach the branch {path[-1]}"
    return f"the rows with {' and '.join(path)}"
