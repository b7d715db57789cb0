"""Compare: two algorithms on one table, and why their trees differ."""

from itertools import chain

import streamlit as st

from c45.document.blocks import heading, note, sentence
from c45.document.charts import scores_plot
from c45.learner.evaluate import DEFAULT_SEED
from c45.teach.comparing.comparison import Difference, Side, chart_scores, difference, node_working
from c45.teach.comparing.steps import ComparisonSteps
from c45.teach.comparing.summary import summary
from c45.ui.blocks import show, show_plot
from c45.ui.compare import both_sides, offer_a_difference, side_controls
from c45.ui.shell import enter
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.stepper import stepper
from c45.ui.tree_view import Picture, show_trees


@st.fragment
def trees(sides: list[Side], parting: Difference) -> None:
    """Step 1 is the result. Each later step decides one more node on both sides."""
    question, controls = st.columns(2, vertical_alignment="center")
    with controls:
        number = stepper("compare", ComparisonSteps([side.learned.grown for side in sides]))
    with question:
        show([heading("Why do the trees differ?" if parting.at else "Do the trees differ?")])
    show(parting.blocks)
    if number == 0:
        result(sides, parting)
    else:
        growth(sides, number - 1)


def result(sides: list[Side], parting: Difference) -> None:
    marks = parting.at or (None, None)
    pictures = [
        Picture(s.learned.tree, s.learned.dataset, at) for s, at in zip(sides, marks, strict=True)
    ]
    titles = [
        f"{name}: pruned to {len(learned.tree)} nodes, "
        f"from the {len(learned.unpruned)} that Build ends with"
        if learned.was_pruned
        else f"{name}: the finished tree"
        for name, learned in sides
    ]
    show_trees(pictures, titles, "compare")
    if scores := chart_scores(parting.at_node):
        show([heading("How do the tests score at that node?")])
        for column, side, its_scores in zip(st.columns(2), parting.at_node, scores, strict=False):
            with column:
                counted = (
                    f"As {side.name} counts them."
                    if len(scores) > 1
                    else "These scores are the same on both sides."
                )
                show([note("{}", counted if its_scores else f"{side.name} scores no test here.")])
                if its_scores:
                    show_plot(scores_plot(its_scores, list(chain(*scores))))


def growth(sides: list[Side], node: int) -> None:
    learned = [side.learned for side in sides]
    pictures = [
        Picture(each.grown, each.dataset, node if node < len(each.grown) else None, node + 1)
        for each in learned
    ]
    titles = [f"{side.name}: growing, before any collapsing or pruning" for side in sides]
    for column, each in zip(show_trees(pictures, titles, "compare"), learned, strict=True):
        with column:
            if node < len(each.grown):
                show(node_working(results.walk(each.settings).context(node)))
            else:
                show([sentence("This tree is fully grown.")])


enter()
with st.container():
    if not session().presenting:
        side_controls()
sides = both_sides()
settings = [side.learned.settings for side in sides]
parting = results.remember(
    ("difference", [side.name for side in sides], settings), "", lambda _: difference(*sides)
)
trees(sides, parting)
if parting.at is None:
    offer_a_difference()
report = st.container()
learned = [side.learned for side in sides]
is_wanted = results.is_wanted(
    ("folds", settings[1], DEFAULT_SEED), "Cross-validate both", learned, runs=10
)
with report:
    show(summary(sides, [results.validated(each) for each in learned] if is_wanted else None))
