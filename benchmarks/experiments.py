"""Experiments, beside scikit-learn's curves with the same values and ten folds."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.model_selection import learning_curve, validation_curve
from sklearn.tree import DecisionTreeClassifier

import c45
from benchmarks.report import Row, beside

DEPTHS = list(range(1, 13))
SHARES = [0.1, 0.2, 0.4, 0.6, 0.8, 1.0]


def measure() -> Iterator[Row]:
    for rows in (700, 7000):
        numbers, classes = make_classification(rows, 8, n_informative=5, flip_y=0.1, random_state=1)
        numbers = np.round(numbers, 2)
        table = c45.load(pd.DataFrame(numbers).assign(Class=classes))
        ours = partial(c45.experiment, table, "id3", thresholds=True)  # unpruned, as the peer's is
        theirs = (DecisionTreeClassifier(criterion="entropy"), numbers, classes)
        yield beside(
            f"The curve by depth, {rows:,} rows",
            partial(ours, vary={"max_depth": DEPTHS}),
            partial(validation_curve, *theirs, param_name="max_depth", param_range=DEPTHS, cv=10),
            "scikit-learn",
        )._replace(target=0.5)
        yield beside(
            f"The learning curve, {rows:,} rows",
            partial(ours, vary={"rows": SHARES}),
            partial(learning_curve, *theirs, train_sizes=SHARES, cv=10),
            "scikit-learn",
        )
