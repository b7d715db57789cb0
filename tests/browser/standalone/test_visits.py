"""A student's visits to `own.html`. Python is slow to start there, so each test does a lot."""

from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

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
    page.locator("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})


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

        button(page, "Data").click()
        page.locator("#give textarea").fill("Fur,Pet\nyes,cat\nno,fish\n")
        button(page, "Read it").click()
        expect(page.locator("#banner")).to_contain_text("The class is Pet.")
        page.goto(f"{address}/index.html")
        page.evaluate("sessionStorage.clear()")
        page.goto(f"{address}/own.html")
        expect(page.locator(".player")).to_contain_text("fish", timeout=START)

        button(page, "Data").click()
        page.on("dialog", lambda dialog: dialog.accept())
        with page.expect_navigation():
            button(page, "Remove my table and answers").click()
        assert "Fur" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_from_a_disk_with_changes_of_mind(offline_page, own_site):
    page, problem = offline_page, offline_page.locator("#problem")
    page.context.set_offline(True)
    page.goto((own_site / "index.html").as_uri())
    page.get_by_role("link", name="Use a table of your own").click()
    expect(page.locator("#work")).to_contain_text("Python…")
    give(page, "first.csv", b"A,B\nx,p\ny,q\n")
    page.locator("[type=file]").set_input_files(WEATHER)  # both while Python starts
    expect(page.locator("#banner")).to_contain_text("The class is Decision.", timeout=START)

    page.get_by_role("switch", name="Ask first").click()
    page.get_by_label("Your H(S)").fill("0,652")
    button(page, "Check").click()
    expect(page.locator(".checks")).to_contain_text("natural logarithm")
    page.get_by_role("switch", name="Ask first").click()
    button(page, "Next").click()
    page.get_by_label("Algorithm").select_option(label="J48")
    page.get_by_text("Settings", exact=True).click()
    expect(page.get_by_label("Threshold penalty")).to_be_checked()
    page.get_by_label("Threshold penalty").uncheck()
    expect(page.locator("#banner")).to_contain_text("Threshold penalty: off")

    page.reload()
    expect(heading(page)).to_have_text(
        "How well does Outlook split the whole table?", timeout=START
    )
    expect(page.locator("#banner")).to_contain_text("Threshold penalty: off")
    button(page, "Back").click()
    expect(page.get_by_label("Your H(S)")).to_have_count(1)
    with page.expect_download() as download:
        button(page, "Download the solution").click()
    assert "weather.csv, by J48 with" in download.value.path().read_text("utf-8")
    button(page, "Compare").click()
    expect(heading(page)).to_have_text("Why do the trees differ?")
    button(page, "Prune").click()
    expect(heading(page)).to_have_text("Why prune a finished tree?")

    page.go_back()
    expect(heading(page)).to_have_text("Why do the trees differ?")
    button(page, "Prune").click()
    expect(heading(page)).to_have_text("Why prune a finished tree?")
    page.get_by_role("link", name="Contents").click()
    page.get_by_role("link", name="Use a table of your own").click()
    expect(heading(page)).to_have_text("Why prune a finished tree?", timeout=START)
    expect(page.locator("#banner")).to_contain_text("Threshold penalty: off")

    give(page, "huge.csv", b"a,b\n" * 1_400_000)
    expect(problem).to_contain_text("files of up to 5 MB")
    give(page, "<b>.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    expect(problem).to_contain_text("<b>.png cannot be used yet.")
    button(page, "Go back to weather.csv as it was").click()
    expect(heading(page)).to_have_text("Why prune a finished tree?")

    page.locator("[type=file]").set_input_files(DATA / "inputs" / "merged_title_three_sheets.xlsx")
    expect(page.locator("#banner")).to_contain_text('The sheet "Data Latih" was read.')
    expect_step(page, 1)

    give(page, "large.csv", mixed_csv(20_000))
    expect(page.locator("#work")).to_contain_text("Growing the tree", timeout=START)
    expect(page.locator(".player")).to_have_count(0)  # never the last table's, under this name
    button(page, "Stop").click()
    expect(problem).to_contain_text("The work was stopped.")
    expect(heading(page)).to_have_text("How was “large.csv” read?", timeout=START)


def test_on_a_phone_in_a_frame_under_a_sub_path(offline_page, own_site):
    page = offline_page
    page.set_viewport_size({"width": 390, "height": 844})
    frame_tag = f'<iframe src="{own_site.name}/own.html" width="370" height="800">'
    (own_site.parent / "course.html").write_text(frame_tag)
    with served(own_site.parent, POLICY) as address:
        page.goto(f"{address}/course.html")
        frame = page.frame_locator("iframe")
        expect(frame.locator("#work")).to_contain_text("Python…")
        expect(frame.locator("#work")).to_be_visible()
        expect(frame.locator("#work")).to_be_hidden(timeout=START)  # with no table to wait for
        frame.locator("textarea").fill(
            "Sound\tSize\tPet\n" + "bark\tbig\tdog\npurr\tsmall\tcat\n" * 3
        )
        button(frame, "Read it").click()
        expect(heading(frame)).to_contain_text("How mixed", timeout=START)
        button(frame, "Correct this").click()
        frame.get_by_role("combobox", name="Sound", exact=True).select_option(label="Left out")
        button(frame, "Build").click()
        button(frame, "Next").click()
        expect(heading(frame)).to_have_text("How well does Size split the whole table?")
        expect(frame.get_by_text("Scroll sideways")).to_be_hidden()
        frame.get_by_text("Settings", exact=True).click()
        assert frame.locator("html").evaluate("html => html.scrollWidth <= html.clientWidth")

        frame.locator("[type=file]").set_input_files(WEATHER)
        expect(frame.get_by_text("Scroll sideways")).to_be_visible()
        frame.get_by_text("Settings", exact=True).click()
        button(frame, "Data").click()
        button(frame, "Open another table").click()
        expect(button(frame, "Open a file")).to_be_in_viewport()
        frame.locator("textarea").fill("A,B,C\nx,y,yes\nx,no")
        button(frame, "Read it").click()
        expect(frame.locator("#problem")).to_be_in_viewport()


def test_a_policy_that_stops_the_worker_is_named(browser, own_site):
    with served(own_site, "default-src 'self'") as address, browser.new_page() as page:
        page.goto(f"{address}/own.html")
        expect(page.locator("#problem")).to_contain_text("security policy may forbid it")
        expect(page.locator("#work")).to_be_hidden()
