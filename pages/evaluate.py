"""Evaluate: test the tree on rows that it has not seen."""

from c45.language import tr
from c45.ui.evaluate import accuracy_tab, depth_tab, evaluation_as_asked, roc_tab
from c45.ui.experiments import experiments_tab
from c45.ui.forms import open_tab
from c45.ui.shell import enter
from c45.ui.why import why_fold

TABS = {
    "accuracy": (tr("Accuracy"), accuracy_tab),
    "roc": (tr("ROC curve"), roc_tab),
    "depth": (tr("Error by depth"), depth_tab),
    "experiments": (tr("Experiments"), experiments_tab),
}

enter()
evaluation = evaluation_as_asked()
tab = open_tab({key: name for key, (name, _) in TABS.items()})
if evaluation:
    _, draw = TABS[tab]
    draw(evaluation)
why_fold()
