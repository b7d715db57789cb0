"""Sentences and signs that could be read as something that is not so."""

import pytest

import c45
from c45 import C45Error
from c45.learner.predicting.metrics import Outcomes
from tests.helpers import words_of
from tests.state.tab import Tab


def reasons(table):
    return words_of(Tab(f"/compare?table={table}&link=2").script.difference.blocks)


def test_pruning_is_named_where_undoing_it_makes_the_trees_agree():
    said = reasons("aima-restaurant")
    assert ("Pruning in C4.5" in said, "gain ratio" in said) == (True, False)
    undone = Tab("/compare?table=aima-restaurant&left=id3&right=c45&right.prune=false&link=2")
    assert "Pat = Full, ID3" not in words_of(undone.script.difference.blocks)


def test_two_rules_are_not_called_one():
    said = reasons("parcels")
    assert ("With thresholds" in said, "Pruning in C4.5" in said) == (True, True)
    assert "One rule makes the difference" not in said


def test_a_rounded_number_is_not_said_to_give_an_exact_result():
    walk = Tab("/").table("han-allelectronics").script.walk
    said = words_of(walk.blocks(walk[13]))
    assert ("8/10 · 0.469 ≈ 0.375" in said, "0.500 − 0.375 = 0.125" in said) == (True, True)


def test_f1_is_what_its_formula_gives():
    assert (Outcomes(0, 0, 3, 5).f1, Outcomes(0, 0, 0, 5).f1) == (0, None)


def test_a_given_tree_stands_and_is_marked_under_j48():
    choices = {(): "Wind", ("Weak",): "-> Yes", ("Strong",): "-> No"}
    text = str(c45.fit("play-tennis", "j48", prune=False, choices=choices))
    assert (text.count("[chosen by hand]"), text.count("[leaf chosen by hand]")) == (1, 2)


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({("Sunny", "Fog"): "Wind"}, "The path “Sunny/Fog” has no branch “Fog”"),
        ({(): "Colour"}, "“Colour” is no test that can split the rows at the root."),
    ],
)
def test_an_error_about_a_given_tree_has_no_tuples(choices, words):
    with pytest.raises(C45Error, match=words):
        c45.fit("play-tennis", choices=choices)
