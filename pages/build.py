"""Build: grow the tree one step at a time."""

from collections.abc import Callable

import streamlit as st

from c45.document.blocks import heading
from c45.teach.growth.thresholds import other_threshold
from c45.teach.growth.walk import GrowthWalk
from c45.teach.walk import Stage
from c45.ui.blocks import draw, show
from c45.ui.build.slides import Slide, slides_of
from c45.ui.build.threshold_picker import pick_threshold
from c45.ui.shell import enter, link_to, two_columns
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.stepper import stepper, with_next
from c45.ui.toolbar.bar import introduction, table_notes
from c45.ui.tree_view import show_tree


@st.fragment
def build(walk: GrowthWalk, slide: Callable[[int], Slide]) -> None:
    left, right = two_columns()
    with right:
        number = stepper("build", walk)
        with_next("working", number, len(walk), lambda each: working(walk, each, slide(each)))
    with left:
        introduction()
        show_tree(
            slide(number).picture,
            "tree",
            upcoming=slide(min(number + 1, len(walk) - 1)).picture,
            on_click=lambda node: session().jump(
                "build", walk.address(walk.step_for(node, number))
            ),
        )
        with_next("rows", number, len(walk), lambda each: draw(slide(each).rows))
        table_notes()


def working(walk: GrowthWalk, number: int, slide: Slide) -> None:
    step = walk[number]
    draw(slide.opening)
    if step.stage is Stage.THRESHOLDS:
        here = walk.context(step.node)
        search = here.thresholds(step.attribute)
        if (cut := pick_threshold(search, f"cut-{session().jumps}-{number}")) is not None:
            show([*other_threshold(here, search, cut), heading("And the best cut?")])
    draw(slide.working)
    if number == 0:
        link_to("lessons", "New to decision trees? Start with the lessons")
    elif step.stage is Stage.FINISH:
        onward = "prune" if walk.learned.settings.prune else "predict"
        link_to(onward, f"Go on to {onward.title()}")


enter()
walk = results.walk()
build(walk, slides_of(walk))
