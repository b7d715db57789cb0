"""The presets, and changes to them, in words."""

from collections.abc import Mapping
from typing import Any

from c45.document.printers.text import plain
from c45.document.shortening import shorten
from c45.document.text import counted
from c45.learner.data import Dataset, spell
from c45.learner.growth.by_hand import Answers
from c45.learner.settings import DECLARED, title_of
from c45.plurals import count_of

PRESET_NAMES = {"id3": "ID3", "c45": "C4.5", "release8": "Release 8", "j48": "J48", "cart": "CART"}
PRESET_HELP = {
    "id3": "ID3 takes the highest information gain, and treats every number as a category.",
    "c45": "C4.5 takes the highest gain ratio, cuts numbers at a threshold, and prunes.",
    "release8": "Release 8 is Quinlan's own C4.5 program, with all its extra rules.",
    "j48": "J48 is the C4.5 that Weka runs, with all its extra rules.",
    "cart": "CART takes the two-way test that lowers the Gini impurity most, and prunes by alpha.",
}


def changes_in_words(changes: Mapping[str, Any]) -> str:
    def change(name: str, value: Any) -> str:
        if name == "costs":
            return "your own costs"
        if name == "choices":
            return f"{count_of(len(value), 'choice')} made by hand"
        if isinstance(value, bool):
            return f"“{DECLARED[name].label}” {'on' if value else 'off'}"
        return f"“{DECLARED[name].label}” set to {title_of(name, value)}"

    return ", ".join(change(*each) for each in changes.items())


def change_in_brief(name: str, value: Any) -> str:
    if name == "costs":
        costs = ", ".join(f"{attribute} {spell(cost)}" for attribute, cost in value.items())
        return shorten(f"Costs: {costs}", ())
    if isinstance(value, bool):
        value = "on" if value else "off"
    return f"{DECLARED[name].label}: {title_of(name, value)}"


def choices_in_brief(choices: Mapping[Answers, str | None]) -> str:
    if len(choices) > 1:
        return f"Chosen by hand: {len(choices)} nodes"
    ((answers, test),) = choices.items()
    what = shorten(test.replace(" <= ", " ≤ "), ()) if test else "a leaf"
    if answers:
        return f"Chosen by hand: {what}, after {shorten(', '.join(answers), ())}"
    return f"Chosen by hand: {what}, at the root"


def rows_kept_back(dataset: Dataset) -> str:
    kept = dataset.validation.weight if dataset.validation else 0
    rows = plain(counted(dataset.weight + kept, "row"))
    return f"Kept back for validation: {kept:g} of {rows}"
