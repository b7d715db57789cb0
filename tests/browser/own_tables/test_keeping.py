"""Corrections, own tables and answers outlast pages, reloads and restarts."""

import json
import re

from playwright.sync_api import expect

from benchmarks.tables import mixed_csv
from scripts.browser import free_port, running_app, settle, watch_runs
from tests.browser.actions import (
    button,
    expect_table,
    go_to,
    heading,
    nodes,
    open_tab,
    pick,
    upload,
)
from tests.browser.own_tables.grid import start_typing, type_in_cell
from tests.browser.test_practice import answer
from tests.helpers import DATA, STORED

STUDENTS = (DATA / "app" / "students.csv").read_bytes()
NOTE_EVERY_BOX = """
    boxes = new Set()
    new MutationObserver(() => {
        for (const box of document.querySelectorAll("input[aria-label=IG]")) boxes.add(box)
    }).observe(document, { subtree: true, childList: true })"""


def test_a_corrected_table_and_its_practice_outlast_a_reload_and_a_restart(visit):
    port = free_port()
    with running_app(port=port) as server:
        page = visit(at=server.address)
        upload(page, "students.csv", STUDENTS)
        expect(page.get_by_text("The class is Campus.")).to_be_visible()
        page.keyboard.press("Escape")
        go_to(page, "Data")
        pick(page, "Class column", "Passed")
        go_to(page, "Build")
        expect(page.get_by_text("with Passed as its class")).to_be_visible()
        go_to(page, "Practice")
        answer(page, "IG", "0.123")
        page.get_by_role("tab", name="Build it yourself").click()
        button(page, "Split here").click()
        button(page, "Keep it").click()
        expect(heading(page)).to_contain_text("the rows with")
        asked = heading(page).inner_text()
        settle(page)
        page.reload()
        expect(heading(page)).to_have_text(asked)
        settle(page)
        tabs = page.locator("[class*=st-key-tabs-]").get_attribute(
            "class"
        )  # a new session has others
    with running_app(port=port):
        expect(page.locator("[class*=st-key-tabs-]")).not_to_have_class(tabs, timeout=60_000)
        settle(page)
        expect(heading(page)).to_have_text(asked)
        page.get_by_role("tab", name="Check my work").click()
        expect(page.get_by_role("textbox", name="IG", exact=True)).to_have_value("0.123")
        page.goto("about:blank")


def asks_before_closing(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_a_pasted_table_and_answers_outlast_the_tab_and_an_upload_does_not(visit):
    page = visit("/data")
    upload(page, "students.csv", STUDENTS)
    page.keyboard.press("Escape")
    assert not asks_before_closing(page)
    type_in_cell(page, 0, 0, "7")
    settle(page)
    assert asks_before_closing(page)
    with page.expect_download():
        page.get_by_role("button", name="Download CSV").click()
    settle(page)
    assert not asks_before_closing(page)

    open_tab(page, "Paste a table")
    page.get_by_role("textbox").fill("Fur,Pet\nyes,cat\nno,fish\nyes,cat")
    button(page, "Read it").click()
    expect_table(page, "Pasted table")
    go_to(page, "Practice")
    answer(page, "IG", "0.123")
    settle(page)

    later = page.context.new_page()
    watch_runs(later)
    later.goto(page.url)
    expect(later.get_by_role("textbox", name="IG", exact=True)).to_have_value("0.123")
    answer(page, "H(S)", "0.9")  # the later tab does not know of this one
    settle(page)
    page.goto("about:blank")
    assert "students" not in later.evaluate("JSON.stringify([localStorage, sessionStorage])")
    later.get_by_role("button", name="Remove my answers").click()
    button(later, "Remove them all").click()
    expect(later.get_by_role("textbox", name="IG", exact=True)).to_have_value("")
    go_to(later, "Data")
    later.get_by_role("button", name="Close").click()
    button(later, "Close the table").click()
    later.wait_for_function("!Object.keys(localStorage).some(key => key.startsWith('c45'))")


def test_a_download_has_the_cell_that_was_still_open(visit):
    page = visit("/data")
    upload(page, "students.csv", STUDENTS)
    page.keyboard.press("Escape")
    for milliseconds in (0, 60):  # a press of the mouse is shorter than a run
        start_typing(page, 0, 0, f"typed {milliseconds}")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download CSV").click(delay=milliseconds)
        assert f"typed {milliseconds}" in download.value.path().read_text("utf-8")
        settle(page)
        assert not asks_before_closing(page)


def test_tab_storage_of_format_1_opens(visit):
    """The file was recorded when the format was made, and must never be recorded again."""
    page = visit("/lessons")
    stored = json.loads((STORED / "tab-storage-1.json").read_text("utf-8"))
    page.evaluate(
        "all => Object.entries(all).forEach(each => sessionStorage.setItem(...each))", stored
    )
    page.add_init_script(NOTE_EVERY_BOX)
    page.goto("/practice?table=own&preset=c45&link=2")
    expect(page.get_by_role("combobox", name="Table")).to_have_value("students.csv")
    expect(page.get_by_role("textbox", name="IG", exact=True)).to_have_value("0.123")
    assert page.evaluate("boxes.size") == 1  # no empty one came first
    page.get_by_role("tab", name="Build it yourself").click()
    expect(heading(page)).to_contain_text("the rows with")


def test_a_large_table_waits_on_the_server_and_heavy_work_can_be_cancelled(visit):
    page = visit("/predict")
    upload(page, "large.csv", mixed_csv(12_000))
    page.keyboard.press("Escape")
    expect(page.get_by_text("too large for this tab to keep")).to_be_visible(timeout=60_000)
    expect(nodes(page).first).to_be_visible(timeout=90_000)
    go_to(page, "Evaluate")
    folds = page.get_by_role("spinbutton", name="Folds")
    folds.fill("500")  # so many that no machine has finished before Cancel is clicked
    folds.press("Enter")
    settle(page)
    button(page, "Cross-validate").click()
    page.get_by_text("Cross-validating…").wait_for()
    button(page, "Cancel").click()
    expect(page.get_by_text("Cross-validating was cancelled.")).to_be_visible()
    expect(button(page, "Start again")).to_be_visible()
    go_to(page, "Predict")
    expect(page).to_have_url(re.compile("/predict.*link=2"))
    page.reload()
    expect(nodes(page).first).to_be_visible(timeout=90_000)
    expect(page.get_by_role("combobox", name="Table")).to_have_value("large.csv")
    page.get_by_role("button", name="Download").click()
    with page.expect_download(timeout=60_000) as download:
        button(page, "DOT").nth(1).click()
    assert download.value.path().read_bytes().startswith(b"digraph")


def test_a_file_that_is_dropped_on_its_way_is_said_to_be_lost(visit):
    page = visit()
    page.route("**/upload_file/**", lambda route: None)  # it never arrives
    upload(page, "first.csv", STUDENTS)
    page.keyboard.press("Escape")
    expect(page.get_by_text(re.compile("first.*had not arrived yet"))).to_be_visible()
    upload(page, "second.csv", STUDENTS)
    page.reload()
    expect(page.get_by_text(re.compile("second.*had not arrived yet"))).to_be_visible()
