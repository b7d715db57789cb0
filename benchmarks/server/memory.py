"""Whether the server's memory levels off."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.report import Row
from benchmarks.server.student import student
from scripts.browser import Server, chromium_path, running_app, settle

STEPS = 24_000
UPLOADS = 12
MEGABYTES = 30
LEVEL = 1.05  # the second half may add this little


def measure() -> Iterator[Row]:
    with running_app() as server:
        half, whole = asyncio.run(_steps(server))
        yield Row(f"Server memory after {STEPS:,} steps", whole, half, "MB", "half-way", LEVEL)
    with running_app() as server:
        half, whole = _uploads(server)
        yield Row(
            f"After {UPLOADS} refused uploads of {MEGABYTES} MB",
            whole,
            half,
            "MB",
            "half-way",
            LEVEL,
        )


def _megabytes(server: Server) -> float:
    return psutil.Process(server.pid).memory_info().rss / 2**20


async def _steps(server: Server) -> list[float]:
    readings = []
    async with student(server.address, "table=vote") as visitor:
        for _ in range(2):
            for _ in range(STEPS // 2):
                await visitor.step()
            readings.append(_megabytes(server))
    return readings


def _uploads(server: Server) -> list[float]:
    readings = []
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        page = playwright.chromium.launch(executable_path=chromium_path(playwright)).new_page()
        page.goto(server.address)
        page.get_by_role("button", name="Upload").click()
        for number in range(1, UPLOADS + 1):
            content = f"<html>{number}".encode().ljust(MEGABYTES * 2**20, b"x")
            # A file on disk reaches the browser much sooner than a buffer does.
            (file := Path(folder, f"page{number}")).write_bytes(content)
            page.locator("input[type=file]").set_input_files(file)
            page.get_by_text(f"page{number} cannot be used yet").wait_for(timeout=120_000)
            settle(page, 0)
            if number % (UPLOADS // 2) == 0:
                readings.append(_megabytes(server))
    return readings
