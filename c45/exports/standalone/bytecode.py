"""Much of a first start in the browser is spent compiling. This keeps the result for later ones.

It runs in the browser, since only the Python that is there can write its own bytecode.
"""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader

LOADED_ON_FIRST_USE = ("numpy.random", "c45.exports.paper")


def compile_in_turn() -> Iterator[str]:
    """The path of each module's bytecode. A visitor's request can be served between two."""
    for name in LOADED_ON_FIRST_USE:
        yield import_module(name).__cached__
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader.get_code(spec.name)  # Python writes no bytecode while it is starting
            yield spec.cached
