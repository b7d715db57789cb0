"""The Prune page's controls: the method, and how strongly it prunes."""

from contextlib import suppress
from functools import partial

from c45.document.blocks import Sentence, note
from c45.document.text import Strong
from c45.language import tr
from c45.learner.settings import DECLARED, PRUNING_CHOICES, Settings, title_of
from c45.learner.settings.declaration import Share
from c45.state import actions
from c45.state.results import StoppedError
from c45.state.scripts.prune import trials_of
from c45.teach.about_table import about_validation_rows
from c45.teach.algorithm import MAIN
from c45.teach.pruning.method_words import Strength
from c45.teach.pruning.methods import strength_of
from c45.teach.pruning.trials import labelled_stops
from c45.ui.blocks import show
from c45.ui.session import doing, ui, visit
from c45.ui.toolbar.settings_form import setting_control
from c45.ui.toolbar.validation import validation_controls


def pruning_controls() -> None:
    settings = visit().view.main.settings
    with ui.container(horizontal=True, vertical_alignment="center", key="confidence"):
        _method_menu(settings)
        if not settings.prune:
            return
        if settings.needs_validation:
            _validation_controls(settings.pruning)
        elif strength := strength_of(settings):
            _strength_controls(strength.setting, strength)
        else:
            for name, declared in DECLARED.items():
                if (
                    declared.method
                    and isinstance(declared.values, Share)
                    and settings.has_effect(name)
                ):
                    _strength_controls(name)


def _method_menu(settings: Settings) -> None:
    """A penalty for each leaf is an estimate of the pessimistic method, but books name it apart."""
    methods = {name: choice.title for name, choice in PRUNING_CHOICES.items()}
    first = {"pessimistic": tr(methods["pessimistic"]), "penalty": title_of("estimate", "penalty")}
    chosen = "penalty" if settings.has_effect("penalty") else settings.pruning
    looks = {"label_visibility": "collapsed", "width": 210}
    change = doing(actions.choose_pruning)
    ui.menu(tr(DECLARED["pruning"].label), "method", first | methods, chosen, change, **looks)


def _validation_controls(method: str) -> None:
    with ui.panel(tr("Validation rows"), "validation-panel"), ui.container(width=420):
        validation_controls("page")
    for name, declared in DECLARED.items():
        if declared.method == method:
            setting_control(MAIN, name, "page")
    show([about_validation_rows(visit().results.dataset)])


def _strength_controls(name: str, strength: Strength | None = None) -> None:
    declared = DECLARED[name]
    with ui.container(width="content", key="strength-name"):
        show([Sentence((Strong(tr(declared.label)),))])
    with ui.container(width=380, key="strength"):
        if strength and strength.stops:
            learned = visit().learned
            key = ("stops", learned.settings)
            _slider_with_stops(
                strength, visit().results.remember(key, partial(strength.stops, learned))
            )
        else:
            setting_control(MAIN, name, "page", label_visibility="collapsed")
    with ui.container(key="dial-help"):
        show([note(declared.help)])


def _slider_with_stops(strength: Strength, leaves: dict[float, int]) -> None:
    if len(leaves) < 2:
        return
    learned = visit().learned
    trials = None
    with suppress(StoppedError):  # the player says so
        trials = trials_of(learned, visit().results, is_asked_for=visit().view.prune.validate)
    now, labels = labelled_stops(learned, strength, leaves, trials)
    change = doing(actions.set_setting, MAIN, strength.setting)
    label = tr(DECLARED[strength.setting].label)
    looks = {"style": "slider", "label_visibility": "collapsed"}
    ui.menu(label, strength.setting, labels, now, change, **looks)
