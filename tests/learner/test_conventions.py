"""What a course's figure may depend on: Weka's folds, a least size to split, and class ties."""

import json
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from c45 import fit, load
from c45.learner.learn import learn
from c45.learner.predicting import evaluate
from c45.learner.predicting.dealing import with_test_rows
from c45.learner.settings.presets import PRESETS, configure
from c45.learner.tree import Stop
from c45.teach.comparing.causes import SideAtNode, why_they_part
from c45.teach.growth.outcome import leaf_step
from c45.teach.growth.walk import GrowthWalk
from tests.helpers import DATA, from_csv, words_of

RECORDED = json.loads((DATA / "reference" / "weka-folds.json").read_text())
TIED = "Sky,Play\nfog,wait\nsun,yes\nsun,yes\nfog,yes\nfog,no\nrain,no\n"


def as_weka_declares(case):
    source = case["table"]
    if source in ("diabetes", "weather-numeric"):  # Weka's weather has other numbers than ours
        if "C45_REFERENCE" not in os.environ:
            pytest.skip("The table is third-party data.")
        source = Path(os.environ["C45_REFERENCE"]) / "data" / f"{source}.csv"
    table = load(source)
    places = np.array([case["classes"].index(name) for name in table.classes])
    return replace(table, classes=tuple(case["classes"]), labels=places[table.labels])


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: f"{case['table']}-{case.get('folds')}")
def test_wekas_matrices(case):
    table, j48 = as_weka_declares(case), PRESETS["j48"]
    if "folds" in case:
        result = evaluate.cross_validate(table, j48, case["seed"], folds=case["folds"])
    else:
        training, rows = with_test_rows(table, 1 - case["train_percent"] / 100, case["seed"], j48)
        result = evaluate.tested(learn(training, j48).tree, rows, j48)
    assert result.confusion.tolist() == case["confusion"]


@pytest.mark.parametrize("copies", [1, 9])  # a larger table is grown by the faster learner
@pytest.mark.parametrize(
    ("rule", "label", "words"),
    [("first", "wait", "table"), ("alphabetical", "no", "alphabet"), ("parent", "yes", "parent")],
)
def test_a_tie_between_classes(rule, label, words, copies):
    header, rows = TIED.split("\n", 1)
    model = fit(from_csv(f"{header}\n{rows * copies}"), "id3", class_tie=rule)
    assert model.predict([{"Sky": "fog"}]) == [label]
    assert model.predict_proba([{"Sky": "fog"}]).idxmax(axis=1).tolist() == [label]
    assert f"the {words}" in words_of(leaf_step(GrowthWalk(model._learned).context(1)))


def test_compare_names_the_rule_for_ties():
    trees = (learn(from_csv(TIED), configure("id3", {"class_tie": r})) for r in ("first", "parent"))
    sides = (
        SideAtNode(n, GrowthWalk(tree).context(1)) for n, tree in zip("LR", trees, strict=True)
    )
    assert "R takes the parent's class" in words_of(why_they_part(*sides))


@pytest.mark.parametrize("table", ["play-tennis", "vote"])
def test_a_node_with_too_few_rows_is_a_leaf(table):
    learned = learn(load(table), configure("id3", {"min_split": 6}))
    assert all(node.weight >= 6 for node in learned.tree.nodes if node.test)
    index = [node.stop for node in learned.tree.nodes].index(Stop.BELOW_MIN_SPLIT)
    assert "needs 6 rows to be split" in words_of(leaf_step(GrowthWalk(learned).context(index)))
