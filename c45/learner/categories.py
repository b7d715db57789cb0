"""Tests with one branch for each value of an attribute."""

from collections.abc import Iterator

import numpy as np

from c45.learner.candidate import Candidate, Refusal
from c45.learner.criteria import information_gain, split_information
from c45.learner.data import UNKNOWN, Cases, Dataset, Floats, Ints, pick
from c45.learner.settings import Settings, fine_print
from c45.learner.tree import Test, has_unknown_branch


def category_test(dataset: Dataset, attribute: int, settings: Settings) -> Test:
    unknown_branch = has_unknown_branch(dataset.attributes[attribute], settings)
    return Test(attribute, dataset.value_counts[attribute] + unknown_branch, unknown_branch)


def category_candidates(
    dataset: Dataset, cases: Cases, attributes: Ints, settings: Settings
) -> Iterator[Candidate]:
    """Score several attributes at once: NumPy's cost is per call far more than per number."""
    tables, unknown = count_by_value(dataset, cases, attributes, settings)
    sizes = tables.sum(axis=-1)
    big_enough = sizes > max(settings.min_cases - fine_print(settings).tolerance, 0)
    for attribute, table, unknown_weight, gain, split_info, filled, usable in zip(
        attributes.tolist(),
        tables,
        unknown.tolist(),
        information_gain(tables, unknown).tolist(),
        split_information(tables, unknown).tolist(),
        (sizes > 0).sum(axis=-1).tolist(),
        big_enough.sum(axis=-1).tolist(),
        strict=True,
    ):
        refusal = None
        if usable < 2:
            refusal = Refusal.ONE_BRANCH if filled < 2 else Refusal.TOO_FEW_CASES
        branches = dataset.value_counts[attribute]
        branches += has_unknown_branch(dataset.attributes[attribute], settings)
        yield Candidate(attribute, table[:branches], unknown_weight, gain, split_info, refusal)


def count_by_value(
    dataset: Dataset, cases: Cases, attributes: Ints, settings: Settings
) -> tuple[Floats, Floats]:
    """Each attribute's branch-by-class table, padded to one height, and its unknown weight."""
    value_counts = np.array([dataset.value_counts[each] for each in attributes.tolist()])
    height = int(value_counts.max()) + 2  # room for a "?" branch, then for the shared cases
    shape = (len(dataset.classes), len(attributes), height)

    codes = pick(dataset.cells.codes, cases.rows, attributes)
    unknown_slot = value_counts[:, None] if settings.missing == "value" else height - 1
    slots = np.where(codes == UNKNOWN, unknown_slot, codes)
    table_starts = np.arange(0, len(attributes) * height, height)[:, None]
    cells = dataset.labels[cases.rows] * (len(attributes) * height) + table_starts + slots

    weights = np.concatenate([cases.weights] * len(attributes))
    counts = np.bincount(cells.ravel(), weights, shape[0] * shape[1] * height).reshape(shape)
    # Classes come first in memory, because sums over a short inner axis are slow.
    tables = counts.astype(np.float64, copy=False).transpose(1, 2, 0)
    return tables[:, :-1], tables[:, -1].sum(axis=-1)
