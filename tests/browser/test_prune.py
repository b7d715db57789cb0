import re

from playwright.sync_api import expect

from tests.browser.actions import button, expect_step, heading, nodes, upload
from tests.helpers import as_csv


def test_a_verdict_leads_with_its_picture_and_unfolds_its_formulas(visit):
    page = visit("/prune?table=contact-lenses&at=1.0-verdict")
    expect(page.locator(".count")).to_have_text("Step 3 of 8")
    expect(page.locator(".forms li")).to_contain_text(
        ["0 + 3.500", "1 + 1.326 = 2.326wins", "3.167"]
    )
    expect(page.locator(".tree .node.leaving")).to_have_count(5)
    expect(page.locator("math")).to_have_count(0)
    page.get_by_text("The formulas behind these figures").click()
    expect(page.locator(".further .result").first).to_be_visible()

    page.get_by_role("button", name="One step for each estimate").click()
    expect(page.locator(".count")).to_have_text("Step 6 of 26")
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="One step for each verdict").click()
    expect(page.locator(".count")).to_have_text("Step 3 of 8")


def test_an_old_link_to_an_estimate_opens_that_estimate(visit):
    page = visit("/prune?table=contact-lenses&preset=c45&step=3")
    expect(heading(page)).to_have_text("What if the test on spectacle-prescrip stays?")
    expect(page).to_have_url(re.compile("tab=estimates"))


def test_moving_the_confidence_shows_the_pruned_tree_at_once(visit):
    page = visit("/prune?table=seedlings&present=1")
    expect(nodes(page)).to_have_count(29)
    slider = page.get_by_role("slider", name="Confidence")
    for key, size in (("End", 15), ("Home", 3)):
        slider.press(key)
        expect(nodes(page)).to_have_count(size)
        expect(page.locator(".trials")).to_be_in_viewport(ratio=1)
    expect(page.locator(".trials .across")).to_contain_text(["3", "29"])


def test_slow_cross_validation_asks_first(visit):
    page = visit("/prune")
    rows = [[size * 2, "ab"[size % 2]] for size in range(160)]
    upload(page, "chain.csv", as_csv([["Size", "Class"], *rows]).encode())
    page.keyboard.press("Escape")
    expect(page.locator(".count")).not_to_have_text("Step 1 of 4")
    button(page, "Last step").click()
    offer = page.get_by_role("button", name="Chart accuracy")
    expect(offer).to_be_visible()
    last = page.locator(".player").get_attribute("data-shown")
    offer.click()
    expect(page.locator(".trials")).to_be_visible(timeout=60_000)
    expect_step(page, last)
