"""Build it yourself: the student chooses each test before seeing any score."""

from functools import partial

import streamlit as st

from c45.document import words
from c45.document.blocks import heading, sentence
from c45.errors import C45Error
from c45.learner.data import spell
from c45.learner.decision import Candidate
from c45.player.trees import pane
from c45.teach.context import NodeContext
from c45.teach.growth.thresholds import cuts_shown, threshold_of
from c45.teach.practice.building import Build, final_report, possible_splits, review, unrestricted
from c45.teach.rows import rows_at
from c45.teach.walk import View
from c45.ui.blocks import show
from c45.ui.player import show_trees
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
    left, right = two_columns()
    with left:
        view = View(build.tree, here.index, decided=here.index)
        show_trees("own-tree", pane(view, build.dataset), height=290)
        show(rows_at(build.dataset, here.cases))
    with right:
        if work.proposal:
            _review(here, work.proposal[0])
        else:
            _choose(here)


def _choose(here: NodeContext) -> None:
    work, dataset = session().work, here.dataset
    counts = words.class_counts(dataset, here.node.counts)
    show(
        [
            heading("What would you ask about {}?", here.place),
            sentence("There are {} here. Choose first; the scores come afterwards.", counts),
        ]
    )
    options = {each.attribute: each for each in possible_splits(here)}
    key = f"split-{session().jumps}-{here.tree.path(here.index)}"
    chosen = None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if options:
            names = {each: dataset.attributes[each].name for each in options}
            attribute = st.selectbox(
                "Attribute", list(options), format_func=names.__getitem__, key=key, width=220
            )
            chosen = _with_threshold(here, options[attribute], f"{key}-{attribute}")
            st.button(
                "Split here", type="primary", on_click=setattr, args=(work, "proposal", (chosen,))
            )
        st.button("Make it a leaf", on_click=setattr, args=(work, "proposal", (None,)))
    st.toggle(
        "Make nodes with one class leaves for me",
        **bound("skip-pure", work.skip_pure, partial(setattr, work, "skip_pure")),
    )
    _undo_buttons()


def _with_threshold(here: NodeContext, candidate: Candidate, key: str) -> Candidate:
    if candidate.gap is None:
        return candidate
    search = unrestricted(here).thresholds(candidate.attribute)
    labels = {cut: f"≤ {spell(threshold_of(search, cut))}" for cut in cuts_shown(search)}
    return search.candidate(
        st.selectbox("Threshold", list(labels), format_func=labels.__getitem__, key=key, width=130)
    )


def _review(here: NodeContext, chosen: Candidate | None) -> None:
    work = session().work
    show(review(here, chosen, session().setup.name))
    with st.container(horizontal=True):
        choice = (here.tree.path(here.index), chosen.test if chosen else None)
        st.button("Keep it", type="primary", on_click=work.keep, args=choice)
        st.button("Undo", on_click=setattr, args=(work, "proposal", None))


def _finished(build: Build) -> None:
    learned, name = results.learned(), session().setup.name
    show(final_report(build, learned, name))
    trees = {"Your tree": build.tree, f"{name}'s tree, before any pruning": learned.unpruned}
    drawn = (pane(View(tree, None), build.dataset, title=title) for title, tree in trees.items())
    show_trees("own-result", *drawn, height=340)
    _undo_buttons()


def _undo_buttons() -> None:
    work = session().work
    with st.container(horizontal=True):
        st.button("Undo my last choice", disabled=not work.choices, on_click=work.undo)
        st.button("Start again", disabled=not work.choices, on_click=work.choices.clear)
