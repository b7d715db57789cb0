"""A session as Streamlit serves it. Heavy work goes to a worker.

Two components carry the channel, and the browser repeats a message until it is heard. The sure one
runs the whole page. The quick one is a fragment, so that fetching steps costs little.
"""

import time
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from threading import Timer
from typing import Any, TypeVar, cast
from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st

from c45 import capacity
from c45.document.printers.html import STYLE
from c45.language import tr
from c45.language.catalogues import best_match
from c45.language.current import language, write_in
from c45.player.assets import styles
from c45.progress import Work
from c45.state import actions
from c45.state.results import StoppedError
from c45.state.storage import Shelf, Storage
from c45.state.view import PAGES
from c45.tables.formats.decoding import decode
from c45.ui.channel import Message, channel
from c45.ui.session import CURRENT, Session, doing
from c45.ui.shell import asset
from c45.ui.streamlit.binding import hear_widgets
from c45.ui.streamlit.frame import navigation, page_named
from c45.ui.streamlit.internals import CLOUD_FRAME, history_query, requested_page, served_path
from c45.ui.streamlit.internals.late_requests import is_left, leave, watch_links
from c45.ui.streamlit.internals.repairs import repair
from c45.ui.streamlit.widgets import StreamlitWidgets, mount
from c45.worker import Job, WorkerDiedError

TRIAL_SECONDS = 0.4  # of processor time: starting a worker takes longer than that
FIRST_PAGE_SECONDS = 1.5  # by then it is drawn, and its next steps are fetched
SURE = "sure"
QUICK = "quick"
# Streamlit only passes on what has a callback.
LISTENING: dict[str, Any] = {"on_said_change": lambda: None}

T = TypeVar("T")

_shelf = Shelf(min(capacity.memory() // 8, capacity.GIGABYTE))
_player_styles = cache(styles)
repair()
watch_links()


class StreamlitSession(Session):
    widgets = StreamlitWidgets()

    def __init__(self) -> None:
        super().__init__()
        self.storage = Storage(self.visit, _shelf)
        languages = f"{st.context.locale or ''},{st.context.headers.get('Accept-Language', '')}"
        self.visit.browsers_languages = languages
        self.visit.usual_language = best_match(languages)
        self.has_entered = False  # `app.py` has run, and is now running the page
        self._job: tuple[str, Job[Any]] | None = None  # one at a time, with its name
        self._files: dict[str, Message] = {}  # by id, until the browser says that it has them

    def enter(self) -> None:
        """A new server runs a deep link's page without `app.py`, so we start again from there."""
        if not self.has_entered:
            navigation()
            st.rerun()
        self.has_entered = False

    def address(self) -> str:
        address = (st.context.url or "").replace(CLOUD_FRAME, "").rstrip("/")
        return address.removesuffix(f"/{self.visit.view.page}")

    def receive(self, page: str) -> None:
        """Carry out all that the browser and the widgets have reported."""
        if not channel().is_open and st.context.url is None:  # no browser, so no tab to wait for
            channel().is_open = True
            self.visit.open(page, urlencode(st.query_params.to_dict()))
        hear_widgets()
        # Streamlit may tell of Back before our own message does, and this run must not be false.
        if channel().is_open and (query := history_query()) is not None:
            channel().take({"kind": "open", "page": page, "query": query})
        self._hear()
        is_late = is_left(page)
        if page != self.visit.view.page and not is_late:
            self.reported.appendleft(doing(actions.open_page, page))
        self.carry_out()
        if page != self.visit.view.page and not is_late:
            leave(page)

    def _hear(self) -> None:
        ours = channel()
        said = [st.session_state.get(key, {}).get("said") or {} for key in (QUICK, SURE)]
        messages = [m for each in said if each.get("session") == ours.id for m in each["messages"]]
        for message in ours.news(messages):
            if message["kind"] == "saved":
                self._files.pop(message["id"], None)
            else:
                ours.take(message)

    def reply(self) -> None:
        if channel().is_open:  # so the browser has our code and styles, and it keeps them
            st.empty()
        else:
            sheets = STYLE + asset("streamlit/internals/streamlit.css") + asset("assets/app.css")
            start = {"pages": PAGES, "styles": _player_styles(), "pageStyles": sheets}
            mount("main", "main", start, code="main.min.js")
            _load_the_rest_soon()
        data = channel().receipt() | {"language": language().for_browser()}
        data |= channel().to_keep() if channel().is_open else {}
        mount(SURE, SURE, data, **LISTENING)

    def reply_with_view(self) -> None:
        self._reply_quickly(requested_page(), [channel().to_keep()])

    @st.fragment
    def _reply_quickly(self, page: str, once: list[Message]) -> None:
        """Answer the browser without a whole run.

        A fragment gets the same arguments each time, so it takes out what is sent only once.
        """
        write_in(self.visit.language)
        self._hear()
        if requested_page() != page:  # it was sent before the page changed, and has blanked it
            st.switch_page(page_named(self.visit.view.page))
        if self.reported:  # Streamlit joins a click to a request of ours, and runs only us
            st.rerun()
        data = channel().about_view() | (once.pop() if once else {})
        mount(QUICK, QUICK, data | {"files": self._files}, **LISTENING)

    def send_file(self, name: str, content: bytes) -> None:
        self._files[uuid4().hex] = {"name": name, "path": served_path(name, content)}

    def run_again(self) -> None:
        st.rerun()

    def finish(self, name: str, activity: str, work: Work[T], is_large: bool) -> T:
        """Work that is not known to be large is tried here first. A job outlasts a run."""
        if self._job and self._job[1].is_given_up:
            self._job = None
        if self._job is None or self._job[0] != name:
            if not is_large:
                with suppress(TimeoutError):
                    return work(partial(_stop_at, time.thread_time() + TRIAL_SECONDS))
            if self._job:
                self._job[1].cancel()
            self._job = name, Job(work)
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

    def _cancel_job(self, name: str, activity: str) -> None:
        self.cancel(name, activity)
        if self._job and self._job[0] == name:
            self._job[1].cancel()

    def _wait(self, name: str, activity: str, job: Job[T]) -> None:
        # Streamlit never lets go of a callback, so this one must not hold the job and its table.
        cancel = partial(self._cancel_job, name, activity)
        place = st.empty()
        with place.container(horizontal=True, vertical_alignment="bottom"):
            bar = st.empty()
            st.button(tr("Cancel"), key=f"cancel-{uuid4().hex}", on_click=cancel)
        while True:
            state = tr("{seconds} s", seconds=round(time.monotonic() - job.began))
            if job.fraction is None:
                state = tr("waiting for other work to end")
            # Drawing is also where Streamlit ends this run, if the visitor has moved on or left.
            bar.progress(min(job.fraction or 0.0, 1.0), f"{activity}… {state}")
            if job.wait():
                break
        place.empty()
        if job.is_given_up:
            st.rerun()


def _stop_at(deadline: float, fraction: float) -> None:
    if time.thread_time() > deadline:
        raise TimeoutError


@cache
def _load_the_rest_soon() -> None:
    """Load what Data needs while the first visitor reads, so that nobody waits for it."""

    def load() -> None:
        decode(b"a,b", None)  # chardet loads its models
        import_module("c45.ui.data.overview")
        import_module("c45.ui.streamlit.grid").as_frame({"": [""]})  # pandas loads its text type
        import_module("c45.ui.streamlit.charts").specification("bars")

    timer = Timer(FIRST_PAGE_SECONDS, load)
    timer.daemon = True
    timer.start()


def current() -> StreamlitSession:
    if "session" not in st.session_state:
        st.session_state.session = StreamlitSession()
    found = cast(StreamlitSession, st.session_state.session)
    CURRENT.set(found)  # for the rest of this thread, which serves no other visitor
    return found
