"""ID3 and C4.5 decision trees, with every step worked out.

The names in `__all__` are kept in every release. Everything else is internal.
"""

from typing import TYPE_CHECKING

from c45.api import Model, fit, load
from c45.errors import C45Error
from c45.learner.data import Dataset
from c45.learner.settings import Settings

if TYPE_CHECKING:
    from c45.estimator import C45Classifier

__all__ = ["C45Classifier", "C45Error", "Dataset", "Model", "Settings", "fit", "load"]


def __getattr__(name: str) -> object:
    """scikit-learn is an extra, so it is imported only when the classifier is asked for."""
    if name != "C45Classifier":
        raise AttributeError(f"module 'c45' has no attribute {name!r}")
    try:
        from c45.estimator import C45Classifier  # noqa: PLC0415
    except ImportError as error:
        raise ImportError(
            "C45Classifier needs scikit-learn 1.6 or later. Run `pip install scikit-learn`, "
            'or `pip install ".[sklearn]"` in a clone of c45.'
        ) from error
    return C45Classifier
