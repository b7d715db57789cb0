"""Predict: use the finished tree on new cases, and read it as rules."""

from c45.document.blocks import note
from c45.language import counted, tr
from c45.learner.learn import Learned
from c45.player.stills import case_icons
from c45.player.trees import pane
from c45.state import actions
from c45.teach.predicting.cases import unlabelled_report
from c45.teach.predicting.prediction import ends_of, prediction
from c45.teach.pruning.summary import which_tree
from c45.teach.walk import TreeView
from c45.ui.blocks import show
from c45.ui.figures import offer_a_given_tree, show_trees, show_working
from c45.ui.forms import open_tab
from c45.ui.predict.case_file import case_file
from c45.ui.predict.case_form import case_form
from c45.ui.predict.rules import rules_tab
from c45.ui.session import doing, ui, visit
from c45.ui.shell import enter, refusals_shown, two_columns

TABS = {"case": tr("One case"), "file": tr("A file of cases"), "rules": tr("Rules")}


def offer_unlabelled_rows() -> None:
    if count := len(visit().reading.unlabelled.lines):
        label = tr("Predict the table's {rows} with no class", rows=counted.rows(count))
        ui.button(label, doing(actions.set_option, "tab", "file"))


def show_unlabelled_rows(learned: Learned) -> None:
    """An uploaded file of cases takes their place."""
    reading = visit().reading
    if reading.unlabelled.lines and visit().workspace.case_file is None:
        with refusals_shown():
            show(unlabelled_report(learned, reading.unlabelled, reading.dataset.habits.decimal))


enter()
learned = visit().learned
ends: dict[int, float] = {}
unpruned = None
left, right = two_columns()
with right, refusals_shown():
    match open_tab(TABS):
        case "case":
            offer_unlabelled_rows()
            case = case_form(learned)
            ends = ends_of(learned, case)
            show_working("prediction", prediction(learned, case))
        case "file":
            show_unlabelled_rows(learned)
            case_file(learned)
        case "rules":
            unpruned = rules_tab(learned)
with left:
    if unpruned:
        show([note("The rules are made from this tree, before any pruning.")])
    else:
        show([which_tree(learned)])
    view = unpruned or TreeView(learned.tree, next(iter(ends), None))
    show_trees(
        "predict-tree",
        pane(view, learned.dataset, highlighted=ends),
        height=440,
        case=case_icons(learned.tree, ends) if ends else None,
    )
    offer_a_given_tree()
