import pytest
from playwright.sync_api import expect, sync_playwright

from c45 import C45Error
from c45.cli.output import write_folder
from c45.exports.interactive import shared_files
from c45.exports.site import CourseTable, Site
from c45.state.exported_pages import exported_page
from c45.teach.algorithm import Algorithm
from c45.ui.html.publishing import App
from scripts.browser import chromium_path, running_app, watch_runs
from tests.helpers import from_csv, lacking

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium_path(playwright)
        if path is None:
            lacking("Chromium is not installed: run `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def server(browser):
    with running_app() as running:
        yield running


@pytest.fixture(scope="session")
def address(server):
    return server.address


@pytest.fixture
def visit(browser, address):
    """Opens the app as a new visitor, and afterwards checks that nothing went wrong unseen."""
    pages, problems = [], []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            problems.append(request.url)

    def open_page(path="/?table=play-tennis", width=1366, height=768, at=address, **options):
        page = browser.new_context(
            viewport={"width": width, "height": height}, base_url=at, **options
        ).new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", problems.append)
        page.on("request", note_request)
        watch_runs(page)
        page.goto(path)
        page.locator(".c45 h3:visible").first.wait_for()
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        problems += page.locator("[data-testid=stException]").all_inner_texts()
        page.context.close()
    assert problems == []


@pytest.fixture
def offline_page(browser):
    """It notes errors, and any request that would leave this machine."""
    page, problems = browser.new_page(viewport={"width": 1366, "height": 768}), []
    local = ("file:", "data:", "blob:", "http://127.0.0.1:")
    page.on("pageerror", problems.append)
    page.on("requestfailed", problems.append)
    page.on("request", lambda each: each.url.startswith(local) or problems.append(each))
    yield page
    page.context.close()
    assert problems == []


@pytest.fixture(scope="session")
def own_site(tmp_path_factory):
    """A site with `own.html` and one published table. Other tests have its lessons."""
    table = CourseTable("pets.csv", from_csv("Fur,Size,Pet\n" + "yes,big,dog\nno,small,fish\n" * 3))
    try:
        app = App([table])
    except C45Error as error:
        lacking(str(error))
    pages = {
        "index.html": Site(exported_page, {}, app.page_of).front_page([], ()),
        "pets-id3.html": app.page_of(table, [Algorithm("id3")]),
    }
    styles = {name: text.encode() for name, text in shared_files().items()}
    folder = tmp_path_factory.mktemp("published") / "trees"
    write_folder(app.files() | styles | pages, folder)
    return folder
