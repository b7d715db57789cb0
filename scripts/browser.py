"""A fresh server and a browser to visit it, for tests, screenshots and benchmarks."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from playwright.sync_api import FilePayload, Page, Playwright, WebSocket
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

ROOT = Path(__file__).parent.parent
START_SECONDS = 60
RUN_SECONDS = 15  # after that, a request is taken to be lost
WHOLE_PAGE = ""  # in place of a fragment's name


# Widgets wait a moment before they report, and our address bar before it is written.
COUNT_SHORT_TIMERS = """{
    window.shortTimers = new Set()
    const [set, clear] = [setTimeout, clearTimeout]
    window.setTimeout = (work, delay = 0, ...more) => {
        const timer = set(() => { shortTimers.delete(timer); work(...more) }, delay)
        if (delay <= 300) shortTimers.add(timer)
        return timer
    }
    window.clearTimeout = (timer) => { shortTimers.delete(timer); clear(timer) }
}"""
UNTIL_IDLE = """async () => {
    const isBusy = () => window.shortTimers?.size
        || !document.querySelector("[data-test-script-state=notRunning]")
        || document.querySelector("[data-testid=stSkeleton]")
        || [...document.querySelectorAll("details")].some((fold) => fold.getAnimations().length)
    const deadline = performance.now() + 120_000
    for (let quietFrames = 0; quietFrames < 3; quietFrames = isBusy() ? 0 : quietFrames + 1) {
        if (performance.now() > deadline) throw new Error("The page does not come to rest")
        await new Promise(requestAnimationFrame)
    }
}"""


class Server(NamedTuple):
    address: str
    pid: int


def chromium_path(playwright: Playwright) -> str | None:
    """The headless shell is the same engine, and opens a page with a third less work."""
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        playwright.chromium.executable_path,
    )
    return next(filter(None, map(shutil.which, names)), None)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for_port(port: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.01)
    raise TimeoutError(f"Nothing is listening on port {port}")


@contextmanager
def running_app(script: Path = ROOT / "app.py", port: int | None = None) -> Iterator[Server]:
    """Any script that is run from the project's folder gets the project's configuration."""
    port = port or free_port()
    flags = [f"--server.port={port}", "--server.headless=true"]
    command = [sys.executable, "-m", "streamlit", "run", str(script), *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
        try:
            wait_for_port(port)
            yield Server(f"http://127.0.0.1:{port}", process.pid)
        finally:
            process.terminate()


class Runs:
    """It listens to a page's messages. A page that waits for a busy server looks idle."""

    def __init__(self) -> None:
        self.busy_until = 0.0  # in the future, while a run is asked for or under way
        self._to_start: set[str] = set()  # the fragments that were asked for, or WHOLE_PAGE

    def listen(self, connection: WebSocket) -> None:
        connection.on("framesent", self._sent)
        connection.on("framereceived", self._received)

    def _sent(self, frame: Any) -> None:
        request = BackMsg.FromString(frame)
        if request.WhichOneof("type") in ("rerun_script", "file_urls_request"):
            self.busy_until = time.monotonic() + RUN_SECONDS
            self._to_start.add(request.rerun_script.fragment_id)  # an upload ends in a whole run

    def _received(self, frame: Any) -> None:
        message = ForwardMsg.FromString(frame)
        match message.WhichOneof("type"):
            case "new_session":  # Streamlit's name for the start of a run
                self.busy_until = time.monotonic() + RUN_SECONDS
                self._to_start &= {WHOLE_PAGE} if message.metadata.run.fragment_ids else set()
            case "script_finished" if message.script_finished != message.FINISHED_EARLY_FOR_RERUN:
                if not self._to_start:  # or else it is the end of an earlier run
                    self.busy_until = time.monotonic()


_runs: WeakKeyDictionary[Page, Runs] = WeakKeyDictionary()


def watch_runs(page: Page) -> None:
    """Call this before the page opens the app, so that `settle` knows what it is waiting for."""
    page.add_init_script(COUNT_SHORT_TIMERS)
    _runs[page] = Runs()
    page.on("websocket", _runs[page].listen)


def settle(page: Page, milliseconds: int = 0) -> None:
    """Wait until neither the page nor its server has anything left to do.

    A page whose runs are not watched needs some `milliseconds` first, for its request to start one.
    """
    page.wait_for_timeout(milliseconds)
    runs = _runs.get(page, Runs())
    while True:
        before = time.monotonic()
        page.evaluate(UNTIL_IDLE)
        if runs.busy_until < before:
            return


def upload_table(page: Page, name: str, content: bytes) -> None:
    panel = page.get_by_test_id("stPopoverBody")
    if not panel.is_visible():
        page.get_by_role("button", name="Upload").first.click()
    file: FilePayload = {"name": name, "mimeType": "text/csv", "buffer": content}
    panel.locator("input[type=file]").set_input_files(file)


def page_function(path: Path) -> str:
    """A module's default export, as the expression that `page.evaluate` takes."""
    return path.read_text(encoding="utf-8").partition("export default ")[2]
