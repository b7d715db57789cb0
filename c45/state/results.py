"""What follows from a table's rows. Each result is worked out once, and remembered."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Lock
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from c45.errors import C45Error
from c45.language import tr
from c45.language.current import language
from c45.learner.data import Dataset
from c45.learner.learn import Learned, learn
from c45.learner.predicting.dealing import DEFAULT_SEED, FOLD_COUNT, most_folds
from c45.learner.predicting.evaluate import Tested, cross_validate
from c45.learner.settings import Settings
from c45.progress import Work, no_progress
from c45.teach.growth.walk import GrowthWalk

UNSHARED_RESULTS = 16
LARGE_TABLE = 100_000  # cells

T = TypeVar("T")
Runner = Callable[[str, str, Work[Any], bool], Any]  # see `run_here`

_shared: LRUCache[str, Any] = LRUCache(128)  # from the bundled tables, for all visitors
_lock = Lock()


class StoppedError(Exception):
    """Work was cancelled, or its worker died. That says nothing of the work, so it is not kept."""


def run_here(name: str, activity: str, work: Work[T], is_large: bool) -> T:
    """The plainest way to do slow work. A server uses a worker, and shows the `activity`."""
    return work(no_progress)


@dataclass(frozen=True)
class Results:
    dataset: Dataset
    unshared: LRUCache[str, Any] = field(default_factory=lambda: LRUCache(UNSHARED_RESULTS))
    run: Runner = run_here
    is_public: bool = False  # nothing of an upload is ever shared

    def name_of(self, key: object) -> str:
        return repr((self.dataset.cache_key, language().locale, key))

    def remember(self, key: object, compute: Callable[[], T]) -> T:
        kept = _shared if self.is_public else self.unshared
        with _lock:
            slot = kept.setdefault(self.name_of(key), [])
        if not slot:
            try:
                slot.append(compute())
            except C45Error as refusal:  # a refusal can take as long as an answer
                slot.append(C45Error(str(refusal)))
        if isinstance(slot[0], C45Error):
            raise C45Error(str(slot[0]))
        return cast(T, slot[0])

    def slowly(self, key: object, activity: str, work: Work[T], *, is_large: bool = False) -> T:
        """Work out a result once, as `remember` does, when the work may take long."""
        run: Callable[[], T] = partial(self.run, self.name_of(key), activity, work, is_large)
        return self.remember(key, run)

    @property
    def private(self) -> "Results":
        """The same results, kept for this visitor alone. Their files and downloads need that."""
        return replace(self, is_public=False)

    @property
    def is_large(self) -> bool:
        return self.dataset.cells.codes.size > LARGE_TABLE

    def learned(self, settings: Settings) -> Learned:
        name = self.name_of(settings)

        def grow() -> Learned:
            work = partial(learn, self.dataset, settings)
            tree: Learned = self.run(name, tr("Growing the tree"), work, self.is_large)
            return replace(tree, dataset=self.dataset)  # and not a worker's copy of it

        return self.remember(settings, grow)

    def walk(self, settings: Settings) -> GrowthWalk:
        return self.remember(("walk", settings), lambda: GrowthWalk(self.learned(settings)))

    def validated(
        self, settings: Settings, seed: int = DEFAULT_SEED, folds: int = FOLD_COUNT
    ) -> Tested:
        work = partial(cross_validate, self.dataset, settings, seed, folds=folds)
        key = ("folds", settings, seed, min(folds, most_folds(self.dataset)))
        return self.slowly(key, tr("Cross-validating"), work, is_large=self.is_large)
