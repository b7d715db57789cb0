"""Parts of the Prune page."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import streamlit as st

from c45.document.blocks import note, sentence
from c45.document.pictures import Trial
from c45.document.text import Strong
from c45.learner.effort import validation_effort
from c45.learner.learn import Learned
from c45.learner.settings import DECLARED, Settings
from c45.player.pruning import IN_DETAIL, MEASURE, PruningScript
from c45.teach.pruning.confidence import CONFIDENCES, try_confidences
from c45.teach.pruning.methods import METHOD_WORDS
from c45.teach.pruning.walk import PruningWalk
from c45.teach.steps import Address
from c45.teach.walk import Stage
from c45.ui.blocks import show
from c45.ui.player import play
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.toolbar.settings_form import setting_control

CLOSING = Address((), Stage.CLOSING)


def confidence_slider() -> None:
    declared = DECLARED["confidence"]
    with st.container(horizontal=True, vertical_alignment="center", key="confidence"):
        with st.container(width="content"):
            show([sentence("{}", Strong(declared.label))])
        with st.container(width=380):
            setting_control("main", "confidence", "page", label_visibility="collapsed")
        show([note("{}", declared.help)])


def play_pruning() -> None:
    learned = results.learned()
    with st.container():  # for a progress bar, so that the player keeps its place
        in_detail, trials = _is_in_detail(learned), _trials(learned)
    play(
        "prune",
        (learned.settings, in_detail, trials),
        lambda: PruningScript(PruningWalk(learned, in_detail=in_detail), trials),
        act=_act,
    )


def _is_in_detail(learned: Learned) -> bool:
    """It is if the visitor asked for that, or a link names one of the estimates."""
    visitor = session()
    if isinstance(visitor.steps.get("prune"), int):  # a link's number counts every estimate
        visitor.step_on("prune", PruningWalk(learned, in_detail=True))
    step, working = visitor.steps.get("prune"), METHOD_WORDS[learned.settings.pruning].working
    if (
        isinstance(step, Address)
        and step.stage in working
        and visitor.tabs.get("prune") != IN_DETAIL
    ):
        visitor.tabs["prune"] = IN_DETAIL
        st.rerun()  # so that the address bar says so
    return visitor.tabs.get("prune") == IN_DETAIL


def _trials(learned: Learned) -> list[Trial] | None:
    """None, if they are slow and were not asked for."""
    if len(learned.dataset) < 2:
        return []
    confidence, trials = learned.settings.confidence, list[Trial]()
    is_asked = st.session_state.pop(MEASURE, False)
    for tried in (CONFIDENCES, *([] if confidence in CONFIDENCES else [(confidence,)])):
        key = ("confidences", replace(learned.settings, confidence=Settings.confidence), tried)
        if is_asked:
            results.agree(key)
        if not results.is_agreed(key, validation_effort(learned, len(tried))):
            break
        work = partial(try_confidences, learned, tried)
        with suppress(results.CancelledError):  # the steps can be had without the chart
            trials += results.remember(
                key, partial(results.in_time, key, "Trying each confidence", work)
            )
        if not trials:
            break
    return trials or None


def _act(action: str) -> None:
    visitor, (name, _, address) = session(), action.partition(" ")
    if name == MEASURE:
        st.session_state[MEASURE] = True
    else:
        visitor.tabs["prune"] = IN_DETAIL if name == IN_DETAIL else ""
    visitor.jump("prune", Address.read(address) if address else CLOSING)
    st.rerun()
