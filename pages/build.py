"""Build: grow the tree one step at a time."""

import streamlit as st

from c45.explain.rows import rows_at
from c45.explain.steps import Stage, Step, Walk
from c45.explain.thresholds import Sweep, other_threshold
from c45.ui import results
from c45.ui.blocks import show
from c45.ui.session import session
from c45.ui.shell import enter, page_named, two_columns
from c45.ui.stepper import stepper
from c45.ui.threshold_picker import pick_threshold
from c45.ui.toolbar import introduction, table_notes
from c45.ui.tree_view import Picture, show_tree

ONWARD = ":material/arrow_forward:"


@st.fragment
def build(walk: Walk) -> None:
    left, right = two_columns()
    with right:
        number = stepper("build", len(walk), walk.starts)
        step = walk[number]
        explanation(walk, step)
        if number == 0:
            st.page_link(
                page_named("lessons"),
                label="New to decision trees? Start with the lessons",
                icon=ONWARD,
            )
        elif step.stage is Stage.FINISH:
            onward = "prune" if walk.learned.settings.prune else "predict"
            st.page_link(page_named(onward), label=f"Go on to {onward.title()}", icon=ONWARD)
    with left:
        introduction()
        picture = Picture(
            walk.tree,
            walk.learned.dataset,
            focus=None if step.stage is Stage.FINISH else step.node,
            decided=walk.decided(number),
            is_collapsed=lambda node: walk.is_collapsed(node, number),
        )
        show_tree(picture, "tree", on_click=lambda node: session().jump("build", walk.starts[node]))
        show(rows_at(walk.learned.dataset, walk.scene(step.node).cases, step.attribute))
        table_notes()


def explanation(walk: Walk, step: Step) -> None:
    blocks = walk.blocks(step)
    if step.stage is not Stage.THRESHOLDS:
        show(blocks)
        return
    show(blocks[:2])  # the question and its answer
    sweep = Sweep(walk.scene(step.node), step.attribute)
    cut = pick_threshold(sweep, f"cut-{session().jumps}-{step.node}-{step.attribute}")
    show(blocks[2:] if cut is None else [*other_threshold(sweep, cut), *blocks[3:]])


enter()
build(results.walk())
