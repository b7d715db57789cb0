"""The preset buttons, and the settings folded behind them. `place` is `MAIN`, or a side."""

from typing import Any

import numpy as np
import streamlit as st

from c45.document.shortening import shorten
from c45.language import tr
from c45.language.current import in_digits
from c45.learner.data import spell
from c45.learner.learn import check_costs
from c45.learner.settings import DECLARED
from c45.learner.settings.declaration import Costs, OneOf, Share, Switch, WholeNumber
from c45.learner.settings.presets import PRESETS
from c45.state import actions
from c45.teach.algorithm import settings_shown
from c45.teach.presets import PRESET_NAMES
from c45.ui.session import doing, redraw, report, visit
from c45.ui.shell import refusals_shown
from c45.ui.toolbar.validation import validation_controls
from c45.ui.widgets import bound, button, decimal_field, menu, panel

GROUPS = list(dict.fromkeys(each.group for each in DECLARED.values()))
IN_FRONT = ("id3", "c45")
PANEL_WIDTH = 560
MAX_COST_FIELDS = 20


def algorithm_controls(place: str) -> None:
    algorithm = visit().view.algorithm(place)

    def choose(preset: str | None) -> None:
        if preset:  # after an interrupted run, Streamlit reports the menu's closing as a choice
            visit().do(actions.choose_preset, place, preset)

    names = {each: PRESET_NAMES[each] for each in IN_FRONT} | {algorithm.preset: algorithm.name}
    st.segmented_control(
        tr("Algorithm"),
        list(names),
        format_func=names.__getitem__,
        required=True,
        label_visibility="collapsed",
        # A widget reports its label, so one with new labels must be a new widget.
        **bound(
            f"{place}-preset-{hash(tuple(names.values()))}", algorithm.preset, choose, "default"
        ),
    )
    st.menu_button(
        tr("More"),
        [each for each in PRESETS if each not in IN_FRONT],
        format_func=PRESET_NAMES.__getitem__,
        key=f"{place}-more",
        on_click=lambda: report(choose, st.session_state[f"{place}-more"]),
    )
    settings = panel(tr("Settings"), f"{place}-settings", icon=":material/tune:")
    if settings.open:
        with settings:
            _settings(place)
    if (usual := actions.reset(visit().view, place).algorithm(place)) != algorithm:
        looks = {"icon": ":material/undo:", "help": tr("Back to {name}.", name=usual.name)}
        button(tr("Reset"), doing(actions.reset, place), key=f"{place}-reset", **looks)


def _settings(place: str) -> None:
    settings = visit().view.algorithm(place).settings
    tabs = st.tabs([*map(tr, GROUPS), tr("Validation")], width=PANEL_WIDTH)
    with tabs[-1]:
        validation_controls(place)
    for name in settings_shown(settings):
        with tabs[GROUPS.index(DECLARED[name].group)], st.container(gap="xxsmall"):
            setting_control(place, name, "panel")
            st.caption(tr(DECLARED[name].help))


def setting_control(place: str, name: str, where: str, **looks: Any) -> None:
    label = tr(DECLARED[name].label)
    key = f"{place}-{where}-{name}"
    value = getattr(visit().view.algorithm(place).settings, name)
    change = doing(actions.set_setting, place, name)
    match DECLARED[name].values:
        case OneOf(titles):
            menu(label, key, titles, value, change, **looks)
        case Switch():
            st.toggle(label, **bound(key, value, change), **looks)
        case Share(step, (least, most)):
            # Streamlit's plain slider always writes a decimal point.
            usual = np.arange(least, most + step / 2, step).round(6).tolist()
            stops = sorted({*usual, float(value)})
            binding = bound(f"{key}-{hash(tuple(stops))}", float(value), change) | looks
            st.select_slider(label, stops, format_func=lambda n: in_digits(spell(n)), **binding)
        case WholeNumber(none_means):
            binding = bound(key, value, change, may_be_cleared=bool(none_means)) | looks
            empty = tr(none_means) if none_means else ""
            st.number_input(label, 0, step=1, placeholder=empty, **binding)
        case Costs():
            _costs(place)


def _costs(place: str) -> None:
    dataset = visit().results.dataset
    settings = visit().view.algorithm(place).settings
    names = [attribute.name for attribute in dataset.attributes]
    shown = names
    if len(names) > MAX_COST_FIELDS:
        key = f"{place}-cost-attribute"
        shown = [st.selectbox(tr("Attribute"), names, key=key, on_change=redraw)]
    with st.container(horizontal=True):
        for name in shown:
            attribute = dataset.attributes[names.index(name)]
            change = doing(actions.set_cost, place, attribute)
            key = f"{place}-cost-{names.index(name)}"
            label = shorten(name, names)
            decimal_field(label, key, settings.cost_of(attribute), change, width=135)
    with refusals_shown():
        check_costs(dataset, settings)
