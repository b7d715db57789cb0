"""The learner as a scikit-learn classifier."""

from collections.abc import Mapping
from numbers import Real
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
from c45.learner.classify import most_probable, probabilities
from c45.learner.data import Floats
from c45.learner.settings import SETTING_NAMES
from c45.tables.cases import encode
from c45.tables.columns import assemble, categorical_column, numeric_column
from c45.tables.frames import cells_of


class C45Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """ID3 or C4.5. A setting that is None keeps the preset's value.

    Columns are taken as they are: numbers are numeric, all else is categorical, and NaN or None
    is missing. After `fit`, `model_` is the `c45.Model`.
    """

    def __init__(
        self,
        preset: str = "c45",
        *,
        criterion: str | None = None,
        average_gain: bool | None = None,
        many_valued: bool | None = None,
        zero_gain: bool | None = None,
        thresholds: bool | None = None,
        threshold_by: str | None = None,
        threshold_at: str | None = None,
        threshold_penalty: bool | None = None,
        side_minimum: bool | None = None,
        missing: str | None = None,
        min_cases: int | None = None,
        max_depth: int | None = None,
        collapse: bool | None = None,
        prune: bool | None = None,
        confidence: float | None = None,
        costs: Mapping[str, float] | None = None,
        cost_weight: float | None = None,
    ) -> None:
        # scikit-learn reads the parameters from this signature, and wants them stored untouched.
        given = locals()
        self.preset = preset
        for name in SETTING_NAMES:
            setattr(self, name, given[name])

    def fit(self, X: Any, y: Any) -> Self:
        if y is None:
            raise C45Error("C45Classifier requires y to be passed, but the target y is None.")
        frame, labels = self._frame(X, reset=True), column_or_1d(y, warn=True)
        check_consistent_length(frame, labels)
        if pd.isna(labels).any():
            raise C45Error("y has missing values. Every row needs a class.")
        check_classification_targets(labels)
        self.classes_, positions = np.unique(labels, return_inverse=True)
        self._positions = pd.unique(positions)  # the learner keeps classes in order of appearance

        columns = [
            numeric_column(str(name), _numbers(column))
            if _is_numeric(column)
            else categorical_column(str(name), cells_of(column))
            for name, column in frame.items()
        ]
        target = categorical_column(
            str(getattr(y, "name", None) or "class"), list(map(str, labels))
        )
        settings = {
            name: value for name in SETTING_NAMES if (value := getattr(self, name)) is not None
        }
        self.model_: Model = fit(assemble(columns, target), self.preset, **settings)
        return self

    def predict(self, X: Any) -> Any:
        chances = self._chances(X)
        return self.classes_[self._positions[most_probable(chances, self.model_._learned.settings)]]

    def predict_proba(self, X: Any) -> Floats:
        return self._chances(X)[:, self._positions.argsort()]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def _chances(self, X: Any) -> Floats:
        check_is_fitted(self)
        frame, learned = self._frame(X, reset=False), self.model_._learned
        columns = {
            position: _numbers(column)
            if learned.dataset.numeric_flags[position]
            else cells_of(column)
            for position, (_, column) in enumerate(frame.items())
        }
        return probabilities(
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


def _is_numeric(column: "pd.Series[Any]") -> bool:
    if column.dtype == object:
        return all(
            isinstance(each, Real) and not isinstance(each, bool) for each in column.dropna()
        )
    return pd.api.types.is_numeric_dtype(column) and not pd.api.types.is_bool_dtype(column)


def _numbers(column: "pd.Series[Any]") -> Floats:
    numbers = pd.to_numeric(column, errors="coerce").to_numpy(np.float64, na_value=np.nan)
    if (bad := ~np.isfinite(numbers) & column.notna().to_numpy()).any():
        raise C45Error(f"{column.name} is numeric, but holds {column[bad].iloc[0]!r}.")
    return numbers
