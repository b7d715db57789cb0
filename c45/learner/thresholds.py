"""Where in the chosen gap the threshold is placed. The training rows split alike in any case."""

from bisect import bisect_right

import numpy as np

from c45.learner.candidate import Cut
from c45.learner.data import Dataset, Floats
from c45.learner.settings import Settings, fine_print
from c45.learner.ties import first_best
from c45.learner.tree import Test, has_unknown_branch

LARGEST_SINGLE = 3.4e38


def threshold_test(dataset: Dataset, attribute: int, cut: Cut, settings: Settings) -> Test:
    if settings.threshold_at == "midpoint":
        threshold = midpoint(dataset, attribute, cut, settings)
    elif settings.threshold_at == "training_value":
        threshold = largest_value_up_to(
            _stored_midpoint(cut, settings), dataset, attribute, settings
        )
    else:
        threshold = largest_value_up_to(cut.below, dataset, attribute, settings)
    unknown_branch = has_unknown_branch(dataset.attributes[attribute], settings)
    return Test(
        attribute, 2 + unknown_branch, unknown_branch, threshold, _bound(threshold, settings)
    )


def midpoint(dataset: Dataset, attribute: int, cut: Cut, settings: Settings) -> float:
    """Half-way between the neighbours, as they are written in the table."""
    below, above = (largest_value_up_to(each, dataset, attribute, settings) for each in cut[:2])
    middle = float(f"{below / 2 + above / 2:.15g}")  # 0.15, not 0.15000000000000002
    return middle if cut.below <= _stored(middle, settings) < cut.above else below


def largest_value_up_to(
    limit: float, dataset: Dataset, attribute: int, settings: Settings
) -> float:
    """The largest number of the whole training table that does not exceed the limit."""
    slack = fine_print(settings).threshold_slack
    observed = dataset.observed_numbers[attribute]
    count = bisect_right(observed, limit + slack, key=lambda number: _stored(number, settings))
    if slack and count > 1 and observed[count - 1] - observed[count - 2] <= slack:
        # Numbers this close count as one, and the earlier row gives its spelling.
        column = dataset.cells.numbers[:, attribute]
        column = column[column <= observed[count - 1]]
        return float(column[first_best(column.tolist(), slack)])
    return float(observed[count - 1])


def as_stored(numbers: Floats, settings: Settings) -> Floats:
    """The numbers as the imitated program holds them."""
    if not fine_print(settings).single_precision:
        return numbers
    return numbers.clip(-LARGEST_SINGLE, LARGEST_SINGLE).astype(np.float32).astype(np.float64)


def _stored(number: float, settings: Settings) -> float:
    if not fine_print(settings).single_precision:
        return number
    return float(np.float32(max(-LARGEST_SINGLE, min(number, LARGEST_SINGLE))))


def _stored_midpoint(cut: Cut, settings: Settings) -> float:
    middle = _stored(cut.below / 2 + cut.above / 2, settings)
    return middle if middle < cut.above else cut.below  # rounding may have closed the gap


def _bound(threshold: float, settings: Settings) -> float:
    """The largest number that the program would still send to the "<=" side."""
    if not fine_print(settings).single_precision:
        return threshold + fine_print(settings).threshold_slack
    stored = _stored(threshold, settings)
    half_way = (stored + float(np.nextafter(np.float32(stored), np.float32(np.inf)))) / 2
    if _stored(half_way, settings) != stored:
        half_way = float(np.nextafter(half_way, -np.inf))
    return max(threshold, half_way)
