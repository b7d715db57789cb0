import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, nodes


def test_the_first_screen_and_the_steps(visit):
    page = visit("/compare", reduced_motion="reduce")  # or the trees are measured as they glide
    expect(page.locator(".question p")).to_have_text(
        "At the root, ID3 tests Hair and C4.5 tests Eyes."
    )
    expect(page.locator(".ranking .chosen span")).to_have_text(["Hair", "Eyes"])
    expect(
        page.get_by_text("Eyes takes the lead, with IGR 0.364 against 0.323.")
    ).to_be_in_viewport()
    expect(page.locator(".tree .current")).to_contain_text(["Hair", "Eyes"])
    heights = [node.bounding_box()["height"] for node in page.locator(".tree .current").all()]
    assert heights[0] == pytest.approx(heights[1], abs=0.5)

    page.keyboard.press("PageDown")
    page.locator(".strip button").filter(has_text="Hair").click()
    left, right = page.locator(".pane").all()
    expect(left.locator(".branch > p")).to_have_text(["Blonde", "Dark", "Red"])
    expect(left.locator(".result")).to_have_text(["0.500", "0.454"])
    expect(right.locator(".result")).to_have_text(["0.500", "0.454", "1.406", "0.323"])
    right.locator(".branch").first.hover()
    expect(right.locator("mrow.lit")).to_have_count(2)
    expect(left.locator(".lit")).to_have_count(0)

    button(page, "Last step").click()
    button(page, "Go to the first difference").click()
    expect(page.locator(".question p")).to_contain_text("C4.5 takes Eyes. This is the first")
    page.keyboard.press("PageDown")
    expect(nodes(page)).to_have_count(4 + 3)


def test_the_last_step_shows_a_deep_chain_whole(visit):
    page = visit(
        "/compare?table=weather&left=c45&left.average_gain=false&left.prune=false&at=finish&present=1"
    )
    expect(page.locator(".question p")).to_contain_text("a depth of 8")
    expect(page.locator(".unseen")).to_have_text(["", ""])
