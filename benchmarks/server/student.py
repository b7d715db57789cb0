"""A simulated student: a WebSocket that speaks Streamlit's protocol as a browser would."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

PATIENCE = 120


class Student:
    """Works the Build page's player, or the peer's one button."""

    def __init__(self, socket: ClientConnection, query: str) -> None:
        self._socket = socket
        self._query = query
        self._widget = self._fragment = self._page = ""
        self._player: dict[str, Any] = {}
        self._bundles: dict[str, str] = {}
        self._clicks = 0

    async def step(self) -> float | None:
        """The round trip in seconds, or None for a step that needs no server.

        On entering a chunk the player fetches the next. Unlike a browser, we never keep one.
        """
        request = BackMsg()
        widget = request.rerun_script.widget_states.widgets.add(id=self._widget)
        self._clicks += 1
        if self._player:
            count, size = (self._player["header"][key] for key in ("count", "chunk"))
            first = self._player["place"]["step"]
            step = (first + self._clicks) % count
            if step % size:
                return None
            following = range(count)[step + size :][:size] or range(count)[:size]
            wanted = "/".join(["steps", *map(str, following)])
            want = {"kind": "want", "script": self._player["script"], "names": [wanted]}
            messages = [want | {"number": self._clicks, "drawn": first}]
            said = {"session": self._player["session"], "messages": messages}
            widget.json_value = json.dumps({"said": said})
            request.rerun_script.fragment_id = self._fragment
        else:
            widget.trigger_value = True
        start = time.perf_counter()
        clicks = self._clicks
        await self.run(request)
        if not (self._bundles.get(wanted) if self._player else self._clicks == clicks):
            raise RuntimeError("A step was lost")
        return time.perf_counter() - start

    async def run(self, request: BackMsg) -> None:
        request.rerun_script.query_string = self._query
        request.rerun_script.page_script_hash = self._page
        await self._socket.send(request.SerializeToString())
        async with asyncio.timeout(PATIENCE):
            while not self._read(ForwardMsg.FromString(await self._socket.recv(decode=False))):
                pass

    def _read(self, message: ForwardMsg) -> bool:
        """Whether the run is over."""
        element = message.delta.new_element
        match element.WhichOneof("type"):
            case "exception" | "alert":
                raise RuntimeError(f"The page showed an error: {element}")
            case "bidi_component" if element.bidi_component.component_name == "player":
                self._player = json.loads(element.bidi_component.json)[0]
            case "bidi_component" if element.bidi_component.component_name == "quick":
                self._widget = element.bidi_component.id
                self._fragment = message.delta.fragment_id
                self._bundles = json.loads(element.bidi_component.json)[0]["bundles"]
            case "button" if element.button.label == "Next":
                self._widget = element.button.id
            case "text":
                self._clicks = int(element.text.body.split()[-1])
        self._page = message.navigation.page_script_hash or self._page
        goes_on = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
        return message.HasField("script_finished") and not goes_on


@asynccontextmanager
async def student(address: str, query: str = "") -> AsyncIterator[Student]:
    url = f"{address.replace('http', 'ws', 1)}/_stcore/stream"
    protocols = [Subprotocol("streamlit")]
    async with connect(
        url, subprotocols=protocols, proxy=None, max_size=None, open_timeout=PATIENCE
    ) as socket:
        visitor = Student(socket, query)
        await visitor.run(BackMsg())
        yield visitor
