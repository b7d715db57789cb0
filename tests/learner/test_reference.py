"""Node for node against the real programs."""

from dataclasses import replace

import numpy as np
import pytest

from c45.exports.as_json import rules_to_dict, tree_to_dict
from c45.learner.predicting.classify import classify
from c45.learner.predicting.evaluate import Folds
from c45.learner.predicting.regrowing import trees_with
from c45.learner.pruning.pessimistic import estimated_errors
from c45.learner.rules.rule_set import rule_set
from c45.learner.settings.presets import PRESETS
from tests.helpers import learned
from tests.learner.reference import CASES, recorded, stable

FLAGS = {
    "default": {},
    "-g": {"criterion": "gain"},
    "-m 1": {"min_cases": 1},
    "-m 5": {"min_cases": 5},
    "-c 10": {"confidence": 0.1},
    "-s": {"branches": "merged_groups"},
}


def assert_same(tree, result, expected):
    nodes = tree_to_dict(tree, result.dataset)["nodes"]
    waiting = [(nodes[0], expected["tree"], ())]
    while waiting:
        ours, theirs, path = waiting.pop()
        assert ours.get("attribute") == theirs.get("attribute"), path
        if "branches" in theirs:
            assert ours["threshold"] == theirs["threshold"], path
            for mine, other in zip(ours["branches"], theirs["branches"], strict=True):
                assert mine["test"] == other["test"], path
                waiting.append((nodes[mine["node"]], other["node"], (*path, mine["test"])))
            continue
        assert theirs["class"] in (ours["class"], None), path  # Id3 gives an empty leaf no class
        ours["estimate"] = estimated_errors(ours["cases"], ours["errors"], result.settings)
        for key in theirs.keys() - {"class"}:
            assert ours[key] == pytest.approx(theirs[key], abs=0.002 + 1e-5 * ours["cases"]), path
    predicted, _ = classify(tree, result.dataset.cells, result.settings)
    assert (predicted != result.dataset.labels).sum() == expected["training_errors"]


@pytest.mark.parametrize("path", CASES)
def test_release8(path):
    dataset, expected = recorded(path)
    for flags in expected["c45"]:
        result = learned(dataset, "release8", **FLAGS[flags])
        assert_same(result.unpruned, result, stable(expected["c45"][flags]["unpruned"]))
        assert_same(result.tree, result, stable(expected["c45"][flags]["pruned"]))


@pytest.mark.parametrize("path", [case for case in CASES if "edge-" not in case.id])
def test_release8_on_the_recorded_folds(path):
    dataset, expected = recorded(path)
    folds = np.arange(len(dataset)) % 10
    prunings = [PRESETS["release8"], replace(PRESETS["release8"], prune=False)]
    errors = [[], []]
    for training, held_out in Folds(dataset, folds):
        for at, each in enumerate(trees_with(prunings, training)):
            predicted, _ = classify(each.tree, held_out.cells, each.settings)
            errors[at].append(int((predicted != held_out.labels).sum()))
    recorded_errors = stable(expected["c45_cv10"])
    assert errors == [recorded_errors["fold_errors"], recorded_errors["unpruned_fold_errors"]]


# The recorded rules of these come from a tree that 32-bit noise chose.
NOISY = ("labor", "soybean", "zoo")


@pytest.mark.parametrize("path", [case for case in CASES if "edge-" not in case.id])
def test_release8s_rules(path):
    dataset, expected = recorded(path)
    if path.stem in NOISY or not expected.get("c45_rules"):
        pytest.skip("No rules to compare with")
    found = rule_set(learned(dataset, "release8"))
    ours, theirs = rules_to_dict(found, dataset), expected["c45_rules"]
    assert ours["default_class"] == theirs["default_class"]
    for mine, other in zip(ours["rules"], theirs["rules"], strict=True):
        assert all(each in other["conditions"] for each in mine["conditions"])
        assert (mine["class"], len(mine["conditions"])) == (
            other["class"],
            len(other["conditions"]),
        )
        rate = other["pessimistic_error_rate"]
        assert mine["pessimistic_error_rate"] == pytest.approx(rate, abs=1e-4)
    assert (found.classify(dataset.cells) != dataset.labels).sum() == theirs["training_errors"]


@pytest.mark.parametrize("path", CASES)
def test_j48_and_id3(path):
    dataset, expected = recorded(path)
    result = learned(dataset, "j48")
    assert_same(result.unpruned, result, expected["j48"]["unpruned"])
    assert_same(result.tree, result, expected["j48"]["pruned"])
    if expected.get("id3"):
        result = learned(dataset, "id3")
        assert_same(result.tree, result, stable(expected["id3"]))


@pytest.mark.parametrize(
    ("n", "e", "release8", "j48"),
    [
        (6, 0, 1.2378, 1.2378),
        (16, 1, 1.5069, 1.4757),
        (14, 5, 1.7950, 1.7611),
        (1.2, 0.4, 0.5468, 0.5732),
        (1.4, 1, 0.2680, 0.4),
    ],
)
def test_pessimistic_estimates(n, e, release8, j48):
    extra = [estimated_errors(n, e, PRESETS[preset]) - e for preset in ("release8", "j48")]
    assert extra == pytest.approx([release8, j48], abs=5e-5)
