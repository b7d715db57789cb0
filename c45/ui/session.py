"""A visit as Streamlit serves it: actions wait for the next run, and heavy work for a worker."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast
from uuid import uuid4

import streamlit as st

from c45.language import tr
from c45.language.catalogues import best_match
from c45.progress import Work
from c45.state import actions
from c45.state.results import StoppedError
from c45.state.view import View
from c45.state.visit import Visit
from c45.worker import Job, WorkerDiedError

TRIAL_SECONDS = 0.4  # of processor time: starting a worker takes longer than that

T = TypeVar("T")


class Session:
    def __init__(self) -> None:
        self.visit = Visit(run=self._finish)
        self.visit.browsers_languages = _browsers_languages()
        self.visit.usual_language = best_match(self.visit.browsers_languages)
        self.reported: deque[Callable[[], object]] = deque()
        self.stopped: dict[str, str] = {}  # why, by the name of the work
        self._job: tuple[str, Job[Any]] | None = None  # one at a time, with its name

    def _finish(self, name: str, activity: str, work: Work[T], is_large: bool) -> T:
        """Work that is not known to be large is tried here first. A job outlasts a run."""
        if self._job and (self._job[0] != name or self._job[1].is_given_up):
            self._job[1].cancel()
            self._job = None
        if name in self.stopped:
            raise StoppedError(self.stopped[name])
        if self._job is None and not is_large:
            with suppress(TimeoutError):
                return work(partial(_stop_at, time.thread_time() + TRIAL_SECONDS))
        self._job = self._job or (name, Job(work))
        job: Job[T] = self._job[1]
        self._wait(name, activity, job)
        self._job = None
        try:
            return job.result()
        except WorkerDiedError:
            self.stopped[name] = tr(
                "{activity} failed. The server may be short of memory.", activity=activity
            )
            raise StoppedError(self.stopped[name]) from None

    def _wait(self, name: str, activity: str, job: Job[T]) -> None:
        def cancel() -> None:
            self.stopped[name] = tr("{activity} was cancelled.", activity=activity)
            job.cancel()

        start = time.monotonic()
        place = st.empty()
        with place.container(horizontal=True, vertical_alignment="bottom"):
            bar = st.empty()
            st.button(tr("Cancel"), key=f"cancel-{uuid4().hex}", on_click=cancel)
        while True:
            state = tr("{seconds} s", seconds=round(time.monotonic() - start))
            if job.fraction is None:
                state = tr("waiting for others' work to end")
            # Drawing is also where Streamlit ends this run, if the visitor has moved on or left.
            bar.progress(min(job.fraction or 0.0, 1.0), f"{activity}… {state}")
            if job.wait():
                break
        place.empty()
        if job.is_given_up:
            st.rerun()


def _browsers_languages() -> str:
    return f"{st.context.locale or ''},{st.context.headers.get('Accept-Language', '')}"


def _stop_at(deadline: float, fraction: float) -> None:
    if time.thread_time() > deadline:
        raise TimeoutError


def per_session(key: str, make: Callable[[], T]) -> T:
    if key not in st.session_state:
        st.session_state[key] = make()
    return cast(T, st.session_state[key])


def session() -> Session:
    return per_session("session", Session)


def visit() -> Visit:
    return session().visit


def report(change: Callable[..., object], *arguments: Any) -> None:
    """Queue a change.

    It is carried out at the top of the next run, once the player's step is known.
    """
    session().reported.append(partial(change, *arguments))


def redraw() -> None:
    """Ask for a new run, for a widget that changes nothing but what is drawn."""
    report(lambda: None)


def setting_option(name: str) -> Callable[[Any], None]:
    """The action of a widget that sets one option of the page that it is drawn on."""
    return doing(partial(actions.set_option, page=visit().view.page), name)


def doing(action: Callable[..., View], *arguments: Any) -> Callable[..., None]:
    """An action on the view, for a widget. The widget's value is its last argument."""
    return partial(visit().do, action, *arguments)
