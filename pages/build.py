"""Build: grow the tree one step at a time."""

import streamlit as st

from c45.player.growth.frames import GrowthScript
from c45.ui.player import play
from c45.ui.shell import enter, page_named
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.toolbar.bar import introduction, table_notes


def go_to(page: str) -> None:
    if page == "lessons":
        session().jump(page, None)
    st.switch_page(page_named(page if page == "lessons" else onward))


enter()
walk = results.walk()
onward = "prune" if walk.learned.settings.prune else "predict"
links = {
    0: ("New to decision trees? See what one does, in lesson 1", "lessons"),
    len(walk) - 1: (f"Go on to {onward.title()}", onward),
}
play("build", walk.learned.settings, lambda: GrowthScript(walk, links), act=go_to)
introduction()
table_notes()
