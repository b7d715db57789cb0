"""Picking the best when rounding noise must not decide."""

import math
from collections.abc import Iterable

from c45.learner.data import Floats, Ints


def first_best(scores: Iterable[float], tolerance: float) -> int:
    """The position of the highest score. A later score must win by more than the tolerance."""
    best, to_beat = 0, -math.inf
    for position, score in enumerate(scores):
        if score > to_beat:
            best, to_beat = position, score + tolerance
    return best


def first_best_per_row(scores: Floats, tolerance: float) -> Ints:
    """`first_best` of every row. Only rows with a near tie need its slow loop."""
    best: Ints = scores.argmax(axis=1)
    near_top = scores >= scores.max(axis=1, keepdims=True) - tolerance
    for row in (near_top.argmax(axis=1) != best).nonzero()[0]:
        best[row] = first_best(scores[row].tolist(), tolerance)
    return best
