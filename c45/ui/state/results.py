"""Long work is done once, with a progress bar, and remembered."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import streamlit as st

from c45.errors import C45Error
from c45.learner.data import Ints
from c45.learner.effort import QUICK_EFFORT, validation_effort
from c45.learner.evaluate import DEFAULT_SEED, cross_validate, stratified_folds
from c45.learner.learn import Learned, learn
from c45.learner.settings import Settings
from c45.progress import Progress
from c45.teach.growth.walk import GrowthWalk
from c45.ui.state.session import session

SHARED_RESULTS = 128
OWN_RESULTS = 12
QUIET_SECONDS = 0.4  # before a progress bar appears, and between its moves

T = TypeVar("T")


def learned(settings: Settings | None = None) -> Learned:
    dataset, chosen = session().dataset, settings or session().setup.settings
    return remember(("tree", chosen), "Growing the tree", lambda tell: learn(dataset, chosen, tell))


def walk(settings: Settings | None = None) -> GrowthWalk:
    result = learned(settings)
    return remember(("walk", result.settings), "", lambda _: GrowthWalk(result))


def validated(result: Learned, seed: int = DEFAULT_SEED) -> Ints:
    """Each row's class as cross-validation predicts it."""

    def work(progress: Progress) -> Ints:
        folds = stratified_folds(result.dataset, seed)
        return cross_validate(result.dataset, result.settings, folds, progress)

    return remember(("folds", result.settings, seed), "Cross-validating", work)


def is_quick(key: object, effort: float) -> bool:
    """Whether a result can be had without asking: it is little work, or is done already."""
    return effort <= QUICK_EFFORT or bool(_slot(key))


def is_wanted(key: object, label: str, trees: Sequence[Learned]) -> bool:
    """Whether to cross-validate these trees. Slow work asks first."""
    if is_quick(key, sum(validation_effort(each, int(each.settings.prune)) for each in trees)):
        return True
    offer = st.empty()
    with offer.container():
        st.caption("This learns many trees, which takes a while on a table of this size.")
        is_pressed = st.button(label, type="primary")
    if is_pressed:
        offer.empty()
    return is_pressed


def remember(key: object, activity: str, compute: Callable[[Progress], T]) -> T:
    """Results for bundled tables are shared by all visitors. Nothing of an upload is."""
    slot = _slot(key)
    if not slot:
        with progress_bar(activity) as progress:
            try:
                slot.append(compute(progress))
            except C45Error as refusal:  # a refusal can take as long as an answer
                slot.append(C45Error(str(refusal)))
    if isinstance(slot[0], C45Error):
        raise C45Error(str(slot[0]))
    return cast(T, slot[0])


@contextmanager
def progress_bar(activity: str) -> Iterator[Progress]:
    bar, due, furthest = None, time.monotonic() + QUIET_SECONDS, 0.0

    def progress(fraction: float) -> None:
        nonlocal bar, due, furthest
        if time.monotonic() > due:
            furthest = min(max(furthest, fraction), 1.0)
            bar = (bar or st).progress(furthest, f"{activity}…")
            due = time.monotonic() + QUIET_SECONDS

    try:
        yield progress
    finally:
        if bar:
            bar.empty()


def _slot(key: object) -> list[Any]:
    name = repr((session().dataset.fingerprint, key))
    return _own_slot(name) if session().is_own else _shared_slot(name)


def _own_slot(key: str) -> list[Any]:
    results = session().results
    slot: list[Any] = results.pop(key, [])
    results[key] = slot  # now the most recently used
    if len(results) > OWN_RESULTS:
        del results[next(iter(results))]
    return slot


@st.cache_resource(max_entries=SHARED_RESULTS, show_spinner=False)
def _shared_slot(key: str) -> list[Any]:
    """An empty slot, filled by the caller: a cached function cannot move a progress bar."""
    return []
