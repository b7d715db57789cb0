"""Predict's accuracy tab: what to test the tree on, and all that the test shows."""

from functools import partial
from typing import Any

import streamlit as st

from c45.document.blocks import Sentence, heading, note
from c45.document.charts import roc_plot
from c45.document.shortening import shorten
from c45.exports.paper import document
from c45.language import tr
from c45.learner.learn import Learned
from c45.learner.predicting.dealing import most_folds
from c45.learner.predicting.metrics import Roc
from c45.learner.predicting.metrics import roc as roc_of
from c45.progress import without_progress
from c45.state import actions, evaluating
from c45.state.evaluating import TestPlan
from c45.teach.evaluating import accuracy, confusion, roc
from c45.teach.evaluating.accuracy import Evaluation
from c45.teach.evaluating.report import evaluation_report
from c45.teach.growth.outcome import cost_report
from c45.teach.pruning.validation import error_by_depth
from c45.ui.blocks import show
from c45.ui.figures import may_validate, show_plot, show_working
from c45.ui.predict.case_file import given_cases
from c45.ui.session import visit
from c45.ui.toolbar.downloads import download_button, file_stem
from c45.ui.widgets import bound, menu


def accuracy_tab(learned: Learned) -> Evaluation | None:
    plan = evaluating.plan_of(visit().view, learned.dataset)
    _plan_controls(plan, learned)
    with st.container():  # for a file or a progress bar, so that what follows keeps its place
        evaluation = _evaluation(plan, learned)
    if evaluation is None:
        return None
    show([*accuracy.accuracy_report(evaluation), heading("Which classes does it mix up?")])
    _confusion(evaluation)
    with st.expander(tr("Every class, and the weighted averages")):
        show(confusion.every_class(evaluation.tested))
    _download(evaluation, plan)
    blocks = list(cost_report(evaluation.learned))
    if learned.dataset.validation and evaluation.learned is learned:
        key = ("by_depth", learned.settings)
        blocks += visit().results.remember(key, lambda: list(error_by_depth(learned)))
    show_working("accuracy", blocks, with_pictures=True)
    return evaluation


def _download(evaluation: Evaluation, plan: TestPlan) -> None:
    algorithm = visit().view.main
    table = tr("{table}, by {algorithm}", table=visit().title, algorithm=algorithm.title)
    title = tr("Evaluation: {title}", title=table)
    blocks = list(evaluation_report(evaluation, positive_class(evaluation)))
    make = partial(without_progress, partial(document, title, blocks, "docx"))
    file = f"evaluation-{file_stem()}-{algorithm.preset}.docx"
    download_button(tr("Download this evaluation for Word"), make, file, plan, is_large=False)


def _option(name: str, value: object, argument: str = "value") -> dict[str, Any]:
    return bound(f"predict-{name}", value, lambda new: _choose(name, new), argument)


def _choose(name: str, value: int | str) -> None:
    visit().do(actions.set_evaluation, name, value)


def _plan_controls(plan: TestPlan, learned: Learned) -> None:
    most = max(most_folds(learned.dataset), 2)
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        titles = evaluating.ways_to_test(learned.dataset)
        menu(
            tr("Test on"), "test-on", titles, plan.way, lambda way: _choose("test", way), width=230
        )
        if plan.way == "folds":
            st.number_input(
                tr("Folds"), 2, most, width=125, **_option("folds", min(plan.folds, most))
            )
        if plan.way == "share":
            st.number_input(tr("Per cent"), 1, 99, width=125, **_option("share", plan.percent))
        if plan.way in ("folds", "share"):
            advice = tr("Another seed shuffles the rows in another way.")
            st.number_input(
                tr("Seed"), 0, 2**31, width=125, help=advice, **_option("fold_seed", plan.seed)
            )


def _evaluation(plan: TestPlan, learned: Learned) -> Evaluation | None:
    if plan.way == "file":
        predictions = given_cases(learned)
        return predictions and accuracy.on_cases(learned, predictions)
    has_folds = plan.way in ("folds", "one_out")
    if has_folds and not may_validate(
        tr("Cross-validate"), [learned], plan.folds, is_asked_for=visit().view.predict.validate
    ):
        return None
    return evaluating.evaluate(plan, learned, visit().results)


def positive_class(evaluation: Evaluation) -> int:
    classes = evaluation.tested.rows.classes
    name = visit().view.predict.positive
    if name in classes:
        return classes.index(name)
    return confusion.usual_positive(evaluation.learned.dataset)


def _confusion(evaluation: Evaluation) -> None:
    result = evaluation.tested
    classes = result.rows.classes
    positive = positive_class(evaluation)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        titles = {name: shorten(name, classes) for name in classes}
        menu(
            tr("Positive class"),
            "positive",
            titles,
            classes[positive],
            lambda name: _choose("positive", name),
            width=200,
        )
        show(
            [
                note(
                    "This is the confusion matrix. "
                    "Point at a measure to light its cells, and click a cell to see its rows."
                )
            ]
        )
    opened = visit().view.predict.cell
    blocks = list(confusion.confusion_picture(result, positive, opened))
    if opened is not None:
        blocks += confusion.rows_of_cell(result, opened)
    blocks += confusion.measures(result, positive)
    show_working("confusion", blocks, with_pictures=True)


def roc_curve(evaluation: Evaluation) -> list[int]:
    """Show the ROC curve, and return the leaves that it has just taken."""
    positive = positive_class(evaluation)
    curve = roc_of(evaluation.tested, positive)
    show(roc.opening(evaluation, positive, curve))
    if curve is None:
        return []
    step = _roc_step(curve)
    is_stepping = visit().view.predict.roc is not None
    show_plot(roc_plot(*curve.points, step, highlights_last=is_stepping))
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
    with st.expander(tr("The steps of the curve, as a table")):
        show(roc.steps_table(curve))
    return roc.leaves_at(evaluation, positive, curve, step) if is_stepping else []


def _roc_step(curve: Roc) -> int:
    steps = len(curve.probabilities)
    asked = visit().view.predict.roc
    step = steps if asked is None else min(max(asked, 1), steps)
    if steps > 1:
        st.slider(tr("Steps of the curve"), 1, steps, **_option("roc", step))
    return step
