"""The language follows the browser, the link or the switch, and each visitor has their own."""

from playwright.sync_api import expect

from c45.cli.output import write_folder
from c45.exports.interactive import shared_files
from c45.language.catalogues import language_named
from c45.language.current import writing_in
from c45.tables.catalogue import catalogue
from c45.ui.html.publishing import App
from tests.browser.actions import button, expect_step, follow, heading, settle


def word(code, english):
    return language_named(code).translations.gettext(english)


def switch(page, name):
    page.locator(".st-key-language button:visible").click()
    page.get_by_text(name, exact=True).click()
    settle(page)
    page.keyboard.press("Escape")


def test_two_visitors_and_changes_of_mind(visit):
    spanish = visit(locale="es-MX")
    chinese = visit("/?table=play-tennis&lang=zh")
    for page, code, entropy in ((spanish, "es", "0.940"), (chinese, "zh", "0.940")):
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator(".player")).to_contain_text(entropy)
        button(page, word(code, "Next")).click()
        expect_step(page, 2)
    expect(heading(chinese)).to_contain_text("天气")

    page = spanish
    switch(page, "English")
    expect(heading(page)).to_have_text("How well does Outlook split the whole table?")
    button(page, "Next").click()
    switch(page, "Indonesia")
    expect(button(page, word("id", "Next node"))).to_be_visible()
    expect_step(page, 3)
    page.reload()
    expect(button(page, word("id", "Next node"))).to_be_visible()
    expect_step(page, 3)

    follow(page, "/practice?table=play-tennis&link=2&lang=es")
    for field, answer in enumerate(["0,940", "0.971"]):
        page.locator("[class*=st-key-answer] input").nth(field).fill(answer)
        page.keyboard.press("Enter")
        settle(page)
    switch(page, "English")
    expect(page.get_by_label("H of branch Sunny")).to_have_value("0.971")
    expect(page.locator(".verdict-line .right", has_text="Right")).to_have_count(2)
    expect(page.locator(".tree .tools")).to_contain_text("Fit")
    expect(heading(chinese)).to_contain_text("天气")


def test_a_lessons_picture_stays_as_it_was_left(visit):
    page = visit("/lessons?at=thresholds")
    slider = page.locator(".doing input")
    slider.fill("4")
    switch(page, "Español")
    expect(heading(page)).to_have_text(word("es", "Thresholds"))
    expect(slider).to_have_value("4")


def test_a_value_that_is_no_number_is_refused_by_name(visit):
    page = visit("/predict?table=weather")
    page.get_by_role("textbox", name="Humidity").fill("65%")
    page.keyboard.press("Enter")
    expect(page.get_by_text("“65%” is not a number, so Humidity has not changed.")).to_be_visible()
    settle(page)  # until the run ends, the refused field may stand beside the new one
    expect(page.get_by_role("textbox", name="Humidity")).to_have_value("85")


def test_the_page_for_own_tables(offline_page, own_site, tmp_path):
    with writing_in(language_named("es")):
        styles = {name: text.encode() for name, text in shared_files().items()}
        write_folder(App([]).files() | styles, tmp_path / "site")
    page = offline_page
    page.goto((tmp_path / "site" / "own.html").as_uri())
    page.get_by_label(word("es", "A table with one row for each example")).set_input_files(
        catalogue()["weather"].path
    )
    expect(page.locator(".player")).to_contain_text("0,940", timeout=90_000)
    button(page, word("es", "Next")).click()
    expect(heading(page)).to_contain_text("Outlook")
    expect(heading(page)).to_contain_text("¿")
    button(page, "ES").click()
    page.get_by_role("radio", name="English").click()
    expect(heading(page)).to_have_text("How well does Outlook split the whole table?")
