import re

from playwright.sync_api import expect

from c45.teach.lessons.syllabus import LESSONS
from scripts.browser import settle
from tests.browser.actions import button, go_to, heading, nodes, paused, pick


def test_a_first_visitor_is_led_to_a_row_that_walks_down_a_tree(visit):
    page = visit()
    page.get_by_role("button", name="New to decision trees?").click()
    expect(heading(page)).to_have_text("What a tree does")
    for name, node in (("Answer Outlook", "Humidity"), ("Answer Humidity", "Yes")):
        button(page, name).click()
        expect(page.locator(".tree .current")).to_contain_text(node)
        expect(page.locator(".docks .icon")).to_have_text("9")
    expect(page.locator(".solution")).to_be_hidden()
    page.get_by_role("radio", name="Yes").click()
    expect(page.locator(".quiz p")).to_contain_text("Not so. Rain leads", use_inner_text=True)
    page.keyboard.press("ArrowRight")
    expect(heading(page)).to_have_text("Entropy")
    expect(page.locator(".solution")).to_be_hidden()


def test_every_lesson_leads_to_its_page_and_on_to_the_next(visit):
    page = visit("/lessons")
    for lesson in LESSONS:
        expect(heading(page)).to_have_text(str(lesson.title))
        entries = page.evaluate("history.length")
        page.get_by_role("button", name=str(lesson.invitation)).click()
        path = "" if lesson.page == "build" else lesson.page
        expect(page).to_have_url(re.compile(rf"/{path}\?table={lesson.table}&"))
        settle(page)
        assert page.evaluate("history.length") == entries + 1
        page.locator(".st-key-in-force").get_by_role("button", name="esson").first.click()


def test_a_double_click_leads_to_the_page_as_one_click_does(visit, server):
    page = visit("/lessons?at=entropy")
    with paused(server):
        page.get_by_role("button", name="See the tennis table's entropy").dblclick()
    expect(page.locator(".growth")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/\?table=play-tennis&"))


def test_the_chain_is_shown_whole_and_lessons_keep_their_place(visit):
    page = visit("/lessons?at=thresholds")
    page.keyboard.press("PageDown")
    expect(nodes(page)).to_have_count(18)
    expect(page.locator(".unseen")).to_be_empty()
    page.get_by_role("button", name="Compare without and with the rule").click()
    expect(heading(page)).to_have_text("Why do the trees differ?")
    go_to(page, "Lessons")
    expect(heading(page)).to_have_text("When the ratio misleads")


def test_a_lesson_looks_the_same_after_one_whose_tree_was_a_single_leaf(visit):
    page = visit("/lessons?at=entropy")
    height = page.locator(".trial").bounding_box()["height"]
    for title in ("Overfitting and pruning", "Entropy"):
        page.locator(".contents").get_by_role("button", name=title).click()
        expect(heading(page)).to_have_text(title)
    assert page.locator(".trial").bounding_box()["height"] == height


def test_a_lessons_button_works_at_once_after_back(visit):
    page = visit("/lessons?at=costs&preset=j48")
    for _ in range(2):
        page.get_by_role("button", name="Rank the tests by gain and cost").click()
        expect(page.get_by_role("radio", name="C4.5 (as in the lesson)")).to_be_checked()
        expect(page).to_have_url(re.compile("lesson=costs"))
        page.go_back()
        expect(heading(page)).to_have_text("Costs")
    page.go_forward()
    expect(page.locator(".ranking .chosen")).to_contain_text("Noise")
    pick(page, "Table", "Weather")
    expect(page.get_by_role("radio", name="J48")).to_be_checked()
