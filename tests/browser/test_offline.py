"""The player with no server: one file, a site, and a notebook's frame."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from threading import Thread

import pytest
from playwright.sync_api import expect

import c45
from c45.cli.group import run
from c45.player import recording
from tests.browser.actions import button, expect_step, go_to, heading, nodes
from tests.helpers import STORED
from tests.language.pseudo import escaped, pseudo_language, readable

ODD = "</script><img src=x onerror=alert(1)><!--"


@pytest.fixture
def page(offline_page):
    return offline_page


def exported(folder, *arguments):
    run(["explain", *arguments, "--format", "player", "-o", str(folder / "page.html")])
    return folder / "page.html"


def test_the_players_own_words_are_translated(page, tmp_path, monkeypatch):
    monkeypatch.setattr("c45.cli.options.language_named", lambda _: pseudo_language())
    file = exported(tmp_path, "weather")
    said = []
    for place in ("at=entropy&ask=1", "at=thresholds-1&more=1", "at=finish&tab=plot", "page=prune"):
        page.goto("about:blank")
        page.goto(f"{file.as_uri()}#{place}")
        expect(page.locator(".question h3")).not_to_be_empty()
        said.append(readable(page.content()))
    assert escaped(" ".join(said), "weather") == set()


def test_a_stored_address_leads_to_its_step(page, tmp_path):
    address = (STORED / "interactive-page-address.txt").read_text("utf-8").strip()
    page.goto(exported(tmp_path, "weather").as_uri() + address)
    expect(page.locator(".question h3")).to_have_text(
        "Where should Humidity be cut, in the whole table?"
    )
    expect(page.locator(".player")).to_contain_text("Humidity ≤ 75")


def test_one_file_plays_marks_and_keeps_its_place(page, tmp_path):
    file = exported(tmp_path, "weather")
    assert file.stat().st_size < 300_000
    page.context.set_offline(True)
    page.goto(file.as_uri())
    page.get_by_role("switch", name="Ask first").click()
    box, said = page.get_by_label("Your H(S)"), page.locator(".checks [aria-live]")
    for typed, words in {
        "0,94": "Right.",
        "0.9402859": "Right.",
        "0.9": "too rough",
        "many": "not a number",
        "7": "no common slip",
        "0.652": "natural",
    }.items():
        box.fill(typed)
        box.press("Enter")
        expect(said).to_contain_text(words)
    page.reload()
    expect(said).to_contain_text("natural")

    page.goto(f"{file.as_uri()}#at=thresholds-2")
    cut = page.get_by_role("slider", name="Threshold for Humidity")
    cut.press("ArrowLeft")
    page.get_by_text("The whole working for this cut").click()
    expect(page).to_have_url(re.compile("at=thresholds-2&cut=78&more=1"))
    page.reload()
    expect(cut).to_have_attribute("aria-valuenow", "78")
    expect(page.locator(".further")).to_contain_text("≤ 78")
    button(page, "Plot").click()
    expect(page.locator(".field .icon")).to_have_count(14)

    button(page, "Last step").click()
    button(page, "Go on to Prune →").click()
    button(page, "Last step").click()
    expect(page.locator(".trials")).to_be_visible()
    button(page, "Build").click()
    expect(page).to_have_url(re.compile("page=build&at=finish"))


def test_skipped_steps_are_stepped_over_and_text_stays_text(page, tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "MAX_STEPS", 7)
    rows = "a,x,p\na,y,q\nb,x,q\nb,y,q\n" * 2
    (table := tmp_path / "<b>odd.csv").write_text(f"{ODD},B,C\n{rows}")
    page.goto(exported(tmp_path, str(table), "--preset", "id3").as_uri())
    expect(page.locator("h1")).to_have_text("<b>odd.csv, by ID3")
    expect(page.locator("#note")).to_contain_text("only the top of the tree: 6 of the 13 steps")
    for key, step in [*(("ArrowRight", n) for n in (2, 3, 4, 5, 13)), ("ArrowLeft", 5)]:
        page.keyboard.press(key)
        expect_step(page, step)
    expect(page.locator(".question")).to_contain_text("</script><img")
    expect(page.locator("img")).to_have_count(0)


def test_a_site_works_from_disk_and_framed_under_a_sub_path(page, tmp_path):
    run(["publish", "-o", str(tmp_path / "course" / "trees"), "height-hair-eyes"])
    page.goto((tmp_path / "course" / "trees" / "index.html").as_uri())
    page.get_by_role("link", name="Information gain").click()
    button(page, "Work out Outlook's gain →").click()
    expect(heading(page)).to_contain_text("Outlook")
    page.get_by_role("link", name="Lesson 3").click()
    expect(heading(page)).to_have_text("Information gain")

    (tmp_path / "host.html").write_text('<iframe src="course/trees/" width="1300" height="740">')
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/host.html")
        frame = page.frame_locator("iframe")
        frame.get_by_role("link", name="Compare").click()
        expect(heading(frame)).to_have_text("Why do the trees differ?")
        frame.get_by_role("link", name="Contents").click()
        frame.get_by_role("link", name="C4.5").click()
        button(frame, "Next").click()
        expect_step(frame, 2)
        server.shutdown()


def test_a_trusted_notebook_gets_the_player_and_typeset_formulas(page):
    model = c45.fit("height-hair-eyes", "id3")
    page.set_content(model.play()._repr_html_() + model.explain()._repr_html_())
    frame = page.frame_locator("iframe")
    button(frame, "Last step").click()
    expect(nodes(frame)).to_have_count(len(model.to_dict()["nodes"]))
    expect(page.locator("mfrac").first).to_be_visible()
    expect(page.get_by_text("once this notebook is trusted")).to_have_count(0)


def test_the_app_downloads_build_and_compare(visit, page, tmp_path):
    app = visit("/?table=height-hair-eyes&link=2")
    for name, title in {"Build": "by C4.5", "Compare": "ID3 beside C4.5"}.items():
        go_to(app, name)
        app.get_by_role("button", name="Download").first.click()
        with app.expect_download() as saved:
            button(app, "Download as an interactive page").click()
        app.keyboard.press("Escape")
        saved.value.save_as(tmp_path / f"{name}.html")
        page.goto((tmp_path / f"{name}.html").as_uri())
        expect(page.locator("h1")).to_contain_text(title)
        expect_step(page, 1)


def test_a_page_names_the_penalty_and_credits_what_follows(page, tmp_path):
    page.goto(f"{exported(tmp_path, 'height-cm', '--preset', 'j48').as_uri()}#at=score-0&ask=1")
    said = page.locator(".checks [aria-live] p")
    for gain, net, verdicts in (
        ("0.324", "0.074", ["natural logarithm", "follows rightly"]),
        ("0.567", "0.317", ["no common slip", "First correct the IG before the penalty"]),
        ("7/15", "0.217", ["Right.", "Right."]),
    ):
        page.get_by_label("Your IG before the penalty").fill(gain)
        page.get_by_label("Your IG after the penalty").fill(net)
        button(page, "Check").click()
        expect(said).to_contain_text(verdicts)
    page.get_by_label("Your IG before the penalty").fill("0.4")
    expect(said).to_have_text([""] * 4)  # the marks were about the other number


def test_ask_first_keeps_a_cuts_gain_from_screen_readers_too(page, tmp_path):
    page.goto(f"{exported(tmp_path, 'weather').as_uri()}#at=thresholds-2&ask=1")
    formula = page.locator(".follows").get_by_role("math")
    cut = page.get_by_role("slider", name="Threshold for Humidity")
    expect(page.locator(".follows .side.answer")).to_be_visible()
    expect(formula).to_have_count(0)
    cut.press("ArrowRight")
    expect(formula).to_have_count(0)
    button(page, "Next").click()
    expect(formula).to_have_count(1)


def test_the_last_step_before_a_gap_says_so(page, tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "MAX_STEPS", 18)
    page.goto(exported(tmp_path, "contact-lenses", "--preset", "id3").as_uri())
    warning = page.get_by_text("This page leaves out the next steps")
    steps, warned = [], []
    while not steps or button(page, "Next").is_enabled():
        if steps:
            button(page, "Next").click()
        shown = page.locator(f".player[data-shown]:not([data-shown='{steps[-1] if steps else 0}'])")
        steps.append(int(shown.get_attribute("data-shown")))
        warned.append(warning.is_visible())
    assert any(warned)
    assert warned == [*(later > step + 1 for step, later in pairwise(steps)), False]
