"""Controls as HTML. Each carries an action, to which the page adds the control's new value."""

import json
from collections.abc import Iterator, Mapping
from html import escape
from itertools import groupby
from typing import Any

from c45.document.shortening import shorten
from c45.language import Phrase, tr
from c45.learner.data import Dataset, spell
from c45.learner.settings import DECLARED, Settings
from c45.learner.settings.declaration import Costs, OneOf, Share, Switch, WholeNumber
from c45.teach.algorithm import settings_shown

ControlAction = list[object]  # a name, and its first arguments


def button(label: str, action: ControlAction, attributes: str = "") -> str:
    return f"<button {_doing(action)} {attributes}>{escape(label)}</button>"


def menu(label: str, action: ControlAction, titles: Mapping[Any, str | Phrase], value: Any) -> str:
    options = "".join(
        f'<option value="{escape(json.dumps(each))}"{" selected" if each == value else ""}>'
        f"{escape(str(title))}</option>"
        for each, title in titles.items()
    )
    return _labelled(label, f"<select {_doing(action)}>{options}</select>")


def settings_form(place: str, settings: Settings, dataset: Dataset) -> str:
    """The form of settings. It follows from their declarations, as the app's does."""
    groups = list(dict.fromkeys(each.group for each in DECLARED.values()))
    names = sorted(settings_shown(settings), key=lambda name: groups.index(DECLARED[name].group))
    form = ""
    for group, members in groupby(names, key=lambda name: DECLARED[name].group):
        form += f"<fieldset><legend>{escape(tr(group))}</legend>"
        for name in members:
            form += "".join(_controls(place, name, settings, dataset))
            form += f"<small>{escape(tr(DECLARED[name].help))}</small>"
        form += "</fieldset>"
    return form


def refusal_of(name: str) -> str:
    """The message for a value that a setting cannot have. It names the setting as the form does."""
    declared = DECLARED[name]
    return tr(
        "“{name}” must be {expected}, so it has not changed.",
        name=declared.label,
        expected=declared.values.expected,
    )


def _controls(place: str, name: str, settings: Settings, dataset: Dataset) -> Iterator[str]:
    label = tr(DECLARED[name].label)
    value = getattr(settings, name)
    action: ControlAction = ["set_setting", place, name]
    match DECLARED[name].values:
        case OneOf(titles):
            yield menu(label, action, titles, value)
        case Switch():
            state = "checked" if value else ""
            yield _labelled(label, f'<input type="checkbox" {_doing(action)} {state}>')
        case Share(step):
            yield _number(label, action, value, step)
        case WholeNumber(none_means):
            yield _number(label, action, value, 1, tr(none_means) if none_means else "")
        case Costs():
            names = [attribute.name for attribute in dataset.attributes]
            for attribute in dataset.attributes:
                action = ["set_cost", place, attribute.name]
                yield _number(
                    shorten(attribute.name, names), action, settings.cost_of(attribute), 1
                )


def _number(
    label: str, action: ControlAction, value: float | None, step: float, empty: str = ""
) -> str:
    text = "" if value is None else spell(value)
    field = f'type="number" min="0" step="{step}" value="{text}" placeholder="{escape(empty)}"'
    return _labelled(label, f"<input {field} {_doing(action)}>")


def _labelled(label: str, control: str) -> str:
    return f"<label><span>{escape(label)}</span>{control}</label>"


def _doing(action: ControlAction) -> str:
    return f'data-do="{escape(json.dumps(action))}"'
