"""A whole step fits a laptop's screen and a projector's, and a phone cuts nothing off."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from c45 import load
from scripts.browser import page_function, settle
from tests.browser.actions import button, choose_preset, expect_step, follow, heading, nodes
from tests.helpers import MAIN_TABLES

EVERY_STEP = page_function(Path(__file__).parent / "every_step.js")


@pytest.mark.parametrize("table", [name for name in MAIN_TABLES if len(load(name)) <= 14])
def test_every_step_shows_its_picture_and_results_without_scrolling(visit, table):
    page, problems = visit(f"/?table={table}", reduced_motion="reduce"), {}
    for preset in ("C4.5", "ID3", "Release 8", "J48"):
        choose_preset(page, preset)
        for mode, tables in (("plain", 0), ("present", 1)):  # table menus after the switch
            found = page.evaluate(EVERY_STEP)
            assert found["count"] > 2
            problems |= {(preset, mode): found["problems"]} if found["problems"] else {}
            page.get_by_text("Present", exact=True).click()
            expect(page.get_by_role("combobox", name="Table")).to_have_count(tables)
            settle(page)
    assert problems == {}


def test_every_view_of_the_other_pages_fits_a_projector(visit):
    page = visit(reduced_motion="reduce")
    for path, count in {
        "/lessons?at=tree": 12,
        "/compare?table=height-with-names": 22,
        "/compare?table=weather-missing": 47,
        "/compare?table=weather&left=c45&right=j48": 26,
        "/prune?table=seedlings": 16,
        "/prune?table=labor&tab=estimates": 46,
    }.items():
        follow(page, f"{path}&present=1")
        expect(page.locator(".count")).to_contain_text(f"of {count}")
        assert page.evaluate(EVERY_STEP) == {"count": count, "problems": []}, path


def test_a_finished_tree_fits_or_says_what_is_hidden(visit):
    page = visit("/?table=iris&at=finish", reduced_motion="reduce")
    expect(nodes(page)).to_have_count(17)
    pane = page.locator(".tree .window").bounding_box()
    for box in (node.bounding_box() for node in nodes(page).all()):
        assert pane["x"] <= box["x"] <= pane["x"] + pane["width"] - box["width"]
        assert pane["y"] <= box["y"] <= pane["y"] + pane["height"] - box["height"]
    expect(page.locator(".unseen")).to_be_empty()
    button(page, "Zoom in").click(click_count=3)
    expect(page.locator(".unseen")).to_contain_text("nodes are out of view")
    expect(visit("/?table=vote&at=finish").locator(".unseen")).to_contain_text(
        "nodes are folded away"
    )


def test_the_finished_tree_stays_where_it_grew(visit):
    page = visit("/?table=weather&at=2.1-leaf", reduced_motion="reduce")
    before = page.locator(".tree").bounding_box()
    button(page, "Last step").click()
    expect(heading(page)).to_have_text("Is the tree finished?")
    after = page.locator(".tree").bounding_box()
    assert [after[each] for each in ("x", "y", "width")] == [before[e] for e in ("x", "y", "width")]


def test_a_wide_tree_uses_the_height_of_its_box_on_compare(visit):
    page = visit(reduced_motion="reduce")
    for table in ("weather", "labor", "seedlings", "iris"):
        follow(page, f"/compare?table={table}&link=2")
        expect(page.locator(".unseen").first, table).not_to_contain_text("out of view")


def test_a_branchs_label_sits_over_its_own_child(visit):
    page = visit("/compare?table=height-with-names", reduced_motion="reduce")
    expect(nodes(page)).to_have_count(9 + 6)
    for node in nodes(page).all():
        way_in = node.get_attribute("aria-label").partition(":")[0].partition(" = ")[2]
        if way_in:
            label = node.get_by_text(way_in, exact=True).bounding_box()
            box = node.locator(".outline").bounding_box()
            assert label["x"] + label["width"] / 2 == pytest.approx(
                box["x"] + box["width"] / 2, abs=2
            )
            assert 0 < box["y"] - label["y"] < 30


def test_on_a_phone_the_picture_comes_first_and_the_menu_can_be_closed(visit):
    page = visit("/?table=weather&at=score-0", width=390, height=844)
    expect_step(page, 2)
    tops = [
        page.locator(each).first.bounding_box()["y"]
        for each in (".question", ".trial", ".areas", ".formula")
    ]
    assert tops == sorted(tops)
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_test_id("stSidebarNavLink").filter(has_text="Compare").click()
    expect(heading(page)).to_have_text("Why do the trees differ?")
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


def test_on_a_phone_next_stays_in_reach_and_brings_the_question_back(visit):
    page = visit("/?table=weather&at=score-0", width=390, height=844)
    page.locator(".formula").last.scroll_into_view_if_needed()
    expect(heading(page)).not_to_be_in_viewport()
    expect(button(page, "Next")).to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    expect(heading(page)).to_be_in_viewport(ratio=1)
