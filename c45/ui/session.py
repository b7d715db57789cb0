"""One visitor's session, in either host. Actions wait here for the next run of the page."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import partial
from importlib import import_module
from typing import Any, TypeVar, cast

from c45.errors import C45Error
from c45.language import tr
from c45.progress import Work
from c45.state import actions
from c45.state.results import StoppedError
from c45.state.storage import Storage
from c45.state.view import View
from c45.state.visit import Visit
from c45.ui.widgets import Widgets

T = TypeVar("T")


class Session(ABC):
    widgets: Widgets
    storage: Storage
    lacks: tuple[str, ...] = ()  # the formats and the handouts that this host cannot make

    def __init__(self) -> None:
        self.visit = Visit(run=self._unless_stopped)
        self.reported: deque[Callable[[], object]] = deque()
        self.stopped: dict[str, str] = {}  # why, by the name of the work
        self.kept: dict[str, Any] = {}  # see `per_session`

    def carry_out(self) -> None:
        """Make every change that was reported. A new view clears the messages about the old one."""
        visit = self.visit
        while self.reported:
            before = visit.view
            old_messages = len(visit.messages)
            try:
                self.reported.popleft()()
            except C45Error as error:
                visit.messages.append(str(error))
            if visit.view != before or visit.workspace.unread:
                del visit.messages[:old_messages]

    def cancel(self, name: str, activity: str) -> None:
        self.stopped[name] = tr("{activity} was cancelled.", activity=activity)

    def _unless_stopped(self, name: str, activity: str, work: Work[T], is_large: bool) -> T:
        if name in self.stopped:
            raise StoppedError(self.stopped[name])
        return self.finish(name, activity, work, is_large)

    @abstractmethod
    def finish(self, name: str, activity: str, work: Work[T], is_large: bool) -> T:
        """Do work that may be slow, with a progress bar and a way to cancel it."""

    @abstractmethod
    def reply(self) -> None:
        """Send the browser the work that it should keep."""

    @abstractmethod
    def reply_with_view(self) -> None:
        """Send the browser its address, and the steps that it has asked for."""

    @abstractmethod
    def send_file(self, name: str, content: bytes) -> None:
        """Have the browser save a file."""

    @abstractmethod
    def address(self) -> str:
        """Where the visitor's browser found the app."""

    def enter(self) -> None:  # noqa: B027 (a host need not have anything to do)
        """Prepare for a page."""

    def run_again(self) -> None:  # noqa: B027 (a host may do so by itself)
        """Start another run, for a change that was reported in the middle of this one."""


CURRENT: ContextVar[Session | None] = ContextVar("session", default=None)


def session() -> Session:
    """The session that is running. Streamlit keeps its own, since each run has a new thread."""
    return CURRENT.get() or import_module("c45.ui.streamlit.session").current()


class _CurrentWidgets:
    def __getattr__(self, name: str) -> Any:
        return getattr(session().widgets, name)


ui = cast(Widgets, _CurrentWidgets())  # pages use it as a Streamlit script uses `st`


def visit() -> Visit:
    return session().visit


def per_session(key: str, make: Callable[[], T]) -> T:
    kept = session().kept
    if key not in kept:
        kept[key] = make()
    return cast(T, kept[key])


def available(names: Iterable[str]) -> list[str]:
    """Those of some formats or handouts that can be made here."""
    return [name for name in names if name not in session().lacks]


def report(change: Callable[..., object], *arguments: Any) -> None:
    """Queue a change.

    It is carried out at the top of the next run, once the player's step is known.
    """
    session().reported.append(partial(change, *arguments))


def setting_option(name: str) -> Callable[[Any], None]:
    """The action of a widget that sets one option of the page that it is drawn on."""
    return doing(partial(actions.set_option, page=visit().view.page), name)


def doing(action: Callable[..., View], *arguments: Any) -> Callable[..., None]:
    """An action on the view, for a widget. The widget's value is its last argument."""
    return partial(visit().do, action, *arguments)
