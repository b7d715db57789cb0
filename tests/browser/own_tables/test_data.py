import re

import pytest
from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.actions import button, go_to, heading, nodes, open_tab, pick, upload
from tests.browser.own_tables.grid import (
    add_row,
    cells,
    delete_row,
    expect_column,
    type_in_cell,
    type_quickly,
)
from tests.helpers import AWKWARD, awkward_csv

SEND_AGAIN = """() => {
    document.querySelector(".again").click()
    const marks = [...document.querySelectorAll(".case i")]
    const across = () => marks.map(each => each.getBoundingClientRect().x)
    const start = across()
    for (const each of document.getAnimations()) each.finish()
    return [start, across()]
}"""


def test_editing_a_cell_changes_the_tree_and_is_kept(visit):
    page = visit("/data")
    expect(nodes(page)).to_have_count(6)
    type_in_cell(page, 3, 0, "Maybe")
    expect(nodes(page).first).to_contain_text("1 Maybe")
    type_in_cell(page, 3, 1, "Maybe")
    expect(nodes(page).first).to_contain_text("2 Maybe")
    go_to(page, "Build")
    expect(page.get_by_text("rows here: 2 Maybe, 3 Yes and 3 No")).to_be_visible()
    other = visit("/?table=height-hair-eyes")
    expect(other.get_by_text("There are 8 rows here: 5 No and 3 Yes")).to_be_visible()


def test_paste_then_correct_a_guess_and_download(visit):
    page = visit("/data")
    open_tab(page, "Paste a table")
    page.get_by_role("textbox").fill("a\t=1+1\tyes\nb\tx\tno\na\tx\tyes\nb\t=1+1\tno")
    page.keyboard.press("Tab")
    settle(page)
    go_to(page, "Predict")
    go_to(page, "Data")
    button(page, "Read it").click()
    expect(page.get_by_text("No header row was found")).to_be_visible()
    pick(page, "First row", "Column names")
    expect(page.get_by_text("It has 3 rows with 2 attributes")).to_be_visible()
    expect(page.get_by_role("combobox", name="First row")).to_be_visible()  # to change it back
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert '"a","\'=1+1","yes"' in download.value.path().read_text(encoding="utf-8")


def test_typing_a_table_quickly_and_adding_a_ninth_row(visit):
    page = visit("/data")
    expect(page.get_by_role("combobox", name="Separator")).to_be_hidden()
    open_tab(page, "Type a table")
    button(page, "Start typing").click()
    expect(page.get_by_text("The tree appears here")).to_be_visible()
    rows = [["Sunny", "Weak", "Yes"], ["Rain", "Very strong", "Yes"], ["Fog", "w", "Yes"]]
    type_quickly(page, rows)
    expect(nodes(page)).to_contain_text(["3 Yes"])
    for column, texts in enumerate(zip(*rows, strict=True)):
        expect_column(page, column, [*texts, *[""] * 5])
    add_row(page, 8)
    type_in_cell(page, 2, 8, "No")
    expect(nodes(page).first).to_have_attribute("aria-label", re.compile("3 Yes and 1 No"))
    expect_column(page, 2, [*["Yes"] * 3, *[""] * 5, "No"])


def test_a_deleted_row_stays_deleted(visit):
    page = visit("/data?table=play-tennis")
    delete_row(page, 0)
    expect(page.get_by_text("It has 13 rows")).to_be_visible()
    type_in_cell(page, 4, 0, "Maybe")
    expect(page.get_by_text("It has 13 rows")).to_contain_text("1 Maybe, 9 Yes and 3 No")
    assert cells(page, 4)[:3] == ["Maybe", "Yes", "Yes"]


def test_predicting_a_case_and_a_file(visit):
    page = visit("/predict")
    expect(page.locator(".case")).to_have_count(1)
    expect(page.locator(".case-key")).to_contain_text("this case")
    pick(page, "Eyes", "? (unknown)")
    expect(page.locator(".tree .current")).to_have_count(2)
    expect(page.locator(".case")).to_have_text(["0.375", "0.625"], use_inner_text=True)
    start, end = page.evaluate(SEND_AGAIN)
    assert start[0] == pytest.approx(start[1], abs=1)
    assert abs(end[1] - end[0]) > 20
    page.get_by_role("tab", name="A file of cases").click()
    file = {
        "name": "c.csv",
        "mimeType": "text/csv",
        "buffer": b"Eyes,Hair,Attractive\nBlue,Red,Yes\n",
    }
    page.get_by_test_id("stMain").locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("right on 1 of the 1")).to_be_visible()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("right on 1 of the 1")).to_have_count(0)


def test_users_text_stays_text(visit):
    page = visit(height=2000)
    upload(page, "<b>:red[x] a_b.csv", awkward_csv().encode())
    page.keyboard.press("Escape")
    expect(page.get_by_text("There are 24 rows here")).to_be_visible()
    for name in AWKWARD:
        page.locator(".controls [name=next]").click()
        expect(heading(page)).to_have_text(f"How well does {name} split the whole table?")
    button(page, "Last step").click()
    expect(heading(page)).to_have_text("Is the tree finished?")
    drawn = set(page.locator(".tree svg text").all_text_contents())
    assert len(drawn & set(AWKWARD)) >= 8

    go_to(page, "Data")
    labels = page.locator("[class*=st-key-use-]").all_inner_texts()
    assert [label.replace("\u2060", "").strip() for label in labels] == AWKWARD[:12]
    expect(page.locator(".vega-embed .role-mark")).to_have_count(12)
    assert set(AWKWARD[:11]) <= set(page.locator(".vega-embed text").all_text_contents())
    for name in page.get_by_test_id("stTopNavLink").all_inner_texts():
        go_to(page, name.strip())
        main = page.get_by_test_id("stMain")
        assert main.locator("a[href=y], i:text-is('Class'), .stMarkdownColoredText").count() == 0, (
            name
        )
        assert main.get_by_test_id("stException").count() == 0, name
