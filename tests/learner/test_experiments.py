"""Experiments give what single fits give, however much growing they share."""

import csv
import io
from xml.etree import ElementTree

import pytest

from c45 import C45Error, experiment, fit, load
from c45.cli.group import run
from c45.learner.learn import learn
from c45.learner.predicting.experiment import Point
from c45.learner.predicting.regrowing import trees_with
from c45.learner.settings.presets import configure
from c45.teach.evaluating.experiments import summaries, what_it_shows
from tests.helpers import words_of

CHANGES = [
    *({"max_depth": each} for each in (0, 1, 3, None)),
    {"min_split": 9},
    {"min_split": 9, "max_depth": 2, "collapse": True},
    {"prune": False},
    {"confidence": 0.05},
    {"min_cases": 4},
    {"class_tie": "parent", "prune": False},
    {"class_tie": "alphabetical", "max_depth": 2},
]


@pytest.mark.parametrize("table", ["weather-missing", "labor", "seedlings"])
@pytest.mark.parametrize("preset", ["id3", "c45", "j48"])
def test_a_tree_that_is_cut_short_is_the_tree_that_stops_there(table, preset):
    dataset = load(table)
    variants = [configure(preset, each) for each in CHANGES]
    for settings, shared in zip(variants, trees_with(variants, dataset), strict=True):
        trees = (shared.tree, learn(dataset, settings).tree)
        ours, alone = ([(node.test, node.label) for node in tree.nodes] for tree in trees)
        assert ours == alone


@pytest.mark.parametrize("table", ["seedlings", "labor"])
def test_the_figures_are_those_of_single_fits(table):
    found = experiment(table, "j48", vary={"max_depth": [1, 4]}, folds=3, repeats=2, seed=5)
    assert list(found) == ["max_depth", "repeat", "training_accuracy", "test_accuracy", "nodes"]
    for depth, repeat, _, accuracy, _ in found.itertuples(index=False):
        report = fit(table, "j48", max_depth=depth).evaluate(folds=3, seed=4 + repeat)
        assert accuracy == pytest.approx(report.to_dict()["accuracy"])
    model = fit(table, prune=False)
    (row,) = experiment(table, vary={"prune": [False]}, test=table).itertuples()
    assert row.training_accuracy == pytest.approx(row.test_accuracy)
    assert (row.test_accuracy, row.nodes) == (model.score(table), len(model._learned.tree))


def test_only_a_method_that_needs_validation_rows_loses_them():
    methods = ["pessimistic", "reduced_error", "chi_squared"]
    found = experiment("vote", vary={"pruning": methods}, test="vote")
    assert list(found.test_accuracy) == [fit("vote", pruning=e).score("vote") for e in methods]


def test_the_rows_and_the_validation_share_can_be_varied():
    curve = experiment("iris", "id3", vary={"rows": [0.1, 15, 1]}, test="iris")
    assert curve.nodes[0] == curve.nodes[1] < curve.nodes[2]
    assert curve.test_accuracy[0] < curve.test_accuracy[2] == 1
    pruned = {"pruning": "reduced_error"}
    (row,) = experiment("vote", vary={"validation": [0.4]}, test="vote", **pruned).itertuples()
    assert row.test_accuracy == fit("vote", validation=0.4, **pruned).score("vote")


@pytest.mark.parametrize(
    "keywords",
    [
        {"vary": {}},
        {"vary": {"depth": [1]}},
        {"vary": {"max_depth": []}},
        {"vary": {"max_depth": [1, 1]}},
        {"vary": {"max_depth": [-1]}},
        {"vary": {"rows": [0]}},
        {"vary": {"rows": [99]}},
        {"vary": {"validation": [2]}},
        {"vary": {"rows": [1]}, "repeats": 0},
    ],
)
def test_a_wrong_experiment_is_refused(keywords):
    with pytest.raises(C45Error):
        experiment("weather", **keywords)


@pytest.mark.parametrize(
    ("second", "words"),
    [((0.80, 0.86), "within the spread"), ((0.6, 0.7), "larger than the spread")],
)
def test_the_sentence_says_whether_a_lead_is_within_the_spread(second, words):
    points = [
        Point(depth, repeat, 0.9, accuracies[repeat - 1], 3)
        for repeat in (1, 2)
        for depth, accuracies in ((1, (0.85, 0.9)), (2, second))
    ]
    said = words_of(what_it_shows(summaries("max_depth", points), 2))
    assert "highest at “1”, with 87.5%" in said
    assert words in said


def test_the_command_writes_a_table_a_picture_and_a_page(tmp_path):
    for kind in ("csv", "svg", "html"):
        run(["experiment", "iris", "--vary", "max_depth=1,2,none", "-o", f"{tmp_path}/e.{kind}"])
    rows = list(csv.DictReader(io.StringIO((tmp_path / "e.csv").read_text("utf-8-sig"))))
    assert [(row["max_depth"], row["nodes"]) for row in rows[:2]] == [("1", "3"), ("2", "5")]
    picture = (tmp_path / "e.svg").read_text("utf-8")
    assert len(ElementTree.fromstring(picture).findall(".//*[@data-position]")) == 6
    assert picture in (tmp_path / "e.html").read_text("utf-8")
