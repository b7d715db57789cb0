"""Everything in which ID3, C4.5 and the real programs differ. A preset is just a value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from numbers import Integral, Real
from typing import Any, cast

import numpy as np

from c45.errors import C45Error

COST_CRITERIA = ("tan_schlimmer", "nunez")
CHOICES = {
    "criterion": ("gain", "gain_ratio", *COST_CRITERIA),
    "threshold_by": ("gain", "gain_ratio"),
    "threshold_at": ("value", "midpoint", "training_value"),
    "missing": ("value", "fractional"),
}
SWITCHES = (
    "average_gain",
    "many_valued",
    "zero_gain",
    "thresholds",
    "threshold_penalty",
    "side_minimum",
    "collapse",
    "prune",
)


@dataclass(frozen=True)
class FinePrint:
    """A program's habits in arithmetic. They come with a preset and cannot be set."""

    tolerance: float = 1e-9  # two scores or weights this close are equal
    average_slack: float = 0.0  # how far below the average a gain may fall
    min_split_info: float = 0.0
    min_gap: float = 0.0  # no cut falls between numbers this close
    single_precision: bool = False  # numbers are first rounded to 32 bits
    threshold_slack: float = 0.0  # a number this far above a threshold is still "<="
    exact_quantile: bool = False  # z from the normal curve, not from a short table
    tiny_leaf_share: float = 0.67  # of a tiny leaf's right cases, the part charged as errors
    keep_class_on_tie: bool = True  # when pruning counts a node's cases again


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How a tree is grown and pruned. The defaults are the `c45` preset."""

    criterion: str = "gain_ratio"
    average_gain: bool = True
    many_valued: bool = False
    zero_gain: bool = False
    thresholds: bool = True
    threshold_by: str = "gain"
    threshold_at: str = "value"
    threshold_penalty: bool = False
    side_minimum: bool = False
    missing: str = "fractional"
    min_cases: int = 0
    max_depth: int | None = None
    collapse: bool = False
    prune: bool = True
    confidence: float = 0.25
    costs: Mapping[str, float] = field(default_factory=dict, hash=False)
    cost_weight: float = 1.0
    _fine_print: FinePrint = field(default=FinePrint())

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            self._require(name, getattr(self, name) in choices, f"one of {', '.join(choices)}")
        for name in SWITCHES:
            self._require(name, isinstance(getattr(self, name), bool | np.bool_), "true or false")
        self._require("min_cases", _is_count(self.min_cases), "a whole number, 0 or more")
        depth_is_valid = self.max_depth is None or _is_count(self.max_depth)
        self._require("max_depth", depth_is_valid, "none or a whole number, 0 or more")
        # Above one half the exact quantile is negative, and the estimate turns optimistic.
        most = 0.5 if self._fine_print.exact_quantile else 1
        in_range = _is_number(self.confidence) and 0 < self.confidence <= most
        self._require("confidence", in_range, f"above 0 and at most {most}")
        in_range = _is_number(self.cost_weight) and 0 <= self.cost_weight <= 1
        self._require("cost_weight", in_range, "from 0 to 1")
        self._require("costs", isinstance(self.costs, Mapping), "a mapping from name to cost")
        for name, cost in self.costs.items():
            if not (_is_number(cost) and cost >= 0):
                raise C45Error(f"The cost of {name} must be a number, 0 or more, not {cost!r}.")
        object.__setattr__(self, "costs", dict(self.costs))  # the caller's own dict may change

    def _require(self, name: str, holds: bool, expected: str) -> None:
        if not holds:
            raise C45Error(f"The setting {name} must be {expected}, not {getattr(self, name)!r}.")


def _is_number(value: object) -> bool:
    return (
        isinstance(value, Real) and not isinstance(value, bool) and abs(cast(float, value)) < 1e300
    )


def _is_count(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and 0 <= int(value) < 2**53


def fine_print(settings: Settings) -> FinePrint:
    return settings._fine_print


SETTING_NAMES = tuple(each.name for each in fields(Settings) if not each.name.startswith("_"))

_RELEASE_8 = Settings(
    many_valued=True,
    zero_gain=True,
    threshold_at="training_value",
    threshold_penalty=True,
    side_minimum=True,
    min_cases=2,
    collapse=True,
    _fine_print=FinePrint(
        average_slack=0.001, min_split_info=0.001, min_gap=1e-5, single_precision=True
    ),
)
PRESETS = {
    "id3": Settings(
        criterion="gain", average_gain=False, thresholds=False, missing="value", prune=False
    ),
    "c45": Settings(),
    "release8": _RELEASE_8,
    "j48": replace(
        _RELEASE_8,
        zero_gain=False,
        _fine_print=FinePrint(
            tolerance=1e-6,
            average_slack=0.001,
            min_gap=1e-5,
            threshold_slack=1e-6,
            exact_quantile=True,
            tiny_leaf_share=1.0,
            keep_class_on_tie=False,
        ),
    ),
}


def configure(preset: str | Settings, changes: Mapping[str, Any]) -> Settings:
    """A preset with some settings changed."""
    if not isinstance(preset, Settings):
        if not isinstance(preset, str) or preset not in PRESETS:
            raise C45Error(f"There is no preset {preset!r}. Choose from {', '.join(PRESETS)}.")
        preset = PRESETS[preset]
    for name in changes:
        if name not in SETTING_NAMES:
            raise C45Error(f"There is no setting {name!r}. Choose from {', '.join(SETTING_NAMES)}.")
    return replace(preset, **changes)
