"""What one visitor has chosen. It lives in memory for as long as their tab is open."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from c45.core.dataset import Dataset
from c45.core.settings import PRESETS, Settings, configure
from c45.explain.words import PRESET_NAMES
from c45.tables.catalogue import DEFAULT_TABLE, catalogue
from c45.tables.reader import Reading, read_bundled
from c45.tables.source import Overrides

OWN_TABLE = "own"


@dataclass(frozen=True)
class Setup:
    """A preset, and the settings that were changed from it."""

    preset: str = "c45"
    changes: dict[str, Any] = field(default_factory=dict)

    @property
    def settings(self) -> Settings:
        return configure(self.preset, self.changes)

    @property
    def name(self) -> str:
        return PRESET_NAMES[self.preset] + (" (changed)" if self.changes else "")

    def with_setting(self, name: str, value: Any) -> Setup:
        changes = self.changes | {name: value}
        if value == getattr(PRESETS[self.preset], name):
            del changes[name]
        return Setup(self.preset, changes)

    def with_preset(self, preset: str) -> Setup:
        """Costs belong to the table, so they stay; the other changes go."""
        return Setup(preset).with_setting("costs", self.changes.get("costs", {}))


@dataclass
class Session:
    table: str = DEFAULT_TABLE
    own: Reading | None = None
    setups: dict[str, Setup] = field(
        default_factory=lambda: {"main": Setup(), "left": Setup("id3"), "right": Setup()}
    )
    steps: dict[str, int] = field(default_factory=dict)  # by page, counted from 0
    jumps: int = 0  # how often the server has moved the stepper, so the browser knows to follow
    results: dict[Any, Any] = field(default_factory=dict)  # computed from the visitor's own table

    @property
    def reading(self) -> Reading:
        return self.own if self.own and self.table == OWN_TABLE else bundled(self.table)

    @property
    def dataset(self) -> Dataset:
        return self.reading.dataset

    @property
    def title(self) -> str:
        return self.title_of(self.table)

    @property
    def setup(self) -> Setup:
        return self.setups["main"]

    def title_of(self, table: str) -> str:
        return self.own.source.name if self.own and table == OWN_TABLE else catalogue()[table].title

    def choose_table(self, table: str) -> None:
        self.table = table
        self.setups = {key: each.with_setting("costs", {}) for key, each in self.setups.items()}
        self.restart()

    def use_own(self, reading: Reading) -> None:
        self.own = reading
        self.results.clear()
        self.choose_table(OWN_TABLE)

    def choose_setup(self, key: str, setup: Setup) -> None:
        self.setups[key] = setup
        self.restart()

    def restart(self) -> None:
        self.steps.clear()
        self.jumps += 1

    def jump(self, page: str, step: int) -> None:
        self.steps[page] = step
        self.jumps += 1


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state.session = Session()
    current: Session = st.session_state.session
    return current


@st.cache_resource(show_spinner=False)
def bundled(key: str) -> Reading:
    return read_bundled(key, Overrides())
