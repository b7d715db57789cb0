"""What was typed is kept, however soon the visitor leaves its page and however busy the server."""

from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.actions import go_to, open_tab, paused, upload
from tests.browser.own_tables.grid import start_typing

UNTIL_SENT = 600  # milliseconds


def tap_build(page):
    page.get_by_test_id("stTopNavLink").filter(has_text="Build").click()


def enter_and_tap_build(page):
    page.get_by_test_id("stTopNavLink").filter(has_text="Build").hover()
    page.keyboard.press("Enter")
    page.mouse.down()
    page.mouse.up()


def go_back(page):
    page.evaluate("history.back()")


@pytest.fixture(params=["idle", "busy"])
def leaving(request, server):
    def leave(page, how):
        with paused(server) if request.param == "busy" else nullcontext():
            how(page)
            page.wait_for_timeout(UNTIL_SENT)
        settle(page)

    return leave


@pytest.mark.parametrize("how", [tap_build, enter_and_tap_build, go_back])
def test_a_cell_is_kept(visit, leaving, how):
    page = visit()
    upload(page, "pets.csv", b"Fur,Pet\nyes,cat\nno,fish\nyes,cat\n")
    page.keyboard.press("Escape")
    go_to(page, "Data")
    start_typing(page, 1, 0, "dog")
    leaving(page, how)
    expect(page.get_by_text("rows here: 1 dog")).to_be_visible()


@pytest.mark.parametrize("how", [tap_build, go_back])
def test_the_text_in_a_box_is_kept(visit, leaving, how):
    page = visit()
    go_to(page, "Data")
    open_tab(page, "Paste a table")
    page.get_by_role("textbox").fill("Fur,Pet")
    leaving(page, how)
    go_to(page, "Data")
    open_tab(page, "Paste a table")
    expect(page.get_by_role("textbox")).to_have_value("Fur,Pet")
