"""Criteria, kinds of test and pruning methods are values: a new one is a new entry."""

from dataclasses import fields

import pytest

from c45 import C45Error, Settings, fit, load
from c45.learner import fast, splits
from c45.learner.classify import classify
from c45.learner.criteria import CRITERIA
from c45.learner.decide import decide
from c45.learner.decision import Refusal
from c45.learner.grow import grow
from c45.learner.learn import PRUNING_METHODS
from c45.learner.settings import DECLARED
from c45.learner.tree import ValueTest
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.walk import GrowthWalk
from c45.teach.pruning.methods import METHOD_WORDS
from tests.helpers import brief, from_csv, learned, words_of
from tests.strategies import CHOICES
from tests.teach.checks import check_blocks


def test_every_choice_has_its_arithmetic_and_its_words():
    assert set(CHOICES["criterion"]) == set(CRITERIA) == set(CRITERION_WORDS)
    assert set(CHOICES["pruning"]) == set(PRUNING_METHODS) == set(METHOD_WORDS)
    assert {each.name for each in fields(Settings)} == {*DECLARED, "_arithmetic"}


@pytest.mark.parametrize("name", CHOICES)
def test_an_unknown_choice_is_an_error(name):
    with pytest.raises(C45Error, match=f"{name} must be one of"):
        fit("weather", **{name: "other"})


def test_another_impurity_needs_only_its_formula(monkeypatch):
    def gini(counts):
        return 1 - ((counts / (counts.sum(axis=-1, keepdims=True) + 1e-300)) ** 2).sum(axis=-1)

    monkeypatch.setitem(CRITERIA, "gain", CRITERIA["gain"]._replace(impurity=gini))
    tennis, iris, settings = load("play-tennis"), load("iris"), Settings(criterion="gain")
    gains = decide(tennis, tennis.all_cases(), settings).scores
    assert gains == pytest.approx([0.1163, 0.0187, 0.0918, 0.0306], abs=5e-5)
    assert fast.grow(iris, settings).nodes == grow(iris, settings).nodes


def last_value_against_the_rest(dataset, cases, attribute, settings):
    codes = dataset.cells.codes[cases.rows, attribute]
    values = range(dataset.attributes[attribute].value_count)
    test = ValueTest(attribute, tuple(int(code != codes.max()) for code in values))
    table, _ = dataset.count_by(cases, test.branches_taken(dataset.cells, cases.rows), 2)
    candidate = splits.make_candidate(test, table, 0.0, settings)
    return candidate if table[1].any() else candidate._replace(refusal=Refusal.ONE_BRANCH)


@pytest.mark.parametrize("copies", [3, 20], ids=["plain", "fast"])
def test_values_may_share_a_branch_and_be_asked_about_again(monkeypatch, copies):
    monkeypatch.setattr(splits, "EACH_VALUE", splits.SplitKind(last_value_against_the_rest))
    dataset = from_csv("A,C\n" + "x,no\ny,yes\nz,maybe\n" * copies)
    result = learned(dataset)
    assert brief(result.tree, dataset) == "A {z: maybe, x or y: A {y: yes, x or z: no}}"
    assert (classify(result.tree, dataset.cells, result.settings) == dataset.labels).all()
    assert fit(dataset).rules()[1].startswith("IF A = x or y AND A = y THEN C = yes")

    walk = GrowthWalk(result)
    blocks = [block for number in range(len(walk)) for block in walk.blocks(walk[number])]
    check_blocks(blocks)
    assert "How well does A split the rows with A = x or y?" in words_of(blocks)
    assert "not tried again" not in words_of(blocks)
