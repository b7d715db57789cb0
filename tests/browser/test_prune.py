from playwright.sync_api import expect

from tests.browser.actions import nodes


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


def test_moving_the_confidence_shows_the_pruned_tree_at_once(visit):
    page = visit("/prune?table=seedlings&present=1")
    expect(nodes(page)).to_have_count(29)
    slider = page.get_by_role("slider", name="Confidence")
    for key, size in (("End", 15), ("Home", 3)):
        slider.press(key)
        expect(nodes(page)).to_have_count(size)
        expect(page.locator(".trials")).to_be_in_viewport(ratio=1)
    expect(page.locator(".trials .across")).to_contain_text(["3", "29"])
