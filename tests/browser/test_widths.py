"""From a phone to a large screen, nothing sticks out. On a phone, the step comes first."""

import pytest
from playwright.sync_api import expect

from c45.state.view import PAGES
from scripts.browser import settle
from tests.browser.actions import button, expect_step, follow, heading, open_with_no_server
from tests.language.test_catalogues import OURS

WIDTHS = (360, 641, 770, 861, 1024, 1301, 1920)
VIEWS = [
    *((page, "table=weather-missing") for page in PAGES),
    ("build", "table=weather&at=choice&lesson=average&preset=release8&max_depth=3"),
    ("compare", "table=weather&at=left_score-2"),
    ("prune", "table=contact-lenses&at=1.0-verdict"),
    ("prune", "table=seedlings&at=closing&pruning=reduced_error"),
    ("handouts", "table=weather&tab=homework"),
]
OUT_OF_PLACE = """async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame)
    const all = selector => [...document.querySelectorAll(selector)]
        .filter(each => each.checkVisibility({ visibilityProperty: true }))
    const box = each => each.getBoundingClientRect()
    const controls = "button, select, [role=tab], [data-testid=stSlider]"
    const parts = `math, .c45 :is(p, h3, li > *), .tree, ${controls}`
    const scrolling = "[data-testid=stDataFrame], .grid, .strip, .rows"
    const sticking = all(`:is(main, [data-testid=stMain]) :is(${parts})`)
        .filter(each => !each.closest(scrolling) && box(each).right > innerWidth + 1)
    const scrolled = all("html, [data-testid=stMain], [data-testid=stCheckbox] .stMarkdownEllipsis")
        .filter(each => each.scrollWidth > each.clientWidth)
    const corner = all(".st-key-corner > *").map(box)
    const covered = all("header :is(a, button), .pages button, #home").filter(each => {
        const its = box(each)
        return corner.some(other => its.left < other.right && other.left < its.right
            && its.top < other.bottom && other.top < its.bottom)
    })
    return [...sticking, ...scrolled, ...covered].map(each => each.textContent.slice(0, 40))
}"""
CURRENT_IS_WHOLE = """() => {
    const frame = document.querySelector(".tree .window").getBoundingClientRect()
    const node = document.querySelector(".tree .current > path")?.getBoundingClientRect()
    if (!node) return true
    const notice = document.querySelector(".tree .unseen").getBoundingClientRect()
    return node.left > frame.left - 2 && node.right < frame.right + 2
        && node.top > notice.bottom - 2 && node.bottom < frame.bottom + 2
}"""


def out_of_place(page):
    found = {}
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        if page.evaluate(OUT_OF_PLACE):  # Streamlit takes a moment to follow a new width
            page.wait_for_timeout(600)
            found[width] = page.evaluate(OUT_OF_PLACE)
    return {width: texts for width, texts in found.items() if texts}


@pytest.mark.parametrize("code", ["en", *OURS])
def test_no_width_scrolls_sideways_or_covers_the_menu(visit, code):
    page = visit(reduced_motion="reduce")
    found = {}
    for name, query in VIEWS:
        follow(page, f"/{name}?{query}&lang={code}&link=2")
        found[name, query] = out_of_place(page)
    assert {place: each for place, each in found.items() if each} == {}


def test_nor_does_any_with_no_server(offline_page, own_site):
    found = {}
    for name, query in VIEWS:
        open_with_no_server(offline_page, own_site, name, f"{query}&lang=es")
        found[name, query] = out_of_place(offline_page)
    assert {place: each for place, each in found.items() if each} == {}


def assert_the_step_comes_first(page):
    assert heading(page).bounding_box()["y"] < 844 / 4
    for name in ("Back", "Next"):
        assert button(page, name).bounding_box()["y"] > 844 - 60


def test_on_a_phone_the_question_is_at_the_top_and_next_at_the_bottom(
    visit, offline_page, own_site
):
    page = visit(width=390, height=844)
    offline_page.set_viewport_size({"width": 390, "height": 844})
    for name in ("build", "compare", "prune", "lessons"):
        follow(page, f"/{name}?table=seedlings&link=2")
        assert_the_step_comes_first(page)
        open_with_no_server(offline_page, own_site, name, "table=seedlings")
        assert_the_step_comes_first(offline_page)


def test_a_phone_has_the_other_controls_under_options_and_the_boxes_in_view(visit):
    page = visit("/practice?table=weather", width=390, height=844)
    expect(page.get_by_role("textbox", name="IGR")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Settings")).to_be_hidden()
    page.get_by_text("Options", exact=True).click()
    expect(page.get_by_role("button", name="Settings")).to_be_visible()
    follow(page, "/compare?table=weather&link=2")
    cell = page.get_by_role("row", name="Cross-validated").get_by_role("cell").last
    assert cell.bounding_box()["x"] + cell.bounding_box()["width"] <= 390


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_lesson_eight_shows_its_row_on_a_phone(visit, motion):
    page = visit("/lessons?at=missing", width=390, height=844, reduced_motion=motion)
    button(page, "After").click()
    settle(page, 1200)
    expect(page.locator(".docks .icon:visible", has_text="12")).to_have_count(3)
    expect(page.locator(".docks :is(.dots, .none)")).to_have_count(0)


@pytest.mark.parametrize("query", ["weather&preset=id3", "contact-lenses", "labor", "seedlings"])
def test_the_node_that_is_being_split_is_whole_on_a_phone(visit, query):
    page = visit(f"/?table={query}", width=390, height=844, reduced_motion="reduce")
    slider = page.locator(".controls input")
    count = int(slider.get_attribute("max"))
    for step in range(1, count, 1 + count // 40):
        slider.fill(str(step))
        expect_step(page, step)
        assert page.evaluate(CURRENT_IS_WHOLE), step
