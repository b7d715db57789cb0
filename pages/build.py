"""Build: grow the tree one step at a time."""

import streamlit as st

from c45.player.growth.frames import GrowthScript
from c45.ui.player import play
from c45.ui.shell import enter, page_named
from c45.ui.state import results
from c45.ui.toolbar.bar import introduction, table_notes

enter()
walk = results.walk()
onward = "prune" if walk.learned.settings.prune else "predict"
links = {
    0: ("New to decision trees? Start with the lessons", "lessons"),
    len(walk) - 1: (f"Go on to {onward.title()}", onward),
}
play(
    "build",
    walk.learned.settings,
    lambda: GrowthScript(walk, links),
    act=lambda page: st.switch_page(page_named(onward if page == onward else "lessons")),
)
introduction()
table_notes()
