"""Sentences and signs that could be read as something that is not so."""

import pytest

import c45
from c45 import C45Error
from c45.learner.predicting.metrics import Outcomes
from c45.state import actions
from tests.helpers import words_of
from tests.state.tab import Tab

EMPTY_BRANCH = (
    b"A,B,C\n"
    + b"a,x,no\na,y,yes\nb,x,yes\nb,x,yes\nb,y,yes\nb,z,yes\nb,x,yes\nc,y,no\nc,z,no\n" * 2
)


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


def test_a_leaf_by_hand_is_marked_in_the_players_text():
    tab = Tab('/?table=play-tennis&link=2&at=finish&choices=[["Sunny","-> Yes"]]')
    said = [each["words"] for each in tab.frame["trees"][0]["nodes"]]
    assert [each for each in said if "by hand" in each] == [
        "Outlook = Sunny: leaf Yes, chosen by hand (3 No and 2 Yes)"
    ]


def test_a_given_tree_is_entered_node_by_node_with_any_grouping():
    tab = Tab("/?table=play-tennis&preset=cart&link=2").do(actions.enter_a_tree)
    assert 'name="value" type="checkbox" value="2">Rain' in tab.frame["working"]
    steps = [tab.press(each).step for each in ("use choice-0 0", "give 0-leaf-0", "give 1-leaf-1")]
    assert steps == ["0-choice", "1-choice", "finish"]
    assert tab.view.main.settings.choices[()] == "Outlook = Sunny"
    assert [node.counts for node in tab.visit.learned.grown.nodes] == [(5, 9), (3, 2), (2, 7)]
    assert len(tab.visit.learned.tree) == 3
    assert tab.reloaded().table("weather").line == []
    assert not tab.remove("Entering").view.build.given


def test_merged_groups_have_no_branch_that_no_row_can_take():
    assert "(0)" not in str(c45.fit("play-tennis", branches="merged_groups", prune=False))
    walk = Tab("/?table=weather&preset=release8&branches=merged_groups&link=2").script.walk
    said = " ".join(words_of(walk.blocks(walk[number])) for number in range(len(walk)))
    assert ("No new row can arrive here" in said, "in case a new row" in said) == (True, False)


def test_the_penaltys_sketch_has_every_leaf_that_its_sum_charges_for():
    tab = Tab("/?table=height-with-names").upload("t.csv", EMPTY_BRANCH).set("estimate", "penalty")
    script = tab.page("prune").script
    frames = (script.frame(number)["working"] for number in range(len(script.steps)))
    assert any("0 rows, 0\N{NO-BREAK SPACE}wrong" in each for each in frames)


def test_a_negative_ratio_has_its_reason():
    working = Tab("/?table=weather&preset=j48&link=2&at=score-1").frame["working"]
    assert working.index("−0.193") < working.index("The penalty is larger than the gain")
