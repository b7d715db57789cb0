"""What only `own.html` does, without the browser. The other files here run its pages."""

import json
import random

import pytest

from c45.state.view import PAGES
from c45.state.workspace import Published
from c45.tables.catalogue import catalogue
from c45.tables.saving.packing import content_of
from c45.ui.html import limits
from tests.helpers import STORED, awkward_csv, from_csv, unpacked
from tests.ui.driving import HtmlApp

WEATHER = catalogue()["weather"].path.read_bytes()


def restarted(app, **opening):
    """A new session, from all that the browser was sent."""
    kept = {"blobs": {}, "records": {}}
    for work in (each["work"] for each in app.sent if "work" in each):
        kept["index"] = work["index"]
        for kind in ("blobs", "records"):
            kept[kind] = {name: text or kept[kind][name] for name, text in work[kind].items()}
    address = {key: app.last("view")[key] for key in ("page", "query")}
    return HtmlApp(opening=kept | address | opening)


def test_a_number_out_of_range_is_refused_and_changes_nothing():
    app = HtmlApp(max_depth="2").open_panel("main-settings")
    for text in ("-1", "1.5", "?"):
        assert (
            "“Depth limit” must be a whole number" in app.type("Depth limit", text).said("info")[0]
        )
        assert app.typed("Depth limit") == "2"


def test_the_use_of_a_widget_that_has_gone_still_gives_a_screen():
    app = HtmlApp()
    app.sent.clear()
    assert "How mixed" in app.tell(kind="use", key="gone", value=1).text
    assert app.sent[-2]["kind"] == "screen"


def test_a_table_past_the_limits_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "BROWSER_ROWS", 10)
    app = HtmlApp().give("mine.csv", WEATHER)
    assert "It has 14 rows and 5 columns, and this page takes up to 10" in app.said("error")[0]
    app.use(app.root.xpath("//input[@type='file']")[0], [{"name": "huge.csv", "content": None}])
    assert "files of up to 5 MB" in app.said("info")[0]


def test_a_script_that_was_left_gives_no_steps():
    app = HtmlApp()
    want = {"kind": "want", "script": app.last("done")["script"], "names": ["step/3"]}
    assert app.tell(**want).last("done")["bundles"]["step/3"]
    assert app.choose("Algorithm", "ID3").tell(**want).last("done")["bundles"] == {}


def steps_sent(app, name, **more):
    want = {"kind": "want", "script": app.last("done")["script"], "names": [name], **more}
    bundle = app.tell(**want).last("done")["bundles"][name]
    return unpacked(bundle) if bundle else {}


def test_only_the_steps_that_are_named_are_sent():
    app = HtmlApp()
    assert list(steps_sent(app, "steps/2/4/9999")) == ["step/2", "step/4"]
    for name in ("steps", "steps/", "steps/x", "steps" + "/1" * 13):
        assert steps_sent(app, name) == {}


@pytest.mark.parametrize(("table", "are_all_alike"), [("weather", True), ("vote", False)])
def test_only_the_drawings_that_the_browser_has_are_left_out(table, are_all_alike):
    app = HtmlApp(table=table)
    count = len(app.session.kept["channel"].script.steps)
    name = "steps/1/" + "/".join(map(str, range(0, count, count // 9)))
    whole = steps_sent(app, name)
    known = whole["step/0"]["drawings"]
    frames = steps_sent(app, name, drawn=0)
    assert frames["step/1"]["drawings"] is None
    assert all(each["drawings"] is None for each in frames.values()) == are_all_alike
    for key, frame in frames.items():
        assert frame | {"drawings": frame["drawings"] or known} == whole[key]


def test_the_solution_comes_in_every_format_that_is_offered():
    app = HtmlApp("handouts").give("mine.csv", WEATHER).choose("More", "J48")
    assert app.options("Format") == ["HTML", "Markdown", "LaTeX"]
    for title, suffix in zip(app.options("Format"), ("html", "md", "tex"), strict=True):
        name, content = app.choose("Format", title).download("Download the solution")
        assert (name, b"J48" in content) == (f"solution-mine-j48.{suffix}", True)
    assert "Homework" not in app.text


def test_cells_are_changed_added_and_deleted():
    app = HtmlApp("data", table="height-hair-eyes")
    app.type("Hair, row 1", "Grey").press("Delete row 2")
    app.type("Height, row 8", "Tall").type("Attractive, row 8", "Yes")
    table = app.visit.reading.table
    assert (table.column("Hair").cells[0], len(table.lines)) == ("Grey", 8)
    assert [column.cells[-1] for column in table.columns] == ["Tall", None, None, "Yes"]
    assert app.chosen("Table") == "Height, hair, eyes (your copy)"


def test_a_deleted_row_is_brought_back():
    app = HtmlApp("data").give("mine.csv", WEATHER)
    whole = app.visit.reading.dataset.fingerprint
    app.press("Delete row 3").press("Bring the deleted row back")
    assert app.visit.reading.dataset.fingerprint == whole
    assert "Bring the deleted row back" not in app.buttons


def test_a_missing_mark_is_typed_and_taken_back():
    app = HtmlApp("data").give("mine.csv", b"Sky,Play\nsun,yes\nlost,no\nrain,no\nsun,yes\n")
    assert "1 cell is missing" in app.type("Or type another", "lost").text
    assert "1 cell is missing" not in app.switch("lost", False).text


def test_cancelled_work_waits_until_it_is_asked_for_again():
    app = HtmlApp().give("mine.csv", WEATHER)
    assert app.last("progress")["activity"] == "Growing the tree"
    app = restarted(app, cancelled=app.last("progress"))
    assert app.said("status") == ["Growing the tree was cancelled."]
    assert "Start again" in app.run().buttons
    assert "0.940" in app.press("Start again").text


def test_cancelled_reading_keeps_the_file():
    app = HtmlApp().give("mine.csv", WEATHER)
    at = next(n for n, each in enumerate(app.sent) if each.get("activity") == "Reading the table")
    del app.sent[at + 1 :]  # Python was ended here
    app = restarted(app, cancelled=app.sent[at])
    assert "Reading the table was cancelled." in app.said("error")[0]
    assert app.press("Try again").chosen("Table") == "mine.csv"


def test_a_large_table_outlasts_a_restart_with_no_server():
    rows = random.Random(0).randbytes(600_000).hex("\n", 20)
    app = HtmlApp().give("large.csv", rows.encode())
    assert app.visit.draft
    assert restarted(app).visit.draft.source == app.visit.draft.source


@pytest.mark.parametrize("content", [WEATHER, awkward_csv().encode()], ids=["weather", "awkward"])
def test_after_any_uses_a_restart_gives_the_same_screen(content):
    app, draw = HtmlApp().give("mine.csv", content), random.Random(1)
    for _ in range(16):
        app.go_to(draw.choice(PAGES))
        control = draw.choice(
            app.root.xpath("//*[self::button or self::select][@data-key][not(@disabled)]")
        )
        app.use(control, control.get("value") or draw.choice(control.xpath("*/@value") or [""]))
        app.visit.dismiss()
        again = restarted(app.run())
        assert again.visit.view == app.visit.view
        assert again.said("error") == app.said("error")
        assert not app.root.xpath("//i[text()='Class'] | //b/b | //script")


def test_a_published_table_is_in_the_menu_and_is_copied_by_an_edit():
    table = Published(content_of(from_csv("Fur,Pet\nyes,cat\nno,fish\n"), "pets.csv"))
    app = HtmlApp(table="site-pets", published={"site-pets": table})
    assert (app.options("Table")[0], "Your own table" in app.text) == ("pets.csv", False)
    assert app.go_to("data").type("Pet, row 1", "dog").chosen("Table") == "pets.csv (your copy)"
    assert app.open_table("site-pets").typed("Pet, row 1") == "cat"


def test_own_table_1_opens_with_its_choices_its_place_and_its_answers():
    stored = json.loads((STORED / "own-table-1.json").read_bytes())
    stored["answers"] = {"0123abcd": {"0/0": "1.5", "1/0": "0.25"}, "4567abcd": {}}
    app = restarted(HtmlApp(opening={"ownTable": json.dumps(stored)}))
    assert (app.chosen("Table"), app.chosen("Algorithm")) == ("walks.csv", "ID3")
    assert "Which attribute should split" in app.text
    assert (app.go_to("practice").typed("H(S)"), app.typed("IG")) == ("1.5", "0.25")
    assert app.go_to("data").chosen("Class column") == "Sky"
    assert app.visit.workspace.fields["pasted"] == "Fur,Pet"


@pytest.mark.parametrize("text", ["", "null", "{}", '{"pasted": "", "table": {"files": [1]}}'])
def test_a_damaged_own_table_1_leaves_the_usual_view(text):
    assert HtmlApp(opening={"ownTable": text}).chosen("Table") == "Height, hair, eyes"


def test_the_charts_have_the_points_that_altair_gets():
    curve = HtmlApp("evaluate", table="weather", tab="roc").root.find_class("chart")[0]
    assert (
        len(curve.findall("circle")),
        curve.find("polyline[@class='curve']").get("points")[-10:],
    ) == (6, "390.0,10.0")
    bars = HtmlApp("data", table="play-tennis").root.find_class("chart")[0]
    assert [each.text for each in bars.findall("text")] == [
        "Sunny",
        "5",
        "Overcast",
        "4",
        "Rain",
        "5",
    ]


def test_back_does_not_undo_the_language():
    app = HtmlApp().open_panel("language").choose("Language", "Español")
    app.tell(kind="open", page="build", query="table=iris&link=2")
    assert (app.visit.view.table, app.visit.view.language) == ("iris", "es")
