"""Evaluate: test the tree on rows that it has not seen."""

from c45.language import tr
from c45.ui.evaluate import accuracy_tab, depth_tab, evaluation_as_asked, roc_tab
from c45.ui.experiments import experiments_tab
from c45.ui.forms import open_tab
from c45.ui.shell import enter
from c45.ui.why import why_fold

TABS = {
    "accuracy": tr("Accuracy"),
    "roc": tr("ROC curve"),
    "depth": tr("Error by depth"),
    "experiments": tr("Experiments"),
}

enter()
evaluation = evaluation_as_asked()
tab = open_tab(TABS)
if evaluation and tab == "accuracy":
    accuracy_tab(evaluation)
elif evaluation and tab == "roc":
    roc_tab(evaluation)
elif evaluation and tab == "depth":
    depth_tab(evaluation)
elif evaluation:
    experiments_tab(evaluation)
why_fold()
