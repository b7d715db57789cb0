"""Waiting for heavy work, with a progress bar and a way to cancel."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from uuid import uuid4

import streamlit as st

from c45.ui.state.session import session
from c45.worker import Job, Work

TRIAL_SECONDS = 0.4  # of processor time: starting a worker takes longer than that

T = TypeVar("T")


class _TooSlowError(Exception):
    pass


def finish(
    key: str, activity: str, work: Work[T], *, is_large: bool, cancel: Callable[[], object]
) -> T:
    """Work that is not known to be large is tried here first. A job outlasts a run of the page."""
    visitor = session()
    if visitor.job and visitor.job[0] != key:  # the visitor has moved on from it
        visitor.job[1].cancel()
        visitor.job = None
    if visitor.job is None and not is_large:
        with suppress(_TooSlowError):
            return work(_until(time.thread_time() + TRIAL_SECONDS))

    def stop() -> None:
        if visitor.job:
            visitor.job[1].cancel()
        cancel()

    start, place = time.monotonic(), st.empty()
    with place.container(horizontal=True, vertical_alignment="bottom"):
        bar = st.empty()
        st.button("Cancel", key=f"cancel-{uuid4().hex}", on_click=stop)
    while True:
        if visitor.job is None or visitor.job[1].is_given_up:
            visitor.job = key, Job(work)
        job: Job[T] = visitor.job[1]
        state = (
            "waiting for others' work to end"
            if job.fraction is None
            else f"{time.monotonic() - start:.0f} s"
        )
        # Drawing is also where Streamlit ends this run, if the visitor has moved on or left.
        bar.progress(min(job.fraction or 0.0, 1.0), f"{activity}… {state}")
        if job.wait() and not job.is_given_up:
            place.empty()
            visitor.job = None
            return job.result()


def _until(deadline: float) -> Callable[[float], None]:
    def progress(fraction: float) -> None:
        if time.thread_time() > deadline:
            raise _TooSlowError

    return progress
