"""The learner as a scikit-learn classifier."""

from dataclasses import replace
from inspect import Parameter, Signature
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    check_array,
    check_consistent_length,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from c45.api import Model, fit
from c45.errors import C45Error
from c45.learner.data import Floats, Ints
from c45.learner.predicting.classify import classify, favouring
from c45.learner.settings import DECLARED
from c45.tables.cases import encode
from c45.tables.columns import assemble, categorical_column, numeric_column
from c45.tables.frames import cells_of, kind_of, numbers_of

# scikit-learn reads a classifier's parameters from the signature of its __init__.
_SIGNATURE = Signature(
    [
        Parameter("self", Parameter.POSITIONAL_OR_KEYWORD),
        Parameter("preset", Parameter.POSITIONAL_OR_KEYWORD, default="c45"),
        *(Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in DECLARED),
    ]
)


class C45Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier by ID3, C4.5 or CART. A setting that is None keeps the preset's value.

    Columns are taken as they are: numbers are numeric, all else is categorical, and NaN or None
    is missing. After `fit`, `model_` is the `c45.Model`.
    """

    def __init__(self, preset: str = "c45", **settings: Any) -> None:
        _SIGNATURE.bind(self, preset, **settings)
        self.preset = preset
        for name in DECLARED:  # scikit-learn wants each stored untouched
            setattr(self, name, settings.get(name))

    __init__.__signature__ = _SIGNATURE  # type: ignore[attr-defined]

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        if y is None:
            raise C45Error("C45Classifier requires y to be passed, but the target y is None.")
        frame = self._frame(X, reset=True)
        labels = column_or_1d(y, warn=True)
        check_consistent_length(frame, labels)
        if pd.isna(labels).any():
            raise C45Error("y has missing values. Every row needs a class.")
        check_classification_targets(labels)
        self.classes_, positions = np.unique(labels, return_inverse=True)
        counts = None if sample_weight is None else _counts(sample_weight, len(labels))
        if counts is not None:  # a row that occurs 0 times must not even add a value
            kept = counts > 0
            frame = frame[kept]
            labels = labels[kept]
            positions = positions[kept]
            counts = counts[kept]
        self._positions = pd.unique(positions)  # the learner keeps classes in order of appearance

        columns = [
            numeric_column(str(name), numbers_of(column))
            if kind_of(column) == "numeric"
            else categorical_column(str(name), cells_of(column))
            for name, column in frame.items()
        ]
        target = categorical_column(
            str(getattr(y, "name", None) or "class"), list(map(str, labels))
        )
        settings = {name: value for name in DECLARED if (value := getattr(self, name)) is not None}
        class_values = tuple(self.classes_[self._positions].tolist())
        dataset = replace(assemble(columns, target), counts=counts, class_values=class_values)
        self.model_: Model = fit(dataset, self.preset, **settings)
        return self

    def predict(self, X: Any) -> Any:
        best = self.predict_proba(X).argmax(axis=1)
        return self.classes_[best]

    def predict_proba(self, X: Any) -> Floats:
        labels, chances = self._classified(X)
        best = self._positions[labels]
        in_order = np.zeros((len(chances), len(self.classes_)))
        in_order[:, self._positions] = chances
        return favouring(in_order, best)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def _classified(self, X: Any) -> tuple[Ints, Floats]:
        check_is_fitted(self)
        frame = self._frame(X, reset=False)
        learned = self.model_._learned
        columns = {
            position: numbers_of(column)
            if learned.dataset.numeric_flags[position]
            else cells_of(column)
            for position, (_, column) in enumerate(frame.items())
        }
        return classify(
            learned.tree, encode(learned.dataset, columns, len(frame)), learned.settings
        )

    def _frame(self, X: Any, *, reset: bool) -> pd.DataFrame:
        frame: pd.DataFrame = X
        if not isinstance(X, pd.DataFrame) or X.empty:
            # As objects, or NumPy would turn the numbers in a list with text into text.
            array = check_array(
                X, dtype=object if isinstance(X, list) else None, ensure_all_finite=False
            )
            frame = pd.DataFrame(array).add_prefix("x")
        validate_data(self, X, reset=reset, skip_check_array=True)
        return frame


def _counts(sample_weight: Any, rows: int) -> Floats:
    counts: Floats = check_array(sample_weight, ensure_2d=False, dtype=np.float64, copy=True)
    if counts.shape != (rows,) or (counts < 0).any() or not counts.any():
        raise C45Error("sample_weight needs a weight for each row, none negative and not all zero.")
    # Boosting's weights sum to 1, which as counts would be too few rows for any split.
    return counts / min(float(counts[counts > 0].mean()), 1.0)
