"""What is declared of a setting. Checks, forms, links, `--set` and Compare all follow from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any, Literal, NamedTuple, cast

import numpy as np

from c45.language import Phrase, tr


class Values:
    """What a setting may be."""

    is_a_number = False

    @property
    def worth_trying(self) -> tuple[Any, ...]:
        """The values that courses use. Experiments start with them, and `why` tries them."""
        return ()


@dataclass(frozen=True)
class Switch(Values):
    expected = Phrase("true or false")
    worth_trying = (False, True)

    def accepts(self, value: object) -> bool:
        return isinstance(value, bool | np.bool_)


@dataclass(frozen=True)
class OneOf(Values):
    titles: Mapping[str, Phrase]  # by value, the plainest first

    @property
    def worth_trying(self) -> tuple[str, ...]:
        return tuple(self.titles)

    @property
    def expected(self) -> str:
        return tr("one of {values}", values=", ".join(self.titles))

    def accepts(self, value: object) -> bool:
        return isinstance(value, str) and value in self.titles


@dataclass(frozen=True)
class WholeNumber(Values):
    none_means: Phrase | None = None  # if the setting may be None
    is_a_number = True
    worth_trying = (1, 2, 3, 4, 5, 10, 20)

    @property
    def expected(self) -> str:
        if self.none_means:
            return tr("none or a whole number, 0 or more")
        return tr("a whole number, 0 or more")

    def accepts(self, value: object) -> bool:
        if value is None:
            return bool(self.none_means)
        return isinstance(value, Integral) and is_number(value) and 0 <= int(value) < 2**53


@dataclass(frozen=True)
class Share(Values):
    """A number from 0 to 1, unless it has another `most`."""

    step: float
    usual: tuple[float, float] = (0.0, 1.0)  # what a slider offers
    may_be_zero: bool = True
    most: int = 1
    is_a_number = True

    @property
    def worth_trying(self) -> tuple[float, ...]:
        low, high = self.usual
        return tuple(each for each in (0.01, 0.05, 0.1, 0.25, 0.5, 1) if low <= each <= high)

    @property
    def expected(self) -> str:
        if self.may_be_zero:
            return tr("from 0 to {most}", most=self.most)
        return tr("above 0 and at most {most}", most=self.most)

    def accepts(self, value: Any) -> bool:
        return is_number(value) and (0 < value <= self.most or (value == 0 and self.may_be_zero))


@dataclass(frozen=True)
class Costs(Values):
    expected = Phrase("a mapping from name to cost")

    def accepts(self, value: object) -> bool:
        return isinstance(value, Mapping)


@dataclass(frozen=True)
class ChosenTests(Values):
    expected = Phrase(
        "a mapping from a tuple of answers to a test, such as {example}",
        example='{("Sunny",): "Wind"}',
    )

    def accepts(self, value: object) -> bool:
        return isinstance(value, Mapping) and all(
            isinstance(way, tuple)
            and all(isinstance(each, str) for each in way)
            and isinstance(test, str | None)
            for way, test in value.items()
        )


class Cause(NamedTuple):
    """A setting's part in making two learners choose differently at a node."""

    rank: int  # the more basic causes are blamed first
    rule: Phrase | None = (
        None  # its name after "With" or "Without", unless that depends on its value
    )
    loosens: bool = False  # a higher value allows more, instead of less


class Declaration(NamedTuple):
    values: Switch | OneOf | WholeNumber | Share | Costs | ChosenTests
    group: Phrase  # its tab in the form
    label: Phrase
    help: Phrase
    cause: Cause | None = None  # None if it cannot change which test wins a node
    goes_with: str = ""  # the setting without which it makes no sense
    method: str = ""  # the one way of pruning that uses it, if so
    matters: Callable[[Any], bool] = lambda settings: True  # given the other settings
    needs: Literal["", "numbers", "cuts", "categories", "gaps", "ratio", "costs"] = ""
    changes_scores: bool = False  # of a test, and not only which test wins


def setting(default: Any, *declared: Any, **more: Any) -> Any:
    """A field of `Settings`: its default, and then the parts of its `Declaration`."""
    metadata = {Declaration: Declaration(*declared, **more)}
    if isinstance(default, dict):
        return field(default_factory=default.copy, hash=False, metadata=metadata)
    return field(default=default, metadata=metadata)


def is_number(value: object) -> bool:
    is_real = isinstance(value, Real) and not isinstance(value, bool)
    return is_real and abs(cast(float, value)) < 1e300
