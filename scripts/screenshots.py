"""Makes the README's pictures from the running app: `python -m scripts.screenshots`."""

from playwright.sync_api import sync_playwright

from scripts.browser import ROOT, chromium_path, running_app, settle

VIEWS = {"build": "/?table=height-hair-eyes&at=split", "compare": "/compare"}


def main() -> None:
    with sync_playwright() as playwright, running_app() as server:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        for name, path in VIEWS.items():
            page.goto(server.address + path)
            page.locator(".tree .current").first.wait_for()
            settle(page, 2000)
            page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


if __name__ == "__main__":
    main()
