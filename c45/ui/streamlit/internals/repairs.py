"""What a busy Streamlit loses: a new page, a press, an edit, an upload and a download."""

import time
from typing import Any

from streamlit.delta_generator_singletons import context_dg_stack, get_default_dg_stack_value
from streamlit.proto.WidgetStates_pb2 import WidgetStates
from streamlit.runtime import forward_msg_queue, media_file_manager
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunner, ScriptRunnerEvent
from streamlit.runtime.scriptrunner_utils import script_requests
from streamlit.runtime.state import SafeSessionState

DOWNLOAD_SECONDS = 20  # in which the browser must start to fetch a file that was made for it

_pass_on_if_current = AppSession._on_scriptrunner_event
_run_in_the_last_container = ScriptRunner._run_script
_call_until_ended = SafeSessionState.on_script_will_rerun
_join_presses = script_requests._coalesce_widget_states


def _pass_on(
    session: AppSession, sender: ScriptRunner, event: ScriptRunnerEvent, **details: Any
) -> None:
    """Streamlit drops all that a run has yet to send, once the next run starts.

    If that one is only a fragment's, nothing draws the page again. So what a run said while it was
    the current one is always sent.
    """

    def handle() -> None:
        session._handle_scriptrunner_event_on_event_loop(session._scriptrunner, event, **details)

    if sender is session._scriptrunner and event is not ScriptRunnerEvent.SHUTDOWN:
        session._call_soon_on_event_loop(handle)
    else:
        _pass_on_if_current(session, sender, event, **details)


def _run_from_the_top(runner: ScriptRunner, request: script_requests.RerunData) -> None:
    """A run that follows a fragment's in one thread would draw the page inside the fragment."""
    context_dg_stack.set(get_default_dg_stack_value())
    _run_in_the_last_container(runner, request)


def _call_every_callback(state: SafeSessionState, *arguments: Any, **options: Any) -> None:
    """A new message ends a run wherever it uses its state. Its other callbacks are never called."""
    end_if_asked = state._yield_callback
    object.__setattr__(state, "_yield_callback", lambda: None)  # plain `=` would store a value
    try:
        _call_until_ended(state, *arguments, **options)
    finally:
        object.__setattr__(state, "_yield_callback", end_if_asked)


def _join_edits_too(old: WidgetStates | None, new: WidgetStates | None) -> WidgetStates | None:
    """Streamlit joins the messages that wait. One that changes page lacks the old page's edits."""
    joined = _join_presses(old, new)
    if old and joined:
        named = {each.id for each in joined.widgets}
        joined.widgets.extend(each for each in old.widgets if each.id not in named)
    return joined


class _KeptFile(media_file_manager.MediaFileMetadata):
    """Streamlit deletes a download after two more runs of anyone's. In a class, that is at once."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._made = time.monotonic()

    @property
    def is_marked_for_delete(self) -> bool:
        return time.monotonic() - self._made > DOWNLOAD_SECONDS


def repair() -> None:
    AppSession._on_scriptrunner_event = _pass_on  # type: ignore[method-assign, assignment]
    ScriptRunner._run_script = _run_from_the_top  # type: ignore[method-assign, assignment]
    SafeSessionState.on_script_will_rerun = _call_every_callback  # type: ignore[method-assign, assignment]
    script_requests._coalesce_widget_states = _join_edits_too  # type: ignore[assignment]
    media_file_manager.MediaFileMetadata = _KeptFile  # type: ignore[misc]
    # A run's start drops all unsent messages but these. An upload waits for ever for its address.
    forward_msg_queue._LIFECYCLE_MSG_TYPES |= {"file_urls_response"}
