"""Build: grow the tree one step at a time."""

from functools import partial

import streamlit as st

from c45.explain.rows import rows_at
from c45.explain.steps import Stage, Walk
from c45.explain.thresholds import Sweep, other_threshold
from c45.ui import results
from c45.ui.blocks import show
from c45.ui.session import session
from c45.ui.shell import enter, link_to, two_columns
from c45.ui.stepper import stepper, with_next
from c45.ui.threshold_picker import pick_threshold
from c45.ui.toolbar import introduction, table_notes
from c45.ui.tree_view import Picture, show_tree


@st.fragment
def build(walk: Walk) -> None:
    left, right = two_columns()
    with right:
        number = stepper("build", len(walk), walk.starts)
        with_next("working", number, len(walk), partial(working, walk))
    with left:
        introduction()
        show_tree(
            picture(walk, number),
            "tree",
            upcoming=picture(walk, min(number + 1, len(walk) - 1)),
            on_click=lambda node: session().jump("build", walk.starts[node]),
        )
        with_next("rows", number, len(walk), partial(rows, walk))
        table_notes()


def picture(walk: Walk, number: int) -> Picture:
    step = walk[number]
    return Picture(
        walk.tree,
        walk.learned.dataset,
        focus=None if step.stage is Stage.FINISH else step.node,
        decided=walk.decided(number),
        is_collapsed=lambda node: walk.is_collapsed(node, number),
        step=number,
    )


def rows(walk: Walk, number: int) -> None:
    step = walk[number]
    show(rows_at(walk.learned.dataset, walk.scene(step.node).cases, step.attribute))


def working(walk: Walk, number: int) -> None:
    step = walk[number]
    blocks = walk.blocks(step)
    if step.stage is Stage.THRESHOLDS:
        show(blocks[:2])  # the question and its answer
        sweep = Sweep(walk.scene(step.node), step.attribute)
        cut = pick_threshold(sweep, f"cut-{session().jumps}-{number}")
        blocks = blocks[2:] if cut is None else [*other_threshold(sweep, cut), *blocks[3:]]
    show(blocks)
    if number == 0:
        link_to("lessons", "New to decision trees? Start with the lessons")
    elif step.stage is Stage.FINISH:
        onward = "prune" if walk.learned.settings.prune else "predict"
        link_to(onward, f"Go on to {onward.title()}")


enter()
build(results.walk())
