"""What a busy Streamlit would lose. Each test fails without its repair."""

import asyncio
import time
from unittest.mock import MagicMock

import pytest
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetStates
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.forward_msg_queue import ForwardMsgQueue
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.script_data import ScriptData
from streamlit.runtime.scriptrunner import ScriptRunner, StopException
from streamlit.runtime.scriptrunner.script_cache import ScriptCache
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests
from streamlit.runtime.state import SafeSessionState

from c45.ui.streamlit.internals import repairs

SCRIPT = """
import streamlit as st
with st.container():
    st.fragment(lambda: st.text("the fragment"))()
st.text("the page")
"""
SLOW_SCRIPT = """
import time
import streamlit as st
events = st.session_state.events
events.append("start")
time.sleep(0.2)
events.append("end")
"""


@pytest.fixture
def session_of(tmp_path, monkeypatch):
    monkeypatch.setattr(Runtime, "_instance", MagicMock())
    repairs.repair()

    def start(source):
        script = tmp_path / "page.py"
        script.write_text(source, encoding="utf-8")
        uploads = MemoryUploadedFileManager("/upload")
        return AppSession(ScriptData(str(script)), uploads, ScriptCache(), None, {})

    return start


async def all_runs_end(session):
    while session._scriptrunner:
        await asyncio.sleep(0.01)


def places_sent(session):
    sent = session.flush_browser_queue()
    return {each.delta.new_element.text.body: each.metadata.delta_path for each in sent}


def test_a_page_is_sent_although_a_fragment_is_asked_for_as_it_ends(session_of):
    async def texts_sent():
        session = session_of(SCRIPT)
        session.request_rerun(None)
        session._scriptrunner._script_thread.join()  # the server is too busy to send anything
        (fragment,) = session._fragment_storage._fragments
        session.request_rerun(ClientState(fragment_id=fragment))
        await all_runs_end(session)
        return set(places_sent(session))

    assert asyncio.run(texts_sent()) >= {"the fragment", "the page"}


def test_a_page_keeps_its_place_although_it_is_asked_for_as_a_fragment_ends(
    session_of, monkeypatch
):
    finish = ScriptRunner._on_script_finished

    def finish_and_ask_for_the_page(runner, context, event, *details):
        finish(runner, context, event, *details)
        if context.fragment_ids_this_run:
            runner.request_rerun(RerunData())

    monkeypatch.setattr(ScriptRunner, "_on_script_finished", finish_and_ask_for_the_page)

    async def place_after(session, request):
        session.request_rerun(request)
        await all_runs_end(session)
        return places_sent(session)["the page"]

    async def places():
        session = session_of(SCRIPT)
        first = await place_after(session, None)
        (fragment,) = session._fragment_storage._fragments
        return first, await place_after(session, ClientState(fragment_id=fragment))

    assert asyncio.run(places()) == ([0, 1], [0, 1])


def test_a_run_starts_only_when_the_last_one_has_stopped(session_of):
    async def events():
        session = session_of(SLOW_SCRIPT)
        noted = session.session_state["events"] = []
        session.request_rerun(None)
        while not noted:
            await asyncio.sleep(0.01)
        session.request_rerun(None)
        await all_runs_end(session)
        return noted

    assert asyncio.run(events()) == ["start", "end", "start", "end"]


def test_a_new_message_does_not_end_the_callbacks():
    repairs.repair()
    inner = MagicMock()
    state = SafeSessionState(inner, yield_callback=MagicMock(side_effect=StopException))
    inner.on_script_will_rerun.side_effect = lambda *_, **__: state["used by a callback"]
    state.on_script_will_rerun(None)
    inner.__getitem__.assert_called_once()
    with pytest.raises(StopException):
        state["used by the page"]


def test_an_edit_is_heard_although_the_page_changes_before_it_is_read():
    repairs.repair()
    edit = {"id": "of the old page", "string_value": "typed"}
    earlier = {"id": "of every page", "int_value": 1}
    later = earlier | {"int_value": 2}
    waiting = ScriptRequests()
    for widgets in ([edit, earlier], [later]):
        waiting.request_rerun(RerunData(widget_states=WidgetStates(widgets=widgets)))
    joined = waiting.on_scriptrunner_ready().rerun_data.widget_states
    assert joined == WidgetStates(widgets=[later, edit])


def test_an_upload_is_told_its_address_although_a_run_starts():
    repairs.repair()
    answer = ForwardMsg(file_urls_response={"response_id": "1"})
    unsent = ForwardMsgQueue()
    unsent.enqueue(answer)
    unsent.clear(retain_lifecycle_msgs=True)
    assert unsent.flush() == [answer]


def test_a_download_outlasts_other_visitors_runs_and_is_then_deleted(monkeypatch):
    repairs.repair()
    storage = MemoryMediaFileStorage("/media")
    files = MediaFileManager(storage)
    files.add(b"a,b", "text/csv", "0.1", "table.csv", is_for_static_download=True)
    files.clear_session_refs()
    for _run in range(5):
        files.remove_orphaned_files()
    assert [each.content for each in storage._files_by_id.values()] == [b"a,b"]

    later = time.monotonic() + repairs.DOWNLOAD_SECONDS + 1
    monkeypatch.setattr(time, "monotonic", lambda: later)
    files.remove_orphaned_files()
    assert not storage._files_by_id
