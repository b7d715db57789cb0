"""The one channel between the browser and Python. The browser's end is `assets/channel.js`.

The browser numbers its messages, and keeps them until a reply says that they were heard. Each host
carries the messages and the replies in its own way.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any
from uuid import uuid4

from c45.language import tr
from c45.migrations import tab_storage
from c45.player.script import NoSuchPartError, Script
from c45.state import actions, links, scripts
from c45.state.view import View
from c45.state.visit import is_worth_going_back_to
from c45.ui.session import doing, per_session, report, session, ui, visit

MAX_WANTED = 16

Message = dict[str, Any]


class Channel:
    def __init__(self) -> None:
        self.id = uuid4().hex
        self.heard = 0  # the number of the browser's last message
        self.is_open = False  # the browser has given its address, and what its tab had kept
        self.sent: set[str] = set()  # the names of the blobs and records that the browser has
        self.saves = 0
        self.shown: View | None = None  # the view that the browser has, unless it has just left it
        self.turn = 0  # it rises when the player must go where Python says
        self.entry = 0  # it rises when the browser's history should keep the last address
        self.script: Script | None = None
        self.script_name = ""
        self.script_page = ""
        self.start_sent: tuple[str, object] | None = None  # a script's name, and a step's bundle
        self.wanted: list[str] = []  # the names of bundles
        self.drawn: int | None = None  # a step whose drawings the browser has

    def news(self, messages: Iterable[Message]) -> Iterator[Message]:
        """The messages that were not heard before, in order."""
        for message in sorted(messages, key=lambda each: each["number"]):
            if message["number"] > self.heard:
                self.heard = message["number"]
                yield message

    def take(self, message: Message) -> None:
        match message:
            case {"kind": "open"}:
                report(self._open, message)
            case {"kind": "moved", "turn": self.turn} if self.shown:
                keys = message["keys"] | self._keys_of(message.get("awaited"))
                self.shown = actions.follow_player(self.shown, message["page"], keys)
                visit().do(actions.follow_player, message["page"], keys)
            case {"kind": "want"} if message["script"] == self.script_name:
                self.wanted = message["names"][-MAX_WANTED:]
                self.drawn = message.get("drawn")
            case {"kind": "press"} if self.script and message["script"] == self.script_name:
                session().stopped.clear()
                report(_press, self.script_page, self.script, message["button"])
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

    def _keys_of(self, awaited: Message | None) -> dict[str, str]:
        """The link's keys for a step that the browser has gone to, but knows only by its number."""
        if not (self.script and awaited and awaited["script"] == self.script_name):
            return {}
        step = awaited["step"]
        if step not in range(len(self.script.steps)):
            return {}
        return {"at": str(self.script.steps.address(step)), "cut": "", "more": ""}

    def _open(self, message: Message) -> None:
        query = message["query"]
        if not self.is_open:
            index = message.get("index") or ""
            session().storage.restore(index, message.get("blobs", {}), message.get("records", {}))
            query = tab_storage.upgraded_query(index, message["page"], query)
        elif visit().switched_to:  # Back leads to an address from before the switch
            query += f"&lang={visit().switched_to}"
        if message.get("uploading"):
            _check_arrival(message["uploading"])
        self.is_open = True
        self.shown = None
        visit().open(message["page"], query)

    def receipt(self) -> Message:
        return {"session": self.id, "heard": self.heard}

    def to_keep(self) -> Message:
        """The work for the browser to keep. What it has already is only named."""

        def unsent(parts: Mapping[str, str]) -> dict[str, str]:
            return {name: "" if name in self.sent else parts[name] for name in parts}

        storage = session().storage
        stored = storage.save()
        self.saves += 1
        work = {
            "version": self.saves,
            "index": stored.tab_index,
            "blobs": unsent(stored.blobs),
            "records": unsent(stored.records),
            "timesForgotten": visit().workspace.times_forgotten,
            "isBegun": not visit().workspace.is_empty,
            "isUnsaved": storage.has_unsaved_work,
        }
        self.sent.clear()
        self.sent.update(stored.blobs, stored.records)
        return {"work": work}

    def follow_view(self) -> None:
        """Decide what the new view means for the player and for the browser's history."""
        view = visit().view
        shown = self.shown
        if shown is None or (view.table, view.options) != (shown.table, shown.options):
            self.turn += 1
        if shown and is_worth_going_back_to(shown, view):
            self.entry += 1
        self.shown = view

    def about_view(self) -> Message:
        """The address, and the steps that the browser has asked for."""
        script = self.script
        bundles = {each: _bundle(script, each, self.drawn) for each in self.wanted if script}
        self.wanted = []
        view = visit().view
        address = {"page": view.page, "query": links.link_of(view, visit().workspace)}
        steps = {"script": self.script_name, "bundles": bundles}
        return self.receipt() | address | steps | {"turn": self.turn, "entry": self.entry}

    def play(self, name: str, script: Script) -> None:
        """Show the player, which moves on from this step by itself."""
        view = visit().view
        name = hashlib.sha256(name.encode()).hexdigest()[:16]
        self.script = script
        self.script_name = name
        self.script_page = view.page
        data = {"session": self.id, "turn": self.turn, "page": view.page, "script": name}
        data |= scripts.start_of(view, script)
        if self.start_sent == (name, data["bundle"]):
            data["bundle"] = ""  # if it was lost on the way, the player asks for it
        else:
            self.start_sent = name, data["bundle"]
        ui.component("player", "player", data)


def _press(page: str, script: Script, button: str) -> None:
    """A double click is two presses, and the first may have led to another page."""
    if visit().view.page == page:
        visit().do(scripts.press, script, button)


def _check_arrival(name: str) -> None:
    if name not in visit().arrived:
        visit().messages.append(
            tr("{name} had not arrived yet, and was lost. Upload it again.", name=name)
        )
    visit().arrived.clear()


def _bundle(script: Script, name: str, drawn: int | None) -> str:
    with suppress(NoSuchPartError):  # a link may name a cut at a step that has none
        return script.bundle(name, drawn)
    return ""


def channel() -> Channel:
    return per_session("channel", Channel)
