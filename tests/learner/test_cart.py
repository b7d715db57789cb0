"""CART against its recorded trees, and groupings against trying them all."""

import json
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45 import C45Error, fit
from c45.exports.as_json import tree_to_dict
from c45.learner.growth.criteria import gini, information_gain
from c45.learner.growth.groupings import GroupingSearch
from c45.learner.settings.presets import PRESETS
from tests.helpers import from_csv, from_rows
from tests.learner.reference import CASES, recorded


def cart_of(path):
    return path.parent.parent / "cart" / path.name


@pytest.mark.parametrize("path", [case for case in CASES if cart_of(case.values[0]).exists()])
def test_node_for_node_and_link_for_link(path):
    (dataset, _), expected = recorded(path), json.loads(cart_of(path).read_text())
    model = fit(dataset, "cart")
    nodes = tree_to_dict(model._learned.grown, dataset)["nodes"]
    waiting = [(nodes[0], expected["grown"]["tree"])]
    for ours, theirs in waiting:
        assert {key: ours[key] for key in theirs if key != "branches"} == pytest.approx(
            {key: value for key, value in theirs.items() if key != "branches"}, abs=1e-9
        )
        for mine, other in zip(ours.get("branches", ()), theirs.get("branches", ()), strict=True):
            assert mine["test"] == other["test"]
            waiting.append((nodes[mine["node"]], other["node"]))
    path = model.pruning_path().to_dict("records")
    assert path == [pytest.approx(each, abs=1e-9) for each in expected["sequence"]]
    for entry in path[:: len(path) // 2 + 1]:
        assert len(fit(dataset, "cart", alpha=entry["alpha"]).rules()) == entry["leaves"]


@given(
    st.lists(
        st.tuples(st.sampled_from("abcdefghi"), st.sampled_from("XYZ")), min_size=2, max_size=40
    ),
    st.booleans(),
)
def test_no_grouping_beats_the_one_that_is_found(rows, has_two_classes):
    dataset = from_rows(
        [(value, "X" if has_two_classes and label == "Z" else label) for value, label in rows]
    )
    search = GroupingSearch(dataset, dataset.all_cases(), 0, PRESETS["cart"])
    sides = np.array(list(product([0.0, 1.0], repeat=len(search.values))))
    best = information_gain(
        np.stack([sides @ search.counts, (1 - sides) @ search.counts], 1), 0, gini
    ).max()
    assert max(search.gains if search.allowed.size else [0]) == pytest.approx(best, abs=1e-9)


def test_too_many_mixes_are_refused_with_a_way_out():
    rows = [(f"v{v}", label) for v in range(40) for label in ["X"] * v + ["Y", "Z"]]
    with pytest.raises(C45Error, match=r"40 different mixes.* at most 16"):
        fit(from_rows(rows), "cart")
    assert fit(from_rows(rows), "cart", branches="one_against_rest").rules()


def test_a_value_in_neither_group_follows_the_larger_branch_or_stops():
    larger = fit(from_csv("A,C\nx,no\ny,yes\ny,yes\n"), "cart")
    assert larger.predict_proba({"A": "new"}).iloc[0].tolist() == [0, 1]
    equal = fit(from_csv("A,C\nx,no\ny,yes\n"), "cart")
    assert equal.predict_proba({"A": "new"}).iloc[0].tolist() == [0.5, 0.5]
