"""Picking a threshold other than the best, to see its working."""

import streamlit as st

from c45.learner.data import spell
from c45.learner.splits import ThresholdSearch
from c45.teach.growth.thresholds import MAX_SCORES, cut_near, cuts_shown, score_of

LABEL = "Try another threshold"


def pick_threshold(search: ThresholdSearch, key: str) -> int | None:
    if len(search.cuts) < 2:
        return None
    if len(search.cuts) > MAX_SCORES:
        number = st.number_input(
            LABEL,
            value=None,
            key=key,
            placeholder=f"{LABEL}: type a number",
            format="%g",
            label_visibility="collapsed",
        )
        return None if number is None else cut_near(search, number)
    name = search.dataset.attributes[search.attribute].name
    labels = {
        cut: f"{name} ≤ {spell(score_of(search, cut).threshold)}" for cut in cuts_shown(search)
    }
    return st.selectbox(
        LABEL,
        list(labels),
        index=None,
        format_func=labels.__getitem__,
        key=key,
        placeholder=f"{LABEL} and see its working",
        label_visibility="collapsed",
    )
