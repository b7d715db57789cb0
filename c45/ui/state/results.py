"""Results are worked out once, and remembered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, cast
from uuid import uuid4

import streamlit as st

from c45.errors import C45Error
from c45.learner.dealing import DEFAULT_SEED
from c45.learner.effort import QUICK_EFFORT, validation_effort
from c45.learner.evaluate import Tested, cross_validate
from c45.learner.learn import Learned, learn
from c45.learner.settings import Settings
from c45.teach.growth.walk import GrowthWalk
from c45.ui.state import jobs
from c45.ui.state.session import session
from c45.worker import Work

SHARED_RESULTS = 128
OWN_RESULTS = 12
LARGE_TABLE = 100_000  # cells

T = TypeVar("T")


class CancelledError(Exception):
    """The page has said so already, and has nothing more to show."""


def learned(settings: Settings | None = None) -> Learned:
    dataset, chosen = session().dataset, settings or session().setup.settings

    def grow() -> Learned:
        result = in_time(("tree", chosen), "Growing the tree", partial(learn, dataset, chosen))
        return replace(result, dataset=dataset)  # and not a worker's copy of it

    return remember(("tree", chosen), grow)


def walk(settings: Settings | None = None) -> GrowthWalk:
    result = learned(settings)
    return remember(("walk", result.settings), partial(GrowthWalk, result))


def validated(result: Learned, seed: int = DEFAULT_SEED) -> Tested:
    key, work = (
        ("folds", result.settings, seed),
        partial(cross_validate, result.dataset, result.settings, seed),
    )
    return remember(key, partial(in_time, key, "Cross-validating", work))


def in_time(key: object, activity: str, work: Work[T], *, is_large: bool = False) -> T:
    """Work on the current table. Once cancelled, it stays so until it is started again."""
    visitor, name = session(), name_of(key)
    if name in visitor.cancelled:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(f"{activity} was cancelled.")
            st.button(
                "Start again",
                key=f"again-{uuid4().hex}",
                on_click=visitor.cancelled.discard,
                args=(name,),
            )
        raise CancelledError
    is_large = is_large or visitor.dataset.cells.codes.size > LARGE_TABLE
    return jobs.finish(
        name, activity, work, is_large=is_large, cancel=partial(visitor.cancelled.add, name)
    )


def is_agreed(key: object, effort: float) -> bool:
    """Whether to work without asking: it is little work, was asked for, or is done already."""
    return effort <= QUICK_EFFORT or name_of(key) in session().agreed or bool(_slot(key))


def agree(key: object) -> None:
    session().agreed.add(name_of(key))


def is_wanted(key: object, label: str, trees: Sequence[Learned]) -> bool:
    """Whether to cross-validate these trees. Slow work asks first."""
    if is_agreed(key, sum(validation_effort(each, int(each.settings.prune)) for each in trees)):
        return True
    st.caption("This learns many trees, which will take a while.")
    st.button(label, type="primary", on_click=agree, args=(key,))
    return False


def remember(key: object, compute: Callable[[], T], *, is_private: bool = False) -> T:
    """Results for bundled tables are shared by all visitors. Nothing of an upload is."""
    slot = _own_slot(name_of(key)) if is_private else _slot(key)
    if not slot:
        try:
            slot.append(compute())
        except C45Error as refusal:  # a refusal can take as long as an answer
            slot.append(C45Error(str(refusal)))
    if isinstance(slot[0], C45Error):
        raise C45Error(str(slot[0]))
    return cast(T, slot[0])


def name_of(key: object) -> str:
    return repr((session().dataset.fingerprint, key))


def _slot(key: object) -> list[Any]:
    is_private = session().is_own or session().held.file
    return _own_slot(name_of(key)) if is_private else _shared_slot(name_of(key))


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
