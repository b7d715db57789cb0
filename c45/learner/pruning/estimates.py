"""The pessimistic estimate: how many errors a leaf would make on as many new cases."""

import math
from enum import Enum, auto
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from c45.learner.settings import Settings, fine_print

# Release 8 reads z off this table, in straight lines between its points.
TABLE_CONFIDENCE = (0, 0.001, 0.005, 0.01, 0.05, 0.10, 0.20, 0.40, 1)
TABLE_Z = (4, 3.09, 2.58, 2.33, 1.65, 1.28, 0.84, 0.25, 0)

HALF = 0.5  # the continuity correction


class Regime(Enum):
    """The normal approximation fails at both ends, so each end has its own formula."""

    NO_ERRORS = auto()
    UNDER_ONE_ERROR = auto()
    TINY_LEAF = auto()
    NORMAL = auto()


def estimated_errors(n: float, e: float, settings: Settings) -> float:
    """For a leaf of weight `n` with `e` training errors."""
    return e + extra_errors(n, e, settings) if n else 0.0


def regime(n: float, e: float, settings: Settings) -> Regime:
    if e < 1e-6:
        return Regime.NO_ERRORS
    if e < 0.9999:
        return Regime.UNDER_ONE_ERROR
    if e + HALF >= n - fine_print(settings).tolerance:
        return Regime.TINY_LEAF
    return Regime.NORMAL


def extra_errors(n: float, e: float, settings: Settings) -> float:
    """X(n, e): what pessimism adds to the errors that were seen."""
    match regime(n, e, settings):
        case Regime.NO_ERRORS:
            return float(n * (1 - settings.confidence ** (1 / n)))
        case Regime.UNDER_ONE_ERROR:
            at_zero = extra_errors(n, 0, settings)
            return at_zero + e * (extra_errors(n, 1, settings) - at_zero)
        case Regime.TINY_LEAF:
            return fine_print(settings).tiny_leaf_share * tiny_leaf_rest(n, e, settings)
        case Regime.NORMAL:
            return n * upper_error_rate(n, e, z_value(settings)) - e


def tiny_leaf_rest(n: float, e: float, settings: Settings) -> float:
    """The weight that is not in error. Release 8 lets it go below 0 when n is less than 1."""
    return max(n - e, 0.0) if fine_print(settings).exact_quantile else n - e


def upper_error_rate(n: float, e: float, z: float) -> float:
    """The top of the confidence interval for the true error rate."""
    return (e + HALF + z**2 / 2 + z * spread(n, e, z)) / (n + z**2)


def spread(n: float, e: float, z: float) -> float:
    """About one standard deviation of the number of errors."""
    return math.sqrt((e + HALF) * (1 - (e + HALF) / n) + z**2 / 4)


def z_value(settings: Settings) -> float:
    """How many standard deviations the confidence factor stands for."""
    return _quantile(settings.confidence, fine_print(settings).exact_quantile)


@lru_cache(maxsize=64)
def _quantile(confidence: float, exact: bool) -> float:
    if exact:
        return abs(NormalDist().inv_cdf(confidence))
    return float(np.interp(confidence, TABLE_CONFIDENCE, TABLE_Z))
