"""The one channel between browser and server. The browser's end is `assets/channel.js`.

The browser numbers its messages, and repeats them until a reply says that they were heard. Two
components carry them. The sure one runs the whole page. The quick one is a fragment, so that
fetching steps costs little.
"""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st

from c45.errors import C45Error
from c45.language import tr
from c45.language.current import language, write_in
from c45.migrations import tab_storage
from c45.player.assets import styles
from c45.player.script import NoSuchPartError, Script
from c45.state import actions, links, scripts
from c45.state.storage import Storage
from c45.state.view import PAGES, View
from c45.state.visit import is_worth_going_back_to
from c45.ui.internals import requested_page
from c45.ui.session import doing, per_session, report, session, visit
from c45.ui.shell import page_named
from c45.ui.widgets import asset, component, hear_widgets

SURE = "sure"
QUICK = "quick"
MAX_WANTED = 16
LISTENING = {"on_said_change": lambda: None}  # Streamlit only passes on what has a callback


class Channel:
    def __init__(self) -> None:
        self.id = uuid4().hex
        self.heard = 0  # the number of the browser's last message
        self.is_open = False  # the browser has given its address, and what its tab had kept
        self.storage = Storage(visit())
        self.sent: set[str] = set()  # the names of the blobs and records that the browser has
        self.saves = 0
        self.shown: View | None = None  # the view that the browser has, unless it has just left it
        self.turn = 0  # it rises when the player must go where the server says
        self.entry = 0  # it rises when the browser's history should keep the last address
        self.script: tuple[str, Script] | None = None
        self.wanted: list[str] = []

    def receive(self, page: str) -> None:
        """Carry out all that the browser and the widgets have reported."""
        if not self.is_open and st.context.url is None:  # no browser, so no tab to wait for
            self.is_open = True
            visit().open(page, urlencode(st.query_params.to_dict()))
        hear_widgets()
        self._hear()
        reported = session().reported
        ours = visit()
        if page != ours.view.page:
            reported.appendleft(doing(actions.open_page, page))
        while reported:
            before = ours.view
            old_messages = len(ours.messages)
            try:
                reported.popleft()()
            except C45Error as error:
                ours.messages.append(str(error))
            if ours.view != before or ours.workspace.unread:
                del ours.messages[:old_messages]

    def _hear(self) -> None:
        said = [st.session_state.get(key, {}).get("said") or {} for key in (QUICK, SURE)]
        messages = [m for each in said if each.get("session") == self.id for m in each["messages"]]
        for message in sorted(messages, key=lambda each: each["number"]):
            if message["number"] > self.heard:
                self.heard = message["number"]
                self._take(message)

    def _take(self, message: dict[str, Any]) -> None:
        name, script = self.script or ("", None)
        match message:
            case {"kind": "open"}:
                report(self._open, message)
            case {"kind": "moved", "turn": self.turn} if self.shown:
                keys = message["keys"] | self._keys_of(message.get("awaited"))
                self.shown = actions.follow_player(self.shown, message["page"], keys)
                visit().do(actions.follow_player, message["page"], keys)
            case {"kind": "want"} if message["script"] == name:
                self.wanted = message["names"][-MAX_WANTED:]
            case {"kind": "press"} if script and message["script"] == name:
                session().stopped.clear()
                report(doing(scripts.press, script, message["button"]))
            case {"kind": "pick"}:
                report(doing(actions.set_option, "node", abs(int(message["node"])), "practice"))
            case {"kind": "cell"}:
                report(doing(actions.open_cell, abs(int(message["cell"]))))
            case {"kind": "lacking"}:
                report(self.sent.clear)
            case {"kind": "full"}:
                words = tr("This browser will not keep your work, so a reload would lose it.")
                report(lambda: visit().messages.append(words))
            case {"kind": "uploaded"}:
                report(_check_arrival, message["name"])

    def _keys_of(self, awaited: dict[str, Any] | None) -> dict[str, str]:
        """The link's keys for a step that the browser has gone to, but knows only by its number."""
        name, script = self.script or ("", None)
        if not (script and awaited and awaited["script"] == name):
            return {}
        step = awaited["step"]
        if step not in range(len(script.steps)):
            return {}
        return {"at": str(script.steps.address(step)), "cut": "", "more": ""}

    def _open(self, message: dict[str, Any]) -> None:
        query = message["query"]
        if not self.is_open:
            index = message.get("index") or ""
            self.storage.restore(index, message.get("blobs", {}), message.get("records", {}))
            query = tab_storage.upgraded_query(index, message["page"], query)
        if message.get("uploading"):
            _check_arrival(message["uploading"])
        self.is_open = True
        self.shown = None
        visit().open(message["page"], query)

    def reply(self) -> None:
        """Answer the browser before any slow work, so that it keeps a table that is being read."""
        code, sheets = _browser_code()
        data = self._receipt() | (self._to_keep() if self.is_open else {"styles": sheets})
        data["language"] = language().for_browser()
        component(SURE, code)(key=SURE, data=data, **LISTENING)

    def reply_with_view(self) -> None:
        view = visit().view
        shown = self.shown
        if shown is None or (view.table, view.options) != (shown.table, shown.options):
            self.turn += 1
        if shown and is_worth_going_back_to(shown, view):
            self.entry += 1
        self.shown = view
        self._reply_quickly(requested_page(), [self._to_keep()])

    @st.fragment
    def _reply_quickly(self, page: str, once: list[dict[str, Any]]) -> None:
        """Answer the browser without a whole run.

        A fragment gets the same arguments each time, so it takes out what is sent only once.
        """
        write_in(visit().language)
        self._hear()
        if requested_page() != page:  # it was sent before the page changed, and has blanked it
            st.switch_page(page_named(visit().view.page))
        if session().reported:  # Streamlit joins a click to a request of ours, and runs only us
            st.rerun()
        name, script = self.script or ("", None)
        bundles = {each: _bundle(script, each) for each in self.wanted if script}
        self.wanted = []
        view = visit().view
        address = {"page": view.page, "query": links.link_of(view, visit().workspace)}
        data = self._receipt() | address | (once.pop() if once else {})
        data |= {"turn": self.turn, "entry": self.entry, "script": name, "bundles": bundles}
        component(QUICK)(key=QUICK, data=data, **LISTENING)

    def _receipt(self) -> dict[str, Any]:
        return {"session": self.id, "heard": self.heard, "pages": list(PAGES)}

    def _to_keep(self) -> dict[str, Any]:
        """The work for the browser to keep. What it has already is only named."""

        def unsent(parts: Mapping[str, str]) -> dict[str, str]:
            return {name: "" if name in self.sent else parts[name] for name in parts}

        stored = self.storage.save()
        self.saves += 1
        work = {
            "version": self.saves,
            "index": stored.tab_index,
            "blobs": unsent(stored.blobs),
            "records": unsent(stored.records),
            "timesForgotten": visit().workspace.times_forgotten,
            "isBegun": not visit().workspace.is_empty,
            "isUnsaved": self.storage.has_unsaved_work,
        }
        self.sent.clear()
        self.sent.update(stored.blobs, stored.records)
        return {"work": work}

    def play(self, name: str, script: Script) -> None:
        """Show the player, which moves on from this step by itself."""
        view = visit().view
        name = hashlib.sha256(name.encode()).hexdigest()[:16]
        self.script = name, script
        data = {"session": self.id, "turn": self.turn, "page": view.page, "script": name}
        component("player")(key="player", data=data | scripts.start_of(view, script))


def _check_arrival(name: str) -> None:
    if name not in visit().arrived:
        visit().messages.append(
            tr("{name} had not arrived yet, and was lost. Upload it again.", name=name)
        )
    visit().arrived.clear()


def _bundle(script: Script, name: str) -> str:
    with suppress(NoSuchPartError):  # a link may name a cut at a step that has none
        return script.bundle(name)
    return ""


@cache
def _browser_code() -> tuple[str, str]:
    return asset("main.min.js"), styles()


def channel() -> Channel:
    return per_session("channel", Channel)
