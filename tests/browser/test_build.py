import pytest
from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.actions import button, each_step, go_to, heading, nodes, pick, upload

CENTRE = """node => {
    const box = node.querySelector("path").getBoundingClientRect()
    return [box.x + box.width / 2, box.y + box.height / 2]
}"""


def test_step_to_the_end_while_no_node_moves(visit):
    page, places = visit(), {}
    for _ in each_step(page):
        for node in nodes(page).all():
            box = node.evaluate(CENTRE)
            assert box == pytest.approx(
                places.setdefault(node.get_attribute("data-index"), box), abs=1
            )
    expect(heading(page)).to_have_text("Is the tree finished?")
    assert len(places) == 6


@pytest.mark.parametrize("preset", ["ID3", "C4.5"])
@pytest.mark.parametrize(
    "table", ["Height, hair, eyes", "Height in centimetres", "Weather", "Play tennis"]
)
def test_controls_tree_and_formulas_fit_a_laptop_screen(visit, table, preset):
    page = visit()
    pick(page, "Table", table)
    page.get_by_role("radio", name=preset).click()
    settle(page)
    for number in each_step(page):
        corners = page.locator(".stepper, .tree, .katex-html > :visible").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect()).map(r => [r.right, r.bottom])"
        )
        assert all(right <= 1366 and bottom <= 768 for right, bottom in corners), number


def test_quick_clicks_and_keys_are_never_lost(visit):
    page = visit()
    pick(page, "Table", "Weather")
    button(page, "Next").click(click_count=20, delay=10)
    for key in ["ArrowRight"] * 5 + ["ArrowLeft"] * 2:
        page.keyboard.press(key)
    expect(page.locator(".stepper")).to_have_attribute("data-shown", "24")


def test_the_other_controls(visit):
    page = visit()
    button(page, "Next node").click()
    expect(heading(page)).to_have_text("Why does growth stop at the rows with Eyes = Brown?")
    button(page, "Last step").click()
    expect(nodes(page)).to_have_count(6)
    page.get_by_role("slider", name="Step").fill("3")
    expect(heading(page)).to_have_text("How well does Hair split the whole table?")
    button(page, "First step").click()
    button(page, "Play").click()
    expect(page.locator(".stepper")).to_have_attribute("data-shown", "3")
    button(page, "Pause").click()
    page.get_by_role("radio", name="ID3").click()
    expect(page.locator(".stepper output")).to_contain_text("Step 1 of")


def test_a_click_on_a_node_jumps_to_its_steps(visit):
    page = visit()
    button(page, "Last step").click()
    nodes(page).filter(has_text="Hair").click()
    expect(heading(page)).to_have_text("How mixed are the classes in the rows with Eyes = Blue?")
    expect(page.locator(".tree .current")).to_contain_text("?")
    page.keyboard.press("ArrowRight")
    expect(heading(page)).to_have_text("How well does Height split the rows with Eyes = Blue?")


def test_zoom_and_pan(visit):
    page = visit()
    before = nodes(page).first.bounding_box()
    button(page, "Zoom in").click()
    zoomed = nodes(page).first.bounding_box()
    assert zoomed["width"] == pytest.approx(before["width"] * 1.25, rel=0.02)
    pane = page.locator(".tree .window")
    pane.drag_to(pane, source_position={"x": 50, "y": 150}, target_position={"x": 110, "y": 150})
    assert nodes(page).first.bounding_box()["x"] == pytest.approx(zoomed["x"] + 60, abs=2)


def test_charts_are_drawn_and_any_threshold_can_be_tried(visit):
    page = visit()
    pick(page, "Table", "Height in centimetres")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".vega-embed:visible .mark-symbol.role-mark path")).to_have_count(10)
    pick(page, "Try another threshold", "Height ≤ 160")
    expect(page.get_by_text("What if the cut were Height ≤ 160?")).to_be_visible()
    page.get_by_role("slider", name="Step").fill("6")
    expect(page.locator(".vega-embed:visible .mark-rect.role-mark path")).to_have_count(3)


def test_upload_choose_the_class_and_survive_a_bad_file(visit):
    page = visit()
    upload(page, "pets.csv", b"Fur,Legs,Pet\nyes,four,cat\nno,none,fish\nyes,four,dog\n")
    expect(page.get_by_text("There are 3 rows here: 1 cat, 1 fish and 1 dog")).to_be_visible()
    pick(page, "Class column", "Fur")
    expect(page.get_by_text("There are 3 rows here: 2 yes and 1 no")).to_be_visible()
    upload(page, "bad.csv", b"A,B\nx,y\nx,y,z\nx,y\n")
    expect(page.get_by_text("Line 3 has 3 values but the header has 2").first).to_be_visible()
    expect(page.get_by_text("There are 3 rows here: 2 yes and 1 no")).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "start"), [("SVG", b"<svg"), ("PNG", b"\x89PNG"), ("DOT", b"digraph")]
)
def test_downloads(visit, kind, start):
    page = visit()
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as download:
        button(page, kind).click()
    assert download.value.path().read_bytes().startswith(start)


def test_costs_and_settings_are_edited_in_the_toolbar_and_kept_across_pages(visit):
    page = visit("/?table=engine-costs&step=4")
    page.get_by_role("button", name="Settings").click()
    pick(page, "Criterion", "Tan and Schlimmer: IG² / cost")
    expect(page.locator(".stepper output")).to_contain_text("Step 1 of")
    page.get_by_role("tab", name="Costs").click()
    scan = page.get_by_role("spinbutton", name="Scan")
    scan.fill("0")
    scan.press("Enter")
    expect(page.get_by_test_id("stPopoverBody")).to_contain_text("divides by the cost")
    scan.fill("2")
    scan.press("Enter")
    settle(page)
    page.keyboard.press("Escape")
    go_to(page, "Predict")
    expect(nodes(page).first).to_contain_text("Scan")
    assert "criterion=tan_schlimmer&costs.Scan=2" in page.url
