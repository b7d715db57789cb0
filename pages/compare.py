"""Compare: two algorithms on one table, and why their trees differ."""

import streamlit as st

from c45.player.comparing import ComparisonScript
from c45.teach.comparing.comparison import Side, difference
from c45.teach.comparing.summary import summary
from c45.ui.blocks import show
from c45.ui.compare import both_sides, offer_a_difference, show_what_grew, side_controls
from c45.ui.player import play
from c45.ui.shell import enter
from c45.ui.state import results
from c45.ui.state.session import session


def compare(sides: list[Side]) -> None:
    learned = [side.learned for side in sides]
    about = ([(side.name, side.changes) for side in sides], [each.settings for each in learned])
    parting = results.remember(("difference", about), lambda: difference(*sides))
    if parting.at is None:
        offer_a_difference()
    play("compare", about, lambda: ComparisonScript(sides, parting))
    report = st.container()
    key = ("both folds", about)
    is_wanted = results.is_wanted(key, "Cross-validate both", learned)
    with report:
        show(summary(sides, list(map(results.validated, learned)) if is_wanted else None))


enter()
with st.container():
    if not session().presenting:
        side_controls()
outcomes = both_sides()
grown = [each for each in outcomes if isinstance(each, Side)]
if len(grown) == len(outcomes):
    compare(grown)
else:
    show_what_grew(outcomes)
