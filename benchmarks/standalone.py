"""How soon `own.html` starts, and how its first step compares with CPython's."""

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import FilePayload, Page, sync_playwright

from benchmarks.report import Row
from benchmarks.tables import mixed_csv
from c45.cli.group import run
from c45.state import table_actions
from c45.tables.catalogue import catalogue
from c45.tables.source import Source
from c45.ui.html.session import HtmlSession
from scripts.browser import chromium_path

SITE_BUDGET = 16  # megabytes
TABLES = {
    "weather": catalogue()["weather"].path.read_bytes(),
    "vote": catalogue()["vote"].path.read_bytes(),
    "10,000 × 20": mixed_csv(10_000),
}
IS_ON_SHOW = """name => document.querySelector("[aria-label=Table] :checked").text === name
    && document.querySelector(".player[data-shown]")"""
IS_BYTECODE_KEPT = """() => new Promise(done => {
    indexedDB.open("c45").onsuccess = ({target}) => {
        const store = target.result.transaction("bytecode").objectStore("bytecode")
        store.count().onsuccess = ({target}) => done(target.result)
    }
})"""


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        run(["publish", "height-hair-eyes", "--own-tables", "-o", str(site)])
        added = [*site.glob("own.*"), *site.glob("runtime/*")]
        size = sum(path.stat().st_size for path in added) / 1e6
        yield Row("What own.html adds to a site", size, SITE_BUDGET, "MB", "the budget", 1)

        browser = playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=chromium_path(playwright)
        )
        first_page = browser.new_page()
        first = _start(first_page, site)
        while not first_page.evaluate(IS_BYTECODE_KEPT):
            time.sleep(0.2)
        first_page.close()
        page = browser.new_page()
        yield Row("own.html: a later start", _start(page, site), first, "s", "the first", 0.5)
        for name, content in TABLES.items():
            time.sleep(2)  # the player fetches some steps ahead
            ours = first_step(page, name, content)
            yield Row(f"own.html: first step, {name}", ours, _in_cpython(content), "s", "CPython")


def _start(page: Page, site: Path) -> float:
    """From opening the page to the first step of a table that is given at once."""
    start = time.perf_counter()
    page.goto((site / "own.html").as_uri())
    first_step(page, "tennis", catalogue()["play-tennis"].path.read_bytes())
    return time.perf_counter() - start


def first_step(page: Page, name: str, content: bytes) -> float:
    file: FilePayload = {"name": name, "mimeType": "text/csv", "buffer": content}
    start = time.perf_counter()
    page.get_by_label("A table with one row for each example").set_input_files(file)
    page.wait_for_function(IS_ON_SHOW, arg=name, timeout=120_000)
    return time.perf_counter() - start


def _in_cpython(content: bytes) -> float:
    session = HtmlSession(lambda text: None, {})
    session.answer(json.dumps([{"number": 1, "kind": "open", "page": "build", "query": ""}]))
    start = time.perf_counter()
    table_actions.upload(session.visit, [Source("table", content)])
    session.answer(
        json.dumps([{"number": 2, "kind": "lacking"}])
    )  # any message that draws the page
    return time.perf_counter() - start
