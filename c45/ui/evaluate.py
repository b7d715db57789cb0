"""The parts of the Evaluate page: what to test the tree on, and all that the test shows."""

from collections.abc import Sequence
from functools import partial

from c45.document.blocks import Sentence, heading, note, remark
from c45.document.charts import roc_plot
from c45.document.shortening import shorten
from c45.exports.paper import document
from c45.language import tr
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import most_folds
from c45.learner.predicting.metrics import Roc
from c45.learner.predicting.metrics import roc as roc_of
from c45.state import actions, evaluating
from c45.state.evaluating import TestPlan
from c45.teach.evaluating import accuracy, confusion, roc
from c45.teach.evaluating.accuracy import Evaluation
from c45.teach.evaluating.depths import depth_report, errors_by_depth
from c45.teach.evaluating.report import evaluation_report
from c45.teach.growth.outcome import cost_report
from c45.teach.pruning.summary import which_tree
from c45.ui.blocks import show
from c45.ui.figures import (
    may_validate,
    offer_a_given_tree,
    offer_no_pruning,
    show_tree,
    show_working,
)
from c45.ui.forms import PER_CENTS, SEEDS
from c45.ui.predict.case_file import given_cases
from c45.ui.session import available, doing, ui, visit
from c45.ui.shell import refusals_shown, two_columns
from c45.ui.toolbar.downloads import download_button, file_stem
from c45.ui.widgets import Change, Looks


def evaluation_as_asked() -> Evaluation | None:
    """Ask how to test the tree, and test it. There is no result while a file or a click is due."""
    learned = visit().learned
    plan = evaluating.plan_of(visit().view, learned.dataset)
    controls = ui.container(horizontal=True, vertical_alignment="bottom", gap="xsmall")
    with controls:
        _plan_controls(plan, learned)
    evaluation = None
    with ui.container(), refusals_shown():  # always one element, so that the tabs keep their place
        if learned.settings.choices and learned.was_pruned:
            offer_no_pruning(tr("Pruning has changed the tree that you chose by hand."), "info")
        evaluation = _evaluation(plan, learned)
    if evaluation and visit().view.tab not in ("depth", "experiments"):
        classes = evaluation.tested.rows.classes
        titles = {name: shorten(name, classes) for name in classes}
        chosen = classes[positive_class(evaluation)]
        with controls:
            label = tr("Positive class")
            ui.menu(label, "positive", titles, chosen, _choosing("positive"), width=200)
    return evaluation


def accuracy_tab(evaluation: Evaluation) -> None:
    left, right = two_columns("accuracy")
    with left:
        show(accuracy.accuracy_report(evaluation))
        show_working("costs", cost_report(evaluation.learned))
    with right:
        _confusion(evaluation)
        with ui.fold(tr("Every class, and the weighted averages"), "every-class"):
            show(confusion.every_class(evaluation.tested))
        _download(evaluation)
    with left:
        _tested_tree(evaluation)
        offer_a_given_tree()


def roc_tab(evaluation: Evaluation) -> None:
    left, right = two_columns()
    with right:
        leaves = _roc_curve(evaluation)
    with left:
        _tested_tree(evaluation, leaves)


def depth_tab(evaluation: Evaluation) -> None:
    learned = evaluation.learned
    plan = evaluating.plan_of(visit().view, visit().results.dataset)
    key = ("by_depth", learned.settings, plan, evaluation.tested.rows.cache_key)
    work = partial(errors_by_depth, learned, evaluation.tested, tr("test rows"))
    results = visit().results.private
    left, right = two_columns()
    with right, ui.container(key="by-depth"):
        chart = results.slowly(key, tr("Cross-validating"), work, is_large=results.is_large)
        show_working("by-depth-chart", depth_report(chart), with_pictures=True)
    with left:
        show([note("No tree is pruned here, so the figures may differ from those under Accuracy.")])
        show_tree("grown-tree", learned.unpruned, learned.dataset, height=410)


def _tested_tree(evaluation: Evaluation, leaves: Sequence[int] = ()) -> None:
    learned = evaluation.learned
    about = which_tree(learned)
    if learned is not visit().learned:
        about = remark(
            "This tree was learned without the rows that are set aside, "
            "so it may differ from Build's."
        )
    show([about])
    show_tree("tested-tree", learned.tree, learned.dataset, height=300, leaves=leaves)


def _download(evaluation: Evaluation) -> None:
    algorithm = visit().view.main
    table = tr("{table}, by {algorithm}", table=visit().title, algorithm=algorithm.title)
    title = tr("Evaluation: {title}", title=table)
    blocks = list(evaluation_report(evaluation, positive_class(evaluation)))
    kind = available(("docx", "html"))[0]
    file = f"evaluation-{file_stem()}-{algorithm.preset}.{kind}"
    label = tr("Download this evaluation")
    if kind == "docx":
        label = tr("Download this evaluation for Word")
    download_button(label, lambda _: document(title, blocks, kind), file)


def _choosing(name: str) -> Change:
    return doing(actions.set_evaluation, name)


def _number(label: str, name: str, value: int, allowed: range, **looks: Looks) -> None:
    ui.number(label, f"evaluate-{name}", value, _choosing(name), allowed, **looks)


def _plan_controls(plan: TestPlan, learned: Learned) -> None:
    most = max(most_folds(learned.dataset), 2)
    titles = evaluating.ways_to_test(learned.dataset)
    ui.menu(tr("Test on"), "test-on", titles, plan.way, _choosing("test"), width=230)
    if plan.way == "folds":
        _number(tr("Folds"), "folds", plan.folds, range(2, most + 1), width=125)
    if plan.way == "share":
        _number(tr("Per cent"), "share", plan.percent, PER_CENTS, width=125)
    if plan.way in ("folds", "share"):
        advice = tr("Another seed shuffles the rows in another way.")
        _number(tr("Seed"), "fold_seed", plan.seed, SEEDS, width=125, help=advice)


def _evaluation(plan: TestPlan, learned: Learned) -> Evaluation | None:
    if plan.way == "file":
        predictions = given_cases(learned)
        return predictions and accuracy.on_cases(learned, predictions)
    has_folds = plan.way in ("folds", "one_out")
    if has_folds and not may_validate(
        tr("Cross-validate"), [learned], plan.folds, is_asked_for=visit().view.evaluate.validate
    ):
        return None
    return evaluating.evaluate(plan, learned, visit().results)


def positive_class(evaluation: Evaluation) -> int:
    classes = evaluation.tested.rows.classes
    name = visit().view.evaluate.positive
    if name in classes:
        return classes.index(name)
    return confusion.usual_positive(evaluation.learned.dataset)


def _confusion(evaluation: Evaluation) -> None:
    result = evaluation.tested
    positive = positive_class(evaluation)
    about = note(
        "This is the confusion matrix. "
        "Point at a measure to light its cells, and click a cell to see its rows."
    )
    show([heading("Which classes does it mix up?"), about])
    opened = visit().view.evaluate.cell
    blocks = list(confusion.confusion_picture(result, positive, opened))
    if opened is not None:
        blocks += confusion.rows_of_cell(result, opened)
    blocks += confusion.measures(result, positive)
    show_working("confusion", blocks, with_pictures=True)


def _roc_curve(evaluation: Evaluation) -> list[int]:
    """Show the ROC curve, and return the leaves that it has just taken."""
    positive = positive_class(evaluation)
    curve = roc_of(evaluation.tested, positive)
    show(roc.opening(evaluation, positive, curve))
    if curve is None:
        return []
    step = _roc_step(curve)
    is_stepping = visit().view.evaluate.roc is not None
    ui.chart(roc_plot(*curve.points, step, highlights_last=is_stepping))
    if is_stepping:
        show([Sentence(roc.step_in_words(curve, step))])
    else:
        show(
            [
                note(
                    "The dashed line is what guessing gives. "
                    "Move the slider to build the curve step by step."
                )
            ]
        )
    show_working("roc-area", roc.area_working(evaluation, curve))
    with ui.fold(tr("The steps of the curve, as a table"), "roc-steps"):
        show(roc.steps_table(curve))
    return roc.leaves_at(evaluation, positive, curve, step) if is_stepping else []


def _roc_step(curve: Roc) -> int:
    steps = len(curve.probabilities)
    asked = visit().view.evaluate.roc
    step = steps if asked is None else min(max(asked, 1), steps)
    if steps > 1:
        _number(tr("Steps of the curve"), "roc", step, range(1, steps + 1), style="slider")
    return step
