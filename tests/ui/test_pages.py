"""Every page runs on every table. What the browser draws is tested in `browser/`."""

import json

import pytest
from streamlit.testing.v1 import AppTest

from c45.ui.shell import PAGES
from c45.ui.state.session import Session
from tests.helpers import DATA, MAIN_TABLES, ROOT, unpacked


def start(page="build"):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120).run()
    return app.switch_page(f"pages/{page}.py").run()


def text(app):
    """The page's own HTML, and that of the step that its player starts at."""
    assert not app.exception
    parts = [each.proto.body for each in app.get("html")]
    for component in app.get("bidi_component"):
        if component.proto.component_name == "working":
            parts.append(json.loads(component.proto.json))
        if component.proto.component_name == "player":
            for bundle in json.loads(component.proto.json)["bundles"].values():
                for part in unpacked(bundle).values():
                    parts += (
                        [
                            f"<h3>{part['heading']}</h3>",
                            part["sentence"],
                            part["working"],
                            part["details"],
                            part.get("rows", ""),
                        ]
                        if "heading" in part
                        else []
                    )
    return " ".join(parts)


def upload(app, *files):
    app.file_uploader[0].set_value(
        [(name, (DATA / "inputs" / name).read_bytes(), "text/csv") for name in files]
    )
    return app.run()


def labelled(widgets, label):
    return next(each for each in widgets if each.label == label)


def press(app, label):
    return labelled(app.button, label).click().run()


@pytest.mark.parametrize("page", [page for page in PAGES if page != "lessons"])
def test_every_table_on_every_page(page):
    app = start(page)
    for table in [*MAIN_TABLES, "tan-xyz-counts", "han-allelectronics", "zhou-watermelon-2"]:
        labelled(app.selectbox, "Table").set_value(table).run()
        assert "<h3>" in text(app)
        assert not app.error


def test_the_first_visit_shows_the_first_entropy():
    app = start()
    assert "How mixed are the classes in the whole table?" in text(app)
    assert "That is an entropy of 0.940 bits" in text(app)
    assert labelled(app.selectbox, "Table").value == "play-tennis"


def test_pruning_can_be_turned_on():
    app = start("prune")
    labelled(app.segmented_control, "Algorithm").set_value("id3").run()
    assert "Pruning is off" in text(app)
    assert "Why prune" in text(press(app, "Turn pruning on"))


def test_a_pruned_tree_says_so():
    app = start("predict")
    labelled(app.selectbox, "Table").set_value("vote").run()
    assert "It is not the tree that Build ends with" in text(app)


def test_an_upload_shows_its_notices_and_survives_pages_and_failures():
    app = upload(start(), "none_is_a_value.csv")
    assert "only labels the rows" in app.info[0].value
    app = press(app, "Put “ID” back")
    app = upload(app.switch_page("pages/data.py").run(), "one_row_too_long.csv")
    assert "Line 6 has 5 values" in app.error[0].value
    assert "12 rows with 4 attributes" in text(press(app, "Discard it"))
    assert "none_is_a_value.csv" not in labelled(start().selectbox, "Table").options


def test_a_refused_class_can_be_corrected():
    app = upload(start(), "measured_target.csv")
    assert "continuous" in app.error[0].value
    assert "west" in text(labelled(app.selectbox, "Class column").set_value("District").run())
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
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    app.query_params["confidence"] = "1"
    app.run().switch_page("pages/prune.py").run()
    assert "At confidence 1," in text(app)
    assert app.slider[0].value == 1


def test_a_depth_limit_can_be_cleared():
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    app.query_params["max_depth"] = "2"
    app.session_state["main-settings"] = True
    limit = labelled(app.run().number_input, "Depth limit")
    assert (limit.value, limit.proto.HasField("default")) == (2, False)


def test_a_textbook_brings_its_conventions_and_takes_them_away():
    app = start()
    labelled(app.segmented_control, "Algorithm").set_value("id3").run()
    labelled(app.selectbox, "Table").set_value("lihang-loan").run()
    assert "Gini impurity of 0.480" in text(app)
    labelled(app.selectbox, "Table").set_value("weather").run()
    assert app.session_state.session.setup.title == "ID3"


def test_a_file_of_cases_gets_a_confusion_matrix_and_its_wrong_rows_marked():
    app = start("predict")
    app.session_state.session.tabs["predict"] = "file"
    cases = b"Outlook,Humidity,Wind,PlayTennis\nRain,High,Weak,No\nOvercast,High,Weak,Yes\n"
    shown = text(app.run().file_uploader[-1].set_value(("c.csv", cases, "text/csv")).run())
    assert (shown.count(", wrong"), "The confusion matrix of these cases" in shown) == (1, True)


def test_a_books_settings_and_a_compared_choice_return_with_their_table():
    visitor = Session()
    visitor.choose_by_hand({(): "Wind"})
    first, compared = visitor.table, dict(visitor.setups)
    visitor.open_table("zhou-watermelon-2")
    visitor.open_table(first)
    assert visitor.setups == compared
    visitor.open_table("zhou-watermelon-2")
    visitor.choose_setup("main", visitor.setup.with_setting("pruning", "early_stopping"))
    visitor.open_table("lihang-loan")
    visitor.open_table("zhou-watermelon-2")
    assert visitor.setup.settings.pruning == "early_stopping"
