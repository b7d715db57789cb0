"""What the server sends for a click."""

import pytest

from benchmarks.server.sent import BUDGET, kilobytes_by_click
from scripts.browser import settle
from tests.browser.actions import expect_step, nodes, paused


@pytest.fixture(scope="module")
def sent(browser, address):
    return kilobytes_by_click(browser, address)


def test_a_click_on_weather_keeps_to_the_budget(sent):
    for click, kilobytes in sent.items():
        assert 0 < kilobytes < BUDGET, click


def test_the_nearest_steps_are_there_before_the_visitor_sets_off(visit, server):
    page = visit("/?table=weather&step=13")
    settle(page, 1000)
    with paused(server):
        for key, steps in (("ArrowLeft", range(12, 9, -1)), ("ArrowRight", range(11, 20))):
            for step in steps:
                page.keyboard.press(key)
                page.wait_for_selector(".player[aria-busy=false]")
                expect_step(page, step)
                assert nodes(page).count()
