"""The measures of a classifier. As in Weka, one that would divide by 0 has no value: None."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from c45.learner.data import Floats
from c45.learner.predicting.evaluate import Tested

TIE_DECIMALS = 12  # two leaves with the same proportions must not differ by rounding


class Outcomes(NamedTuple):
    """The four counts when one class is called positive, and all the others negative."""

    true_positives: float
    false_positives: float
    false_negatives: float
    true_negatives: float

    @property
    def precision(self) -> float | None:
        return _share(self.true_positives, self.false_positives)

    @property
    def recall(self) -> float | None:
        return _share(self.true_positives, self.false_negatives)

    @property
    def specificity(self) -> float | None:
        return _share(self.true_negatives, self.false_positives)

    @property
    def f1(self) -> float | None:
        return _share(2 * self.true_positives, self.false_positives + self.false_negatives)


def outcomes(confusion: Floats, positive: int) -> Outcomes:
    negatives = np.arange(len(confusion)) != positive
    return Outcomes(
        true_positives=float(confusion[positive, positive]),
        false_positives=float(confusion[negatives, positive].sum()),
        false_negatives=float(confusion[positive, negatives].sum()),
        true_negatives=float(confusion[negatives][:, negatives].sum()),
    )


def _share(part: float, rest: float) -> float | None:
    return part / (part + rest) if part + rest else None


def right_by_chance(confusion: Floats) -> float:
    """How many rows would be right if the same predictions were dealt out at random."""
    return float(confusion.sum(axis=1) @ confusion.sum(axis=0) / confusion.sum())


def kappa(confusion: Floats) -> float:
    """Cohen's kappa. If chance alone gets every row right, Weka gives 1."""
    chance = right_by_chance(confusion)
    room = float(confusion.sum()) - chance
    return (float(confusion.trace()) - chance) / room if room > 1e-9 else 1.0


def weighted_average(values: Sequence[float | None], confusion: Floats) -> float | None:
    """The average, weighted by the sizes of the true classes.

    There is none if a class with rows has no value.
    """
    total = 0.0
    for value, size in zip(values, confusion.sum(axis=1).tolist(), strict=True):
        if size and value is None:
            return None
        total += size * (value or 0.0)
    return total / float(confusion.sum())


class Roc(NamedTuple):
    """The rows in groups of one probability, the highest first. Each is one step of the curve."""

    probabilities: Floats
    positives: Floats
    negatives: Floats

    @property
    def points(self) -> tuple[Floats, Floats]:
        """The false positive rate and the true positive rate, from (0, 0) on."""
        across = np.append(0.0, self.negatives.cumsum()) / self.negatives.sum()
        up = np.append(0.0, self.positives.cumsum()) / self.positives.sum()
        return across, up

    @property
    def area(self) -> float:
        across, up = self.points
        return float(np.trapezoid(up, across))


def roc(tested: Tested, positive: int) -> Roc | None:
    """The ROC curve. There is no curve without both positive and negative rows."""
    is_positive = tested.rows.labels == positive
    if is_positive.all() or not is_positive.any():
        return None
    weights = tested.rows.all_cases().weights
    rounded = tested.chances[:, positive].round(TIE_DECIMALS)
    probabilities, groups = np.unique(rounded, return_inverse=True)
    positives = np.asarray(np.bincount(groups, weights * is_positive), float)
    negatives = np.asarray(np.bincount(groups, weights * ~is_positive), float)
    return Roc(probabilities[::-1], positives[::-1], negatives[::-1])


def by_class(tested: Tested) -> dict[str, list[float | None]]:
    """Each measure, with every class in turn as the positive one."""
    confusion = tested.confusion
    each = [outcomes(confusion, label) for label in range(len(confusion))]
    curves = [roc(tested, label) for label in range(len(confusion))]
    return {
        "precision": [its.precision for its in each],
        "recall": [its.recall for its in each],
        "specificity": [its.specificity for its in each],
        "f1": [its.f1 for its in each],
        "auc": [curve.area if curve else None for curve in curves],
    }
