"""The preset buttons, and the settings folded behind them. `place` is `MAIN`, or a side."""

import numpy as np

from c45.document.shortening import shorten
from c45.document.words import ENTER_A_TREE
from c45.language import tr
from c45.language.current import in_digits
from c45.learner.data import spell
from c45.learner.learn import check_costs
from c45.learner.settings import DECLARED
from c45.learner.settings.declaration import Costs, OneOf, Share, Switch, WholeNumber
from c45.learner.settings.presets import PRESETS
from c45.state import actions
from c45.state.view import View
from c45.tables.limits import MAX_ROWS
from c45.teach.algorithm import MAIN, settings_shown
from c45.teach.presets import PRESET_NAMES
from c45.ui.forms import decimal_field, name_menu
from c45.ui.session import doing, ui, visit
from c45.ui.shell import refusals_shown
from c45.ui.toolbar.validation import validation_controls
from c45.ui.widgets import Looks

GROUPS = list(dict.fromkeys(each.group for each in DECLARED.values()))
IN_FRONT = ("id3", "c45")
GIVEN_TREE = "given"  # in the menu of presets
PANEL_WIDTH = 560
MAX_COST_FIELDS = 20


def algorithm_controls(place: str) -> None:
    algorithm = visit().view.algorithm(place)
    choose = doing(actions.choose_preset, place)
    names = {each: PRESET_NAMES[each] for each in IN_FRONT} | {algorithm.preset: algorithm.name}
    looks = {"style": "segments", "label_visibility": "collapsed"}
    ui.menu(tr("Algorithm"), f"{place}-preset", names, algorithm.preset, choose, **looks)
    others = {each: PRESET_NAMES[each] for each in PRESETS if each not in IN_FRONT}
    if place == MAIN:
        others[GIVEN_TREE] = tr(ENTER_A_TREE)
    ui.menu(tr("More"), f"{place}-more", others, None, doing(_choose_more, place), style="button")
    if panel := ui.lazy_panel(tr("Settings"), f"{place}-settings", icon=":material/tune:"):
        with panel:
            _settings(place)
    if (usual := actions.reset(visit().view, place).algorithm(place)) != algorithm:
        looks = {"icon": ":material/undo:", "help": tr("Back to {name}.", name=usual.name)}
        ui.button(tr("Reset"), doing(actions.reset, place), key=f"{place}-reset", **looks)


def _choose_more(view: View, place: str, choice: str) -> View:
    if choice == GIVEN_TREE:
        return actions.enter_a_tree(view)
    return actions.choose_preset(view, place, choice)


def _settings(place: str) -> None:
    settings = visit().view.algorithm(place).settings
    tabs = ui.tabs([*map(tr, GROUPS), tr("Validation")], f"{place}-groups", width=PANEL_WIDTH)
    with tabs[-1]:
        validation_controls(place)
    for name in settings_shown(settings):
        with tabs[GROUPS.index(DECLARED[name].group)], ui.container(gap="xxsmall"):
            setting_control(place, name, "panel")
            ui.text(tr(DECLARED[name].help), "caption")


def setting_control(place: str, name: str, where: str, **looks: Looks) -> None:
    label = tr(DECLARED[name].label)
    key = f"{place}-{where}-{name}"
    value = getattr(visit().view.algorithm(place).settings, name)
    change = doing(actions.set_setting, place, name)
    match DECLARED[name].values:
        case OneOf(titles):
            ui.menu(label, key, titles, value, change, **looks)
        case Switch():
            ui.switch(label, key, value, change, **looks)
        case Share(step, (least, most)):
            usual = np.arange(least, most + step / 2, step).round(6).tolist()
            stops = {n: in_digits(spell(n)) for n in sorted({*usual, float(value)})}
            ui.menu(label, key, stops, value, change, style="slider", **looks)
        case WholeNumber(none_means):
            empty = tr(none_means) if none_means else ""
            allowed = range(max(MAX_ROWS, value or 0) + 1)
            ui.number(label, key, value, change, allowed, placeholder=empty, **looks)
        case Costs():
            _costs(place)


def _costs(place: str) -> None:
    dataset = visit().results.dataset
    settings = visit().view.algorithm(place).settings
    names = [attribute.name for attribute in dataset.attributes]
    shown = names
    if len(names) > MAX_COST_FIELDS:
        shown = [name_menu(tr("Attribute"), f"{place}-cost-attribute", names)]
    with ui.container(horizontal=True):
        for name in shown:
            attribute = dataset.attributes[names.index(name)]
            change = doing(actions.set_cost, place, attribute)
            key = f"{place}-cost-{names.index(name)}"
            label = shorten(name, names)
            decimal_field(label, key, settings.cost_of(attribute), change, width=135)
    with refusals_shown():
        check_costs(dataset, settings)
