"""From a move in the player until the new step is painted, in Chromium."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

import c45
from benchmarks.report import Row
from benchmarks.tables import mixed, mixed_csv
from scripts.browser import chromium_path, page_function, running_app, settle, upload_table

ONE_BUTTON = Path(__file__).parent / "one_button.py"
CLICKS = 30  # all the steps of `weather`
LARGE_TREE_ROWS = 1500
PAUSE = (
    300  # milliseconds after a move settles: the marks have come to rest, and do not slow the peer
)
TIMED_CLICK = page_function(Path(__file__).parent / "timed_click.js")

Move = Mapping[str, object]
NEXT: Move = {"button": "Next"}


def measure() -> Iterator[Row]:
    with sync_playwright() as playwright, running_app() as app, running_app(ONE_BUTTON) as peer:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        ours, theirs = (browser.new_page(viewport={"width": 1366, "height": 768}) for _ in range(2))
        theirs.goto(peer.address)
        ours.goto(f"{app.address}/?table=weather")
        yield from _stepping("`weather`", ours, theirs, first_step=1)

        upload_table(ours, "mixed.csv", mixed_csv(LARGE_TREE_ROWS))
        ours.get_by_text("There are 1500 rows here").wait_for()
        ours.keyboard.press("Escape")
        nodes = len(c45.fit(mixed(LARGE_TREE_ROWS), prune=False).to_dict()["nodes"])
        count = int(ours.locator(".controls input").get_attribute("max") or 0)
        yield from _stepping(f"a tree of {nodes} nodes", ours, theirs, first_step=count // 2)
        jumps = [{"step": step} for step in Random(0).sample(range(1, count), CLICKS)]
        yield _compare("The same: a jump to a step not yet made", ours, theirs, jumps, 3)


def _stepping(name: str, ours: Page, theirs: Page, first_step: int) -> Iterator[Row]:
    ours.locator(".controls input").fill(str(first_step))
    settle(ours, 2000)
    tens = [{"button": button, "presses": 10} for button in ["Next"] * 3 + ["Back"] * 3] * 2
    yield _compare(f"Next until painted: {name}", ours, theirs, [NEXT] * CLICKS)
    yield _compare("The same: Back", ours, theirs, [{"button": "Back"}] * CLICKS)
    yield _compare("The same: the last of ten quick presses", ours, theirs, tens)


def _compare(
    work: str, ours: Page, theirs: Page, moves: Sequence[Move], target: float = 1.2
) -> Row:
    """The pages take turns."""
    mine, peers = zip(*((_time(ours, move), _time(theirs, NEXT)) for move in moves), strict=True)
    return Row(work, median(mine), median(peers), "ms", "one button", target)


def _time(page: Page, move: Move) -> float:
    milliseconds = float(page.evaluate(TIMED_CLICK, move))
    settle(page, PAUSE)
    return milliseconds
