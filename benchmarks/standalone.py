"""How soon `own.html` starts, and how its first step compares with CPython's."""

import base64
import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import FilePayload, Page, sync_playwright

from benchmarks.report import Row
from benchmarks.tables import mixed_csv
from c45.cli.group import run
from c45.state.standalone.page import StandalonePage
from c45.tables.catalogue import catalogue
from scripts.browser import chromium_path

SITE_BUDGET = 16  # megabytes
TABLES = {
    "weather": catalogue()["weather"].path.read_bytes(),
    "vote": catalogue()["vote"].path.read_bytes(),
    "10,000 × 20": mixed_csv(10_000),
}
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
            ours = _first_step(page, name, content)
            yield Row(f"own.html: first step, {name}", ours, _in_cpython(content), "s", "CPython")


def _start(page: Page, site: Path) -> float:
    """From opening the page to the first step of a table that is given at once."""
    start = time.perf_counter()
    page.goto((site / "own.html").as_uri())
    _first_step(page, "tennis", catalogue()["play-tennis"].path.read_bytes())
    return time.perf_counter() - start


def _first_step(page: Page, name: str, content: bytes) -> float:
    file: FilePayload = {"name": name, "mimeType": "text/csv", "buffer": content}
    start = time.perf_counter()
    page.locator("[type=file]").set_input_files(file)
    page.wait_for_function(
        "name => document.querySelector('h1').textContent === name"
        " && document.querySelector('.player[data-shown]')",
        arg=name,
        timeout=120_000,
    )
    return time.perf_counter() - start


def _in_cpython(content: bytes) -> float:
    page = StandalonePage(lambda activity, fraction: None)
    files = [{"name": "table", "content": base64.b64encode(content).decode()}]
    request = {"verb": "screen", "action": ["new_table"], "page": "build", "query": ""}
    start = time.perf_counter()
    page.answer(json.dumps(request | {"files": files, "overrides": None}))
    return time.perf_counter() - start
