"""A view is all that an address says. With the visitor's own tables, it decides the screen."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from c45.learner.predicting.dealing import DEFAULT_SEED
from c45.state.options import (
    BuildOptions,
    CompareOptions,
    EvaluateOptions,
    Options,
    PlayerOptions,
    PracticeOptions,
    PredictOptions,
    PruneOptions,
    TabOptions,
)
from c45.tables.catalogue import DEFAULT_TABLE
from c45.teach.algorithm import MAIN, USUAL_PRESETS, Algorithm
from c45.teach.steps import SIDES

PAGES = (
    "build",
    "compare",
    "prune",
    "predict",
    "evaluate",
    "practice",
    "lessons",
    "handouts",
    "data",
)
USUAL_SIDES = tuple(Algorithm(USUAL_PRESETS[side]) for side in SIDES)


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
    presenting: bool = False
    asks_first: bool = False
    language: str = ""  # if none is named, it is the browser's

    # Every page keeps its options while another is open.
    build: BuildOptions = field(default_factory=BuildOptions)
    compare: CompareOptions = field(default_factory=CompareOptions)
    prune: PruneOptions = field(default_factory=PruneOptions)
    predict: PredictOptions = field(default_factory=PredictOptions)
    evaluate: EvaluateOptions = field(default_factory=EvaluateOptions)
    practice: PracticeOptions = field(default_factory=PracticeOptions)
    lessons: PlayerOptions = field(default_factory=PlayerOptions)
    handouts: TabOptions = field(default_factory=TabOptions)
    data: TabOptions = field(default_factory=TabOptions)

    @property
    def options(self) -> dict[str, Options]:
        """Every page's options, by the page's name."""
        return {page: getattr(self, page) for page in PAGES}

    def with_options(self, page: str, options: Options) -> "View":
        return replace(self, **{page: options})  # type: ignore[arg-type]

    @property
    def player(self) -> PlayerOptions:
        """Where the open page's player stands."""
        options = self.options[self.page]
        return options if isinstance(options, PlayerOptions) else PlayerOptions()

    @property
    def tab(self) -> str:
        """The open page's tab, or nothing for its first."""
        return getattr(self.options[self.page], "tab", "")

    @property
    def case(self) -> dict[str, str]:
        return dict(self.predict.case)

    def algorithm(self, place: str = MAIN) -> Algorithm:
        """The algorithm in a place. Until its sides are set, Compare shows what choices changed."""
        if place == MAIN:
            return self.main
        sides = USUAL_SIDES
        if self._has_choices:
            sides = (self.main.without("choices"), self.main)
        return (self.sides or sides)[SIDES.index(place)]

    @property
    def places(self) -> tuple[str, ...]:
        """The places of the algorithms that this page's trees follow from."""
        if self.page != "compare":
            return (MAIN,)
        if self.sides:
            return SIDES
        return (MAIN,) if self._has_choices else ()

    @property
    def _has_choices(self) -> bool:
        return bool(self.main.visitors_changes.get("choices"))

    @property
    def needs_validation(self) -> bool:
        return any(self.algorithm(place).settings.needs_validation for place in self.places)

    @property
    def validation_here(self) -> Validation | None:
        """The rows kept back on this page. Those for a method go only where it is used."""
        is_idle = self.validation and self.validation.is_for_method and not self.needs_validation
        return None if is_idle else self.validation

    @property
    def needs_validation_somewhere(self) -> bool:
        return any(each.settings.needs_validation for each in (self.main, *self.sides))
