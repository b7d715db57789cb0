"""Build: grow the tree one step at a time."""

import streamlit as st

from c45.learner.by_hand import answers_along, leads_along
from c45.player.growth.frames import USE, GrowthScript
from c45.teach.steps import Address
from c45.ui.player import play
from c45.ui.shell import enter, page_named
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.toolbar.bar import introduction, table_notes


def act(action: str) -> None:
    name, _, address = action.partition(" ")
    if name == USE:
        use_test(Address.read(address))
        st.rerun()
    if name == "lessons":
        session().jump(name, None)
    st.switch_page(page_named(name if name == "lessons" else onward))


def use_test(address: Address) -> None:
    """With no attribute, the choice there is taken back. Either way, those below it go."""
    visitor, tree, dataset = session(), walk.tree, walk.learned.dataset
    way = tree.conditions(tree.find(address.path))
    choices = {
        answers: test
        for answers, test in walk.learned.settings.choices.items()
        if not leads_along(answers[: len(way)], way, dataset)
    }
    if 0 <= address.attribute < len(dataset.attributes):
        choices[answers_along(way, dataset)] = dataset.attributes[address.attribute].name
    visitor.choose_by_hand(choices)
    visitor.jump("build", address._replace(attribute=-1))


enter()
walk = results.walk()
onward = "prune" if walk.learned.settings.prune else "predict"
links = {
    0: ("New to decision trees? See what one does, in lesson 1", "lessons"),
    len(walk) - 1: (f"Go on to {onward.title()}", onward),
}
play("build", walk.learned.settings, lambda: GrowthScript(walk, links, offers_tests=True), act=act)
introduction()
table_notes()
