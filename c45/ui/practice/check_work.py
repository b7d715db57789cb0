"""Check my work: the student types the numbers for one attribute at one node."""

from functools import partial

import streamlit as st

from c45.document.blocks import heading, note, sentence
from c45.document.printers.text import plain
from c45.document.words import conditions
from c45.learner.decision import Candidate
from c45.player.trees import pane
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.practice.marking import Grade, Mark, mark
from c45.teach.practice.questions import HELP_STAGES, Question, help_for, questions
from c45.teach.rows import rows_at
from c45.teach.walk import View
from c45.ui.blocks import show, show_working
from c45.ui.player import show_trees
from c45.ui.shell import two_columns
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.widgets import bound, literal

MAX_NODES = 200
BADGES = {
    Grade.RIGHT: ":green-badge[:material/check: Right]",
    Grade.FOLLOWS: ":blue-badge[:material/check: Follows]",
    Grade.WRONG: ":red-badge[:material/close: Wrong]",
}


def check_my_work() -> None:
    walk, work = results.walk(), session().work
    dataset, tree = walk.learned.dataset, walk.tree
    tests = [index for index, node in enumerate(tree.nodes) if node.test][:MAX_NODES] or [0]
    left, right = two_columns()
    with right, st.container(horizontal=True):
        node = st.selectbox(
            "Node",
            tests,
            format_func=lambda each: " and ".join(conditions(dataset, tree, each)) or "The root",
            **bound(
                f"check-node-{id(work)}",
                work.node if work.node in tests else tests[0],
                partial(setattr, work, "node"),
                among=tests,
            ),
        )
        here = walk.context(node)
        options = {each.attribute: each for each in here.candidates if can_be_scored(each)}
        attribute = st.selectbox(
            "Attribute",
            list(options),
            format_func=lambda each: here.name(options[each]),
            **bound(
                f"check-attribute-{id(work)}-{node}",  # other labels need another widget
                work.attribute if work.attribute in options else next(iter(options), None),
                partial(setattr, work, "attribute"),
                among=options,
            ),
        )
    with left:
        if node:  # the root alone would be an empty picture
            show_trees("check-tree", pane(View(tree, node, decided=node), dataset), height=250)
        show(rows_at(dataset, here.cases, -1 if attribute is None else attribute))
    with right:
        if attribute is None:
            show(
                [
                    heading("Is there anything to score?"),
                    sentence("No attribute can split this table. Choose another."),
                ]
            )
        else:
            _answers(here, options[attribute])


def _answers(here: NodeContext, candidate: Candidate) -> None:
    work, asked = session().work, questions(here, candidate)
    # By label, so that stored answers keep their meaning when a question is added.
    keys = [f"answer-{here.index}-{candidate.attribute}-{each.label}" for each in asked]
    marks = mark(here, candidate, [work.answers.get(key, "") for key in keys])
    show(
        [
            heading("What are the scores of {}?", here.name(candidate)),
            note(
                "Work them out from the rows shown. Type any of them and press Enter; leave "
                "the others blank."
            ),
        ]
    )
    for key, question, its_mark in zip(keys, asked, marks, strict=True):
        _answer(key, question, its_mark)


def _answer(key: str, question: Question, its_mark: Mark) -> None:
    work = session().work
    stages = work.help.get(key, 0)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        label = literal(question.label)
        st.markdown(label, width=140)
        binding = bound(key, work.answers.get(key, ""), partial(work.answers.__setitem__, key))
        st.text_input(label, label_visibility="collapsed", width=80, **binding)
        st.button(
            HELP_STAGES[min(stages, len(HELP_STAGES) - 1)],
            key=f"help-{key}",
            width=112,
            disabled=stages == len(HELP_STAGES),
            on_click=work.help.__setitem__,
            args=(key, stages + 1),
        )
        if its_mark.grade is not Grade.BLANK:
            words = literal(
                plain(its_mark.feedback).removeprefix("Not right. ").removeprefix("Right.")
            )
            with st.container():  # it takes the rest of the row, so the fields below stay put
                st.markdown(
                    f"{BADGES.get(its_mark.grade, '')} :small[{words}]"
                    if words
                    else BADGES[its_mark.grade]
                )
    if stages:
        with st.container(border=True):
            show_working(f"working-{key}", help_for(question, stages))
