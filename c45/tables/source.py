"""A file's bytes, and the user's corrections to how they are read."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Source:
    name: str
    content: bytes


@dataclass(frozen=True)
class Overrides:
    target: str | None = None
    categorical: tuple[str, ...] = ()
    numeric: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    costs: Mapping[str, float] = field(default_factory=dict)
