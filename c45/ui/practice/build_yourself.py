"""Build it yourself: the student chooses each test before seeing any score."""

from functools import partial

import streamlit as st

from c45.document import words
from c45.document.blocks import heading, sentence
from c45.errors import C45Error
from c45.learner.decision import Candidate
from c45.player.practice import node_picture
from c45.player.trees import pane
from c45.teach.comparing.differences import first_difference
from c45.teach.context import NodeContext
from c45.teach.practice.building import Build, possible_splits, unrestricted
from c45.teach.practice.review import final_report, review
from c45.teach.walk import TreeView
from c45.ui.blocks import show, show_working
from c45.ui.player import show_node, show_trees
from c45.ui.practice.picking import pick_test
from c45.ui.shell import two_columns
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.widgets import bound


def build_it_yourself() -> None:
    visitor, work = session(), session().work
    try:
        build = Build(visitor.dataset, visitor.setup.settings, work.choices, work.skip_pure)
        here = build.context
    except C45Error:  # the last choice made the tree too large
        work.undo()
        raise
    if here is None:
        _finished(build)
        return
    left, right = two_columns("practice")
    with right:
        tried = _review(here, work.proposal[0]) if work.proposal else _choose(here)
        if not work.proposal:
            _undo_buttons(build)
    with left:
        view = TreeView(build.tree, here.index, decided=here.index)
        show_trees("own-tree", pane(view, build.dataset), height=210 if here.index else 90)
        show_node("own-node", node_picture(here, tried, is_scored=bool(work.proposal)))


def _choose(here: NodeContext) -> Candidate | None:
    work, dataset = session().work, here.dataset
    counts = words.class_counts(dataset, here.node.counts)
    show(
        [
            heading("What would you ask about {}?", here.place),
            sentence("There are {} here. Choose first; the scores come afterwards.", counts),
        ]
    )
    chosen = None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if options := possible_splits(here):
            chosen = pick_test(unrestricted(here), options, best_first=False)
            st.button(
                "Split here", type="primary", on_click=setattr, args=(work, "proposal", (chosen,))
            )
        st.button("Make it a leaf", on_click=setattr, args=(work, "proposal", (None,)))
    st.toggle(
        "Make nodes with one class leaves for me",
        **bound("skip-pure", work.skip_pure, partial(setattr, work, "skip_pure")),
    )
    return chosen


def _review(here: NodeContext, chosen: Candidate | None) -> Candidate | None:
    work = session().work
    show_working(
        "review", review(here, chosen, session().setup.without("choices").name), with_pictures=True
    )
    with st.container(horizontal=True):
        choice = (here.tree.path(here.index), chosen.test if chosen else None)
        st.button("Keep it", type="primary", on_click=work.keep, args=choice)
        st.button("Undo", on_click=setattr, args=(work, "proposal", None))
    return chosen


def _finished(build: Build) -> None:
    setup = session().setup.without("choices")
    learned, name = results.learned(setup.settings), setup.name
    show(final_report(build, learned, name))
    trees = {"Your tree": build.tree, f"{name}'s tree, as grown": learned.grown}
    parting = first_difference(build.tree, learned.grown) or (None, None)
    drawn = (
        pane(TreeView(tree, at), build.dataset, title=title)
        for (title, tree), at in zip(trees.items(), parting, strict=True)
    )
    show_trees("own-result", *drawn, height=340)
    _undo_buttons(build)


def _undo_buttons(build: Build) -> None:
    work = session().work
    with st.container(horizontal=True):
        st.button("Undo my last choice", disabled=not work.choices, on_click=work.undo)
        st.button("Start again", disabled=not work.choices, on_click=work.choices.clear)
        is_used = session().setup.settings.choices == build.spelled
        st.button(
            "Use my choices on the other pages",
            disabled=is_used or not work.choices,
            on_click=session().choose_by_hand,
            args=(build.spelled,),
        )
