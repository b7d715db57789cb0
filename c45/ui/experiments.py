"""Evaluate's tab for experiments: vary one thing, and see the accuracy and the tree's size."""

from dataclasses import replace
from functools import partial

from c45.document.blocks import heading, note, sentence
from c45.exports.experiments import experiment_file
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.predicting.experiment import run
from c45.progress import without_progress
from c45.state import actions, experimenting
from c45.teach.evaluating import experiments
from c45.teach.evaluating.accuracy import Evaluation
from c45.ui.blocks import show
from c45.ui.figures import offer_no_pruning, show_tree
from c45.ui.forms import from_to
from c45.ui.session import doing, ui, visit
from c45.ui.shell import refusals_shown, two_columns
from c45.ui.toolbar.downloads import download_button, file_stem


def experiments_tab(evaluation: Evaluation) -> None:
    show([heading("What happens if one thing changes?")])
    _controls()
    if not visit().view.evaluate.vary:
        show([sentence("Press one of the two curves, or choose what to vary.")])
        return
    with refusals_shown():
        _result(evaluation)


def _controls() -> None:
    asked = visit().view.evaluate
    change = partial(doing, actions.set_evaluation)
    with ui.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        ui.button(tr("By depth"), doing(actions.start_experiment, "max_depth"))
        ui.button(tr("Learning curve"), doing(actions.start_experiment, "rows"))
        names = experimenting.what_can_vary(visit())
        titles = {"": tr("Choose…")} | {name: experiments.title_of_varied(name) for name in names}
        ui.menu(tr("Vary"), "vary", titles, asked.vary, doing(actions.start_experiment), width=240)
        if asked.vary in names:
            advice = tr("The values to try, with spaces between.")
            text = experimenting.values_text(visit())
            ui.field(tr("Values"), "values", text, change("values"), help=advice, width=280)
            repeats = experimenting.repeats_of(visit().view)
            allowed = from_to(1, experimenting.MOST_REPEATS)
            ui.number(tr("Repeats"), "repeats", repeats, change("repeats"), allowed, width=125)


def _result(evaluation: Evaluation) -> None:
    dataset, experiment = experimenting.experiment_of(visit(), evaluation)
    settings = visit().view.main.settings
    results = replace(visit().results.private, dataset=dataset)
    test = experiment.test.cache_key if isinstance(experiment.test, Dataset) else experiment.test
    key = ("experiment", settings, experiment._replace(test=None), test)
    work = partial(run, dataset, settings, experiment)
    points = results.slowly(key, tr("Running the experiment"), work, is_large=results.is_large)
    values = experiments.summaries(experiment.varied, points)
    opened = visit().view.evaluate.point
    if opened is None or opened >= len(values):
        opened = experiments.best_of(values)
    pick = doing(actions.set_option, "point")

    left, right = two_columns()
    with right:
        show(experiments.what_it_shows(values, experiment.repeats))
        if settings.prune and experiment.varied == "max_depth":
            offer_no_pruning(tr("These trees are pruned, which hides overfitting."), "caption")
        show([experiments.legend()])
        ui.chart(experiments.curves(experiment.varied, values), pick)
        with ui.fold(tr("The figures, as a table"), "experiment-figures"):
            show([experiments.figures_table(experiment.varied, values)])
        with ui.container(horizontal=True, gap="xsmall"):
            for kind, label in (("csv", tr("Download the table")), ("svg", tr("Save the chart"))):
                make = partial(experiment_file, "", experiment.varied, points, kind)
                file = f"experiment-{file_stem()}.{kind}"
                download_button(label, partial(without_progress, make), file)
    with left:
        names = {at: each.name for at, each in enumerate(values)}
        label = tr("Press a point, or choose the value whose tree you want to see")
        ui.menu(label, "point", names, opened, pick)
        one = experiment._replace(values=(experiment.values[opened],))
        grow = partial(experimenting.tree_of, dataset, settings, one)
        tree = results.slowly(
            (key, opened), tr("Growing the tree"), grow, is_large=results.is_large
        )
        show_tree("experiment-tree", tree.tree, tree.dataset, height=330)
        if experiment.test is not None and experiment.repeats > 1:
            show([note("This tree is from the first repeat, so its size may differ.")])
        if experiment.test is None:
            about = note(
                "This tree is learned with no fold left out. "
                "The chart shows the average of the folds' trees, so its figures may differ."
            )
            show([about])
