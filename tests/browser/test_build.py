import re

import pytest
from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.actions import (
    button,
    choose_preset,
    expect_step,
    go_to,
    heading,
    nodes,
    pick,
    upload,
)

OLD_DEFAULT = "/?table=height-hair-eyes"


def lit(page, selector):
    return page.locator(f"{selector}.lit")


def test_a_first_visit_opens_play_tennis_with_the_main_algorithms_in_front(visit):
    page = visit()
    expect(page.get_by_role("combobox", name="Table")).to_have_value("Play tennis")
    expect(page.get_by_role("radio")).to_have_text(["ID3", "C4.5"])
    expect(page.get_by_test_id("stHeaderLogo")).to_be_visible()
    expect(page.locator("[aria-live=polite].question")).to_contain_text("entropy of 0.940 bits")
    choose_preset(page, "J48")
    expect(page.get_by_role("radio", name="J48")).to_be_checked()


def test_quick_clicks_and_keys_are_never_lost(visit):
    page = visit("/?table=weather")
    button(page, "Next").click(click_count=20, delay=10)
    for key in ["ArrowRight"] * 5 + ["ArrowLeft"] * 2:
        page.keyboard.press(key)
    expect_step(page, 24)


def test_going_to_and_fro_needs_no_server_and_breaks_nothing(visit):
    page, sent = visit("/?table=iris&step=1"), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda _: sent.append(1)))
    page.goto("/?table=weather&preset=c45&step=18")
    expect_step(page, 18)
    assert sent
    while sent:  # until the neighbouring chunks have been fetched
        sent.clear()
        settle(page, 1500)
    for key in (["ArrowRight"] * 3 + ["ArrowLeft"] * 3) * 8:
        page.keyboard.press(key)
        page.wait_for_timeout(120)
    expect_step(page, 18)
    assert sent == []
    expect(page.get_by_text("Connection error")).to_have_count(0)


def test_the_marks_travel_unless_less_motion_is_asked_for(visit):
    moving = """() => {
        document.querySelector("[name=next]").click()
        return document.getAnimations().filter(each => each.effect.target.matches(".icon")).length
    }"""
    for motion, count in (("no-preference", 14), ("reduce", 0)):
        page = visit("/?table=weather&at=choice", reduced_motion=motion)
        settle(page, 1000)
        assert page.evaluate(moving) == count
        expect(page.locator(".tree .docks .icon")).to_have_count(14)


def test_a_term_a_branch_a_bar_and_a_row_light_each_other(visit):
    page = visit("/?table=weather&at=score-0")
    rain = [
        page.locator(f"{each}[data-point~=b2]").first
        for each in ("mrow", ".branch", ".area", ".rows tr")
    ]
    for source in rain:
        for point in (source.focus, lambda s=source: s.hover(position={"x": 4, "y": 4})):
            heading(page).hover()
            expect(page.locator(".lit")).to_have_count(0)
            point()
            expect(lit(page, ".branch")).to_contain_text("Rain")
            expect(lit(page, ".area")).to_contain_text("Rain")
            expect(lit(page, "tbody").locator("tr")).to_have_count(5)
            expect(lit(page, "mrow")).to_have_count(2)
            expect(page.locator(".alike [aria-pressed=true]")).to_have_text("Rain")
            source.blur()


def test_the_strip_fills_with_the_scores_and_the_ranking_gives_reasons(visit):
    page = visit("/?table=weather&at=score-0")
    strip = page.locator(".strip button")
    expect(strip.nth(1)).to_contain_text("IGR 0.156")
    expect(strip.nth(2)).not_to_contain_text("0.")
    strip.filter(has_text="Choose").click()
    expect(strip.nth(2)).to_contain_text("IGR 0.305")
    expect(page.locator(".ranking .chosen")).to_contain_text("Outlook")
    expect(page.locator(".ranking li").first).to_contain_text(
        "IG 0.113 is below the average, 0.128"
    )


def test_the_cut_is_dragged_and_moved_by_key_and_a_link_keeps_it(visit):
    page = visit("/?table=iris&at=1-thresholds-3")
    cut, track = page.get_by_role("slider", name="Threshold for petalwidth"), page.locator(".track")
    expect(cut).to_have_attribute("aria-valuetext", "≤ 1.7, IG 0.690")
    width = track.bounding_box()["width"]
    track.drag_to(
        track,
        source_position={"x": width / 2, "y": 60},
        target_position={"x": width * 6 / 16, "y": 60},
    )
    expect(cut).to_have_attribute("aria-valuenow", "1.5")
    page.keyboard.press("ArrowLeft")
    page.get_by_text("The whole working for this cut").click()
    expect(page).to_have_url(re.compile(r"at=1-thresholds-3&cut=1\.4&more=1"))
    for each in (page, visit(page.url)):
        expect(each.locator(".branch")).to_contain_text(["H = 0.183", "H = 0.786"])
        expect(each.locator(".follows .result")).to_have_text("0.431")
        expect(each.get_by_text("What if the cut were petalwidth ≤ 1.4?")).to_be_visible()


def test_rows_plot_and_pseudocode(visit):
    page = visit("/?table=iris")
    expect(page.locator(".rows tbody")).to_contain_text(["setosa", "versicolor", "virginica"])
    page.locator(".rows tbody").last.get_by_role("button").click()
    expect(page.locator(".rows tbody").last.locator("tr")).to_have_count(50)
    button(page, "Plot").click()
    expect(page.locator(".field .icon")).to_have_count(150)
    expect(page.locator(".region.leaf")).to_have_count(0)
    button(page, "Next node").click()
    expect(page.locator(".region.leaf")).to_have_count(1)
    button(page, "Pseudocode").click()
    expect(page.locator(".code [aria-current]")).to_contain_text("make a leaf")
    button(page, "In Python (plain.py)").click()
    expect(page.locator(".python [aria-current]").last).to_contain_text("return Node(label)")
    expect(page.locator(".python [aria-current]").last).to_be_in_viewport()
    choose_preset(page, "ID3")
    expect(page.get_by_text("plain.py follows only the usual settings")).to_be_visible()
    button(page, "Rows").click()
    expect(button(page, "In Python (plain.py)")).to_be_hidden()


def test_ask_first_holds_the_answer_back_for_one_key_press(visit):
    page = visit("/?table=weather")
    page.get_by_role("switch", name="Ask first").click()
    expect(page.get_by_text("Source:")).to_be_hidden()  # its note names the winner's gain
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".player.held")).to_be_visible()
    for step, answer in {1: "0.940", 2: "0.247", 5: "0.102", 8: "only test"}.items():
        page.get_by_role("slider", name="Step").fill(str(step))
        expect_step(page, step)
        shown = page.locator(".player").get_by_text(answer).locator("visible=true")
        assert answer not in page.locator(".player").aria_snapshot()
        expect(shown).to_have_count(0)
        page.keyboard.press("ArrowRight")
        expect(shown.first).to_be_visible()
        expect_step(page, step)
        page.keyboard.press("ArrowRight")
        expect_step(page, step + 1)


def test_the_other_controls(visit):
    page = visit(OLD_DEFAULT)
    button(page, "Next node").click()
    expect(heading(page)).to_have_text("Why does growth stop at the rows with Eyes = Brown?")
    button(page, "Last step").click()
    expect(nodes(page)).to_have_count(6)
    page.get_by_role("slider", name="Step").fill("3")
    expect(heading(page)).to_have_text("How well does Hair split the whole table?")
    button(page, "First step").click()
    button(page, "Play").click()
    expect_step(page, 3)
    button(page, "Pause").click()
    page.get_by_role("radio", name="ID3").click()
    expect(page.get_by_role("radio", name="ID3")).to_be_checked()
    expect(heading(page)).to_have_text("How well does Hair split the whole table?")


def test_a_click_on_a_node_jumps_to_its_steps(visit):
    page = visit(OLD_DEFAULT)
    button(page, "Last step").click()
    nodes(page).filter(has_text="Hair").click()
    page.keyboard.press("ArrowRight")  # at once: it must not be dropped
    expect(page.locator(".tree .current")).to_contain_text("?")
    expect(heading(page)).to_have_text("How well does Height split the rows with Eyes = Blue?")


def test_the_wheel_scrolls_and_the_tree_still_zooms_and_pans(visit):
    page = visit(height=500, reduced_motion="reduce")
    pane, before = page.locator(".tree .window"), nodes(page).first.bounding_box()
    pane.hover()
    page.mouse.wheel(0, 30)
    page.wait_for_function("document.querySelector('[data-testid=stMain]').scrollTop > 0")
    assert nodes(page).first.bounding_box()["width"] == before["width"]
    button(page, "Zoom in").click()
    zoomed = nodes(page).first.bounding_box()
    assert zoomed["width"] == pytest.approx(before["width"] * 1.25, rel=0.02)
    pane.drag_to(pane, source_position={"x": 50, "y": 30}, target_position={"x": 110, "y": 30})
    assert nodes(page).first.bounding_box()["x"] == pytest.approx(zoomed["x"] + 60, abs=2)


def test_long_names_and_many_classes_stay_apart(visit):
    page = visit()
    names = [
        f"How satisfied were you with the {part} of this course overall?"
        for part in ("talks", "exam")
    ]
    rows = "".join(f"{'ab'[i % 2]},{'cd'[i // 2 % 2]},k{i % 61}\n" for i in range(183))
    upload(page, "survey.csv", f"{','.join(names)},Class\n{rows}".encode())
    expect(page.locator(".strip button span")).to_contain_text(["Entropy", "talks", "exam"])
    assert re.search(
        r"\+\s*5\.15\d*\s*\[sum\sof\s53\smore\sterms\]", page.locator(".working").text_content()
    )


def test_downloads(visit):
    page = visit()
    page.get_by_role("button", name="Download").click()
    for kind, start in {"SVG": b"<svg", "PNG": b"\x89PNG", "DOT": b"digraph"}.items():
        with page.expect_download() as download:
            button(page, kind).click()
        assert download.value.path().read_bytes().startswith(start)


def test_costs_and_settings_are_edited_in_the_toolbar_and_kept_across_pages(visit):
    page = visit("/?table=engine-costs&step=4")
    page.get_by_role("button", name="Settings").click()
    pick(page, "Criterion", "Tan and Schlimmer: IG² / cost")
    expect(page.locator(".st-key-in-force")).to_contain_text("Criterion: Tan and Schlimmer")
    page.get_by_role("tab", name="Costs").click()
    scan = page.get_by_role("textbox", name="Scan")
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


def test_a_click_in_the_same_moment_as_a_fetch_is_not_lost(visit):
    page = visit("/?table=iris&average_gain=false")
    settle(page, 1500)
    page.evaluate("""() => {
        document.querySelector("[name=last]").click()
        document.querySelector(".st-key-main-reset button").click()
    }""")
    expect(page.get_by_role("radio", name="C4.5", exact=True)).to_be_checked()
    expect(page.locator(".count")).to_have_text("Step 98 of 98")


def test_presenting(visit):
    page = visit("/?table=height-hair-eyes")
    expect(page.locator(".reading")).to_have_css("font-size", "16px")
    page.get_by_text("Present", exact=True).click()
    expect(page.get_by_role("combobox", name="Table")).to_have_count(0)
    expect(page.locator(".reading")).to_have_css("font-size", "20px")
    for key in ("PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    expect(heading(page)).to_have_text("How well does Height split the whole table?")


def test_the_tree_can_be_read_and_used_by_keyboard(visit):
    page = visit("/?step=16")
    page.get_by_role("button", name="Eyes = Blue: test Hair (2 No and 3 Yes)").press("Enter")
    expect(heading(page)).to_contain_text("Eyes = Blue")
    button(page, "Text").press("Enter")
    expect(page.locator(".tree pre")).to_contain_text("Eyes = Brown: leaf No (3 No)")
