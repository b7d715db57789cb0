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
from c45.plurals import count_of
from c45.teach.pruning.methods import METHOD_WORDS
from c45.teach.pruning.trials import CONFIDENCES, alphas_of, best_of, try_alphas, try_confidences
from c45.teach.pruning.walk import PruningWalk
from c45.teach.steps import Address
from c45.teach.walk import Stage
from c45.ui.blocks import show
from c45.ui.player import play
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.toolbar.settings_form import change_setting, setting_control
from c45.ui.toolbar.validation import about_validation_rows, validation_controls
from c45.ui.widgets import bound

BEST = ", best by cross-validation"
CLOSING = Address((), Stage.CLOSING)


def pruning_controls() -> None:
    """The method, and its one dial."""
    settings = session().setup.settings
    with st.container(horizontal=True, vertical_alignment="center", key="confidence"):
        with st.container(width=210):
            setting_control("main", "pruning", "page", label_visibility="collapsed")
        if settings.needs_validation:
            with st.popover("Validation rows", key="validation-panel"), st.container(width=420):
                validation_controls("page")
            if settings.pruning == "reduced_error":
                setting_control("main", "tie_prunes", "page")
            show([note("{}", about_validation_rows())])
            return
        name = "alpha" if settings.pruning == "cost_complexity" else "confidence"
        with st.container(width="content"):
            show([sentence("{}", Strong(DECLARED[name].label))])
        with st.container(width=380):
            if name == "alpha":
                _alpha_slider(results.learned())
            else:
                setting_control("main", name, "page", label_visibility="collapsed")
        show([note("{}", DECLARED[name].help)])


def _alpha_slider(learned: Learned) -> None:
    """It stops at each tree of the path."""
    leaves = results.remember(("alphas", _undialled(learned)), partial(alphas_of, learned))
    if len(leaves) < 2:
        return
    trials = _trials(learned)
    best = best_of(trials).dial if trials else None
    labels = {
        alpha: f"{alpha:g}: {count_of(count, 'leaf', 'leaves')}" + BEST * (alpha == best)
        for alpha, count in leaves.items()
    }
    now = next(alpha for alpha, count in leaves.items() if count <= len(learned.tree.leaves))
    if now != learned.settings.alpha:  # one that was typed, or came in a link
        labels[now] = f"{learned.settings.alpha:g}: {labels[now].partition(': ')[2]}"
    st.select_slider(
        "Alpha",
        list(labels),
        format_func=labels.__getitem__,
        label_visibility="collapsed",
        **bound(
            f"alpha-{hash(tuple(labels.values()))}", now, partial(change_setting, "main", "alpha")
        ),
    )


def _undialled(learned: Learned) -> Settings:
    return replace(learned.settings, confidence=Settings.confidence, alpha=0.0)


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
    settings, trials = learned.settings, list[Trial]()
    if len(learned.dataset) < 2 or settings.needs_validation:
        return []
    is_asked, is_by_alpha = (
        st.session_state.pop(MEASURE, False),
        settings.pruning == "cost_complexity",
    )
    is_usual = is_by_alpha or settings.confidence in CONFIDENCES
    for tried in (CONFIDENCES, *([] if is_usual else [(settings.confidence,)])):
        key = ("trials", _undialled(learned), tried)
        if is_asked:
            results.agree(key)
        if not results.is_agreed(key, validation_effort(learned, len(tried))):
            break
        work = (
            partial(try_alphas, learned)
            if is_by_alpha
            else partial(try_confidences, learned, tried)
        )
        with suppress(results.CancelledError):  # the steps can be had without the chart
            trials += results.remember(key, partial(results.in_time, key, "Cross-validating", work))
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
