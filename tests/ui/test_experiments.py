"""Experiments on Evaluate, and the question why a figure differs."""

FIGURE = "The figure in your slides, book or program"
POINT = "Press a point, or choose the value whose tree you want to see"


def test_each_curve_is_one_click_and_a_value_opens_its_tree(start):
    app = start(table="seedlings").go_to("evaluate", "experiments").press("By depth")
    assert "The test accuracy is highest at" in app.text
    assert app.choose(POINT, "1").visit.view.evaluate.point == 1
    shares = app.press("Learning curve").options(POINT)
    assert shares == ["10%", "20%", "40%", "60%", "80%", "100%"]
    app.choose("Vary", "Minimum cases").type("Values", "2, many")
    assert "“Minimum cases” cannot be 'many'" in app.said("error")[0]
    assert "whole number" in app.said("error")[0]
    assert "The value 1 is given more than once" in app.type("Values", "5, 1, 1").said("error")[0]
    assert "The test accuracy" not in app.open_table("weather").text


def test_an_explanation_opens_compare_at_the_figure(start):
    app = start("practice", table="play-tennis").type(FIGURE, "0.1163")
    assert "ΔGini of Outlook" in app.text
    view = app.press("Compare it with ours").visit.view
    assert (view.page, str(view.compare.at.stage)) == ("compare", "right_score")
    assert [side.settings.criterion for side in view.sides] == ["gain_ratio", "gini"]
    assert app.open_table("weather").go_to("evaluate").typed(FIGURE) == ""


def test_an_accuracy_is_sought_with_the_folds_that_evaluate_shows(start):
    app = start("evaluate", table="play-tennis").type("Folds", 5).type("Seed", 3)
    app.type(FIGURE, "57.1%")
    assert "the cross-validated accuracy, just as it is worked out here" in app.text
