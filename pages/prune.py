"""Prune: judge each test from the bottom up."""

from c45.language import tr
from c45.state import actions
from c45.state.scripts.prune import trials_of
from c45.teach.algorithm import MAIN
from c45.teach.pruning.summary import pruning_is_off
from c45.ui.blocks import play, show, this_pages_script
from c45.ui.prune import pruning_controls
from c45.ui.session import doing, ui, visit
from c45.ui.shell import enter, refusals_shown

enter()
algorithm = visit().view.main
pruning_controls()
if algorithm.settings.prune:
    learned = visit().learned
    with ui.container(), refusals_shown():  # the last step's chart, which the others can do without
        trials_of(learned, visit().results, is_asked_for=visit().view.prune.validate)
    play(*this_pages_script())
else:
    show(pruning_is_off(algorithm.name))
    ui.button(
        tr("Turn pruning on"), doing(actions.set_setting, MAIN, "prune", True), type="primary"
    )
