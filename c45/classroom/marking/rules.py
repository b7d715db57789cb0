"""Reading IF–THEN rules by their meaning, whatever their order, spelling and language."""

import operator
import re
from collections.abc import Iterable

from c45.learner.data import UNKNOWN, UNKNOWN_TEXT, Attribute, Dataset
from c45.tables.source import folded, narrowed
from c45.teach.practice.marking import read_answer

MAX_LENGTH = 20_000
COMPARISONS = {
    "<=": operator.le,
    "=<": operator.le,
    "≤": operator.le,
    ">=": operator.ge,
    "≥": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
EQUALS = ("==", "=", ":", "is", "es", "adalah", "为", "是")
OR = r"(?:or|o|atau|或|\|)"
NUMBER = r"-?\d+(?:[.,]\d+)?"
# What may stand between the conditions and the classes, and adds nothing to their meaning.
PADDING = re.compile(
    r"\([^()=<>≤≥]*\d[^()=<>≤≥]*\)|(?:if|and|then|si|y|entonces|jika|dan|maka|class|clase|kelas)\b"
    r"|(?:rule|regla|aturan|r)(?= ?\d)|如果|那么|且|类别为|规则"
    r"|[-=]+>|[\s\d.,;:=()\[\]&∧^→⇒“”\"'*•。-]"
)

Premise = dict[str, frozenset[int]]  # for each attribute that it names, the values that pass
Rule = tuple[frozenset[tuple[str, frozenset[int]]], str]


def are_same_rules(text: str, key: str, dataset: Dataset | None) -> bool:
    if folded(text) == folded(key):
        return True
    if dataset is None or len(text) > MAX_LENGTH:
        return False
    rules = rules_in(text, dataset)
    return bool(rules) and rules == rules_in(key, dataset)


def rules_in(text: str, dataset: Dataset) -> set[Rule] | None:
    """The rules of a text. None, if any part of it is not understood."""
    rest = narrowed(text).lower()
    label = re.compile(
        rf"(?:{_any_of([dataset.target])} *{_any_of(EQUALS)} *)?({_any_of(dataset.classes)})"
    )
    conditions = {each: _condition_pattern(each) for each in dataset.attributes}
    rules = set()
    premise: Premise = {}
    while rest:
        for attribute, pattern in conditions.items():
            if found := pattern.match(rest):
                passing = _passing(attribute, found)
                premise[attribute.name] = passing & premise.get(attribute.name, passing)
                break
        else:
            if premise and (found := label.match(rest)):
                rules.add((frozenset(premise.items()), found[1]))
                premise = {}
            elif not (found := PADDING.match(rest)):
                return None
        rest = rest[found.end() :]
    return None if premise else rules


def _condition_pattern(attribute: Attribute) -> re.Pattern[str]:
    value = _any_of([*attribute.categories, UNKNOWN_TEXT])
    comparison = "(?!)"
    if attribute.numeric:
        value = rf"{NUMBER}|\?"
        comparison = rf"(?P<sign>{_any_of(COMPARISONS)}) *(?P<bound>{NUMBER})"
    values = rf"{_any_of(EQUALS)} *(?P<values>(?:{value})(?: *{OR} *(?:{value}))*)"
    return re.compile(rf"{_any_of([attribute.name])} *(?:{comparison}|{values})")


def _passing(attribute: Attribute, found: re.Match[str]) -> frozenset[int]:
    """The codes of the table's values that meet a condition."""
    if attribute.levels is None:
        names = [narrowed(each).lower() for each in attribute.categories]
        named = re.findall(rf"({_any_of([*names, UNKNOWN_TEXT])})(?: *{OR} *|$)", found["values"])
        return frozenset(names.index(each) if each in names else UNKNOWN for each in named)
    levels = attribute.levels.tolist()
    if found["sign"]:
        bound = read_answer(found["bound"]) or 0.0
        compare = COMPARISONS[found["sign"]]
        return frozenset(code for code, level in enumerate(levels) if compare(level, bound))
    numbers = list(map(read_answer, re.findall(rf"{NUMBER}|\?", found["values"])))
    return frozenset(levels.index(each) if each in levels else UNKNOWN for each in numbers)


def _any_of(names: Iterable[str]) -> str:
    """A pattern for some names. The longest is tried first, and none matches part of a word."""
    spelled = sorted((narrowed(each).lower() for each in names), key=len, reverse=True)
    ends = ("(?![a-z0-9])" if re.search("[a-z0-9]$", each) else "" for each in spelled)
    return f"(?:{'|'.join(re.escape(each) + end for each, end in zip(spelled, ends, strict=True))})"
