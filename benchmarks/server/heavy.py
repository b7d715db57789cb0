"""One visitor's heavy work, done in a browser. Each gets ready, and gives back the work itself."""

import os
from collections.abc import Callable
from multiprocessing.synchronize import Event

from playwright.sync_api import Page, sync_playwright

from benchmarks.tables import mixed_csv
from scripts.browser import chromium_path, settle, upload_table

PICTURED_ROWS = 4400  # they grow about 1,400 nodes


def _picture(page: Page) -> Callable[[], None]:
    upload_table(page, "mixed.csv", mixed_csv(PICTURED_ROWS))
    page.get_by_text(f"There are {PICTURED_ROWS} rows here").wait_for()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Download").click()

    def work() -> None:
        with page.expect_download():
            page.get_by_role("button", name="PNG").first.click()

    return work


def _homework(page: Page) -> Callable[[], None]:
    page.get_by_role("link", name="Handouts").first.click()
    page.get_by_role("tab", name="Homework").click()
    page.get_by_role("spinbutton", name="Variants").fill("200")
    page.keyboard.press("Enter")

    def work() -> None:
        page.get_by_role("button", name="Make C4.5 homework").click()
        page.get_by_role("button", name="Download the homework").wait_for()

    return work


def _upload(page: Page) -> Callable[[], None]:
    content = mixed_csv(250_000)

    def work() -> None:
        upload_table(page, "large.csv", content)
        page.get_by_text("There are 250000 rows here").wait_for()
        settle(page, 5000)  # the player now fetches its first steps

    return work


HEAVY_WORK = {
    "a PNG of 1,400 nodes": _picture,
    "200 homework variants": _homework,
    "a 250,000-row upload, until its first steps": _upload,
}


def disturb(address: str, name: str, is_ready: Event, is_busy: Event) -> None:
    os.nice(19)  # a real visitor's browser is on another machine
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(600_000)
        page.goto(address)
        work = HEAVY_WORK[name](page)
        settle(page, 2000)
        is_ready.wait()
        is_busy.set()
        try:
            work()
        finally:
            is_busy.clear()
