"""The Python interface: `load`, `fit` and `Model`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from c45.core.dataset import Dataset
from c45.core.errors import C45Error
from c45.core.learn import Learned, learn
from c45.core.settings import Settings, configure
from c45.explain.steps import Walk
from c45.render.outline import outline, tree_to_dict
from c45.render.text import to_text
from c45.tables.catalogue import catalogue
from c45.tables.reader import read, read_bundled
from c45.tables.source import Overrides, Source


def load(
    source: str | PathLike[str],
    *,
    target: str | None = None,
    categorical: Iterable[str] = (),
    numeric: Iterable[str] = (),
    ignore: Iterable[str] = (),
) -> Dataset:
    """Read a bundled table or a file."""
    overrides = Overrides(target, tuple(categorical), tuple(numeric), tuple(ignore))
    if source in catalogue():
        return read_bundled(str(source), overrides).dataset
    try:
        return read(Source(Path(source).name, Path(source).read_bytes()), overrides).dataset
    except OSError as error:
        raise C45Error(f"Cannot read {source}: {error.strerror}.") from error


def fit(
    data: Dataset | str | PathLike[str], preset: str | Settings = "c45", **settings: Any
) -> "Model":
    """Learn a tree."""
    chosen = configure(preset, settings)
    return Model(learn(data if isinstance(data, Dataset) else load(data), chosen))


class Model:
    """A learned tree. Make one with `fit`."""

    def __init__(self, learned: Learned) -> None:
        self._learned = learned

    def explain(self) -> str:
        walk = Walk(self._learned)
        return to_text(block for number in range(len(walk)) for block in walk.blocks(walk[number]))

    def to_dict(self) -> dict[str, Any]:
        return tree_to_dict(self._learned.tree, self._learned.dataset)

    def __repr__(self) -> str:
        return outline(self._learned.tree, self._learned.dataset)
