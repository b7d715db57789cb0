"""A textbook's table, a test chosen by hand, and the other ways of pruning."""

import re

from playwright.sync_api import expect

from tests.browser.actions import button, expect_step, follow, go_to, heading, nodes, pick


def test_a_choice_by_hand_carries_into_the_other_pages_and_the_link(visit):
    page = visit()
    pick(page, "Table", "Textbook exercises…")
    button(page, "X, Y and Z").click()
    page.locator(".strip").get_by_text("Choose", exact=True).click()
    page.get_by_text("Use another test here").click()
    button(page, "Use X here →").click()
    expect(page.get_by_text("By the rules, Z would win.")).to_be_visible()
    expect(page).to_have_url(re.compile("choices="))
    page.reload()
    expect(button(page, "Take this choice back →")).to_be_visible()
    go_to(page, "Predict")
    expect(nodes(page).first).to_contain_text("chosen by hand")

    follow(page, "/prune?table=zhou-watermelon-2&link=2")
    expect(page.locator(".trial .icon")).to_have_count(7)
    button(page, "Last step").click()
    expect(page.get_by_text("10 of the 16 nodes").first).to_be_visible()
    button(page, "Back").click()
    expect(page.locator(".trial .branch s")).to_have_count(2)
    pick(page, "Prune by", "Stopping early")
    expect(heading(page)).to_have_text("When should growth stop?")

    follow(page, "/prune?table=iris&preset=cart&link=2")
    go_to(page, "Build")
    button(page, "Next").click(click_count=3)
    go_to(page, "Prune")
    page.get_by_role("slider", name="Alpha").press("ArrowRight")
    expect(page.get_by_text("13 of the 17 nodes").first).to_be_visible()
    expect(page.get_by_text("Cross-validation chooses alpha")).to_be_visible()
    go_to(page, "Build")
    expect_step(page, 4)


def test_any_cut_can_be_chosen_and_ask_first_keeps_a_grouping_back(visit):
    page = visit("/?table=weather&preset=j48&link=2&at=choice")
    page.get_by_text("Use another test here").click()
    page.get_by_label("Attribute", exact=True).select_option("Humidity")
    page.get_by_role("spinbutton", name="Threshold").fill("67.5")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Humidity ≤ 67.5 was chosen by hand")).to_be_visible()

    follow(page, "/?table=han-allelectronics&at=groupings-0&ask=1")
    expect(page.locator(".branch > p")).to_have_text(["youth", "middle_aged", "senior"])
    assert "youth or senior" not in page.locator(".player").aria_snapshot()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".branch > p")).to_contain_text(["youth or senior"])
