"""Every page runs on every table. What the browser draws is tested in `browser/`."""

import re
from random import Random

import pytest

from c45 import load
from c45.learner.predicting.evaluate import cross_validate
from c45.learner.settings import DECLARED, Settings
from c45.state import actions
from c45.state.links import link_of
from c45.state.view import PAGES
from tests.helpers import MAIN_TABLES, as_csv
from tests.ui.driving import HtmlApp, StreamlitApp


@pytest.mark.parametrize("page", [page for page in PAGES if page != "lessons"])
def test_every_table_on_every_page(start, page):
    app = start(page)
    for table in [*MAIN_TABLES, "tan-xyz-counts", "han-allelectronics", "zhou-watermelon-2"]:
        app.open_table(table)
        assert "<h3>" in app.text
        assert not app.said("error")


def test_the_first_visit_shows_the_first_entropy(start):
    app = start()
    assert "How mixed are the classes in the whole table?" in app.text
    assert "That is an entropy of 0.954 bits" in app.text
    assert app.chosen("Table") == "Height, hair, eyes"


def test_pruning_can_be_turned_on(start):
    app = start("prune")
    app.choose("Algorithm", "ID3")
    assert "Pruning is off" in app.text
    assert "Why prune" in app.press("Turn pruning on").text


def test_a_pruned_tree_says_so(start):
    app = start("predict")
    app.open_table("vote")
    assert "It is not the tree that Build ends with" in app.text


def test_an_upload_shows_its_notices_and_survives_pages_and_failures(start):
    app = start().upload("none_is_a_value.csv")
    assert "only labels the rows" in app.said("info")[0]
    app = app.press("Put “ID” back")
    app = app.go_to("data").upload("one_row_too_long.csv")
    assert "Line 6 has 5 values" in app.said("error")[0]
    assert "12 rows with 4 attributes" in app.press("Discard it").text
    assert "none_is_a_value.csv" not in start().options("Table")


def test_a_refused_class_can_be_corrected(start):
    app = start().upload("measured_target.csv")
    assert "continuous" in app.said("error")[0]
    assert "west" in app.choose("Class column", "District").text
    assert not app.said("error")


@pytest.mark.parametrize(
    "uploads",
    [
        [("trails.names", "trails.data")],
        [("trails.data",), ("trails.names",)],
        [("trails.names",), ("trails.data",)],
    ],
)
def test_a_pair_can_be_uploaded_in_any_order(start, uploads):
    app = start()
    for files in uploads:
        app = app.upload(*files)
    assert "<th>grade</th>" in app.text


def test_a_broken_line_can_be_corrected_on_the_page(start):
    app = start("data").upload("one_row_too_long.csv")
    label = "The file's text. Correct it here, or upload it again."
    app.type(label, app.typed(label).replace("van, long", "van"))
    assert "The class is Hire" in app.press("Read it again").text


def test_a_whole_number_from_a_link_fits_the_slider(start):
    app = start("prune", confidence="1")
    assert "At confidence 1," in app.text
    assert app.chosen("Confidence") == "1"


def test_a_depth_limit_can_be_cleared(start):
    app = start(max_depth="2").open_panel("main-settings")
    assert app.typed("Depth limit") == "2"
    app.type("Depth limit", None)
    assert app.visit.view.main.settings.max_depth is None


def test_a_textbook_brings_its_conventions_and_takes_them_away(start):
    app = start()
    app.choose("Algorithm", "ID3")
    app.open_table("lihang-loan")
    assert "Gini impurity of 0.480" in app.text
    app.open_table("weather")
    assert app.visit.view.main.title == "ID3"


def test_a_file_of_cases_gets_a_confusion_matrix_and_its_wrong_rows_marked(start):
    app = start(table="play-tennis").go_to("predict", "file")
    cases = b"Outlook,Humidity,Wind,PlayTennis\nRain,High,Weak,No\nOvercast,High,Weak,Yes\n"
    shown = app.give("c.csv", cases, -1).text
    assert (shown.count(", wrong"), "The confusion matrix of these cases" in shown) == (1, True)


@pytest.mark.parametrize("presenting", ["", "1"])
@pytest.mark.parametrize("page", [page for page in PAGES if page != "compare"])
def test_every_page_names_what_is_in_force_and_one_click_removes_it(start, page, presenting):
    app = start(page, table="weather", max_depth="1", validation="0.25", present=presenting)
    for words in ("Depth limit: 1", "Kept back for validation: 4 of 14 rows"):
        assert words not in app.press(words).buttons
    assert not any(each.startswith("In force") for each in app.said("caption"))
    assert len(app.visit.results.dataset) == 14


def test_the_validation_switch_stays_off(start):
    app, switch = start(table="zhou-watermelon-2"), "Set a share of the rows aside"
    app.open_table("iris").open_panel("main-settings")
    for is_on, rows in ((True, 100), (False, 150)):
        assert app.switch(switch, is_on).run().is_on(switch) == is_on
        assert len(app.visit.results.dataset) == rows


def test_an_old_link_to_an_estimate_opens_that_estimate(start):
    app = start(table="contact-lenses", preset="c45", **{"prune.step": "3"}).go_to("prune")
    assert "What if the test on spectacle-prescrip stays?" in app.text
    assert app.visit.view.tab == "estimates"


def test_a_damaged_link_says_so(start):
    assert "This link cannot be opened" in start(data="1.abc").said("info")[0]
    assert "stays in the browser that" in start(table="own", link="2").said("info")[0]


def test_equal_trees_offer_a_table_that_differs(start):
    app = start("compare", table="play-tennis")
    app.press(next(each for each in app.buttons if "They differ on" in each))
    assert "Why do the trees differ?" in app.text


def test_a_side_that_cannot_be_grown_leaves_the_other_on_show(start):
    draw = Random(0)
    rows = [
        [*(round(draw.gauss(50, 20), 1) for _ in "abc"), draw.choice("xy")] for _ in range(3000)
    ]
    shown = start("compare").give("wide.csv", as_csv([[*"ABC", "Class"], *rows]).encode()).text
    assert "ID3 cannot grow a tree on this table" in shown
    assert "Turn thresholds on" in shown
    assert "C4.5 grew a tree of" in shown


def test_building_a_tree(start):
    app = start(table="height-hair-eyes").go_to("practice", "build").press("Split here")
    assert "ranks 3 of 3" in app.text
    app.press("Undo")
    for attribute in ("Eyes", "Hair"):
        app.choose("Attribute", attribute).press("Split here").press("Keep it")
    assert "It is the very tree that C4.5 grows." in app.text


def test_practices_question_is_in_the_address(start):
    app = (
        start(table="play-tennis", **{"practice.node": "1"})
        .go_to("practice")
        .choose("Attribute", "Wind")
    )
    assert "How well does Wind split the rows with Outlook = Sunny?" in app.text
    assert link_of(app.visit.view, app.visit.workspace).endswith("attribute=3&node=1")


def test_an_answer_is_kept_though_its_callback_was_cut_short(monkeypatch):
    app = StreamlitApp("practice")
    monkeypatch.setattr("c45.ui.streamlit.binding.hear_widgets", lambda: None)
    app.run()
    app.type("H(S)", "0.94")
    assert list(app.visit.attempt.answers.values()) == ["0.94"]
    assert app.typed("H(S)") == "0.94"


def test_an_edited_cell_is_kept_though_its_callback_was_cut_short(monkeypatch):
    app = StreamlitApp("data", table="play-tennis")
    monkeypatch.setattr("c45.ui.streamlit.binding.hear_widgets", lambda: None)
    (grid,) = app.run().test.data_editor
    edits = {"edited_rows": {0: {"1": "Foggy"}}, "added_rows": [], "deleted_rows": []}
    app.test.session_state[grid.key] = edits
    assert app.run().visit.edited.table.columns[1].cells[0] == "Foggy"


def test_the_error_by_depth_is_what_each_depth_limit_gives(start):
    text = start("evaluate", table="seedlings").go_to("evaluate", "depth").text
    for depth in (1, 2, 3):
        result = cross_validate(load("seedlings"), Settings(max_depth=depth, prune=False))
        assert f"At {depth}: {1 - result.accuracy:.1%} of test rows" in text


def test_a_tree_by_hand_can_be_measured_as_it_was_entered(start):
    choices = '[["Wind"],["Weak","-> Yes"],["Strong","Humidity"],'
    choices += '["Strong","High","-> No"],["Strong","Normal","-> Yes"]]'
    app = start("evaluate", table="play-tennis", choices=choices).go_to("evaluate")
    assert app.said("info") == ["Pruning has changed the tree that you chose by hand."]
    assert "10 of 14" in app.press("Turn pruning off").text


def test_a_textbook_is_found_from_the_menu_of_tables(start):
    app = start().choose("Table", "Textbook exercises…").go_to("data").press("Restaurant")
    assert (app.visit.view.page, app.visit.view.table) == ("build", "aima-restaurant")
    assert "How was" in app.go_to("data").text


def test_prunes_menu_has_the_penalty_and_leaving_it_leaves_nothing_behind(start):
    app = start("prune", table="seedlings").go_to("prune")
    app.choose("Prune by", "A penalty for each leaf")
    assert app.visit.view.main.changes == {"estimate": "penalty"}
    assert app.chosen("Prune by") == "A penalty for each leaf"
    assert app.choose("Prune by", "Pessimistic estimates").visit.view.main.changes == {}


def test_accuracy_on_a_file_says_what_is_new_in_it(start):
    app = start(table="play-tennis")
    app.visit.do(actions.set_option, "test", "file", "evaluate")
    cases = b"Outlook,Humidity,Wind,PlayTennis\nFog,High,Weak,Maybe\nRain,High,Weak,Yes\n"
    app.go_to("evaluate")
    shown = app.give("c.csv", cases, -1).text
    assert ("never seen in training" in shown, "No training row has" in shown) == (True, True)


def test_every_setting_is_offered(start):
    app = start(criterion="nunez").open_panel("main-settings")
    offered = set()
    ways = [("pruning", method) for method in DECLARED["pruning"].values.titles]
    for name, value in [*ways, ("pruning", "pessimistic"), ("estimate", "penalty")]:
        app.visit.do(actions.set_setting, "main", name, value)
        captions = app.run().said("caption")
        offered |= {name for name, each in DECLARED.items() if str(each.help) in captions}
    assert set(DECLARED) - offered == {"choices"}


def test_a_link_gives_the_same_view_in_both_hosts():
    query = {"table": "iris", "preset": "j48", "min_cases": "5", "at": "1-choice", "lang": "es"}
    ours, theirs = (start("build", **query) for start in (StreamlitApp, HtmlApp))
    assert ours.visit.view == theirs.visit.view
    assert re.findall("<h3>.*", ours.text)[-1] == re.findall("<h3>.*", theirs.text)[-1]


def test_another_threshold_is_picked_on_practice(start):
    app = start("practice", table="weather").choose("Attribute", "Humidity")
    assert "How well does Humidity ≤ 90 split" in app.choose("Threshold", "≤ 90").text
