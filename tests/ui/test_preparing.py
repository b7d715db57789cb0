"""Data's ways to prepare a table, and its box for counts."""

from c45.state import links, table_actions
from tests.helpers import DATA

BOX = "A cross-table, or each branch's counts by class"
FOURTH = DATA / "inputs" / "fourth"


def attribute(app, name):
    return next(each for each in app.visit.results.dataset.attributes if each.name == name)


def test_a_column_is_cut_and_made_numbers_again(start):
    app = start("data").open_table("weather").choose("Kind of Humidity", "Ranges")
    app.type("Cut Humidity at", "70,85")
    assert attribute(app, "Humidity").categories == ("up to 70", "over 70 to 85", "over 85")
    app.switch("Humidity", False).switch("Humidity", True)
    assert app.typed("Cut Humidity at") == "70 85"
    app.type("Or into equal ranges", 2)
    assert attribute(app, "Humidity").categories == ("up to 80.5", "over 80.5")
    assert attribute(app.choose("Kind of Humidity", "Numbers"), "Humidity").numeric


def test_one_class_is_set_against_the_rest_and_back(start):
    app = start("data").open_table("contact-lenses")
    first, *rest = app.visit.results.dataset.classes
    app.tick("Values", first).press("Join all the others")
    assert app.visit.results.dataset.classes == (first, " or ".join(rest))
    app.press(f"Undo “{' or '.join(rest)}”")
    assert app.visit.results.dataset.classes == (first, *rest)


def test_a_sample_has_the_same_mix_and_the_table_stays(start):
    app = start("data").open_table("iris").type("Rows", 12).press("Draw the sample")
    assert app.visit.results.dataset.labels.tolist() == [0] * 4 + [1] * 4 + [2] * 4
    assert "sample of 12 rows" in app.visit.title
    assert len(app.open_table("iris").visit.results.dataset) == 150


def test_the_class_under_other_names_can_be_put_right(start):
    app = start().give("cheese.csv", (FOURTH / "cheeses_class_code.csv").read_bytes())
    app.press("Make “Rind” the class").press("Leave “Code” out")
    dataset = app.visit.results.dataset
    assert [each.name for each in dataset.attributes] == ["Days", "Cellar"]
    assert (dataset.target, dataset.notices) == ("Rind", ())


def test_counts_are_shown_corrected_and_then_stepped_through(start):
    app = start().choose("Table", "Type counts…").go_to("data")
    assert "Use these counts" not in app.buttons
    assert "The box is empty" in app.press("Read the counts").said("caption")[-1]
    app.type(BOX, "Family Sports Luxury\nC0 1 8 1\nC1 3 0 7")
    assert "The classes are Family, Sports and Luxury." in app.text
    assert "0.620" in app.switch("Swap rows with columns", True).text
    app.press("Use these counts")
    assert (app.visit.view.page, app.visit.results.dataset.classes) == ("build", ("C0", "C1"))
    assert "The classes are + and -." in app.go_to("data", "counts").type(BOX, "[5, 2] [3, 3]").text


def test_back_after_packing_and_editing_leads_to_the_edited_table(start):
    app = start("data").give("a.csv", b"Fur,Legs,Pet\nyes,4,cat\nno,0,fish\n")
    visit = app.visit
    table_actions.pack_into_link(visit, with_row_names=False)
    address = links.link_of(visit.view, visit.workspace)
    key = app.switch("Legs", False).visit.view.table
    visit.open("data", address)
    assert (visit.view.table, list(visit.workspace.tables)) == (key, [key])
