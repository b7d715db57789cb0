"""Every kind of step on every page can be read, on a projector and on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.browser import page_function
from tests.app.tab import STEPPED, Tab
from tests.browser.actions import expect_step, follow

PROBLEMS = page_function(Path(__file__).parent / "legibility.js")
SCREENS = {"projector": (1366, 768, "&present=1"), "phone": (390, 844, "")}
VIEWS = {
    "build": [
        "table=weather-missing",
        "table=iris&tab=plot",
        "table=labor&preset=j48",
        "table=han-allelectronics",
        "table=vote&preset=release8",
    ],
    "compare": [
        "table=weather",
        "table=play-tennis",
        "table=iris",
        "table=labor",
        "table=vote",
        "table=weather&left=c45&left.average_gain=false&left.prune=false",
    ],
    "prune": [
        "table=labor&tab=estimates",
        "table=iris&preset=cart",
        "table=seedlings&pruning=reduced_error",
        "table=vote&pruning=reduced_error",
        "table=zhou-watermelon-2&preset=id3&prune=true&pruning=early_stopping",
    ],
    "lessons": ["table=weather"],
    "predict": ["table=weather-missing&case.Outlook=?", "table=labor&tab=accuracy"],
    "practice": ["table=weather-missing", "table=iris&tab=build"],
    "handouts": ["table=iris"],
    "data": ["table=labor"],
}


def each_kind_of_step(address):
    """The first and the last step of each stage."""
    steps = Tab(address).script.steps
    by_stage = {}
    for number in range(len(steps)):
        by_stage.setdefault(steps.address(number).stage, []).append(number + 1)
    return sorted({numbers[end] for numbers in by_stage.values() for end in (0, -1)})


def each_screen(page, address):
    """Goes to each in turn, and gives its name."""
    follow(page, address)
    if not address.startswith(tuple(f"/{name}" for name in STEPPED)):
        yield address
        return
    for step in each_kind_of_step(address):
        page.locator(".controls input").fill(str(step))
        expect_step(page, step)
        yield f"{address} step {step}"
        for control in page.locator(".doing :is(button, input)").all():
            control.press("Enter" if control.inner_text() else "End")
            yield f"{address} step {step} {control.inner_text()}"


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    "names", [["build"], ["compare"], ["prune"], list(VIEWS)[3:]], ids="-".join
)
def test_all_text_is_large_enough_whole_and_clear(visit, names, screen):
    width, height, more = SCREENS[screen]
    page, problems = visit(width=width, height=height, reduced_motion="reduce"), {}
    for name in names:
        for query in VIEWS[name]:
            for place in each_screen(page, f"/{name}?{query}&link=2{more}"):
                page.evaluate("document.querySelector('[data-testid=stMain]').scrollTop = 0")
                if found := page.evaluate(PROBLEMS, {"mustFit": screen == "projector"}):
                    problems[place] = found
    assert problems == {}


def test_a_small_tree_is_shown_whole_on_a_projector(visit):
    page = visit(reduced_motion="reduce")
    for address in (
        *(f"/compare?{query}" for query in VIEWS["compare"]),
        "/prune?table=labor",
        "/prune?table=seedlings",
    ):
        follow(page, f"{address}&link=2&present=1")
        expect(page.locator(".unseen").last, address).to_be_empty()
