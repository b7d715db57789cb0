"""ID3 and C4.5 decision trees, with every step worked out.

The names in `__all__` are kept in every release. Everything else is internal.
"""

from c45.api import Model, fit, load
from c45.core.dataset import Dataset
from c45.core.errors import C45Error
from c45.core.settings import Settings

__all__ = ["C45Error", "Dataset", "Model", "Settings", "fit", "load"]
