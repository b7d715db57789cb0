"""axe-core finds no fault against WCAG 2.2 AA, and a screen reader gets steps and formulas."""

import re

import pytest
from playwright.sync_api import expect

from c45 import C45Error
from c45.cli.group import run
from c45.exports.standalone import runtime
from c45.progress import no_progress
from c45.state.view import PAGES
from scripts.browser import settle
from tests.browser.actions import button, follow, open_with_no_server
from tests.helpers import lacking

AXE = runtime.Pin(
    "axe-core",
    "4.14.1",
    0.7,
    {"axe.min.js": "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"},
)
FAULTS = """async () => {
    const { violations } = await axe.run({
        runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
        rules: { "label-content-name-mismatch": { enabled: true } },
        resultTypes: ["violations"],
        preload: false,
    })
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
        node => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary.slice(22, 260)}`))
}"""
VIEWS = [
    *((page, "table=weather-missing") for page in PAGES),
    ("build", "table=weather&at=score-0&more=1&tab=code"),
    ("build", "table=weather&at=thresholds-1&tab=plot"),
    ("build", "table=iris&at=1-choice&given=1&max_depth=4"),
    ("compare", "table=weather&at=left_score-2"),
    ("prune", "table=seedlings&at=1.0-verdict"),
    ("prune", "table=seedlings&at=closing"),
    ("predict", "table=weather&tab=rules&rules=steps"),
    ("evaluate", "table=weather&tab=roc"),
    ("evaluate", "table=weather&tab=depth"),
    ("evaluate", "table=weather&tab=experiments&vary=max_depth"),
    ("practice", "table=weather&tab=build"),
    ("lessons", "table=weather&at=overfitting"),
    ("handouts", "table=weather&tab=homework"),
    ("handouts", "table=weather&tab=marking"),
    ("data", "table=weather&tab=textbooks"),
]
SCREENS = [("light", 1366), ("dark", 1366), ("light", 390)]


@pytest.fixture(scope="module")
def faults():
    try:
        runtime.download(runtime.missing((AXE,)), no_progress)
    except C45Error as error:
        lacking(str(error))
    code = runtime.contents_of(AXE)["axe.min.js"].decode()

    def find(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(code)
        return page.evaluate(FAULTS)

    return find


def assert_none(found):
    lines = {each: place for place, faults in found.items() for each in faults}
    assert not lines, "\n".join(f"{place} {each}" for each, place in lines.items())


@pytest.mark.parametrize(("theme", "width"), SCREENS)
def test_the_app(visit, faults, theme, width):
    page = visit(width=width, color_scheme=theme, reduced_motion="reduce")
    found = {}
    for name, query in VIEWS:
        follow(page, f"/{name}?{query}&link=2")
        found[name, query] = faults(page)
    if width > 640:
        for name in ("Upload", "Settings", "Share", "Download"):
            page.get_by_role("button", name=name).first.click()
            settle(page, 300)
            found[name] = faults(page)
            page.keyboard.press("Escape")
    assert_none(found)


@pytest.mark.parametrize(("theme", "width"), SCREENS[1:])
def test_the_app_with_no_server(offline_page, own_site, faults, theme, width):
    page = offline_page
    page.set_viewport_size({"width": width, "height": 768})
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    page.goto((own_site / "index.html").as_uri())
    found = {"index": faults(page)}
    for name, query in VIEWS:
        open_with_no_server(page, own_site, name, query)
        found[name, query] = faults(page)
    assert_none(found)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_exported_pages(offline_page, faults, tmp_path, theme):
    page = offline_page
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    for name, kind in (("player.html", "player"), ("solution.html", "html")):
        run(["explain", "weather-missing", "--format", kind, "-o", str(tmp_path / name)])
    found = {}
    for name in ("solution.html", "player.html", "player.html#at=score-0"):
        page.goto(f"{tmp_path.as_uri()}/{name}")
        page.locator("[role=math]").first.wait_for()
        found[name] = faults(page)
    assert_none(found)


def test_a_screen_reader_hears_each_step_and_each_formula_as_one(visit):
    page = visit("/?table=play-tennis&at=score-0&link=2")
    announced = page.locator("[aria-live=polite][aria-atomic=true]").filter(has_text="Outlook")
    expect(announced).to_contain_text(re.compile(r"Step 2 of \d+.*How well does Outlook split"))
    formulas = page.get_by_role("math")
    names = [each.get_attribute("aria-label") for each in formulas.all()]
    assert "IGR(S, Outlook) = IG/SplitInfo = 0.2467/1.5774 ≈ 0.156" in names
    assert len(names) == page.locator(".formula:visible").count() < page.locator("math").count()
    page.get_by_role("switch", name="Ask first").click()
    expect(page.get_by_role("math", name="IGR")).to_have_count(0)
    button(page, "Next").click()
    expect(page.get_by_role("math", name="IGR")).to_have_count(1)
