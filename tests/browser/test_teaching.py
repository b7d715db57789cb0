import re

import pytest
from playwright.sync_api import expect

from c45.teach.lessons.syllabus import LESSONS
from scripts.browser import settle
from tests.browser.actions import button, go_to, heading, nodes


def test_the_comparison(visit):
    page = visit("/compare", reduced_motion="reduce")  # or the trees are measured as they glide
    expect(page.get_by_text("so C4.5 takes Eyes, 0.364 against 0.323.")).to_be_visible()
    expect(page.locator(".tree .current")).to_contain_text(["Hair", "Eyes"])
    heights = [node.bounding_box()["height"] for node in page.locator(".tree .current").all()]
    assert heights[0] == pytest.approx(heights[1], abs=0.5)
    expect(page.locator(".vega-embed .mark-rect.role-mark path")).to_have_count(6)
    page.keyboard.press("PageDown")
    expect(nodes(page)).to_have_count(4 + 3)
    expect(page.locator(".formula")).to_have_count(2 + 4)


@pytest.mark.parametrize(
    "table", ["height-hair-eyes", "height-with-names", "height-cm", "weather", "weather-missing"]
)
def test_both_trees_are_whole_and_on_screen(visit, table):
    page = visit(f"/compare?table={table}")
    expect(page.locator(".tree .current")).to_have_count(2)
    settle(page)
    for tree in page.locator(".tree").all():
        frame = tree.bounding_box()
        assert frame["y"] + frame["height"] <= 768
        for box in (node.bounding_box() for node in tree.locator("g.node").all()):
            assert frame["x"] - 6 <= box["x"] <= frame["x"] + frame["width"] - box["width"] + 6


def test_equal_trees_offer_a_table_that_differs(visit):
    page = visit("/compare?table=play-tennis")
    page.get_by_role("button", name="They differ on").click()
    expect(heading(page)).to_have_text("Why do the trees differ?")


def test_every_lesson_leads_to_its_page_and_on_to_the_next(visit):
    page = visit("/lessons")
    for lesson in LESSONS:
        expect(heading(page)).to_have_text(lesson.title)
        page.get_by_role("button", name=lesson.invitation).click()
        path = "" if lesson.page == "build" else lesson.page
        expect(page).to_have_url(re.compile(rf"/{path}\?table={lesson.table}&"))
        settle(page)
        page.locator(".st-key-corner").get_by_role("button", name="esson").click()


def test_presenting(visit):
    page = visit("/?table=height-hair-eyes")
    before = page.locator("math:visible").first.bounding_box()["height"]
    page.get_by_text("Present", exact=True).click()
    expect(page.get_by_role("combobox", name="Table")).to_have_count(0)
    assert page.locator("math:visible").first.bounding_box()["height"] > 1.2 * before
    for key in ("PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    expect(heading(page)).to_have_text("How well does Height split the whole table?")


def test_the_tree_can_be_read_and_used_by_keyboard(visit):
    page = visit("/?step=16")
    page.get_by_role("button", name="Eyes = Blue: test Hair (2 No and 3 Yes)").press("Enter")
    expect(heading(page)).to_contain_text("Eyes = Blue")
    button(page, "Text").press("Enter")
    expect(page.locator(".tree pre")).to_contain_text("Eyes = Brown: leaf No (3 No)")


def test_lessons_keep_their_place_when_a_lesson_changes_the_table(visit):
    page = visit("/lessons?at=thresholds")
    page.keyboard.press("PageDown")
    page.get_by_role("button", name="Compare without and with the rule").click()
    expect(heading(page)).to_have_text("Why do the trees differ?")
    go_to(page, "Lessons")
    expect(heading(page)).to_have_text("When the ratio misleads")
