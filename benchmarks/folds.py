"""Cross-validation, beside Weka's J48 and scikit-learn's tree."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier

import c45
from benchmarks.report import Row, beside
from benchmarks.tables import usual
from benchmarks.weka import j48, write_arff
from c45.estimator import C45Classifier


def measure() -> Iterator[Row]:
    table = usual()
    with tempfile.TemporaryDirectory() as folder:
        arff = Path(folder, "table.arff")
        write_arff(c45.load(table), arff)
        weka = partial(j48, arff, "-x", str(len(table)))
        for preset in ("c45", "j48"):
            ours = partial(c45.fit(table, preset).evaluate, folds=len(table))
            work = f"Leave one out, 700 rows, `{preset}`"
            yield beside(work, ours, weka, "J48")._replace(target=0.5)
    for rows in (700, 7000):
        table = usual(rows)
        classes = table.pop("class")
        tree = DecisionTreeClassifier(criterion="entropy")
        yield beside(
            f"Ten folds in `cross_val_score`, {rows:,} rows",
            partial(cross_val_score, C45Classifier(), table, classes, cv=10),
            partial(cross_val_score, tree, pd.get_dummies(table), classes, cv=10),
            "scikit-learn",
        )._replace(target=2)
