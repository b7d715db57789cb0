"""Opening each page, in the app and in `own.html`, and what the app's start and clicks cost."""

import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.report import REPEATS, Row
from benchmarks.server.clicks import ONE_BUTTON
from benchmarks.server.sent import BUDGET, go_to, kilobytes_by_click
from benchmarks.standalone import first_step
from benchmarks.tables import three_sizes
from c45.cli.group import run
from c45.state.view import PAGES
from scripts.browser import ROOT, chromium_path, running_app, settle, upload_table, watch_runs

READING_TIME = 3000  # milliseconds that a visitor spends on a page
WHOLE_RUN = ForwardMsg.FINISHED_SUCCESSFULLY
IS_DRAWN = """name => document.querySelector("[aria-current=true]")?.textContent === name
    && document.querySelector("main").ariaBusy === "false" """


def measure() -> Iterator[Row]:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        yield _start(browser)
        yield from _bytes_sent(browser)
        run(["publish", "height-hair-eyes", "--own-tables", "-o", folder])
        for size, table in three_sizes().items():
            content = table.to_csv(index=False).encode()
            yield from _in_the_app(browser, size, content)
            yield from _in_own_html(browser, size, content, Path(folder, "own.html"))


class Arrivals:
    """When the server has sent a page."""

    def __init__(self, page: Page) -> None:
        self.end_of_page = 0.0  # steps that a player fetches later do not count
        page.on("websocket", lambda connection: connection.on("framereceived", self._note))

    def _note(self, frame: Any) -> None:
        message = ForwardMsg.FromString(frame)
        if message.HasField("script_finished") and message.script_finished == WHOLE_RUN:
            self.end_of_page = time.perf_counter()


def _new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    watch_runs(page)
    return page


def _start(browser: Browser) -> Row:
    def seconds(script: Path, shown: str) -> float:
        with _new_page(browser) as page:
            start = time.perf_counter()
            with running_app(script) as server:
                page.goto(server.address)
                page.wait_for_function(f"document.querySelector('{shown}')")
                return time.perf_counter() - start

    ours = partial(seconds, ROOT / "app.py", ".player[data-shown]")
    theirs = partial(seconds, ONE_BUTTON, "[data-testid=stText]")
    mine, peers = zip(*((ours(), theirs()) for _ in range(2 * REPEATS)), strict=True)
    work = "From starting the server to the first step"
    return Row(work, median(mine), median(peers), "s", "one button", 1.5)


def _bytes_sent(browser: Browser) -> Iterator[Row]:
    with running_app() as server:
        for name, size in kilobytes_by_click(browser, server.address).items():
            yield Row(f"Sent for a click: {name}", size, BUDGET, "kB", "the budget", 1)


def _in_the_app(browser: Browser, size: str, content: bytes) -> Iterator[Row]:
    """Each table gets a new server, so each page is opened for the first time."""

    def end_of_page(name: str) -> float:
        settle(page)
        return arrivals.end_of_page

    with running_app() as server, _new_page(browser) as page:
        arrivals = Arrivals(page)
        page.goto(server.address)
        page.wait_for_selector(".player[data-shown]")
        upload_table(page, "table.csv", content)
        page.wait_for_url("**table=own*")
        settle(page)
        page.keyboard.press("Escape")
        yield from _each_page(page, f"in the app, {size}", end_of_page)


def _in_own_html(browser: Browser, size: str, content: bytes, file: Path) -> Iterator[Row]:
    def end_of_page(name: str) -> float:
        page.wait_for_function(IS_DRAWN, arg=name.title(), timeout=300_000)
        return time.perf_counter()

    with _new_page(browser) as page:
        page.goto(file.as_uri())
        first_step(page, "table", content)
        yield from _each_page(page, f"in `own.html`, {size}", end_of_page)


def _each_page(page: Page, where: str, end_of_page: Callable[[str], float]) -> Iterator[Row]:
    """The baseline is Predict, which has only a tree and a few fields."""
    seconds = {}
    for name in PAGES[1:]:
        page.wait_for_timeout(READING_TIME)
        start = time.perf_counter()
        go_to(page, name)
        seconds[name] = end_of_page(name) - start
    baseline = seconds.pop("predict")
    for name, its in seconds.items():
        yield Row(f"Opening {name.title()} {where}", its, baseline, "s", "Predict")
