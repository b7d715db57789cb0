"""The address bar, Back and Forward, Share, and a server that restarts."""

import re

from playwright.sync_api import expect

from scripts.browser import free_port, running_app, settle
from tests.browser.actions import (
    button,
    choose_preset,
    expect_step,
    expect_table,
    go_to,
    heading,
    paused,
    pick,
    upload,
)


def test_a_released_link_is_a_new_servers_first_visit(visit):
    with running_app() as server:
        page = visit("/prune?table=weather&preset=j48&step=3", at=server.address)
        expect(page.locator("[data-testid=stTopNavLink][aria-current=page]")).to_have_text("Prune")
        expect_table(page, "Weather")
        expect(page).to_have_url(re.compile("link=2&at=0-as_subtree&tab=estimates$"))
        page.goto("about:blank")


def test_a_reload_restores_the_view(visit):
    page = visit("/?table=weather&average_gain=false")
    page.locator(".controls [name=next]").click(click_count=7)
    expect(page).to_have_url(re.compile("at=choice"))
    go_to(page, "Predict")
    go_to(page, "Build")
    button(page, "Plot").click()
    expect(page).to_have_url(re.compile("tab=plot"))
    page.reload()
    expect(page.get_by_text("Temperature ≤ 83 has the highest gain ratio")).to_be_visible()
    expect(page.locator(".field .icon")).to_have_count(14)

    page.get_by_role("button", name="gain rule: off").click()
    expect(page.get_by_text("In force")).to_have_count(0)
    expect(page.locator(".ranking .chosen")).to_contain_text("Outlook")
    expect(page).to_have_url(re.compile(r"\?table=weather&preset=c45&link=2&at=choice&tab=plot$"))


def test_a_shared_upload_opens_in_a_second_browser(visit):
    page = visit()
    upload(page, "pets.csv", b"Fur,Legs,Pet\nyes,four,cat\nno,none,fish\nyes,two,dog\n")
    page.keyboard.press("Escape")
    button(page, "Next").click()
    page.get_by_role("button", name="Share").click()
    assert "data=" not in page.url
    button(page, "Pack the table into the link").click()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(re.compile("data="))
    other = visit(page.get_by_role("textbox", name="Link").input_value())
    expect(heading(other)).to_have_text("How well does Fur split the whole table?")
    other.reload()
    expect(heading(other)).to_have_text("How well does Fur split the whole table?")


def test_back_and_forward_restore_the_view_that_their_address_names(visit):
    page = visit("/?table=weather")
    choose_preset(page, "ID3")
    page.get_by_role("slider", name="Step").fill("16")
    expect_step(page, 16)
    go_to(page, "Compare")
    pick(page, "Table", "Iris flowers")
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile("table=iris.*at=left"))
    page.reload()
    expect_step(page, 2)
    for _ in range(2):
        page.go_back()
        expect_table(page, "Weather")
        page.go_back()
        expect(page.locator(".growth")).to_be_visible()
        expect(page.get_by_role("radio", name="ID3")).to_be_checked()
        expect(page.locator(".count")).to_have_text("Step 16 of 28")
        page.go_forward()
        page.go_forward()
        expect_table(page, "Iris flowers")
        expect(page.locator(".comparing")).to_have_attribute("data-shown", "2")


DROP_OUR_OPENING = """() => {
    const send = WebSocket.prototype.send
    WebSocket.prototype.send = function (bytes) {
        if (!new TextDecoder().decode(bytes).includes('"kind":"open"')) send.call(this, bytes)
    }
}"""


def test_streamlits_own_run_after_back_shows_the_view_of_the_address(visit):
    page = visit("/?table=weather")
    pick(page, "Table", "Iris flowers")
    page.evaluate(DROP_OUR_OPENING)
    page.go_back()
    expect_table(page, "Weather")


def test_a_reply_that_arrives_after_back_does_not_change_the_address(visit):
    page = visit("/?table=weather")
    page.evaluate("() => { mount = c45.quick; c45.quick = reply => mount(last = reply) }")
    pick(page, "Table", "Iris flowers")
    page.evaluate("() => { late = last }")
    page.go_back()
    expect_table(page, "Weather")
    settle(page)
    assert "table=iris" in page.evaluate("() => { mount(late); return late.data.query }")
    settle(page)
    assert "table=weather" in page.url


def test_a_late_run_of_the_page_that_was_left_adds_nothing_to_the_history(visit, server):
    page = visit("/?table=weather")
    go_to(page, "Compare")
    with paused(server):
        page.go_back()
        page.evaluate("history.pushState({}, '', '/compare?late')")  # as Streamlit does for a run
        assert "/compare" not in page.url
    expect(page.locator(".growth")).to_be_visible()
    page.go_forward()
    expect(page.locator(".comparing")).to_be_visible()


def test_a_restart_loses_neither_the_step_nor_the_table(visit):
    port = free_port()
    with running_app(port=port) as server:
        page = visit("/?table=weather&step=5", at=server.address)
        pick(page, "Table", "Iris flowers")
        page.get_by_role("slider", name="Step").fill("5")
        expect_step(page, 5)
        settle(page)
    with running_app(port=port):
        button(page, "Next").click(click_count=30)  # well past what the browser has
        expect(page.locator(".player")).to_have_attribute("data-shown", "35", timeout=60_000)
        expect_table(page, "Iris flowers")
        expect(page).to_have_url(re.compile(r"table=iris.*at=1\.0\.0-entropy"))
        page.goto("about:blank")


def test_an_open_share_panel_follows_the_step(visit):
    page = visit("/?table=weather")
    button(page, "Play").click()
    page.get_by_role("button", name="Share").click()
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("at=(score|thresholds)-[01]"))
    expect(link).to_have_value(re.compile("at=thresholds-2"))


def test_predicts_link_keeps_the_case(visit):
    page = visit("/predict?table=weather")
    pick(page, "Outlook", "? (unknown)")
    expect(page).to_have_url(re.compile("case.Outlook=%3F"))
    expect(visit(page.url).get_by_text("With Outlook unknown")).to_be_visible()
    humidity = page.get_by_role("textbox", name="Humidity")
    expect(humidity).to_have_value("85")
    humidity.fill("")
    humidity.press("Enter")
    expect(page).to_have_url(re.compile("case.Humidity=%3F"))


def test_an_embedded_page_stays_embedded(visit):
    page = visit("/?table=weather&embed=true&embed_options=light_theme")
    button(page, "Next").click()
    choose_preset(page, "ID3")
    expect(page).to_have_url(re.compile("preset=id3.*&embed=true&embed_options=light_theme$"))
