"""Build it yourself: the student chooses each test before seeing any score."""

from functools import partial

import streamlit as st

from c45.document import words
from c45.document.blocks import heading, sentence
from c45.errors import C45Error
from c45.learner.candidate import Candidate
from c45.learner.data import spell
from c45.teach.context import Scene
from c45.teach.growth.thresholds import Sweep
from c45.teach.practice.building import Build, final_report, possible_splits, review, unrestricted
from c45.teach.rows import rows_at
from c45.ui.blocks import show
from c45.ui.shell import two_columns
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.tree_view import Picture, show_tree, show_trees
from c45.ui.widgets import bound


def build_it_yourself() -> None:
    visitor, work = session(), session().work
    try:
        build = Build(visitor.dataset, visitor.setup.settings, work.choices, work.skip_pure)
        scene = build.scene
    except C45Error:  # the last choice made the tree too large
        work.undo()
        raise
    if scene is None:
        _finished(build)
        return
    left, right = two_columns()
    with left:
        show_tree(
            Picture(build.tree, build.dataset, scene.index, scene.index), "own-tree", height=260
        )
        show(rows_at(build.dataset, scene.cases))
    with right:
        if work.proposal:
            _review(scene, work.proposal[0])
        else:
            _choose(scene)


def _choose(scene: Scene) -> None:
    work, dataset = session().work, scene.dataset
    counts = words.class_counts(dataset, scene.node.counts)
    show(
        [
            heading("What would you ask about {}?", scene.place),
            sentence("There are {} here. Choose first; the scores come afterwards.", counts),
        ]
    )
    options = {each.attribute: each for each in possible_splits(scene)}
    key = f"split-{session().jumps}-{scene.tree.path(scene.index)}"
    chosen = None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if options:
            names = {each: dataset.attributes[each].name for each in options}
            attribute = st.selectbox(
                "Attribute", list(options), format_func=names.__getitem__, key=key, width=220
            )
            chosen = _with_threshold(scene, options[attribute], f"{key}-{attribute}")
            st.button(
                "Split here", type="primary", on_click=setattr, args=(work, "proposal", (chosen,))
            )
        st.button("Make it a leaf", on_click=setattr, args=(work, "proposal", (None,)))
    st.toggle(
        "Make nodes with one class leaves for me",
        **bound("skip-pure", work.skip_pure, partial(setattr, work, "skip_pure")),
    )
    _undo_buttons()


def _with_threshold(scene: Scene, candidate: Candidate, key: str) -> Candidate:
    if candidate.cut is None:
        return candidate
    sweep = Sweep(unrestricted(scene), candidate.attribute)
    labels = {cut: f"≤ {spell(sweep.threshold(cut))}" for cut in sweep.shown}
    return sweep.candidate(
        st.selectbox("Threshold", list(labels), format_func=labels.__getitem__, key=key, width=130)
    )


def _review(scene: Scene, chosen: Candidate | None) -> None:
    work = session().work
    show(review(scene, chosen, session().setup.name))
    with st.container(horizontal=True):
        choice = (scene.tree.path(scene.index), scene.test(chosen) if chosen else None)
        st.button("Keep it", type="primary", on_click=work.keep, args=choice)
        st.button("Undo", on_click=setattr, args=(work, "proposal", None))


def _finished(build: Build) -> None:
    learned, name = results.learned(), session().setup.name
    show(final_report(build, learned, name))
    pictures = [Picture(tree, build.dataset) for tree in (build.tree, learned.unpruned)]
    show_trees(pictures, ["Your tree", f"{name}'s tree, before any pruning"], "own-result")
    _undo_buttons()


def _undo_buttons() -> None:
    work = session().work
    with st.container(horizontal=True):
        st.button("Undo my last choice", disabled=not work.choices, on_click=work.undo)
        st.button("Start again", disabled=not work.choices, on_click=work.choices.clear)
