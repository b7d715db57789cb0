"""Every kind of step on every page can be read, on a projector and on a phone."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.browser import page_function
from tests.browser.actions import expect_step, follow
from tests.language.test_catalogues import OURS
from tests.state.tab import STEPPED, Tab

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
    "predict": ["table=weather-missing&case.Outlook=?"],
    "evaluate": [f"table=labor&tab={tab}" for tab in ("accuracy", "roc", "depth")],
    "practice": ["table=weather-missing", "table=iris&tab=build"],
    "handouts": ["table=iris"],
    "data": ["table=labor"],
}


# Other languages get a shorter tour: each page and each kind of step, but fewer tables.
TRANSLATED_VIEWS = {name: queries[:1] for name, queries in VIEWS.items()} | {
    "prune": ["table=seedlings&tab=estimates", "table=weather&pruning=chi_squared"],
    "predict": [f"table=weather&tab={tab}" for tab in ("case", "rules&rules=steps")],
}


def each_kind_of_step(address, ends):
    """The first step of each stage, the last, or both."""
    steps = Tab(address).script.steps
    by_stage = {}
    for number in range(len(steps)):
        by_stage.setdefault(steps.address(number).stage, []).append(number + 1)
    return sorted({numbers[end] for numbers in by_stage.values() for end in ends})


def each_screen(page, address, ends):
    """Goes to each in turn, and gives its name."""
    follow(page, address)
    if not address.startswith(tuple(f"/{name}" for name in STEPPED)):
        yield address
        return
    for step in each_kind_of_step(address, ends):
        page.locator(".controls input").fill(str(step))
        expect_step(page, step)
        yield f"{address} step {step}"
        for control in page.locator(".doing :is(button, input)").all():
            control.press("Enter" if control.inner_text() else "End")
            yield f"{address} step {step} {control.inner_text()}"


def problems_in(visit, screen, addresses, ends=(0, -1)):
    width, height, more = SCREENS[screen]
    page, problems = visit(width=width, height=height, reduced_motion="reduce"), {}
    for address in addresses:
        for place in each_screen(page, f"{address}&link=2{more}", ends):
            page.evaluate("document.querySelector('[data-testid=stMain]').scrollTop = 0")
            if found := page.evaluate(PROBLEMS, {"mustFit": screen == "projector"}):
                problems[place] = found
    return problems


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    "names", [["build"], ["compare"], ["prune"], list(VIEWS)[3:]], ids="-".join
)
def test_all_text_is_large_enough_whole_and_clear(visit, names, screen):
    addresses = [f"/{name}?{query}" for name in names for query in VIEWS[name]]
    assert problems_in(visit, screen, addresses) == {}


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("code", OURS)
def test_in_each_language(visit, code, screen):
    views, ends = (VIEWS, (0, -1)) if "C45_WHOLE_TOUR" in os.environ else (TRANSLATED_VIEWS, (0,))
    addresses = [f"/{name}?{query}&lang={code}" for name in views for query in views[name]]
    assert problems_in(visit, screen, addresses, ends) == {}


def test_a_small_tree_is_shown_whole_on_a_projector(visit):
    page = visit(reduced_motion="reduce")
    for address in (
        *(f"/compare?{query}" for query in VIEWS["compare"]),
        "/prune?table=labor",
        "/prune?table=seedlings",
    ):
        follow(page, f"{address}&link=2&present=1")
        expect(page.locator(".unseen").last, address).to_be_empty()
