"""Much of a first start in the browser is spent compiling. This keeps the result for later ones.

It runs in the browser, since only the Python that is there can write its own bytecode.
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source
from pathlib import Path


def compile_in_turn() -> Iterator[str]:
    """The path of each module's bytecode. A visitor's request can be served between two."""
    import_module("numpy.random")  # NumPy loads it on first use
    loaded = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    ours = map(str, Path(__file__).parents[2].rglob("*.py"))  # most are for pages not yet opened
    for path in sorted(loaded.union(ours)):
        if path.endswith(".py") and Path(path).is_file():
            SourceFileLoader("module", path).get_code("module")  # which writes it
            yield cache_from_source(path)
