"""Until the browser hears that Python has changed the page, its requests name the old page.

To Streamlit, such a request looks like a click on that page's link.
"""

from weakref import WeakKeyDictionary

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.pages_manager import PagesManager
from streamlit.runtime.scriptrunner import get_script_run_ctx

# A session and its runs have the same manager of pages.
_pages_left: WeakKeyDictionary[PagesManager, str] = WeakKeyDictionary()
_request_rerun = AppSession.request_rerun


def leave(page: str) -> None:
    if context := get_script_run_ctx():
        _pages_left[context.pages_manager] = page


def is_left(page: str) -> bool:
    """Whether Python has left this page, and the visitor has not clicked a link since."""
    context = get_script_run_ctx()
    return context is not None and _pages_left.get(context.pages_manager) == page


def _may_be_a_link(request: ClientState) -> bool:
    kinds = (each.WhichOneof("value") or "" for each in request.widget_states.widgets)
    is_a_press = any(kind.endswith("trigger_value") for kind in kinds)
    return not is_a_press and not request.fragment_id


def _note_link(session: AppSession, request: ClientState | None) -> None:
    """Only here is each request seen by itself. Those that wait for a run are then joined."""
    if request and _may_be_a_link(request):
        _pages_left.pop(session._pages_manager, None)
    _request_rerun(session, request)


def watch_links() -> None:
    AppSession.request_rerun = _note_link  # type: ignore[method-assign, assignment]
