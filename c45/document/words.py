"""The names of things, so that every page uses the same ones."""

from collections.abc import Iterable, Sequence

from c45.document.formula import Count
from c45.document.palette import swatch
from c45.document.shortening import shorten
from c45.document.text import ClassName, Text, listed, say
from c45.learner.data import Dataset, spell
from c45.learner.tree import Test, ThresholdTest, Tree

MAX_MEMBERS = 3  # of a group of values, where names are shortened
MAX_CONDITIONS = 2  # in a heading; the tree shows the rest

MEANINGS = {
    "H": "Entropy: how mixed the classes are, in bits",
    "Gini": "Gini impurity: the chance that two rows, drawn at random, differ in class",
    "ΔGini": "Fall in Gini impurity: how much of it the split removes",
    "Err": "Error rate: the share of the rows that are not of the majority class",
    "ΔErr": "Fall in error rate: how much of it the split removes",
    "IG": "Information gain: the entropy that the split removes",
    "SplitInfo": "Split information: how finely the split divides the rows",
    "IGR": "Information gain ratio: the gain for each bit of SplitInfo",
}


def class_name(dataset: Dataset, index: int, most: int | None = None) -> ClassName:
    name = dataset.classes[index]
    return ClassName(
        shorten(name, dataset.classes, most) if most else name, swatch(dataset.classes, index)
    )


def count_link(label: str) -> str:
    """What stands between a count and its class: "5 No", but "5 of class 1"."""
    return " " if label[:1].isalpha() else " of class "


def class_counts(dataset: Dataset, counts: Iterable[float], most: int | None = None) -> Text:
    """Such as: 5 No and 3 Yes."""
    return listed(
        say(
            "{}{}{}",
            Count(count),
            count_link(dataset.classes[index]),
            class_name(dataset, index, most),
        )
        for index, count in enumerate(counts)
        if count
    )


def attribute_name(dataset: Dataset, attribute: int, most: int | None = None) -> str:
    """Here and below, `most` is the length to which users' names are shortened, if any."""
    name = dataset.attributes[attribute].name
    return shorten(name, (each.name for each in dataset.attributes), most) if most else name


def test_name(dataset: Dataset, test: Test, most: int | None = None) -> str:
    """Such as: Outlook, or Humidity ≤ 70; or for two groups the smaller, Outlook = Overcast."""
    if isinstance(test, ThresholdTest):
        return condition(dataset, test, 0, most)
    if test.is_grouped:
        smaller = min((0, 1), key=lambda branch: len(test.answers(branch, dataset)))
        return condition(dataset, test, smaller, most)
    return attribute_name(dataset, test.attribute, most)


def branch_name(dataset: Dataset, test: Test, branch: int, most: int | None = None) -> str:
    """Such as: Sunny, or ≤ 70."""
    if comparison := _comparison(test, branch):
        return comparison
    values = test.answers(branch, dataset)
    among = dataset.attributes[test.attribute].categories
    if most is None:
        return " or ".join(values)
    if len(values) > MAX_MEMBERS:
        values[MAX_MEMBERS - 1 :] = [f"{len(values) - MAX_MEMBERS + 1} more"]
    return " or ".join(
        shorten(each, among, max(most // len(values), min(most, 12))) for each in values
    )


def condition(dataset: Dataset, test: Test, branch: int, most: int | None = None) -> str:
    """Such as: Outlook = Sunny, or Humidity ≤ 70."""
    answer = _comparison(test, branch) or f"= {branch_name(dataset, test, branch, most)}"
    return f"{attribute_name(dataset, test.attribute, most)} {answer}"


def _comparison(test: Test, branch: int) -> str:
    is_side = isinstance(test, ThresholdTest) and branch < 2
    return f"{'≤>'[branch]} {spell(test.threshold or 0.0)}" if is_side else ""


def set_off(name: str) -> str:
    """A survey's question, used as a name, would otherwise run into our own sentence."""
    return f"“{name}”" if len(name.split()) > 4 or "? " in f"{name} " else name


def conditions(dataset: Dataset, tree: Tree, index: int) -> list[str]:
    return [condition(dataset, test, branch) for test, branch in tree.conditions(index)]


def place(dataset: Dataset, way: Sequence[tuple[Test, int]]) -> str:
    """Such as: the whole table, or the rows with Eyes = Blue."""
    path = [condition(dataset, *each) for each in way[-MAX_CONDITIONS - 1 :]]
    if not path:
        return "the whole table"
    if len(path) > MAX_CONDITIONS:
        return f"the rows that reach the branch {path[-1]}"
    return f"the rows with {' and '.join(path)}"
