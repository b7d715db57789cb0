"""Whatever departs from the preset, in words, each with the action that removes it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.settings import DECLARED, Settings
from c45.state import actions
from c45.state.view import View
from c45.state.workspace import Workspace
from c45.teach.algorithm import MAIN, SIDE_NAMES
from c45.teach.presets import change_in_brief, choices_in_brief, rows_kept_back

MAX_CHOICES = 2  # more of them are named together


class Departure(NamedTuple):
    words: str
    remove: Callable[[View], View]


def departures(view: View, dataset: Dataset, workspace: Workspace) -> list[Departure]:
    """All that differs from the preset on this page. `dataset` is what the trees are grown from."""
    found = []
    for place in view.places:
        side = "" if place == MAIN else f"{SIDE_NAMES[place]} · "
        found += [Departure(side + words, remove) for words, remove in _of_settings(view, place)]
    if view.page == "build" and view.build.given:
        stop = partial(actions.set_option, name="given", value=False)
        found.append(Departure(tr("Entering a given tree"), stop))
    if dataset.validation and dataset is not workspace.reading(view.table).dataset:
        words = rows_kept_back(dataset)
        if view.validation and view.validation.is_from_file:
            words = tr(
                "Validation rows from {name}", name=workspace.validation_files[view.table].name
            )
        found.append(Departure(words, actions.use_all_rows))
    return found


def _is_at_work(name: str, settings: Settings) -> bool:
    is_for_pruning = name == "pruning" or bool(DECLARED[name].method)
    return settings.has_effect(name) and (settings.prune or not is_for_pruning)


def _of_settings(view: View, place: str) -> Iterator[Departure]:
    algorithm = view.algorithm(place)
    changes = algorithm.without("choices").changes
    changes = {name: changes[name] for name in changes if _is_at_work(name, algorithm.settings)}
    visitors = algorithm.visitors_changes
    if given := [change_in_brief(name, changes[name]) for name in changes if name not in visitors]:
        words = f"{algorithm.conventions_title} ({'; '.join(given)})"
        yield Departure(words, partial(actions.drop_conventions, place=place))
    for name in (name for name in changes if name in visitors):
        undo = partial(actions.undo_setting, place=place, name=name)
        yield Departure(change_in_brief(name, changes[name]), undo)

    choices = algorithm.settings.choices
    take_back = partial(actions.take_choice_back, place=place)
    if len(choices) > MAX_CHOICES:
        yield Departure(choices_in_brief(choices), partial(take_back, answers=()))
    else:
        for answers, test in choices.items():
            yield Departure(choices_in_brief({answers: test}), partial(take_back, answers=answers))
