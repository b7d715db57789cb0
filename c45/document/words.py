"""The names of things, so that every page uses the same ones."""

from collections.abc import Iterable, Sequence

from c45.document.formula import Count
from c45.document.palette import swatch
from c45.document.shortening import shorten
from c45.document.text import ClassName, Sayable, Text, say, text_of
from c45.language import InContext, Joined, Phrase, Plural, Words, listed, tr
from c45.language.current import cached_by_language, in_digits
from c45.language.lists import MAX_LISTED, OR, cut_short
from c45.learner.data import Attribute, Dataset, spell
from c45.learner.tree import Test, ThresholdTest, Tree

MAX_MEMBERS = 3  # of a group of values, where names are shortened
MAX_CONDITIONS = 2  # in a heading; the tree shows the rest

AND_ALSO = InContext("conditions", " and ")
ROW_COUNT = InContext("how many", "Rows")
NUMBER = InContext("number", "No.")
PAGE_NAMES = {
    "build": InContext("page", "Build"),
    "compare": InContext("page", "Compare"),
    "prune": InContext("page", "Prune"),
    "predict": InContext("page", "Predict"),
    "evaluate": InContext("page", "Evaluate"),
    "lessons": InContext("page", "Lessons"),
    "practice": InContext("page", "Practice"),
    "data": InContext("page", "Data"),
    "handouts": InContext("page", "Handouts"),
}
ENTER_A_TREE = Phrase("Enter a given tree by hand")
MEANINGS = {
    "H": Phrase("Entropy: how mixed the classes are, in bits"),
    "Gini": Phrase("Gini impurity: the chance that two rows, drawn at random, differ in class"),
    "ΔGini": Phrase("Fall in Gini impurity: how much of it the split removes"),
    "Err": Phrase("Error rate: the share of the rows that are not of the majority class"),
    "ΔErr": Phrase("Fall in error rate: how much of it the split removes"),
    "IG": Phrase("Information gain: the entropy that the split removes"),
    "SplitInfo": Phrase("Split information: how finely the split divides the rows"),
    "IGR": Phrase("Information gain ratio: the gain for each bit of SplitInfo"),
}


def class_name(dataset: Dataset, index: int, most: int | None = None) -> ClassName:
    return _class_name(dataset.classes, index, most)


@cached_by_language
def _class_name(classes: tuple[str, ...], index: int, most: int | None) -> ClassName:
    name = shorten(classes[index], classes, most) if most else classes[index]
    return ClassName(name, swatch(classes, index))


@cached_by_language
def class_count(count: float, label: ClassName) -> Text:
    """A class with its count, such as "5 No".

    Two numbers must not run together, so "5 of class 1".
    """
    if label.text[:1].isalpha():
        return say("{count} {label}", count=Count(count), label=label)
    return say("{count} of class {label}", count=Count(count), label=label)


def class_counts(dataset: Dataset, counts: Iterable[float], most: int | None = None) -> Text:
    """The classes with their counts, such as: 5 No and 3 Yes."""
    return _class_counts(dataset.classes, tuple(counts), most)


@cached_by_language
def _class_counts(classes: tuple[str, ...], counts: tuple[float, ...], most: int | None) -> Text:
    """Put class counts into words. It is cached, since every frame says this of every node."""
    shown, others = largest_classes(counts, MAX_LISTED)
    items = [class_count(counts[each], _class_name(classes, each, most)) for each in shown]
    if others:
        rows = Count(sum(counts[each] for each in others))
        rest = Plural("{rows} in {count} more class", "{rows} in {count} more classes", len(others))
        items.append(say(rest, rows=rows))
    return text_of(listed(items))


def largest_classes(counts: Sequence[float], room: int) -> tuple[list[int], list[int]]:
    """The classes with rows that get a place, in order, and the others, which share the last."""
    present = [label for label, count in enumerate(counts) if count]
    if len(present) <= room:
        return present, []
    by_size = sorted(present, key=lambda label: -counts[label])
    return sorted(by_size[: room - 1]), by_size[room - 1 :]


def with_figure(name: Sayable, figure: Sayable) -> Text:
    """An item of a list, such as: Outlook (0.247)."""
    return say("{name} ({figure})", name=name, figure=figure)


def out_of(part: float, whole: float) -> Text:
    return say("{part} of {whole}", part=Count(part), whole=Count(whole))


def attribute_name(dataset: Dataset, attribute: int, most: int | None = None) -> str:
    """An attribute's name. Here and below, `most` is the length to which names are shortened."""
    name = dataset.attributes[attribute].name
    return shorten(name, (each.name for each in dataset.attributes), most) if most else name


def value_name(attribute: Attribute, value: str) -> str:
    """A value as it is shown.

    A number follows the language. A category is the user's text, and stays as it is.
    """
    return in_digits(value) if attribute.numeric else value


def test_name(dataset: Dataset, test: Test, most: int | None = None) -> str:
    """A test's name, such as Outlook or Humidity ≤ 70. Two groups are named by the smaller one."""
    if isinstance(test, ThresholdTest):
        return condition(dataset, test, 0, most)
    if test.is_grouped and not test.is_merged:
        smaller = min((0, 1), key=lambda branch: len(test.answers(branch, dataset)))
        return condition(dataset, test, smaller, most)
    return attribute_name(dataset, test.attribute, most)


def branch_name(dataset: Dataset, test: Test, branch: int, most: int | None = None) -> str:
    """A branch's name, such as Sunny or ≤ 70."""
    return str(branch_words(dataset, test, branch, most))


def branch_words(dataset: Dataset, test: Test, branch: int, most: int | None) -> str | Words:
    if comparison := _comparison(test, branch):
        return comparison
    attribute = dataset.attributes[test.attribute]
    values = [value_name(attribute, each) for each in test.answers(branch, dataset)]
    if most is None:
        return Joined(values, OR)
    room = max(most // min(len(values), MAX_MEMBERS), min(most, 12))
    names = (shorten(each, attribute.categories, room) for each in values)
    return Joined(cut_short(names, MAX_MEMBERS), OR)


def condition(dataset: Dataset, test: Test, branch: int, most: int | None = None) -> str:
    """A branch's condition, such as Outlook = Sunny or Humidity ≤ 70."""
    answer = _comparison(test, branch) or f"= {branch_name(dataset, test, branch, most)}"
    return f"{attribute_name(dataset, test.attribute, most)} {answer}"


def _comparison(test: Test, branch: int) -> str:
    is_side = isinstance(test, ThresholdTest) and branch < 2
    return f"{'≤>'[branch]} {in_digits(spell(test.threshold or 0.0))}" if is_side else ""


def set_off(name: str) -> str:
    """A survey's question, used as a name, would otherwise run into our own sentence."""
    return f"“{name}”" if len(name.split()) > 4 or "? " in f"{name} " else name


def conditions(dataset: Dataset, tree: Tree, index: int) -> list[str]:
    return [condition(dataset, test, branch) for test, branch in tree.conditions(index)]


def all_of(conditions: Iterable[str]) -> str:
    return str(Joined(conditions, AND_ALSO))


def premise(dataset: Dataset, way: Iterable[tuple[Test, int]]) -> str:
    """The part of a rule that stands between IF and THEN."""
    parts = (condition(dataset, *each) for each in way)
    return str(Joined(parts, Phrase(" AND "))) or tr("TRUE")


def place(dataset: Dataset, way: Sequence[tuple[Test, int]], longest: int = MAX_CONDITIONS) -> str:
    """A node's rows in words, such as: the whole table, or the rows with Eyes = Blue."""
    path = [condition(dataset, *each) for each in way[-longest - 1 :]]
    if not path:
        return tr("the whole table")
    if len(path) > longest:
        return tr("the rows that reach the branch {condition}", condition=path[-1])
    return tr("the rows with {conditions}", conditions=all_of(path))
