"""The formulas. Each is a function of class counts, or of a branch-by-class table of them.

They work along the last axes, so one call can score a whole stack of tables.
"""

import numpy as np

from c45.learner.data import Floats

TINY = 1e-300  # too small to change any other number, it makes 0 / 0 and 0 log 0 come out as 0


def entropy(counts: Floats) -> Floats:
    """H: how uncertain the class is, in bits."""
    p = counts / (counts.sum(axis=-1, keepdims=True) + TINY)
    bits: Floats = -(p * np.log2(p + TINY)).sum(axis=-1)
    return bits


def remaining_entropy(table: Floats) -> Floats:
    """The branches' entropies, averaged by the size of each branch."""
    sizes = table.sum(axis=-1)
    bits: Floats = (sizes * entropy(table)).sum(axis=-1) / (sizes.sum(axis=-1) + TINY)
    return bits


def information_gain(table: Floats, unknown: Floats | float = 0.0) -> Floats:
    """IG: the entropy that a test removes. It tells nothing about cases of unknown value."""
    counts = table.sum(axis=-2)
    known = counts.sum(axis=-1)
    known_fraction = known / (known + unknown + TINY)
    gain: Floats = known_fraction * (entropy(counts) - remaining_entropy(table))
    return np.maximum(gain, 0.0)  # rounding can leave a true 0 just below it


def split_information(table: Floats, unknown: Floats | float = 0.0) -> Floats:
    """SplitInfo: how finely a test divides the cases. The unknown ones are one more group."""
    groups = np.empty((*table.shape[:-2], table.shape[-2] + 1))
    groups[..., :-1] = table.sum(axis=-1)
    groups[..., -1] = unknown
    return entropy(groups)


def gain_ratio(gain: float, split_info: float) -> float:
    """IGR: the gain for each bit spent on dividing the cases."""
    return gain / split_info if split_info > 0 else 0.0


def tan_schlimmer(gain: float, cost: float) -> float:
    return gain**2 / cost


def nunez(gain: float, cost: float, cost_weight: float) -> float:
    return float((2**gain - 1) / (cost + 1) ** cost_weight)
