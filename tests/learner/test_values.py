"""Criteria, kinds of test and pruning methods are values: a new one is a new entry."""

from dataclasses import fields

import numpy as np
import pytest

from c45 import C45Error, Settings, fit
from c45.document.words import MEANINGS
from c45.learner.growth.criteria import CRITERIA
from c45.learner.predicting.classify import classify
from c45.learner.pruning.methods import METHODS
from c45.learner.settings import DECLARED
from c45.teach.criteria import CRITERION_WORDS
from c45.teach.growth.walk import GrowthWalk
from c45.teach.measures import MEASURES
from c45.teach.pruning.methods import METHOD_WORDS
from tests.helpers import brief, from_csv, learned, words_of
from tests.strategies import CHOICES
from tests.teach.checks import check_blocks


def test_every_choice_has_its_arithmetic_and_its_words():
    assert set(CHOICES["criterion"]) == set(CRITERIA) == set(CRITERION_WORDS)
    assert set(CHOICES["pruning"]) == set(METHODS) == set(METHOD_WORDS)
    assert {each.name for each in fields(Settings)} == {*DECLARED, "_arithmetic"}


@pytest.mark.parametrize("criterion", CRITERIA)
def test_every_impurity_has_its_captions_and_is_the_area_of_its_picture(criterion):
    measure = MEASURES[CRITERIA[criterion].impurity]
    assert {measure.symbol, measure.gain_symbol} <= set(MEANINGS)
    shares = np.array([0.5, 0.3, 0.2])
    area = sum(p * measure.height(p, p == shares.max()) for p in shares)
    assert area == pytest.approx(measure.of(shares))
    terms = measure.terms({"c0": 5, "c1": 3, "c2": 2})
    assert terms.evaluate() == pytest.approx(measure.of(shares))


@pytest.mark.parametrize("name", CHOICES)
def test_an_unknown_choice_is_an_error(name):
    with pytest.raises(C45Error, match=f"{name} must be one of"):
        fit("weather", **{name: "other"})


def test_another_impurity_scores_the_same_tests():
    gains = fit("play-tennis", criterion="gini").scores().gain
    assert gains.tolist() == pytest.approx([0.1163, 0.0187, 0.0918, 0.0306], abs=5e-5)


@pytest.mark.parametrize("copies", [3, 20], ids=["plain", "fast"])
def test_values_may_share_a_branch_and_be_asked_about_again(copies):
    dataset = from_csv("A,C\n" + "x,no\ny,yes\nz,maybe\n" * copies)
    result = learned(dataset, branches="two_groups")
    assert brief(result.tree, dataset) == "A {x: no, y or z: A {y: yes, z: maybe}}"
    assert (classify(result.tree, dataset.cells, result.settings)[0] == dataset.labels).all()
    assert fit(dataset, "cart").rules()[1].startswith("IF A = y THEN C = yes")

    walk = GrowthWalk(result)
    blocks = [block for number in range(len(walk)) for block in walk.blocks(walk[number])]
    check_blocks(blocks)
    assert "How well does A = y split the rows with A = y or z?" in words_of(blocks)
    assert "can be parted again" in words_of(blocks)
