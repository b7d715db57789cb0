"""A lecture hall: many students stepping at once, and one of them with a large table."""

import asyncio
import multiprocessing
from collections.abc import Iterator
from contextlib import AsyncExitStack
from multiprocessing.synchronize import Event
from random import Random
from statistics import quantiles

from playwright.sync_api import sync_playwright

from benchmarks.clicks import ONE_BUTTON
from benchmarks.report import Row
from benchmarks.student import Student, student
from benchmarks.tables import mixed_csv
from scripts.browser import chromium_path, running_app, upload_table

STUDENTS, INTERVAL, SECONDS = 300, 3, 60


def measure() -> Iterator[Row]:
    with running_app(ONE_BUTTON) as server:
        peer = asyncio.run(slow_round_trip(server.address, STUDENTS, SECONDS))
    with running_app() as server:
        ours = asyncio.run(slow_round_trip(server.address, STUDENTS, SECONDS))
        yield Row(
            f"{STUDENTS} students: 95th-percentile wait for the server",
            ours,
            peer,
            "ms",
            "one button",
            5,
        )

        context = multiprocessing.get_context("spawn")
        is_busy = context.Event()
        hog = context.Process(target=_upload_a_large_table, args=(server.address, is_busy))
        hog.start()
        is_busy.wait(60)
        disturbed = asyncio.run(slow_round_trip(server.address, 100, 15))
        hog.join()
        alone = asyncio.run(slow_round_trip(server.address, 100, 15))
        work = "100 students, while a 100,000-row upload is read and learned"
        yield Row(work, disturbed, alone, "ms", "undisturbed")


async def slow_round_trip(address: str, students: int, seconds: int) -> float:
    """The 95th percentile, in milliseconds. Each student starts at another step and moment."""
    random, clock = Random(0), asyncio.get_running_loop().time

    async def keep_stepping(visitor: Student, start: float) -> list[float]:
        trips = []
        for turn in range(seconds // INTERVAL):
            await asyncio.sleep(start + turn * INTERVAL - clock())
            if (trip := await visitor.step()) is not None:
                trips.append(trip)
        return trips

    async with AsyncExitStack() as stack:
        queries = (f"table=weather&step={1 + number % 31}" for number in range(students))
        hall = [await stack.enter_async_context(student(address, query)) for query in queries]
        trips = await asyncio.gather(
            *(keep_stepping(v, clock() + random.random() * INTERVAL) for v in hall)
        )
    return 1000 * quantiles([trip for each in trips for trip in each], n=20)[-1]


def _upload_a_large_table(address: str, is_busy: Event) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path(playwright)).new_page()
        page.goto(address)
        upload_table(page, "large.csv", mixed_csv(100_000))
        is_busy.set()
        page.get_by_text("There are 100000 rows here").wait_for(timeout=600_000)
