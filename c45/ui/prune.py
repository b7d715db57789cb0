"""The Prune page's controls: the method, and its one dial."""

from contextlib import suppress
from functools import partial

import streamlit as st

from c45.app import actions
from c45.app.results import StoppedError
from c45.app.scripts import trials_of
from c45.document.blocks import note, sentence
from c45.document.text import Strong
from c45.learner.settings import DECLARED
from c45.teach.pruning.trials import alpha_stops, alphas_of
from c45.teach.pruning.validation import about_validation_rows
from c45.teach.setup import MAIN
from c45.ui.blocks import show
from c45.ui.session import doing, visit
from c45.ui.toolbar.settings_form import setting_control
from c45.ui.toolbar.validation import validation_controls
from c45.ui.widgets import bound


def pruning_controls() -> None:
    settings = visit().view.setup().settings
    with st.container(horizontal=True, vertical_alignment="center", key="confidence"):
        setting_control(MAIN, "pruning", "page", label_visibility="collapsed", width=210)
        if settings.needs_validation:
            with st.popover("Validation rows", key="validation-panel"), st.container(width=420):
                validation_controls("page")
            if settings.pruning == "reduced_error":
                setting_control(MAIN, "tie_prunes", "page")
            show([about_validation_rows(visit().results.dataset)])
            return
        name = "alpha" if settings.pruning == "cost_complexity" else "confidence"
        with st.container(width="content"):
            show([sentence("{}", Strong(DECLARED[name].label))])
        with st.container(width=380):
            if name == "alpha":
                _alpha_slider()
            else:
                setting_control(MAIN, name, "page", label_visibility="collapsed")
        show([note("{}", DECLARED[name].help)])


def _alpha_slider() -> None:
    """It stops at each tree of the path."""
    results, learned = visit().results, visit().learned
    leaves = results.remember(("alphas", learned.settings), partial(alphas_of, learned))
    if len(leaves) < 2:
        return
    trials = None
    with suppress(StoppedError):  # the player says so
        trials = trials_of(visit().view, results, learned)
    now, labels = alpha_stops(learned, leaves, trials)
    change = doing(actions.set_setting, MAIN, "alpha")
    binding = bound(f"alpha-{hash(tuple(labels.values()))}", now, change)
    st.select_slider(
        "Alpha", list(labels), format_func=labels.get, label_visibility="collapsed", **binding
    )
