"""Prune: judge each test from the bottom up."""

import streamlit as st

from c45.document.blocks import heading, sentence
from c45.ui.blocks import show
from c45.ui.prune import play_pruning, pruning_controls
from c45.ui.shell import enter
from c45.ui.state.session import session
from c45.ui.toolbar.settings_form import change_setting

enter()
if session().setup.settings.prune:
    pruning_controls()
    play_pruning()
else:
    template = "{} keeps the tree as it was grown, however few rows a leaf rests on."
    show([heading("Pruning is off"), sentence(template, session().setup.name)])
    st.button(
        "Turn pruning on", type="primary", on_click=change_setting, args=("main", "prune", True)
    )
