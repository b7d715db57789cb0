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
from streamlit.runtime.scriptrunner import StopException
from streamlit.runtime.scriptrunner.script_cache import ScriptCache
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests
from streamlit.runtime.state import SafeSessionState

from c45.ui.streamlit.internals import repairs

SCRIPT = """
import streamlit as st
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


def test_a_page_is_sent_although_a_fragment_is_asked_for_as_it_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(Runtime, "_instance", MagicMock())
    script = tmp_path / "page.py"
    script.write_text(SCRIPT, encoding="utf-8")
    repairs.repair()

    async def texts_sent():
        uploads = MemoryUploadedFileManager("/upload")
        session = AppSession(ScriptData(str(script)), uploads, ScriptCache(), None, {})
        session.request_rerun(None)
        session._scriptrunner._script_thread.join()  # the server is too busy to send anything
        (fragment,) = session._fragment_storage._fragments
        session.request_rerun(ClientState(fragment_id=fragment))
        while session._scriptrunner:
            await asyncio.sleep(0.01)
        return {each.delta.new_element.text.body for each in session.flush_browser_queue()}

    assert asyncio.run(texts_sent()) >= {"the fragment", "the page"}


def test_a_run_starts_only_when_the_last_one_has_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(Runtime, "_instance", MagicMock())
    script = tmp_path / "page.py"
    script.write_text(SLOW_SCRIPT, encoding="utf-8")

    async def events():
        uploads = MemoryUploadedFileManager("/upload")
        session = AppSession(ScriptData(str(script)), uploads, ScriptCache(), None, {})
        noted = session.session_state["events"] = []
        session.request_rerun(None)
        while not noted:
            await asyncio.sleep(0.01)
        session.request_rerun(None)
        while session._scriptrunner:
            await asyncio.sleep(0.01)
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
