"""A student's visits to `own.html`. Python is slow to start there, so each test does a lot."""

import re
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import Error, expect

from benchmarks.tables import mixed_csv
from c45.tables.catalogue import catalogue
from tests.browser.actions import button, expect_step, heading
from tests.helpers import DATA, STORED

START = 90_000
WEATHER = catalogue()["weather"].path
POLICY = (  # as in docs/teaching.md
    "default-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' blob: data: 'wasm-unsafe-eval'; worker-src data: blob:"
)


def give(page, name, content):
    file = {"name": name, "mimeType": "", "buffer": content}
    page.get_by_label("A table with one row for each example").set_input_files(file)


def go_to(page, name):
    menu = page.get_by_role("combobox", name="Pages")
    link = page.get_by_role("link", name=name, exact=True)
    expect(menu.or_(link)).to_be_visible(timeout=START)
    if menu.is_visible():  # on a phone
        menu.focus()
        menu.select_option(label=name)
    else:
        link.click()


def started(page):
    expect(page).to_have_url(re.compile("link=2"), timeout=START)


def table_menu(page):
    return page.get_by_role("combobox", name="Table", exact=True)


def expect_table(page, title):
    expect(table_menu(page).locator(":checked")).to_have_text(title, timeout=START)


def paste(page, text):
    page.get_by_role("tab", name="Paste a table").click()
    page.get_by_label("Copy the cells in your spreadsheet").fill(text)
    button(page, "Read it").click()


@contextmanager
def served(folder, policy):
    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def end_headers(self):
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_stored_table_opens_and_only_a_pasted_one_outlasts_the_tab(offline_page, own_site):
    page = offline_page
    with served(own_site, POLICY) as address:
        page.goto(f"{address}/index.html")
        stored = (STORED / "own-table-1.json").read_text("utf-8")
        page.evaluate("text => sessionStorage.setItem('c45 own table /own.html', text)", stored)
        page.goto(f"{address}/own.html")
        expect(heading(page)).to_contain_text("Which attribute should split", timeout=START)
        expect(page.locator(".player")).to_contain_text("fog")
        assert "walks" not in page.evaluate("JSON.stringify(localStorage)")
        assert "own table" not in page.evaluate("Object.keys(sessionStorage).join()")

        go_to(page, "Data")
        paste(page, "Fur,Pet\nyes,cat\nno,fish\n")
        expect_table(page, "Pasted table")
        page.goto(f"{address}/index.html")
        page.evaluate("sessionStorage.clear()")
        page.goto(f"{address}/own.html#page=data")
        started(page)
        expect(table_menu(page)).not_to_contain_text("walks")
        table_menu(page).select_option(label="Pasted table")
        button(page, "Close").click()
        button(page, "Close the table").click()
        page.wait_for_function("() => localStorage.length === 0")  # POLICY forbids `eval`


def test_a_tables_page_shows_at_once_and_python_goes_on_from_there(offline_page, own_site):
    page = offline_page
    waiting = []

    def hold_back(route):
        waiting.append(route)

    with served(own_site, POLICY) as address:
        page.route("**/runtime/c45-files-*", hold_back)
        page.goto(f"{address}/pets-id3.html", wait_until="domcontentloaded")
        button(page, "Next").click()
        expect(heading(page)).to_have_text("How well does Fur split the whole table?")
        button(page, "Share").click()
        page.unroute("**/runtime/c45-files-*")
        for route in waiting:
            with suppress(Error):  # removing the route may have let it through
                route.continue_()
        started(page)
        expect(page.get_by_label("Link")).to_have_value(
            re.compile("site-pets&preset=id3.*at=score-0")
        )
        expect_step(page, 2)
        page.keyboard.press("Escape")

        page.goto(f"{address}/pets-id3.html#page=build&at=choice")  # as a recorded page wrote it
        expect(heading(page)).to_contain_text("Which attribute should split")
        expect_table(page, "pets.csv")
        page.goto(f"{address}/pets-id3.html#page=prune&table=iris&link=2&lang=es")
        expect(heading(page)).to_contain_text("¿Por qué podar")


def test_steps_that_are_taken_while_python_starts_are_kept(offline_page, own_site):
    page = offline_page
    page.goto((own_site / "pets-id3.html").as_uri())
    button(page, "Next").click()
    started(page)
    page.wait_for_selector("main[aria-busy=false]")
    button(page, "Next").click()
    expect_step(page, 3)


def test_from_a_disk_with_changes_of_mind(offline_page, own_site):
    page, banner = offline_page, offline_page.locator(".st-key-banners")
    page.context.set_offline(True)
    page.goto((own_site / "index.html").as_uri())
    page.get_by_role("link", name="Use a table of your own").click()
    expect(page.locator("#work")).to_contain_text("Python…")
    give(page, "first.csv", b"A,B\nx,p\ny,q\n")
    give(page, "weather.csv", WEATHER.read_bytes())  # both while Python starts
    expect_table(page, "weather.csv")
    expect(table_menu(page)).to_contain_text("first.csv")

    go_to(page, "Build")
    button(page, "Next").click()
    page.get_by_role("combobox", name="More").select_option(label="J48")
    button(page, "Settings").click()
    page.get_by_role("tab", name="Stopping").click()
    panel = page.get_by_role("dialog", name="Settings")
    step = page.locator(".player").bounding_box()
    assert step["x"] + step["width"] <= panel.bounding_box()["x"]
    page.get_by_label("Depth limit").fill("-1")
    page.keyboard.press("Enter")
    expect(banner).to_contain_text("“Depth limit” must be a whole number")
    button(page, "OK").click(trial=True)  # nothing covers it
    page.get_by_label("Depth limit").fill("3")
    page.get_by_role("tab", name="Extra rules").click(
        delay=300
    )  # the answer comes during the click
    expect(button(page, "Depth limit: 3")).to_be_visible()
    page.get_by_label("Threshold penalty").uncheck()
    expect(button(page, "Threshold penalty: off")).to_be_visible()
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    button(page, "Settings").click()
    page.get_by_role("tab", name="Stopping").click()
    page.get_by_label("Depth limit").fill("4")
    button(page, "Download").click(delay=300)
    expect(button(page, "Download as an interactive page")).to_be_in_viewport(ratio=1)
    button(page, "Settings").click()
    page.get_by_label("Depth limit").fill("5")
    page.get_by_role("switch", name="Present").click(delay=300)
    expect(button(page, "Depth limit: 5")).to_be_visible()
    expect(page).to_have_url(re.compile("present=1"))
    page.get_by_role("switch", name="Present").click()
    expect(page).not_to_have_url(re.compile("present=1"))

    page.reload()
    expect(heading(page)).to_have_text(
        "How well does Outlook split the whole table?", timeout=START
    )
    expect(button(page, "Threshold penalty: off")).to_be_visible()
    go_to(page, "Compare")
    expect(heading(page)).to_have_text("Why do the trees differ?")
    go_to(page, "Prune")
    expect(heading(page)).to_have_text("Why prune a finished tree?")
    page.go_back()
    expect(heading(page)).to_have_text("Why do the trees differ?")

    go_to(page, "Build")
    give(page, "huge.csv", b"a,b\n" * 1_400_000)
    expect(banner).to_contain_text("files of up to 5 MB")
    give(page, "<b>.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    expect(banner).to_contain_text("<b>.png cannot be used yet.")
    expect_table(page, "weather.csv")
    for name in ("trails.names", "trails.data"):
        give(page, name, (DATA / "inputs" / name).read_bytes())
    expect(page.locator(".player")).to_contain_text("grade")
    give(page, "sheets.xlsx", (DATA / "inputs" / "merged_title_three_sheets.xlsx").read_bytes())
    expect(banner).to_contain_text('The sheet "Data Latih" was read.')
    expect_step(page, 1)


def test_long_work_is_cancelled_or_left_by_back(offline_page, own_site):
    page, work = offline_page, offline_page.locator("#work")
    page.goto((own_site / "own.html").as_uri() + "#table=weather")
    started(page)
    give(page, "large.csv", mixed_csv(20_000))
    expect(work).to_contain_text("Growing the tree", timeout=START)
    button(page, "Cancel").click()
    expect(page.get_by_text("Growing the tree was cancelled.")).to_be_visible(timeout=START)
    expect_table(page, "large.csv")
    expect(page.locator(".player")).to_have_count(0)  # never the last table's, under this name

    table_menu(page).select_option(label="Weather")
    expect_step(page, 1)
    table_menu(page).select_option(label="large.csv")
    expect(page).to_have_url(re.compile("table=own"))
    button(page, "Start again").click()
    expect(work).to_contain_text("Growing the tree", timeout=START)
    page.go_back()
    expect_table(page, "Weather")
    expect(work).to_be_hidden(timeout=START)
    expect(page).to_have_url(re.compile("table=weather"))
    expect(table_menu(page)).to_contain_text("large.csv")


def test_homework_is_done_on_a_phone_in_a_frame_under_a_sub_path(offline_page, own_site):
    page = offline_page
    page.set_viewport_size({"width": 390, "height": 844})
    frame_tag = f'<iframe src="{own_site.name}/own.html#page=data" width="370" height="800">'
    (own_site.parent / "course.html").write_text(frame_tag)
    with served(own_site.parent, POLICY) as address:
        page.goto(f"{address}/course.html")
        frame = page.frame_locator("iframe")
        expect(frame.get_by_role("tab", name="Paste a table")).to_be_in_viewport(timeout=START)
        paste(frame, "Sound\tSize\tPet\n" + "bark\tbig\tdog\npurr\tsmall\tcat\n" * 3)
        expect_table(frame, "Pasted table")
        frame.get_by_role("switch", name="Sound").uncheck()
        frame.get_by_label("Size, row 7").fill("tiny")
        frame.get_by_label("Pet, row 7").press_sequentially("mouse", delay=80)  # the answer comes
        go_to(frame, "Build")
        button(frame, "Next").click()
        expect(heading(frame)).to_have_text("How well does Size split the whole table?")
        go_to(frame, "Practice")
        frame.get_by_label("H(S)", exact=True).fill("1,449")
        frame.get_by_label("H(S)", exact=True).press("Enter")
        expect(frame.locator(".verdict-line")).to_contain_text("Right")
        go_to(frame, "Predict")
        frame.get_by_label("Size", exact=True).select_option(label="tiny")
        expect(frame.get_by_text("mouse, with a probability of 100.0%")).to_be_visible()
        go_to(frame, "Handouts")
        for format_ in ("HTML", "Markdown", "LaTeX"):
            frame.get_by_role("radio", name=format_).click()
            expect(frame.get_by_role("radio", name=format_)).to_be_checked()
            with page.expect_download() as download:
                button(frame, "Download the solution").click()
            assert "mouse" in download.value.path().read_text("utf-8")

        frame.get_by_role("switch", name="Options").click()
        button(frame, "Download").click()
        with page.expect_download() as download:
            button(frame, "Download as an interactive page").click()
        assert "recordings" in download.value.path().read_text("utf-8")
        button(frame, "Close the panel").click()
        for name in ("Compare", "Prune", "Predict", "Evaluate", "Practice", "Lessons", "Data"):
            go_to(frame, name)
            expect(frame.locator("[aria-current=true][role=link]")).to_have_text(name)
            expect(heading(frame)).to_be_visible()
            assert frame.locator("html").evaluate("html => html.scrollWidth <= html.clientWidth")
        paste(frame, "A,B,C\nx,y,yes\nx,no")
        expect(frame.locator(".st-key-banners .error")).to_be_in_viewport()


def test_a_policy_that_stops_the_worker_is_named(browser, own_site):
    with served(own_site, "default-src 'self'") as address, browser.new_page() as page:
        page.goto(f"{address}/own.html")
        expect(page.locator("#problem")).to_contain_text("security policy may forbid it")
        expect(page.locator("#work")).to_be_hidden()


def test_back_keeps_what_is_being_typed(offline_page, own_site):
    page = offline_page
    page.goto((own_site / "pets-id3.html").as_uri())
    started(page)
    go_to(page, "Data")
    expect(page).to_have_url(re.compile("page=data"))
    page.get_by_label("Pet, row 1").fill("mouse")
    page.go_back()
    expect(heading(page)).to_have_text("How mixed are the classes in the whole table?")
    expect(table_menu(page)).to_contain_text("pets.csv (your copy)")
