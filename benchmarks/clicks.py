"""From a click on Next until the new step is painted, in Chromium."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

import c45
from benchmarks.report import Row
from benchmarks.tables import mixed, mixed_csv
from scripts.browser import chromium_path, running_app, settle, upload_table

ONE_BUTTON = Path(__file__).parent / "one_button.py"
CLICKS = 30  # all the steps of `weather`
LARGE_TREE_ROWS = 1500
TIMED_CLICK = (Path(__file__).parent / "timed_click.js").read_text()


def measure() -> Iterator[Row]:
    with sync_playwright() as playwright, running_app() as app, running_app(ONE_BUTTON) as peer:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        ours, theirs = (browser.new_page(viewport={"width": 1366, "height": 768}) for _ in range(2))
        theirs.goto(peer.address)
        ours.goto(f"{app.address}/?table=weather")
        yield from _compare("`weather`", ours, theirs, first_step=1)

        upload_table(ours, "mixed.csv", mixed_csv(LARGE_TREE_ROWS))
        ours.get_by_text("distant nodes are folded").wait_for()
        ours.keyboard.press("Escape")
        nodes = len(c45.fit(mixed(LARGE_TREE_ROWS), prune=False).to_dict()["nodes"])
        middle = int(ours.locator(".stepper input").get_attribute("max") or 0) // 2
        yield from _compare(f"a tree of {nodes} nodes", ours, theirs, first_step=middle)


def _compare(name: str, ours: Page, theirs: Page, first_step: int) -> Iterator[Row]:
    """The pages take turns. The first round only loads the code for formulas and charts."""
    for _ in range(2):
        ours.locator(".stepper input").fill(str(first_step))
        settle(ours, 1000)
        mine, peers = zip(*((_click(ours), _click(theirs)) for _ in range(CLICKS)), strict=True)
    painted, finished = (median(times) for times in zip(*mine, strict=True))
    peer = median(first for first, _ in peers)
    yield Row(f"Click on Next until painted: {name}", painted, peer, "ms", "one button", 2.5)
    yield Row("The same, until the following step is ready", finished, peer, "ms", "one button")


def _click(page: Page) -> list[float]:
    page.wait_for_timeout(200)
    return list(page.evaluate(TIMED_CLICK))
