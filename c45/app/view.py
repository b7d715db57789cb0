"""A view is all that an address says. With the visitor's own tables, it decides the screen."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from c45.learner.predicting.dealing import DEFAULT_SEED
from c45.learner.settings import DECLARED
from c45.tables.catalogue import DEFAULT_TABLE
from c45.teach.comparing.steps import SIDES
from c45.teach.setup import MAIN, Setup, conventions

# The pages in menu order, each with the names of its options.
PAGES = {
    "build": ("at", "step", "cut", "more", "tab"),
    "compare": ("at", "step", "more", "validate"),
    "prune": ("at", "step", "more", "tab", "validate"),
    "predict": (
        "tab",
        "fold_seed",
        "validate",
        "test",
        "folds",
        "share",
        "positive",
        "cell",
        "roc",
        "rules",
        "rule",
    ),
    "practice": ("tab", "node", "attribute"),
    "lessons": ("at", "step", "more"),
    "handouts": ("tab",),
    "data": (),
}
CASE = "case."  # on Predict, an attribute's name after this is an option too


@dataclass(frozen=True)
class Algorithm:
    """Its settings are worked out: a preset, then any conventions, then the visitor's changes."""

    preset: str = "c45"
    conventions: str = ""  # the key of a book's or a lesson's, which bring their own preset
    changes: Mapping[str, Any] = field(default_factory=dict)

    @property
    def given(self) -> Setup:
        """Before the visitor's changes."""
        return conventions()[self.conventions].setup if self.conventions else Setup(self.preset)

    @property
    def setup(self) -> Setup:
        setup = self.given
        for name in filter(self.changes.__contains__, DECLARED):  # in one order, however made
            setup = setup.with_setting(name, self.changes[name])
        return setup

    def with_setting(self, name: str, value: Any) -> Algorithm:
        value = dict(sorted(value.items())) if isinstance(value, dict) else value
        replace(self.setup.settings, **{name: value})  # it refuses a bad value
        if value == getattr(self.given.settings, name):
            return self.without(name)
        return replace(self, changes={**self.changes, name: value})

    def without(self, *names: str) -> Algorithm:
        return replace(self, changes={n: v for n, v in self.changes.items() if n not in names})


class Validation(NamedTuple):
    """The rows that growth does not see: a share of the table, or those of a second file."""

    share: float = 0.0
    seed: int = DEFAULT_SEED
    is_from_file: bool = False
    is_for_method: bool = False  # they were chosen for a way of pruning, and go with it


@dataclass(frozen=True)
class View:
    page: str = "build"
    table: str = DEFAULT_TABLE
    draft: str = ""  # an own table that is on show, although it cannot be used yet
    main: Algorithm = field(default_factory=Algorithm)
    sides: tuple[Algorithm, ...] = ()  # Compare's, once the visitor or a lesson has set them
    validation: Validation | None = None
    lesson: str = ""
    options: Mapping[tuple[str, str], str] = field(default_factory=dict)  # by page and name
    presenting: bool = False
    asks_first: bool = False
    language: str = ""  # if none is named, it is the browser's

    def option(self, name: str) -> str:
        return self.options.get((self.page, name), "")

    @property
    def case(self) -> dict[str, str]:
        """On Predict, the values that differ from the table's first row."""
        options = self.options.items()
        return {name.removeprefix(CASE): text for (_, name), text in options if CASE in name}

    def algorithm(self, place: str = MAIN) -> Algorithm:
        """Until its sides are set, Compare shows what the tests chosen by hand have changed."""
        if place == MAIN:
            return self.main
        sides = (Algorithm("id3"), Algorithm("c45"))
        if self.main.changes.get("choices"):
            sides = (self.main.with_setting("choices", {}), self.main)
        return (self.sides or sides)[SIDES.index(place)]

    def setup(self, place: str = MAIN) -> Setup:
        return self.algorithm(place).setup

    @property
    def places(self) -> tuple[str, ...]:
        """The algorithms that this page's trees follow from."""
        if self.page != "compare":
            return (MAIN,)
        if self.sides:
            return SIDES
        return (MAIN,) if self.main.changes.get("choices") else ()

    @property
    def needs_validation(self) -> bool:
        return any(self.setup(place).settings.needs_validation for place in self.places)

    @property
    def validation_here(self) -> Validation | None:
        """Rows that are kept back for a method are not kept from the pages that do not use it."""
        is_idle = self.validation and self.validation.is_for_method and not self.needs_validation
        return None if is_idle else self.validation

    @property
    def needs_validation_somewhere(self) -> bool:
        return any(each.setup.settings.needs_validation for each in (self.main, *self.sides))
