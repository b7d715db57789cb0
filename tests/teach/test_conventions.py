"""Filled gaps, chi-squared, a penalty for each leaf, merged groups and a given tree."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2

from c45 import C45Error, fit, load
from c45.cli.group import run
from c45.learner.growth import merging
from c45.learner.pruning.chi_squared import critical_value, upper_tail
from c45.learner.settings.presets import PRESETS
from c45.state import scripts
from c45.tables.cases import one_case
from c45.teach.comparing.comparison import Side, difference
from c45.teach.growth.walk import GrowthWalk
from c45.teach.predicting.prediction import prediction
from c45.teach.pruning.walk import PruningWalk
from c45.teach.walk import Stage, Step
from tests.helpers import DATA, brief, from_csv, from_rows, learned, step_text, words_of
from tests.state.tab import Tab
from tests.strategies import CHOICES, tables
from tests.teach.checks import check_blocks
from tests.teach.test_growth import check_walk
from tests.teach.test_pruning import check_pruning

COURSES = DATA / "courses"
UTAH = load(COURSES / "utah-tennis-missing.csv")
TAN = load(COURSES / "tan-given-tree-train.csv", categorical=["A", "B", "C"], ignore="Instance")


def tans_tree(leaves):
    ways = [(a, other) for a in "01" for other in "01"]
    tests = {(): "A", ("0",): "B", ("1",): "C"}
    return tests | {way: f"-> {label}" for way, label in zip(ways, leaves, strict=True)}


@pytest.mark.parametrize(
    ("missing", "gain", "sizes"),
    [("commonest", 0.1946, [6, 4, 5]), ("commonest_in_class", 0.2710, [5, 5, 5])],
)
def test_a_filled_gap(missing, gain, sizes):
    model = fit(UTAH, "id3", missing=missing, max_depth=1)
    assert model.scores().gain["Outlook"] == pytest.approx(gain, abs=5e-5)
    assert [node["cases"] for node in model.to_dict()["nodes"][1:]] == sizes
    as_sunny = model.predict_proba({"Outlook": "Sunny"})
    assert model.predict_proba({"Outlook": None}).equals(as_sunny)


def test_compare_gives_each_books_gain():
    sides = [Side(each, learned(UTAH, "id3", missing=each)) for each in ("fractional", "commonest")]
    text = words_of(difference(*sides).blocks)
    assert all(
        part in text for part in ("0.230", "Sunny 0.195", "Overcast 0.271", "They get 0.224")
    )


@pytest.mark.parametrize(
    ("table", "level", "verdicts", "nodes"),
    [
        (
            "aima-restaurant",
            0.05,
            [(2, 1, 0.1573), (2, 3, 0.5724), (1.5, 1, 0.2207), (6.6667, 2, 0.0357)],
            4,
        ),
        ("play-tennis", 0.05, [(5, 1, 0.0253)] * 2, 8),
        ("play-tennis", 0.01, [(5, 1, 0.0253), (5, 1, 0.0253), (3.5467, 2, 0.1698)], 1),
    ],
)
def test_chi_squared(table, level, verdicts, nodes):
    result = learned(table, "id3", prune=True, pruning="chi_squared", significance=level)
    found = [tuple(round(n, 4) for n in each.verdict[2:5]) for each in result.pruning.judgements]
    assert (found, len(result.tree)) == (verdicts, nodes)


@given(st.floats(0, 500), st.integers(1, 400))
def test_the_chi_squared_tail(delta, freedom):
    assert upper_tail(delta, freedom) == pytest.approx(chi2.sf(delta, freedom), abs=1e-9)


@given(st.floats(1e-6, 0.999), st.integers(1, 100))
def test_the_critical_value(significance, freedom):
    wanted = chi2.isf(significance, freedom)
    assert critical_value(significance, freedom) == pytest.approx(wanted, abs=1e-6)


def test_picking_a_method_turns_pruning_on():
    tab = Tab("/prune?preset=id3&link=2").set("pruning", "chi_squared")
    assert tab.view.main.settings.prune


def test_a_tree_that_was_entered_comes_back_with_its_table():
    entered = {(): "Wind", ("Weak",): "-> No"}
    tab = Tab("/?table=weather&link=2").set("choices", entered).table("iris")
    assert tab.view.main.settings.choices == {}
    assert tab.table("weather").view.main.settings.choices == entered
    tab.set("choices", {}).table("iris").table("weather")
    assert tab.view.main.settings.choices == {}


def test_a_tie_for_the_commonest_value_is_named():
    rows = from_csv("x,y\na,P\na,P\nb,Q\nb,Q\n?,P\n")
    text = step_text(rows, Step(0, Stage.SCORE, 0), missing="commonest")
    assert "Another value is just as common" in text


@pytest.mark.parametrize(
    ("leaves", "wrong", "rate", "on_validation"), [("+-+-", 5, 0.7, 0.2), ("+--+", 3, 0.5, 0.8)]
)
def test_tans_given_tree(leaves, wrong, rate, on_validation):
    model = fit(TAN, "id3", choices=tans_tree(leaves))
    assert model.score(TAN) == 1 - wrong / 10
    assert 1 - model.score(COURSES / "tan-given-tree-validation.csv") == pytest.approx(
        on_validation
    )
    walk = PruningWalk(
        learned(TAN, "id3", choices=tans_tree(leaves), prune=True, estimate="penalty")
    )
    assert f"({wrong} + 4 · 0.5)/10 = {rate:.3f}" in words_of(walk.blocks(walk[len(walk) - 1]))


@pytest.mark.parametrize("pruning", CHOICES["pruning"])
def test_a_given_tree_with_a_one_way_test_and_an_empty_leaf(pruning):
    table = from_csv("A,B,C\nx,p,yes\nx,p,no\nx,p,no\ny,q,yes\ny,p,no\ny,q,yes")
    choices = {(): "A", ("x",): "B", ("x", "p"): "-> yes", ("x", "q"): "-> no", ("y",): "-> no"}
    result = learned(table, choices=choices, pruning=pruning)
    assert brief(result.grown, table) == "A {x: B {p: yes, q: no}, y: no}"
    walks = [GrowthWalk(result), PruningWalk(result)]
    for walk in walks:
        for number in range(len(walk)):
            check_blocks(walk.blocks(walk[number]))
    check_blocks(
        prediction(learned(table, choices=choices, prune=False), one_case(table, {"B": "p"}))
    )
    with pytest.raises(C45Error, match="names no class"):
        fit(table, choices={(): "-> maybe"})


def test_a_tree_is_given_by_clicking():
    tab = Tab("/build?table=play-tennis&preset=id3&link=2")
    for action in ("use choice-3", "give 0-leaf-0", "give 1-leaf-1"):
        _, script = scripts.script_of(tab.view, tab.visit.results)
        tab.do(scripts.press, script, action)
    result = tab.reloaded().visit.learned
    assert brief(result.tree, result.dataset) == "Wind {Weak: No, Strong: Yes}"


def test_names_with_a_slash_can_be_chosen(capfd):
    choices = ["--choose", "Road", "--choose", "wet/icy/km/h", "--choose", "dry/-> yes"]
    run(["fit", str(COURSES / "slash.csv"), "--preset", "id3", "--format", "json", *choices])
    nodes = json.loads(capfd.readouterr().out)["nodes"]
    assert [node.get("attribute") for node in nodes[:2]] == ["Road", "km/h"]
    assert (nodes[-1]["class"], nodes[-1]["errors"]) == ("yes", 2)


def test_the_merges_are_shown_with_their_ratios(monkeypatch):
    text = step_text("play-tennis", Step(0, Stage.MERGES, 0), branches="merged_groups")
    assert "The test gets the branches {Sunny, Rain} and {Overcast}." in text
    assert "{Sunny} + {Rain} 0.226 0.863 0.262" in text
    monkeypatch.setattr(merging, "MAX_GROUPS", 2)
    with pytest.raises(C45Error, match="would take too long"):
        learned("play-tennis", branches="merged_groups")


@pytest.mark.parametrize("table", ["labor", "contact-lenses"])
def test_every_step_of_release8s_grouping(table):
    result = learned(table, "release8", branches="merged_groups")
    check_walk(GrowthWalk(result))
    check_pruning(result)


@given(
    tables(gaps=True),
    st.sampled_from(list(PRESETS)),
    st.fixed_dictionaries(
        {name: st.sampled_from(CHOICES[name]) for name in ("missing", "estimate", "branches")}
    ),
    st.sampled_from(["pessimistic", "chi_squared"]),
)
def test_pruning_and_prediction_under_any_convention(rows, preset, settings, pruning):
    result = learned(from_rows(rows), preset, prune=True, pruning=pruning, **settings)
    check_pruning(result)
    check_blocks(prediction(result, one_case(result.dataset, {})))
