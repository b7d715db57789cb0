"""The preset buttons, and the settings folded behind them."""

from functools import partial
from typing import Any

import streamlit as st

from c45.document.printers.notation import shorten
from c45.document.words import PRESET_NAMES
from c45.learner.costs import check_costs, cost_of
from c45.learner.settings import CHOICES, PRESETS
from c45.teach.options import CHOICE_NAMES, OPTIONS
from c45.ui.shell import refusals_shown
from c45.ui.state.session import Setup, session
from c45.ui.widgets import bound, literal

GROUPS = {
    "Choosing": ("criterion", "average_gain", "missing"),
    "Numbers": ("thresholds", "threshold_by", "threshold_at"),
    "Stopping": ("min_cases", "max_depth", "prune", "confidence"),
    "Extra rules": ("threshold_penalty", "side_minimum", "many_valued", "zero_gain", "collapse"),
}
PANEL_WIDTH = 440
MAX_COST_FIELDS = 20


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
    *tabs, costs = st.tabs([*GROUPS, "Costs"], width=PANEL_WIDTH)
    for tab, names in zip(tabs, GROUPS.values(), strict=True):
        with tab:
            for name in names:
                setting_widget(key, name)
    with costs:
        _costs(key)
    st.button(
        f"Reset to {PRESET_NAMES[setup.preset]}",
        key=f"{key}-reset",
        disabled=not setup.changes,
        on_click=session().choose_setup,
        args=(key, Setup(setup.preset)),
    )


def _costs(key: str) -> None:
    dataset, settings = session().dataset, session().setups[key].settings
    names = [attribute.name for attribute in dataset.attributes]
    st.caption("What it costs to find out each value. Only the two cost criteria use this.")
    shown = names
    if len(names) > MAX_COST_FIELDS:
        shown = [st.selectbox("Attribute", names, key=f"{key}-cost-attribute")]

    def change(name: str, cost: float) -> None:
        change_setting(key, "costs", {**session().setups[key].settings.costs, name: cost})

    with st.container(horizontal=True):
        for name in shown:
            position = names.index(name)
            binding = bound(
                f"{key}-cost-{position}",
                cost_of(dataset, position, settings),
                partial(change, name),
            )
            st.number_input(
                literal(shorten(name)), 0.0, step=1.0, format="%g", width=135, **binding
            )
    with refusals_shown():
        check_costs(dataset, settings)
    if settings.criterion == "nunez":
        setting_widget(key, "cost_weight")


def change_setting(key: str, name: str, value: Any) -> None:
    session().choose_setup(key, session().setups[key].with_setting(name, value))


def setting_widget(key: str, name: str, place: str = "panel") -> None:
    label, help_line = OPTIONS[name]
    value = getattr(session().setups[key].settings, name)
    if name in ("confidence", "cost_weight"):
        value = float(value)  # a link may say 1, and a slider's numbers must all be of one type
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
