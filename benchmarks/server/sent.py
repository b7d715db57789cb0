"""What the server sends for a click, as it goes over the network."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from c45.state.view import PAGES
from scripts.browser import settle, watch_runs

BUDGET = 30  # kilobytes for a click
PAUSE = 1000  # milliseconds, in which a player fetches its next steps
STEPS = 15  # to the middle of the tree, past the end of the first chunk


class Meter(ThreadingTCPServer):
    """It stands between a browser and the app, and counts the bytes of the app's WebSocket.

    A browser only tells the size of a message after it has been unpacked.
    """

    daemon_threads = True

    def __init__(self, app: str) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.app_port = urlsplit(app).port
        self.address = f"http://127.0.0.1:{self.server_address[1]}"
        self.size = 0


class _Relay(BaseRequestHandler):
    server: Meter

    def handle(self) -> None:
        to_the_app = socket.create_connection(("127.0.0.1", self.server.app_port))
        with to_the_app, suppress(OSError):
            Thread(target=self._pass_requests, args=(to_the_app,), daemon=True).start()
            is_websocket = False
            while answer := to_the_app.recv(2**16):
                is_websocket = is_websocket or answer.startswith(b"HTTP/1.1 101")
                if is_websocket:
                    self.server.size += len(answer)
                self.request.sendall(answer)

    def _pass_requests(self, to_the_app: socket.socket) -> None:
        with suppress(OSError):
            while request := self.request.recv(2**16):
                to_the_app.sendall(request)
            to_the_app.shutdown(socket.SHUT_RDWR)


@contextmanager
def _metered(app: str) -> Iterator[Meter]:
    with Meter(app) as meter:
        Thread(target=meter.serve_forever, daemon=True).start()
        try:
            yield meter
        finally:
            meter.shutdown()


def kilobytes_by_click(browser: Browser, app: str) -> dict[str, float]:
    """All that each click causes to be sent on `weather`, with the steps that are fetched later."""
    with _metered(app) as meter, browser.new_page(viewport={"width": 1366, "height": 768}) as page:

        def kilobytes(click: Callable[[], object]) -> float:
            meter.size = 0
            click()
            settle(page, PAUSE)
            return meter.size / 1000

        def choose(preset: str) -> None:
            page.get_by_role("radio", name=preset, exact=True).first.click()

        watch_runs(page)
        page.goto(f"{meter.address}/?table=weather")
        page.wait_for_selector(".player[data-shown]")
        settle(page, PAUSE)
        sent = {"Settings": kilobytes(page.get_by_role("button", name="Settings").first.click)}
        page.keyboard.press("Escape")
        forward = page.locator("[name=next]").click
        sent["Next, at most"] = max(kilobytes(forward) for _ in range(STEPS))
        for preset in ("ID3", "C4.5"):
            sent[f"{preset}, half-way through"] = kilobytes(partial(choose, preset))
        page.locator("[name=first]").click()
        settle(page, PAUSE)
        for preset in ("ID3", "C4.5"):
            sent[f"{preset}, at the first step"] = kilobytes(partial(choose, preset))
        return sent | {name.title(): kilobytes(partial(go_to, page, name)) for name in PAGES[1:]}


def go_to(page: Page, name: str) -> None:
    page.get_by_role("link", name=name.title(), exact=True).first.click()
