"""ID3 and C4.5 decision trees, with every step worked out.

Programs can rely on the names in `__all__`. Everything else is internal.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from c45.errors import C45Error

if TYPE_CHECKING:
    from c45.api import Model, experiment, fit, load
    from c45.estimator import C45Classifier
    from c45.learner.data import Dataset
    from c45.learner.settings import Settings

__all__ = ["C45Classifier", "C45Error", "Dataset", "Model", "Settings", "experiment", "fit", "load"]
if find_spec("sklearn") is None:  # it is an extra, and `import *` must work without it
    __all__.remove("C45Classifier")
_HOMES = {"Dataset": "c45.learner.data", "Settings": "c45.learner.settings"}
_HOMES |= dict.fromkeys(("Model", "experiment", "fit", "load"), "c45.api")


def __getattr__(name: str) -> object:
    """Load a public name on first use, so that Ctrl+C is heard from the start."""
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    if name != "C45Classifier":
        raise AttributeError(f"module 'c45' has no attribute {name!r}")
    try:
        return import_module("c45.estimator").C45Classifier
    except ImportError as error:
        raise ImportError(
            "C45Classifier needs scikit-learn 1.6 or later. Run `pip install scikit-learn`, "
            'or `pip install ".[sklearn]"` in a clone of c45.'
        ) from error


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
