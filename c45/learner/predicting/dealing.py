"""Dealing a table's rows into parts with the same mix of classes: folds, or validation rows."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset, Ints, spell
from c45.learner.predicting.weka_order import gathered, shuffled
from c45.learner.settings import Settings

FOLD_COUNT = 10
DEFAULT_SEED = 1
DEFAULT_SHARE = 0.33
MAX_CARDS = 5_000_000


def most_folds(dataset: Dataset) -> int:
    """The number of folds at which each fold is one row. That is leave-one-out."""
    return round(dataset.weight) if _has_whole_counts(dataset) else len(dataset)


def in_folds(
    dataset: Dataset, seed: int = DEFAULT_SEED, folds: int = FOLD_COUNT
) -> tuple[Dataset, Ints]:
    """The rows, and the fold of each. They are Weka's folds, with the same seed."""

    def deal(labels: Ints) -> Ints:
        order = gathered(shuffled(len(labels), seed), labels.tolist())
        return np.argsort(order) % min(folds, most_folds(dataset))

    return _dealt(dataset, deal)


def with_test_rows(
    dataset: Dataset, share: float, seed: int, settings: Settings
) -> tuple[Dataset, Dataset]:
    """The rows to learn from, which keep any validation rows, and the share to test on."""
    if not 0 < share < 1:
        raise C45Error(
            tr("The share of test rows must be between 0 and 1, not {share}.", share=spell(share))
        )
    part = with_the_same_mix if settings.arithmetic.keeps_the_mix else _percentage_split
    training, test = part(dataset, share, seed)
    if not (len(training) and len(test)):
        raise C45Error(
            tr("With so few rows, that share leaves none to learn from, or none to test on.")
        )
    return replace(training, validation=dataset.validation), test


def set_aside(dataset: Dataset, share: float, seed: int = DEFAULT_SEED) -> Dataset:
    """The other rows, with this share as their validation rows."""
    if not 0 < share < 1:
        raise C45Error(
            tr(
                "The share of validation rows must be between 0 and 1, not {share}.",
                share=repr(share),
            )
        )

    training, validation = with_the_same_mix(dataset, share, seed)
    percent = f"{share:.0%}"
    if not len(training):
        raise C45Error(
            tr(
                "Setting {share} of so few rows aside leaves no training rows.",
                share=percent,
            )
        )
    if not len(validation):
        raise C45Error(
            tr(
                "Setting {share} of so few rows aside leaves no validation rows.",
                share=percent,
            )
        )
    return replace(training, validation=validation)


def with_needed_validation(
    dataset: Dataset, settings: Settings, seed: int = DEFAULT_SEED
) -> Dataset:
    """Set the usual share aside, if pruning needs validation rows and there are none."""
    is_lacking = settings.needs_validation and dataset.validation is None
    return set_aside(dataset, DEFAULT_SHARE, seed) if is_lacking else dataset


def with_the_same_mix(dataset: Dataset, share: float, seed: int) -> tuple[Dataset, Dataset]:
    """The other rows, and this share. Stored links depend on exactly which rows those are."""

    def deal(labels: Ints) -> Ints:
        # RandomState, unlike Generator, promises the same numbers in every NumPy release.
        order = np.random.RandomState(seed).permutation(len(labels))
        order = order[labels[order].argsort(kind="stable")]
        due = np.floor(np.arange(len(labels) + 1) * share + 0.5)  # how many, before each turn
        return np.asarray(np.diff(due), np.intp)[order.argsort()]

    return _parted(dataset, deal)


def _percentage_split(dataset: Dataset, share: float, seed: int) -> tuple[Dataset, Dataset]:
    """As in Weka, the rows are only shuffled, and the first ones train."""

    def deal(labels: Ints) -> Ints:
        training = int(round(len(labels) * (1 - share), 6) + 0.5)
        return (np.argsort(shuffled(len(labels), seed)) >= training).astype(np.intp)

    return _parted(dataset, deal)


def _parted(dataset: Dataset, deal: Callable[[Ints], Ints]) -> tuple[Dataset, Dataset]:
    rows, parts = _dealt(replace(dataset, validation=None), deal)
    return rows.subset(np.flatnonzero(parts == 0)), rows.subset(np.flatnonzero(parts == 1))


def _has_whole_counts(dataset: Dataset) -> bool:
    counts = dataset.counts
    return counts is not None and not (counts % 1).any() and bool(counts.sum() <= MAX_CARDS)


def _dealt(dataset: Dataset, deal: Callable[[Ints], Ints]) -> tuple[Dataset, Ints]:
    """Deal the rows out like cards. `deal` gets the cards' classes, and gives each its part.

    A row with a whole count is that many cards, so it may return once for each part.
    """
    counts = dataset.counts
    rows = np.arange(len(dataset))
    is_whole = _has_whole_counts(dataset)
    cards = rows.repeat(counts.astype(int)) if counts is not None and is_whole else rows
    parts = deal(dataset.labels[cards])
    if not is_whole:
        return dataset, parts
    # The cards of one row that went to one part become one row again, with a count.
    part_count = int(parts.max()) + 1
    pairs, copies = np.unique(cards.astype(np.int64) * part_count + parts, return_counts=True)
    rows, parts = np.divmod(pairs, part_count)
    return replace(dataset.subset(rows), counts=copies.astype(float)), parts
