"""The preset buttons, and the settings folded behind them."""

from functools import partial
from typing import Any

import streamlit as st

from c45.core.settings import CHOICES, PRESETS
from c45.explain.options import CHOICE_NAMES, OPTIONS
from c45.explain.words import PRESET_NAMES
from c45.ui.session import Setup, session
from c45.ui.widgets import bound

COMMON = ("criterion", "average_gain", "thresholds", "threshold_by", "threshold_at", "missing")
LIMITS = ("min_cases", "max_depth", "prune", "confidence")
PROGRAM_RULES = ("threshold_penalty", "side_minimum", "many_valued", "zero_gain", "collapse")


def setup_controls(key: str) -> None:
    visitor, setup = session(), session().setups[key]
    st.segmented_control(
        "Algorithm",
        list(PRESETS),
        format_func=PRESET_NAMES.__getitem__,
        required=True,
        label_visibility="collapsed",
        **bound(
            f"{key}-preset", setup.preset, lambda p: visitor.choose_setup(key, setup.with_preset(p))
        ),
    )
    # The label stays the same, since a new label would close the open panel.
    panel = st.popover("Settings", icon=":material/tune:", key=f"{key}-settings", on_change="rerun")
    if panel.open:
        with panel:
            _settings(key)


def _settings(key: str) -> None:
    setup = session().setups[key]
    for column, names in zip(st.columns(2, width=640), (COMMON, LIMITS), strict=True):
        with column:
            for name in names:
                setting_widget(key, name)
    with st.expander("Rules of Release 8 and J48"):
        for name in PROGRAM_RULES:
            setting_widget(key, name)
    st.button(
        f"Reset to {PRESET_NAMES[setup.preset]}",
        key=f"{key}-reset",
        disabled=not setup.changes,
        on_click=session().choose_setup,
        args=(key, Setup(setup.preset)),
    )


def change_setting(key: str, name: str, value: Any) -> None:
    session().choose_setup(key, session().setups[key].with_setting(name, value))


def setting_widget(key: str, name: str, place: str = "panel") -> None:
    label, help_line = OPTIONS[name]
    value = getattr(session().setups[key].settings, name)
    binding = bound(f"{key}-{place}-{name}", value, partial(change_setting, key, name))
    with st.container(gap="xxsmall"):
        if name in CHOICES:
            st.selectbox(
                label, CHOICES[name], format_func=CHOICE_NAMES[name].__getitem__, **binding
            )
        elif isinstance(value, bool):
            st.toggle(label, **binding)
        elif name == "confidence":
            st.slider(label, min(0.01, value), float(max(0.5, value)), step=0.01, **binding)
        elif name == "cost_weight":
            st.slider(label, 0.0, 1.0, step=0.05, **binding)
        elif name == "max_depth":
            st.number_input(label, 0, value=None, step=1, placeholder="No limit", **binding)
        else:
            st.number_input(label, 0, step=1, **binding)
        st.caption(help_line)
