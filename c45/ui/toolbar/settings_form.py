"""The preset buttons, and the settings folded behind them."""

from functools import partial
from typing import Any

import streamlit as st

from c45.document.shortening import shorten
from c45.learner.criteria import CRITERIA
from c45.learner.learn import check_costs
from c45.learner.settings import DECLARED, Settings
from c45.learner.settings.declaration import Choices, Costs, OneOf, Share, Switch, WholeNumber
from c45.learner.settings.presets import PRESETS
from c45.teach.presets import PRESET_NAMES
from c45.teach.setup import Setup
from c45.ui.shell import refusals_shown
from c45.ui.state.session import session
from c45.ui.toolbar.validation import validation_controls
from c45.ui.widgets import bound, literal

GROUPS = list(dict.fromkeys(each.group for each in DECLARED.values()))
IN_FRONT = ("id3", "c45")
PANEL_WIDTH = 560
MAX_COST_FIELDS = 20


def setup_controls(key: str) -> None:
    visitor, setup = session(), session().setups[key]

    def choose(preset: str | None) -> None:
        if preset:  # after an interrupted run, Streamlit reports the menu's closing as a choice
            visitor.choose_setup(key, visitor.setups[key].with_preset(preset))

    unusual = f"-{setup.name}" if setup.changes or setup.preset not in IN_FRONT else ""
    shown = list(dict.fromkeys([*IN_FRONT, setup.preset]))
    st.segmented_control(
        "Algorithm",
        shown,
        format_func=lambda each: setup.name if each == setup.preset else PRESET_NAMES[each],
        required=True,
        label_visibility="collapsed",
        # A widget reports its label, so one with new labels must be a new widget.
        **bound(f"{key}-preset{unusual}", setup.preset, choose, argument="default"),
    )
    st.menu_button(
        "More",
        [each for each in PRESETS if each not in IN_FRONT],
        format_func=PRESET_NAMES.__getitem__,
        key=f"{key}-more",
        on_click=lambda: choose(st.session_state[f"{key}-more"]),
    )
    # The label stays the same, since a new label would close the open panel.
    panel = st.popover("Settings", icon=":material/tune:", key=f"{key}-settings", on_change="rerun")
    if panel.open:
        with panel:
            _settings(key)
    if setup.changes:
        st.button(
            "Reset",
            key=f"{key}-undo-changes",
            icon=":material/undo:",
            help=literal(f"Back to plain {PRESET_NAMES[setup.preset]}, from {setup.title}."),
            on_click=visitor.choose_setup,
            args=(key, Setup(setup.preset)),
        )


def _settings(key: str) -> None:
    setup = session().setups[key]
    *tabs, last = st.tabs([*GROUPS, "Validation"], width=PANEL_WIDTH)
    with last:
        validation_controls(key)
    for tab, group in zip(tabs, GROUPS, strict=True):
        with tab:
            for name, declared in DECLARED.items():
                if declared.group == group and _is_worth_showing(name, setup.settings):
                    setting_widget(key, name)
    st.button(
        f"Reset to {PRESET_NAMES[setup.preset]}",
        key=f"{key}-reset",
        disabled=not setup.changes,
        on_click=session().choose_setup,
        args=(key, Setup(setup.preset)),
    )


def _is_worth_showing(name: str, settings: Settings) -> bool:
    if DECLARED[name].method not in ("", settings.pruning):
        return False
    if name == "choices":
        return bool(settings.choices)
    if name == "threshold_by":
        return settings.cut_criterion == settings.threshold_by
    return name != "cost_weight" or CRITERIA[settings.criterion].uses_cost_weight


def _costs(key: str) -> None:
    dataset, settings = session().dataset, session().setups[key].settings
    names = [attribute.name for attribute in dataset.attributes]
    st.caption(DECLARED["costs"].help)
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
                settings.cost_of(dataset.attributes[position]),
                partial(change, name),
            )
            st.number_input(
                literal(shorten(name, names)), 0.0, step=1.0, format="%g", width=135, **binding
            )
    with refusals_shown():
        check_costs(dataset, settings)


def change_setting(key: str, name: str, value: Any) -> None:
    changed = session().setups[key].with_setting(name, value)
    if key == "main" and DECLARED[name].method:
        session().tune_pruning(changed)
    else:
        session().choose_setup(key, changed)


def setting_widget(key: str, name: str) -> None:
    if isinstance(DECLARED[name].values, Costs):
        _costs(key)
        return
    if isinstance(DECLARED[name].values, Choices):
        label = "Take back the choices made by hand"
        st.button(label, key=f"{key}-unchoose", on_click=change_setting, args=(key, name, {}))
        return
    with st.container(gap="xxsmall"):
        setting_control(key, name, "panel")
        st.caption(DECLARED[name].help)


def setting_control(key: str, name: str, place: str, **looks: Any) -> None:
    declared, value = DECLARED[name], getattr(session().setups[key].settings, name)
    if isinstance(declared.values, Share):
        value = float(value)  # a link may say 1, and a slider's numbers must all be of one type
    label = declared.label
    is_optional = isinstance(declared.values, WholeNumber) and bool(declared.values.none_means)
    among = declared.values.titles if isinstance(declared.values, OneOf) else None
    binding = (
        bound(
            f"{key}-{place}-{name}",
            value,
            partial(change_setting, key, name),
            among=among,
            may_be_cleared=is_optional,
        )
        | looks
    )
    match declared.values:
        case OneOf(titles):
            st.selectbox(label, list(titles), format_func=titles.__getitem__, **binding)
        case Switch():
            st.toggle(label, **binding)
        case Share(step, (least, most)):
            st.slider(label, min(least, value), max(most, value), step=step, format="%g", **binding)
        case WholeNumber(none_means=""):
            st.number_input(label, 0, step=1, **binding)
        case WholeNumber(none_means):
            st.number_input(label, 0, step=1, placeholder=none_means, **binding)
