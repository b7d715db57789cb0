"""The controls that move through a page's steps."""

from bisect import bisect_right
from collections.abc import Callable

import streamlit as st

from c45.teach.steps import Steps
from c45.ui.state.session import session
from c45.ui.widgets import component

STARTS_AHEAD = 100  # more than anyone can click before the server answers


def stepper(page: str, steps: Steps, *, unit: str = "Step") -> int:
    """The current step, counted from 0.

    The browser does the counting and reports where it is, so a quick click cannot be lost.
    """
    visitor, key = session(), f"stepper-{page}"

    def follow() -> None:
        move = st.session_state[key].get("move")
        if isinstance(move, dict) and move.get("jumps") == visitor.jumps:
            visitor.steps[page] = steps.address(max(0, min(int(move["step"]), len(steps) - 1)))

    step, starts = visitor.step_on(page, steps), steps.starts
    here = bisect_right(starts, step)
    nearby = list(starts[max(here - STARTS_AHEAD, 0) : here + STARTS_AHEAD])
    data = {
        "step": step,
        "address": str(visitor.steps[page]),
        "count": len(steps),
        "starts": nearby,
        "jumps": visitor.jumps,
        "unit": unit,
    }
    component("stepper")(key=key, data=data, on_move_change=follow)
    return step


def with_next(place: str, step: int, count: int, draw: Callable[[int], object]) -> None:
    """Draw a step, and the next one out of sight, so that Next need not wait for the server.

    Odd and even steps keep their own places, so the one on show is never drawn a second time.
    """
    with st.container(gap=None):
        for each in sorted((step, step + 1), key=lambda number: number % 2):
            with st.container(key=f"step-{each}-{place}", gap=None):
                if each < count:
                    draw(each)
