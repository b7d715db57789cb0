"""Makes the README's pictures from the running app: `python -m scripts.screenshots`."""

import io

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from scripts.browser import ROOT, chromium_path, running_app, settle

IMAGES = ROOT / "docs" / "images"
STILLS = {"cut": "/?table=iris&at=1-thresholds-3&cut=1.4", "compare": "/compare"}
STEPS_SHOWN = 6  # of Play tennis: from the first entropy to the first split
MOMENTS = range(0, 380, 76)  # milliseconds into the icons' travel
REST = 1900

# Holding the animations still makes the film the same on a fast machine and a slow one.
STEP_AND_HOLD = """() => {
    document.querySelector("[name=next]").click()
    for (const each of document.getAnimations()) each.pause()
}"""
WIND_TO = "time => document.getAnimations().forEach(each => (each.currentTime = time))"
FINISH = "() => document.getAnimations().forEach(each => each.finish())"


def film(page: Page) -> None:
    def shot() -> Image.Image:
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    frames = [(shot(), REST)]
    for _ in range(STEPS_SHOWN):
        page.evaluate(STEP_AND_HOLD)
        for moment in MOMENTS:
            page.evaluate(WIND_TO, moment)
            frames.append((shot(), MOMENTS.step))
        page.evaluate(FINISH)
        frames.append((shot(), REST))
    (first, *others), durations = zip(*frames, strict=True)
    first.save(
        IMAGES / "build.gif", save_all=True, append_images=others, duration=list(durations), loop=0
    )


def main() -> None:
    with sync_playwright() as playwright, running_app() as server:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        page = browser.new_page(viewport={"width": 1366, "height": 768})

        def visit(path: str) -> None:
            page.goto(server.address + path)
            page.locator(".tree .current").first.wait_for()
            settle(page, 2000)

        visit("/?table=play-tennis")
        film(page)
        for name, path in STILLS.items():
            visit(path)
            if page.get_by_role("button", name="Plot").is_visible():
                page.get_by_role("button", name="Plot").click()
                settle(page, 1000)
            page.screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
