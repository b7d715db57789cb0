"""Compare: two algorithms on one table, and why their trees differ."""

from itertools import chain

import streamlit as st

from c45.document.blocks import heading, note
from c45.document.charts import scores_plot
from c45.learner.evaluate import DEFAULT_SEED
from c45.player.comparing import ComparisonScript
from c45.teach.comparing.comparison import Difference, chart_scores, difference
from c45.teach.comparing.summary import summary
from c45.ui.blocks import show, show_plot
from c45.ui.compare import both_sides, offer_a_difference, side_controls
from c45.ui.player import play
from c45.ui.shell import enter
from c45.ui.state import results
from c45.ui.state.session import session


def scores_where_they_part(parting: Difference) -> None:
    if not (scores := chart_scores(parting.at_node)):
        return
    show([heading("How do the tests score in {}?", parting.at_node[0].context.place)])
    for column, side, its_scores in zip(st.columns(2), parting.at_node, scores, strict=False):
        with column:
            counted = "These scores are the same on both sides."
            if len(scores) > 1:
                counted = f"As {side.name} counts them."
            show([note("{}", counted if its_scores else f"{side.name} scores no test here.")])
            if its_scores:
                show_plot(scores_plot(its_scores, list(chain(*scores))))


enter()
with st.container():
    if not session().presenting:
        side_controls()
sides = both_sides()
settings = [side.learned.settings for side in sides]
about = ([side.name for side in sides], settings)
parting = results.remember(("difference", about), "", lambda _: difference(*sides))
play("compare", about, lambda: ComparisonScript(sides, parting))
scores_where_they_part(parting)
if parting.at is None:
    offer_a_difference()
report = st.container()
learned = [side.learned for side in sides]
is_wanted = results.is_wanted(
    ("folds", settings[1], DEFAULT_SEED), "Cross-validate both", learned, runs=10
)
with report:
    show(summary(sides, [results.validated(each) for each in learned] if is_wanted else None))
