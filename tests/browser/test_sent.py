"""What the server sends for a click."""

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.server.sent import BUDGET, kilobytes_by_click
from scripts.browser import settle, watch_runs
from tests.browser.actions import expect_step, go_to, heading, nodes, paused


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


HOLD_MESSAGES = """window.WebSocket = class extends WebSocket {
    constructor(...details) {
        super(...details)
        let held
        window.hold = () => { held = [] }
        window.release = () => {
            const messages = held
            held = undefined
            for (const data of messages) this.dispatchEvent(new MessageEvent("message", { data }))
        }
        this.addEventListener("message", (event) => {
            if (held?.push(event.data)) event.stopImmediatePropagation()
        })
    }
}"""


def ends_a_fragment(frame):
    status = ForwardMsg.FromString(frame).script_finished
    return status == ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY


def is_a_repeat(frame):
    widgets = BackMsg.FromString(frame).rerun_script.widget_states.widgets
    return any(each.HasField("json_trigger_value") for each in widgets)


@pytest.fixture
def held_page(offline_page, address):
    """Open a page and its socket. From then on, the server's messages wait for `release()`."""

    def start(path):
        page = offline_page
        page.add_init_script(HOLD_MESSAGES)
        watch_runs(page)
        with page.expect_websocket() as socket:
            page.goto(address + path)
        expect(heading(page)).to_be_visible()
        settle(page)
        page.evaluate("hold()")
        return page, socket.value

    return start


def test_a_new_page_shows_although_its_messages_come_all_at_once(held_page):
    page, socket = held_page("/?table=weather")
    link = page.get_by_test_id("stTopNavLink").filter(has_text="Lessons").first
    with socket.expect_event("framereceived", ends_a_fragment):
        link.dispatch_event("click")  # with no press, so the step is reported after the page
    page.evaluate("release()")
    expect(heading(page)).to_have_text("What a tree does")


def test_a_button_changes_the_page_although_the_browser_repeats_its_press(held_page):
    page, socket = held_page("/lessons?at=entropy")
    with socket.expect_event("framesent", is_a_repeat):
        page.get_by_role("button", name="See the tennis table's entropy").click()
    page.wait_for_timeout(500)  # for the server to answer the repeat
    page.evaluate("release()")
    settle(page)
    expect(page.locator(".growth")).to_be_visible()
    go_to(page, "Lessons")
    expect(heading(page)).to_have_text("Entropy")
