import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browser import chromium_path, running_app
from tests.helpers import lacking

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium_path(playwright)
        if path is None:
            lacking("Chromium is not installed: run `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def address(browser):
    with running_app() as server:
        yield server.address


@pytest.fixture
def visit(browser, address):
    """Opens the app as a new visitor, and afterwards checks that nothing went wrong unseen."""
    pages, problems = [], []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            problems.append(request.url)

    def open_page(path="/", width=1366, height=768, at=address, **options):
        page = browser.new_context(
            viewport={"width": width, "height": height}, base_url=at, **options
        ).new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", problems.append)
        page.on("request", note_request)
        page.goto(path)
        page.locator(".c45 h3:visible").first.wait_for()
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        problems += page.locator("[data-testid=stException]").all_inner_texts()
        page.context.close()
    assert problems == []
