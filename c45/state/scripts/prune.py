"""The script of Prune, and what its buttons do."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from c45.document.pictures import Trial
from c45.errors import C45Error
from c45.language import tr
from c45.learner.learn import Learned
from c45.learner.settings import Settings
from c45.player.pruning import IN_BRIEF, MEASURE, PruningScript
from c45.player.script import Script
from c45.state import actions
from c45.state.options import IN_DETAIL
from c45.state.results import Results, StoppedError
from c45.state.scripts import NamedScript, is_quick_to_validate, remembered
from c45.state.view import View
from c45.teach.pruning.methods import strength_of
from c45.teach.pruning.walk import PruningWalk
from c45.teach.steps import Address


def script_of(view: View, results: Results) -> NamedScript:
    learned = results.learned(view.main.settings)
    in_detail = view.prune.tab == IN_DETAIL
    trials = None
    with suppress(C45Error, StoppedError):  # the steps can do without, and the page says why
        trials = trials_of(learned, results, is_asked_for=view.prune.validate)

    def make() -> Script:
        return PruningScript(PruningWalk(learned, in_detail=in_detail), trials, has_offers=True)

    return remembered(results, ("prune", learned.settings, in_detail, trials), make)


def trials_of(learned: Learned, results: Results, *, is_asked_for: bool) -> list[Trial] | None:
    """How the strength of pruning changes accuracy. None, if that is slow and was not asked for."""
    settings = learned.settings
    strength = strength_of(settings)
    if strength is None or len(learned.dataset) < 2:
        return []
    if not (is_asked_for or is_quick_to_validate([learned], strength.prunings)):
        return None
    # The strength itself is left out of the key, so that changing it does not repeat the work.
    others = replace(settings, **{strength.setting: getattr(Settings, strength.setting)})
    slowly = partial(results.slowly, activity=tr("Cross-validating"), is_large=results.is_large)
    trials = slowly(("trials", others), work=partial(strength.try_usual_values, learned))
    is_usual = getattr(settings, strength.setting) in strength.usual_values
    if strength.try_chosen_value and not is_usual:
        trials = trials + slowly(
            ("trial", settings), work=partial(strength.try_chosen_value, learned)
        )
    return trials


def press(view: View, script: Script, button: str) -> View:
    name, _, address = button.partition(" ")
    if name == MEASURE:
        return actions.set_option(view, "validate", True)
    view = actions.set_option(view, "tab", "" if name == IN_BRIEF else IN_DETAIL)
    return actions.go_to(view, "prune", Address.read(address))
