"""Picking a threshold other than the best, to see its working."""

import streamlit as st

from c45.learner.data import spell
from c45.teach.growth.thresholds import MAX_SCORES, Sweep

LABEL = "Try another threshold"


def pick_threshold(sweep: Sweep, key: str) -> int | None:
    if len(sweep.cuts) < 2:
        return None
    if len(sweep.cuts) > MAX_SCORES:
        number = st.number_input(
            LABEL,
            value=None,
            key=key,
            placeholder=f"{LABEL}: type a number",
            format="%g",
            label_visibility="collapsed",
        )
        return None if number is None else sweep.cut_near(number)
    name = sweep.context.dataset.attributes[sweep.attribute].name
    labels = {cut: f"{name} ≤ {spell(sweep.threshold(cut))}" for cut in sweep.shown}
    return st.selectbox(
        LABEL,
        list(labels),
        index=None,
        format_func=labels.__getitem__,
        key=key,
        placeholder=f"{LABEL} and see its working",
        label_visibility="collapsed",
    )
