"""What the server sends for a click."""

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.server.sent import BUDGET, kilobytes_by_click
from scripts.browser import settle
from tests.browser.actions import expect_step, heading, nodes, paused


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


def test_a_page_that_streamlit_drops_comes_with_the_next_request_for_steps(offline_page, address):
    """A busy Streamlit sends nothing of a run, if a fragment's request arrives as that run ends."""
    page, dropped = offline_page, []

    def connect(socket):
        def pass_on(message):
            if dropped and dropped[-1] != "script_finished":
                dropped.append(ForwardMsg.FromString(message).WhichOneof("type"))
            else:
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/stream", connect)
    page.goto(f"{address}/?table=weather")
    expect_step(page, 1)
    page.wait_for_timeout(1000)  # for the nearest steps
    dropped.append("from here on")
    page.get_by_test_id("stTopNavLink").filter(has_text="Lessons").first.click()
    while dropped[-1] != "script_finished":
        page.wait_for_timeout(50)
    page.keyboard.press("End")
    expect(heading(page)).to_have_text("What a tree does")
