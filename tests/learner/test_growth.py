"""Properties of the learner. Its agreement with `plain.py` is in `test_plain.py`."""

import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45 import C45Error, fit
from c45.learner.growth.criteria import entropy
from c45.learner.growth.splits import candidates_at
from c45.learner.predicting.classify import classify
from c45.learner.settings import Settings
from c45.learner.settings.presets import PRESETS
from c45.learner.tree import Stop
from tests.helpers import MAIN_TABLES, brief, from_csv, from_rows, grown, learned
from tests.strategies import tables


def candidates(rows):
    dataset = from_rows(rows)
    return dataset, candidates_at(dataset, dataset.all_cases(), Settings())


@given(tables(gaps=True))
def test_a_gain_lies_between_zero_and_the_entropy(rows):
    dataset, found = candidates(rows)
    for each in found:
        assert 0 <= each.gain <= entropy(dataset.class_counts(dataset.all_cases())) + 1e-12


@given(tables(gaps=True), st.randoms())
def test_row_order_does_not_change_a_score(rows, random):
    before, after = (
        [figure for each in candidates(table)[1] for figure in (each.gain, each.split_info)]
        for table in (rows, random.sample(rows, len(rows)))
    )
    assert before == pytest.approx(after, abs=1e-12)


@given(tables(gaps=True), st.sampled_from(list(PRESETS)), st.booleans())
def test_no_weight_is_lost(rows, preset, thresholds):
    result = learned(from_rows(rows), preset, thresholds=thresholds, prune=True)
    for tree in (result.grown, result.tree):
        assert sum(tree.nodes[leaf].weight for leaf in tree.leaves) == pytest.approx(len(rows))


@pytest.mark.parametrize(
    ("table", "stop", "label"),
    [
        ("A,B,C\nf,f,no\nf,t,yes\nt,f,yes\nt,t,no", Stop.NO_GAIN, "no"),
        ("A,B,C\nx,1,no\nx,1,yes\nx,1,yes", Stop.NO_TEST, "yes"),
        ("A,C\nx,yes\ny,yes", Stop.PURE, "yes"),
        ("A,C\nx,yes", Stop.PURE, "yes"),
    ],
    ids=["xor", "constant columns", "one class", "one row"],
)
@pytest.mark.parametrize("preset", ["id3", "c45"])
def test_tables_that_make_one_leaf(table, stop, label, preset):
    result = learned(from_csv(table), preset)
    assert [(n.stop, result.dataset.classes[n.label]) for n in result.tree.nodes] == [(stop, label)]


def test_contradictory_rows_end_in_the_first_class():
    assert grown(from_csv("A,C\nx,no\nx,yes\ny,yes")) == "A {x: no, y: yes}"


def test_an_empty_branch_takes_its_parents_class():
    table = "A,B,C\np,x,no\np,y,yes\np,y,yes\nq,x,no\nq,y,no\nq,z,no\nq,y,no"
    assert grown(from_csv(table), "id3") == "A {p: B {x: no, y: yes, z: yes}, q: no}"


def test_ties_go_to_the_first_column_and_the_lowest_threshold():
    rows = [(1, 1, "a"), (2, 2, "b"), (3, 3, "a")]
    assert grown(from_rows(rows)).startswith("A0 {<= 1:")


def test_depth_limit():
    assert grown("weather", max_depth=0) == "Yes"
    assert grown("weather", max_depth=1) == "Outlook {Sunny: No, Overcast: Yes, Rain: Yes}"


def test_a_very_deep_tree_grows_prints_and_pickles():
    model = fit(from_rows([(i, "ab"[i % 2]) for i in range(1200)]), prune=False)
    assert len(pickle.loads(pickle.dumps(model)).to_dict()["nodes"]) == 2399
    assert len(str(model).splitlines()) == 2398


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("place", ["value", "midpoint", "training_value"])
@pytest.mark.parametrize(
    "pair", [(1e308, 1.7e308), (1.0, 1.0000000000000002), (16777217, 16777219)]
)
def test_extreme_numbers_split_as_they_were_scored(preset, place, pair):
    dataset = from_rows([(pair[0], "a")] * 4 + [(pair[1], "b")] * 4)
    result = learned(dataset, preset, thresholds=True, threshold_at=place)
    predicted, _ = classify(result.tree, dataset.cells, result.settings)
    assert len(result.grown) == 1 or (predicted == dataset.labels).all()


@pytest.mark.parametrize(
    "bad",
    [{"criterion": "twoing"}, {"prune": "yes"}, {"confidence": 0}, {"min_cases": -1}, {"depth": 2}],
)
def test_a_bad_setting_is_named(bad):
    with pytest.raises(C45Error, match=next(iter(bad))):
        fit("weather", **bad)


def test_gaps_do_not_split_a_row_into_dust():
    random = Random(0)
    rows = [
        (*(None if random.random() < 0.6 else random.choice("abc") for _ in range(10)), label)
        for label in random.choices("XY", k=100)
    ]
    tree = learned(from_rows(rows)).grown
    assert len(tree) < 200
    assert min(node.weight for node in tree.nodes if node.test) >= 2


@given(tables())
def test_without_gaps_a_minimum_of_one_case_changes_nothing(rows):
    assert grown(from_rows(rows)) == grown(from_rows(rows), min_cases=0)


@pytest.mark.parametrize("table", MAIN_TABLES)
def test_the_minimum_leaves_the_bundled_tables_pruned_trees_alone(table):
    now, before = learned(table), learned(table, min_cases=0)
    assert brief(now.tree, now.dataset) == brief(before.tree, before.dataset)
