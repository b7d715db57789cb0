import re

import pytest
from playwright.sync_api import expect

from c45.teach.lessons.syllabus import LESSONS
from c45.ui.shell import PAGES
from scripts.browser import running_app, settle
from tests.browser.actions import button, go_to, heading, nodes, upload

STICKING_OUT = """() => [...document.querySelectorAll(
    "[data-testid=stMain] :is(.katex-html > *, .c45 p, .c45 h3, .tree, button)")]
    .filter(each => !each.closest("[role=tablist], [data-testid=stDataFrame]"))
    .filter(each => each.getBoundingClientRect().right > innerWidth + 1)
    .map(each => each.textContent)"""


def test_the_comparison(visit):
    page = visit("/compare")
    expect(page.get_by_text("so C4.5 takes Eyes, 0.364 against 0.323.")).to_be_visible()
    expect(page.locator(".tree .current")).to_contain_text(["Hair", "Eyes"])
    heights = [node.bounding_box()["height"] for node in page.locator(".tree .current").all()]
    assert heights[0] == pytest.approx(heights[1], abs=0.5)
    expect(page.locator(".vega-embed .mark-rect.role-mark path")).to_have_count(6)
    page.keyboard.press("PageDown")
    expect(nodes(page)).to_have_count(4 + 3)
    expect(page.locator(".katex")).to_have_count(1 + 3)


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


@pytest.mark.parametrize("name", PAGES)
def test_a_link_is_a_new_servers_first_visit(visit, name):
    with running_app() as server:
        path = "/" if name == "build" else f"/{name}"
        page = visit(f"{path}?table=weather&preset=j48&step=3", at=server.address)
        expect(
            page.get_by_test_id("stTopNavLink").filter(has_text=name.title()).first
        ).to_have_attribute("aria-current", "page")
        if name != "lessons":
            expect(page.get_by_role("combobox", name="Table").first).to_have_value("Weather")
        if name in ("build", "compare", "prune", "lessons"):
            expect(page.locator(".stepper")).to_have_attribute("data-shown", "3")


def test_a_reload_restores_the_view(visit):
    page = visit("/?table=weather&average_gain=false")
    page.locator(".stepper [name=next]").click(click_count=7)
    expect(page).to_have_url(re.compile("at=choice"))
    go_to(page, "Predict")
    go_to(page, "Build")
    page.reload()
    expect(page.get_by_text("Temperature ≤ 83 has the highest gain ratio")).to_be_visible()


def test_a_damaged_link_opens_the_default_view(visit):
    page = visit("/?data=1.abc&step=5")
    expect(page.get_by_text("This link cannot be opened")).to_be_visible()
    expect(heading(page)).to_have_text("How mixed are the classes in the whole table?")


def test_a_shared_upload_opens_in_a_second_browser(visit):
    page = visit()
    upload(page, "pets.csv", b"Fur,Legs,Pet\nyes,four,cat\nno,none,fish\nyes,two,dog\n")
    page.keyboard.press("Escape")
    button(page, "Next").click()
    page.get_by_role("button", name="Share").click()
    assert "data=" not in page.url
    button(page, "Pack the table into the link").click()
    other = visit(page.get_by_test_id("stCode").inner_text().strip())
    expect(heading(other)).to_have_text("How well does Fur split the whole table?")
    other.reload()
    expect(heading(other)).to_have_text("How well does Fur split the whole table?")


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
    page = visit()
    before = page.locator(".katex:visible").first.evaluate(
        "e => parseFloat(getComputedStyle(e).fontSize)"
    )
    page.get_by_text("Present", exact=True).click()
    expect(page.get_by_role("combobox", name="Table")).to_have_count(0)
    assert (
        page.locator(".katex:visible").first.evaluate(
            "e => parseFloat(getComputedStyle(e).fontSize)"
        )
        > 1.2 * before
    )
    for key in ("PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    expect(heading(page)).to_have_text("How well does Height split the whole table?")


def test_the_tree_can_be_read_and_used_by_keyboard(visit):
    page = visit("/?step=16")
    page.get_by_role("button", name="Eyes = Blue: test Hair (2 No and 3 Yes)").press("Enter")
    expect(heading(page)).to_contain_text("Eyes = Blue")
    button(page, "Text").press("Enter")
    expect(page.locator(".tree pre")).to_contain_text("Eyes = Brown: leaf No (3 No)")


@pytest.mark.parametrize(
    "path",
    [
        "/?table=weather-missing&step=2",
        "/prune?table=contact-lenses&step=2",
        *(f"/{name}" for name in PAGES[1:]),
    ],
)
def test_nothing_is_cut_off_on_a_phone(visit, path):
    page = visit(path, width=390, height=844)
    settle(page, 800)
    assert page.evaluate(STICKING_OUT) == []
