import re
import zipfile

from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.actions import button, heading, paused, pick


def answer(page, label, text):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.press("Enter")


def test_a_round_of_checking(visit):
    page = visit("/practice?table=play-tennis")
    answer(page, "IG", "0,293")
    expect(page.get_by_text("without weighting them")).to_be_visible()
    for stage in ("Hint", "Formula", "Full working"):
        page.locator(".st-key-help-answer-0-0-IG").get_by_role("button", name=stage).click()
    expect(page.locator(".formula")).to_contain_text("0.247")
    answer(page, "IG", ".246")
    expect(page.locator("span.right")).to_have_text("Right")

    pick(page, "Table", "Weather")
    pick(page, "Attribute", "Humidity")
    expect(heading(page)).to_have_text("How well does Humidity ≤ 80 split the whole table?")
    expect(page.locator(".trial .counts").first).to_be_hidden()
    page.get_by_role("button", name="Outlook = Sunny: test").click()
    expect(heading(page)).to_have_text(
        "How well does Humidity ≤ 70 split the rows with Outlook = Sunny?"
    )
    answer(page, "Weighted H", "0")
    expect(page.locator("span.right")).to_have_text("Right")
    pick(page, "Threshold", "≤ 85")
    answer(page, "IG", "0.420")
    expect(page.locator("span.right")).to_have_text("Right")
    expect(page.locator(".still .rows tbody tr")).to_have_count(5)
    page.get_by_role("combobox", name="Threshold").fill("91")
    page.keyboard.press("Enter")
    expect(heading(page)).to_contain_text("Humidity ≤ 90")


def test_handouts_download(visit, server):
    page = visit("/handouts")
    with page.expect_download() as download:
        button(page, "Download the solution").click()
    assert 'class="trial picture"' in download.value.path().read_text(encoding="utf-8")
    page.get_by_text("Compact working").click()
    pick(page, "Table", "Play tennis")
    with page.expect_download() as download:
        button(page, "Download the solution").click()
    paper = page.context.new_page()
    paper.set_content(download.value.path().read_text(encoding="utf-8"))
    assert re.findall(rb"/Count (\d+)", paper.pdf(format="A4"))[0] == b"2"
    page.get_by_role("tab", name="Homework").click()
    button(page, "Make C4.5 homework").click()
    expect(button(page, "Download the homework")).to_be_in_viewport(timeout=60_000)
    expect(page.get_by_text("10 variants", exact=True)).to_be_in_viewport()
    with page.expect_download() as download:
        button(page, "Download the homework").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        in_variants = [name for name in archive.namelist() if "variant-" in name]
        assert len(in_variants) == 10 * (3 + 2)  # the teacher's files, and the students'
        assert set(archive.namelist()) - set(in_variants) == {
            "all-questions.html",
            "answer-key.csv",
            "answers.csv",
            "marking.json",
            "moodle.xml",
        }
    assert download.value.suggested_filename == "homework-c45-invented-10-variants-seed-1.zip"

    page.set_viewport_size({"width": 1366, "height": 500})  # so that the top is out of sight
    settle(page)
    # A slow browser draws a run's start and its end together, so it never shows that it is running.
    page.get_by_test_id("stApp").evaluate("app => { app.setAttribute = () => {} }")
    with paused(server):
        page.get_by_role("spinbutton", name="Variants").fill("6")
        button(page, "Download the homework").click()
    expect(page.get_by_text("was not downloaded")).to_be_in_viewport(ratio=1)
