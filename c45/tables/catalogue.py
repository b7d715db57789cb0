"""The bundled tables."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from c45.paths import ROOT

FIRST_TABLE = "play-tennis"  # for a visitor with no link
DEFAULT_TABLE = "height-hair-eyes"  # for a link that names none; ID3 and C4.5 differ on it


@dataclass(frozen=True)
class Entry:
    key: str
    title: str
    teaches: str
    credit: str
    notes: str = ""
    categorical: Sequence[str] = ()
    costs: Mapping[str, float] = field(default_factory=dict)

    @property
    def path(self) -> Path:
        return ROOT / "datasets" / f"{self.key}.csv"


@cache
def catalogue() -> dict[str, Entry]:
    entries = tomllib.loads((ROOT / "datasets" / "catalogue.toml").read_text(encoding="utf-8"))
    return {key: Entry(key, **entry) for key, entry in entries.items()}
