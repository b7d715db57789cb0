"""Predict: use the finished tree on new cases, read it as rules, and measure it."""

import streamlit as st

from c45.learner.dealing import DEFAULT_SEED
from c45.learner.learn import Learned
from c45.player.predicting import case_marks
from c45.player.trees import pane
from c45.teach.growth.outcome import cost_report
from c45.teach.predicting.accuracy import accuracy_report
from c45.teach.predicting.prediction import ends_of, prediction
from c45.teach.predicting.rules import rule_list
from c45.teach.pruning.validation import error_by_depth
from c45.teach.walk import TreeView
from c45.ui.blocks import show, show_working
from c45.ui.player import show_trees
from c45.ui.predict.case_file import case_file
from c45.ui.predict.case_form import case_form
from c45.ui.pruned import say_which_tree
from c45.ui.shell import enter, refusals_shown, two_columns
from c45.ui.state import results
from c45.ui.widgets import open_tab, remembered

TABS = {"case": "One case", "file": "A file of cases", "rules": "Rules", "accuracy": "Accuracy"}


def accuracy(learned: Learned) -> None:
    report = st.container()
    seed = st.number_input(
        "Seed for shuffling the rows into folds",
        0,
        2**31,
        width=260,
        **remembered("fold-seed", DEFAULT_SEED),
    )
    with report:
        if results.is_wanted(("folds", learned.settings, seed), "Cross-validate", [learned]):
            validated = results.validated(learned, seed)
            blocks = [*accuracy_report(learned, validated), *cost_report(learned)]
            if learned.dataset.validation:
                blocks += results.remember(
                    ("by depth", learned.settings), lambda: list(error_by_depth(learned))
                )
            show_working("accuracy", blocks, with_pictures=True)


enter()
learned = results.learned()
ends: dict[int, float] = {}
left, right = two_columns()
with right, refusals_shown():
    match open_tab("predict", TABS):
        case "case":
            case = case_form(learned)
            ends = ends_of(learned, case)
            show_working("prediction", prediction(learned, case))
        case "file":
            case_file(learned)
        case "rules":
            show(rule_list(learned.tree, learned.dataset))
        case "accuracy":
            accuracy(learned)
with left:
    say_which_tree(learned)
    view = TreeView(learned.tree, next(iter(ends), None))
    show_trees(
        "predict-tree",
        pane(view, learned.dataset, marked=ends),
        height=440,
        case=case_marks(learned.tree, ends) if ends else None,
    )
