"""The candidate tests at a node: one for each attribute."""

from functools import lru_cache

import numpy as np

from c45.learner.candidate import Candidate
from c45.learner.categories import category_candidates, category_test
from c45.learner.cuts import best_cuts, cut_candidates, scan
from c45.learner.data import Cases, Dataset, Ints
from c45.learner.settings import Settings
from c45.learner.thresholds import threshold_test
from c45.learner.tree import Test

BATCH_CELLS = 100_000  # attributes are scored together while their arrays stay about this small


def find_candidates(dataset: Dataset, cases: Cases, settings: Settings) -> tuple[Candidate, ...]:
    numeric, *categorical = _groups(
        dataset.numeric_flags, dataset.value_counts, settings.thresholds
    )
    batch_size = max(1, BATCH_CELLS // (len(cases.rows) * len(dataset.classes)))
    candidates: list[Candidate] = []
    for batch in _batches(numeric, batch_size):
        found = scan(dataset, cases, batch, settings)
        candidates += cut_candidates(dataset, cases, found, best_cuts(found, settings), settings)
    for group in categorical:
        for batch in _batches(group, batch_size):
            candidates += category_candidates(dataset, cases, batch, settings)
    return tuple(sorted(candidates, key=lambda candidate: candidate.attribute))


def test_of(dataset: Dataset, candidate: Candidate, settings: Settings) -> Test:
    """The question that a candidate would ask."""
    if candidate.cut is None:
        return category_test(dataset, candidate.attribute, settings)
    return threshold_test(dataset, candidate.attribute, candidate.cut, settings)


def is_cut(dataset: Dataset, attribute: int, settings: Settings) -> bool:
    return settings.thresholds and dataset.numeric_flags[attribute]


@lru_cache(maxsize=64)
def _groups(
    numeric_flags: tuple[bool, ...], value_counts: tuple[int, ...], thresholds: bool
) -> list[Ints]:
    """The attributes to cut, then the rest by size, since tables are padded to their tallest."""
    cut = np.array(numeric_flags, dtype=bool) & thresholds
    size = np.array([max(count, 63).bit_length() for count in value_counts])
    return [np.flatnonzero(cut), *(np.flatnonzero(~cut & (size == s)) for s in set(size[~cut]))]


def _batches(attributes: Ints, size: int) -> list[Ints]:
    return [attributes[start : start + size] for start in range(0, len(attributes), size)]
