"""`growth/filling.py` for many attributes and nodes at once."""

import numpy as np

from c45.learner.data import UNKNOWN
from c45.learner.fast.batch import ValueCounts, starts_run
from c45.learner.settings import Settings


def with_gaps_filled(values: ValueCounts, settings: Settings) -> ValueCounts:
    """Move the counts of each run's unknown value to the value that stands in for it."""
    is_known = values.codes != UNKNOWN
    if is_known.all() or not is_known.any():
        return values
    gaps = np.zeros((len(values.counts), values.runs[-1] + 1))  # class by run
    gaps[:, values.runs[~is_known]] = values.counts[:, ~is_known]

    runs = values.runs[is_known]
    counts = values.counts[:, is_known]
    starts = np.flatnonzero(starts_run(runs))
    first_best = settings.arithmetic.first_best_in_runs
    overall = first_best(counts.sum(axis=0), starts)
    for of_class, its_gaps in zip(counts, gaps, strict=True):
        stand_ins = overall
        if settings.missing == "commonest_in_class":
            in_class = first_best(of_class, starts)
            stand_ins = np.where(of_class[in_class] > 0, in_class, overall)
        of_class[stand_ins] += its_gaps[runs[starts]]
    return ValueCounts(runs, values.codes[is_known], counts)
