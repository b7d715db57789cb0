"""Every page runs on every table. What the browser draws is tested in `browser/`."""

from random import Random

import pytest

from c45.state import actions
from c45.state.links import link_of
from c45.state.view import PAGES
from tests.helpers import MAIN_TABLES, as_csv
from tests.ui.driving import (
    choose,
    chosen,
    give,
    go_to,
    labelled,
    open_table,
    press,
    start,
    text,
    upload,
    visit,
)


@pytest.mark.parametrize("page", [page for page in PAGES if page != "lessons"])
def test_every_table_on_every_page(page):
    app = start(page)
    for table in [*MAIN_TABLES, "tan-xyz-counts", "han-allelectronics", "zhou-watermelon-2"]:
        open_table(app, table)
        assert "<h3>" in text(app)
        assert not app.error


def test_the_first_visit_shows_the_first_entropy():
    app = start()
    assert "How mixed are the classes in the whole table?" in text(app)
    assert "That is an entropy of 0.954 bits" in text(app)
    assert chosen(app, "Table") == "Height, hair, eyes"


def test_pruning_can_be_turned_on():
    app = start("prune")
    labelled(app.segmented_control, "Algorithm").set_value("id3").run()
    assert "Pruning is off" in text(app)
    assert "Why prune" in text(press(app, "Turn pruning on"))


def test_a_pruned_tree_says_so():
    app = start("predict")
    open_table(app, "vote")
    assert "It is not the tree that Build ends with" in text(app)


def test_an_upload_shows_its_notices_and_survives_pages_and_failures():
    app = upload(start(), "none_is_a_value.csv")
    assert "only labels the rows" in app.info[0].value
    app = press(app, "Put “ID” back")
    app = upload(go_to(app, "data"), "one_row_too_long.csv")
    assert "Line 6 has 5 values" in app.error[0].value
    assert "12 rows with 4 attributes" in text(press(app, "Discard it"))
    assert "none_is_a_value.csv" not in labelled(start().selectbox, "Table").options


def test_a_refused_class_can_be_corrected():
    app = upload(start(), "measured_target.csv")
    assert "continuous" in app.error[0].value
    assert "west" in text(choose(app, "Class column", "District"))
    assert not app.error


@pytest.mark.parametrize(
    "uploads",
    [
        [("trails.names", "trails.data")],
        [("trails.data",), ("trails.names",)],
        [("trails.names",), ("trails.data",)],
    ],
)
def test_a_pair_can_be_uploaded_in_any_order(uploads):
    app = start()
    for files in uploads:
        app = upload(app, *files)
    assert "<th>grade</th>" in text(app)


def test_a_broken_line_can_be_corrected_on_the_page():
    app = upload(start("data"), "one_row_too_long.csv")
    area = next(each for each in app.text_area if "van, long" in each.value)
    area.set_value(area.value.replace("van, long", "van"))
    assert "The class is Hire" in text(press(app, "Read it again"))


def test_a_whole_number_from_a_link_fits_the_slider():
    app = start("prune", confidence="1")
    assert "At confidence 1," in text(app)
    assert app.select_slider[0].value == 1


def test_a_depth_limit_can_be_cleared():
    app = start(max_depth="2")
    app.session_state["main-settings"] = True
    limit = labelled(app.run().number_input, "Depth limit")
    assert (limit.value, limit.proto.HasField("default")) == (2, False)


def test_a_textbook_brings_its_conventions_and_takes_them_away():
    app = start()
    labelled(app.segmented_control, "Algorithm").set_value("id3").run()
    open_table(app, "lihang-loan")
    assert "Gini impurity of 0.480" in text(app)
    open_table(app, "weather")
    assert visit(app).view.main.title == "ID3"


def test_a_file_of_cases_gets_a_confusion_matrix_and_its_wrong_rows_marked():
    app = go_to(start(table="play-tennis"), "predict", "file")
    cases = b"Outlook,Humidity,Wind,PlayTennis\nRain,High,Weak,No\nOvercast,High,Weak,Yes\n"
    shown = text(app.file_uploader[-1].set_value(("c.csv", cases, "text/csv")).run())
    assert (shown.count(", wrong"), "The confusion matrix of these cases" in shown) == (1, True)


@pytest.mark.parametrize("presenting", ["", "1"])
@pytest.mark.parametrize("page", [page for page in PAGES if page != "compare"])
def test_every_page_names_what_is_in_force_and_one_click_removes_it(page, presenting):
    app = start(page, table="weather", max_depth="1", validation="0.25", present=presenting)
    assert [each.label for each in line_of(app)] == [
        "Depth limit: 1",
        "Kept back for validation: 4 of 14 rows",
    ]
    for _ in range(2):
        line_of(app)[0].click().run()
    assert line_of(app) == []
    assert len(visit(app).results.dataset) == 14


def line_of(app):
    return [each for each in app.button if (each.key or "").startswith("remove-")]


def test_the_validation_switch_stays_off():
    app, switch = start(table="zhou-watermelon-2"), "Set a share of the rows aside"
    open_table(app, "iris")
    for is_on, rows in ((True, 100), (False, 150)):
        app.session_state["main-settings"] = True
        labelled(app.run().toggle, switch).set_value(is_on)
        app.session_state["main-settings"] = True
        assert labelled(app.run().toggle, switch).value == is_on
        assert len(visit(app).results.dataset) == rows


def test_an_old_link_to_an_estimate_opens_that_estimate():
    app = start("prune", table="contact-lenses", preset="c45", **{"prune.step": "3"})
    assert "What if the test on spectacle-prescrip stays?" in text(app)
    assert visit(app).view.tab == "estimates"


def test_a_damaged_link_says_so():
    assert "This link cannot be opened" in start(data="1.abc").info[0].value
    assert "stays in the browser that" in start(table="own", link="2").info[0].value


def test_equal_trees_offer_a_table_that_differs():
    app = start("compare", table="play-tennis")
    next(each for each in app.button if "They differ on" in each.label).click().run()
    assert "Why do the trees differ?" in text(app)


def test_a_side_that_cannot_be_grown_leaves_the_other_on_show():
    draw = Random(0)
    rows = [
        [*(round(draw.gauss(50, 20), 1) for _ in "abc"), draw.choice("xy")] for _ in range(3000)
    ]
    shown = text(give(start("compare"), "wide.csv", as_csv([[*"ABC", "Class"], *rows]).encode()))
    assert "ID3 cannot grow a tree on this table" in shown
    assert "Turn thresholds on" in shown
    assert "C4.5 grew a tree of" in shown


def test_building_a_tree():
    app = press(go_to(start(table="height-hair-eyes"), "practice", "build"), "Split here")
    assert "ranks 3 of 3" in text(app)
    press(app, "Undo")
    for attribute in ("Eyes", "Hair"):
        press(press(choose(app, "Attribute", attribute), "Split here"), "Keep it")
    assert "It is the very tree that C4.5 grows." in text(app)


def test_practices_question_is_in_the_address():
    app = choose(
        start("practice", table="play-tennis", **{"practice.node": "1"}), "Attribute", "Wind"
    )
    assert "How well does Wind split the rows with Outlook = Sunny?" in text(app)
    assert link_of(visit(app).view, visit(app).workspace).endswith("attribute=3&node=1")


def test_an_answer_is_kept_though_its_callback_was_cut_short(monkeypatch):
    app = start("practice")
    monkeypatch.setattr("c45.ui.widgets.hear_widgets", lambda: None)
    labelled(app.run().text_input, "H(S)").set_value("0.94").run()
    assert list(visit(app).attempt.answers.values()) == ["0.94"]
    assert labelled(app.text_input, "H(S)").value == "0.94"


def test_accuracy_on_a_file_says_what_is_new_in_it():
    app = start(table="play-tennis")
    visit(app).do(actions.set_option, "test", "file", "predict")
    cases = b"Outlook,Humidity,Wind,PlayTennis\nFog,High,Weak,Maybe\nRain,High,Weak,Yes\n"
    go_to(app, "predict", "accuracy")
    shown = text(app.file_uploader[-1].set_value(("c.csv", cases, "text/csv")).run())
    assert ("never seen in training" in shown, "No training row has" in shown) == (True, True)
