"""Prune: judge each test from the bottom up."""

from dataclasses import replace
from functools import partial

import streamlit as st

from c45.document.blocks import heading, sentence
from c45.document.charts import confidence_plot
from c45.learner.learn import Learned
from c45.player.pruning import PruningScript
from c45.teach.predicting.accuracy import about_validation
from c45.teach.pruning.confidence import trial_table, try_confidences
from c45.teach.pruning.walk import PruningWalk
from c45.ui.blocks import show, show_plot
from c45.ui.player import play
from c45.ui.shell import enter, two_columns
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.toolbar.settings_form import change_setting, setting_widget


def confidence(learned: Learned) -> None:
    left, right = two_columns("confidence")
    with left:
        setting_widget("main", "confidence", place="page")
        show(about_validation(learned.dataset))
    with right:
        show([heading("How does the confidence change the tree?")])
        key = ("confidences", replace(learned.settings, confidence=0.25))
        if results.is_wanted(key, "Try six confidences", [learned], runs=30):
            trials = results.remember(
                key, "Trying each confidence", partial(try_confidences, learned)
            )
            show_plot(confidence_plot(trials, learned.settings.confidence))
            show([trial_table(trials)])


enter()
if session().setup.settings.prune:
    learned = results.learned()
    play("prune", learned.settings, lambda: PruningScript(PruningWalk(learned)))
    confidence(learned)
else:
    show(
        [
            heading("Pruning is off"),
            sentence(
                "{} keeps the tree as it was grown, however few rows a leaf rests on.",
                session().setup.name,
            ),
        ]
    )
    st.button(
        "Turn pruning on", type="primary", on_click=change_setting, args=("main", "prune", True)
    )
