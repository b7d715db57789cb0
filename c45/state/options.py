"""Each page's options. A field's name is its key in a link, which leaves out the defaults."""

import math
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import spell
from c45.teach.steps import Address

CASE = "case."  # in a link to Predict, an attribute's name follows this
IN_DETAIL = "estimates"  # Prune's tab that has a step for each estimate


@dataclass(frozen=True)
class Options:
    def texts(self) -> dict[str, str]:
        """The options that are set, as a link spells them."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        texts = {name: _spelled(value) for name, value in values.items()}
        return {name: text for name, text in texts.items() if text}

    def with_texts(self, texts: Mapping[str, str]) -> Self:
        """Take values as a link spells them. An empty text is the default."""
        values = {}
        for each in fields(self):
            if text := texts.get(each.name):
                values[each.name] = _READERS[each.type](text, each.name)
            elif each.name in texts:
                values[each.name] = each.default
        return replace(self, **values)


@dataclass(frozen=True)
class PlayerOptions(Options):
    at: Address | None = None
    step: int | None = None  # the step by its number, until the tree is there to give its address
    more: bool = False  # the step's details are unfolded


@dataclass(frozen=True)
class BuildOptions(PlayerOptions):
    cut: float | None = None
    given: bool = False  # the visitor is entering a given tree, node by node
    tab: str = ""


@dataclass(frozen=True)
class CompareOptions(PlayerOptions):
    validate: bool = False  # slow cross-validation was asked for


@dataclass(frozen=True)
class PruneOptions(PlayerOptions):
    validate: bool = False
    tab: str = ""


@dataclass(frozen=True)
class TabOptions(Options):
    tab: str = ""


@dataclass(frozen=True)
class PredictOptions(TabOptions):
    case: tuple[tuple[str, str], ...] = ()  # the values that differ from the table's first row
    rules: str = ""  # which part of the rules tab is open
    rule: Address | None = None
    validate: bool = False

    def texts(self) -> dict[str, str]:
        others = Options.texts(replace(self, case=()))
        return others | {CASE + name: text for name, text in self.case}

    def with_texts(self, texts: Mapping[str, str]) -> Self:
        others = {key: text for key, text in texts.items() if key != "case"}
        case = {key.removeprefix(CASE): texts[key] for key in texts if key.startswith(CASE)}
        return super().with_texts(others).with_case(dict(self.case) | case)

    def with_case(self, case: Mapping[str, str]) -> Self:
        return replace(self, case=tuple(sorted(item for item in case.items() if item[1])))


@dataclass(frozen=True)
class EvaluateOptions(TabOptions):
    test: str = ""  # what the tree is tested on
    folds: int | None = None
    share: int | None = None  # per cent
    fold_seed: int | None = None
    validate: bool = False
    positive: str = ""
    cell: int | None = None  # of the confusion matrix
    roc: int | None = None  # the step of the curve
    vary: str = ""  # what an experiment changes
    values: str = ""  # as they were typed
    repeats: int | None = None
    point: int | None = None  # the position of the value whose tree is open


@dataclass(frozen=True)
class PracticeOptions(TabOptions):
    node: int | None = None
    attribute: int | None = None


def read_number(text: str, name: str) -> float:
    with suppress(ValueError):
        if math.isfinite(float(text)):
            return float(text)
    raise C45Error(tr("Its value for {name} is not a number.", name=name))


def _read_whole_number(text: str, name: str) -> int:
    if not re.fullmatch("[0-9]{1,11}", text):
        raise C45Error(tr("Its value for {name} is not a whole number.", name=name))
    return int(text)


_READERS: dict[object, Callable[[str, str], Any]] = {
    str: lambda text, _: text,
    bool: lambda text, _: True,
    int | None: _read_whole_number,
    float | None: read_number,
    Address | None: lambda text, _: Address.read(text),
}


def _spelled(value: object) -> str:
    if value is True:
        return "1"
    if value is None or value is False or value == ():
        return ""
    return spell(value) if isinstance(value, float) else str(value)
