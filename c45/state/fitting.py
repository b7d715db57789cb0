"""Fitting a view to its table, so that it claims nothing that is not in force."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.growth.by_hand import choices_in_force
from c45.learner.predicting.dealing import set_aside, with_needed_validation
from c45.state import actions
from c45.state.results import Results
from c45.state.view import Validation, View
from c45.tables.cases import case_values
from c45.tables.labelled import with_validation
from c45.tables.limits import MEGABYTE
from c45.tables.predictions import read_cases
from c45.tables.source import Overrides, Source

MAX_VALIDATION_FILE = MEGABYTE // 4  # so that the browser tab can keep it


def rows_of(view: View, whole: Results, file: Source | None) -> Dataset:
    """What this page's trees are grown from, with any validation rows."""
    if validation := view.validation_here:
        key = ("rows", validation, file and hash(file.content))
        return whole.private.remember(key, partial(parted, whole.dataset, validation, file))
    for settings in (view.algorithm(place).settings for place in view.places):
        if settings.needs_validation and whole.dataset.validation is None:
            with suppress(C45Error):  # too few rows: the page then says what the method needs
                part = partial(with_needed_validation, whole.dataset, settings)
                return whole.remember("usual_share", part)
    return whole.dataset


def parted(dataset: Dataset, validation: Validation, file: Source | None) -> Dataset:
    if not validation.is_from_file:
        return set_aside(dataset, validation.share, validation.seed)
    if file is None:
        raise C45Error(
            tr(
                "This link was made with a file of them, which a link cannot hold, "
                "so the trees here may differ. Upload that file under Settings, Validation."
            )
        )
    if len(file.content) > MAX_VALIDATION_FILE:
        raise C45Error(
            tr(
                "A file of validation rows may have {most} kB. "
                "Add its rows to the table, and set a share aside.",
                most=MAX_VALIDATION_FILE // 1024,
            )
        )
    return with_validation(dataset, read_cases(file, Overrides(), dataset))


def fitted(view: View, results: Results) -> View:
    """The view without the costs, choices and case values that do not fit the table."""
    dataset = results.dataset
    names = {attribute.name for attribute in dataset.attributes}
    for place in view.places:
        costs = view.algorithm(place).settings.costs
        if costs.keys() - names:
            kept = {name: cost for name, cost in costs.items() if name in names}
            view = actions.set_setting(view, place, "costs", kept)
        settings = view.algorithm(place).settings
        if settings.choices:
            with suppress(C45Error):  # the page says why there is no tree
                find = partial(choices_in_force, dataset, settings)
                in_force = results.remember(("choices", settings), find)
                view = actions.set_setting(view, place, "choices", in_force)
    case = {name: view.case[name] for name in case_values(view.case, dataset)}
    return replace(view, predict=view.predict.with_case(case))
