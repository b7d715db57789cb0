"""The bundled tables."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from c45.language import Phrase
from c45.language.phrases import with_colon
from c45.paths import ROOT

DEFAULT_TABLE = "height-hair-eyes"  # for a link that names none; ID3 and C4.5 differ on it
TRANSLATED = ("book", "title", "teaches", "credit", "notes")


@dataclass(frozen=True)
class Entry:
    key: str
    title: Phrase
    teaches: Phrase
    credit: Phrase
    notes: Phrase | str = ""
    categorical: Sequence[str] = ()
    costs: Mapping[str, float] = field(default_factory=dict)
    ignore: Sequence[str] = ()
    missing_marks: Sequence[str] | None = None
    count: Sequence[str] | None = None
    is_translated: bool = False  # its headings and values too
    validation: str = ""  # the key of a second file
    # A textbook's table, with the book's conventions:
    book: Phrase | str = ""
    preset: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    choices: Sequence[Sequence[str]] = ()  # each is the answers, and then the test

    @property
    def changes(self) -> dict[str, Any]:
        choices = {tuple(answers): test for *answers, test in self.choices}
        return {**self.settings, **({"choices": choices} if choices else {})}

    @property
    def full_title(self) -> str:
        return with_colon(self.book, self.title) if self.book else str(self.title)

    @property
    def path(self) -> Path:
        return ROOT / "datasets" / f"{self.key}.csv"


@cache
def catalogue() -> dict[str, Entry]:
    entries = tomllib.loads((ROOT / "datasets" / "catalogue.toml").read_text(encoding="utf-8"))
    return {key: _entry(key, fields) for key, fields in entries.items()}


def _entry(key: str, fields: dict[str, Any]) -> Entry:
    phrases: dict[str, Any] = {name: Phrase(fields[name]) for name in TRANSLATED if name in fields}
    return Entry(key, **(fields | phrases))
