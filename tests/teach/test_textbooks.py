"""Every figure that the textbooks' exercises expect, under each book's own conventions."""

import pytest

from c45 import fit, load
from c45.document.printers.text import to_text
from c45.exports.paper import solution_file
from c45.learner.pruning.pessimistic import estimated_errors
from c45.tables.catalogue import catalogue
from c45.teach.algorithm import conventions
from c45.teach.growth.groupings import grouping_step, groupings_shown
from c45.teach.growth.walk import GrowthWalk
from c45.teach.pruning.walk import PruningWalk
from c45.teach.solution.plan import Extent
from c45.teach.walk import Stage, Step
from tests.helpers import solution, words_of
from tests.teach.checks import check_blocks


def by_the_book(table, **changes):
    entry = catalogue()[table]
    return fit(table, entry.preset, **entry.changes | changes)


def rounded(column, places):
    return column.round(places).to_dict()


def weighted_by_grouping(table, attribute):
    here = GrowthWalk(by_the_book(table)._learned).context(0)
    position = [each.name for each in here.dataset.attributes].index(attribute)
    before = here.measure.of(here.decision.counts)
    found = groupings_shown(here.groupings(position))
    assert all(f"{before - c.gain:.3f}" in words_of(grouping_step(here, position)) for c in found)
    return {here.name(each).partition(" = ")[2]: round(before - each.gain, 4) for each in found}


@pytest.mark.parametrize("table", [key for key, entry in catalogue().items() if entry.book])
def test_every_step_is_true(table):
    result = by_the_book(table)._learned
    for is_compact in (False, True):
        check_blocks(solution(result, Extent(is_compact=is_compact)))
    assert b"<svg" in solution_file(result, table, "html", Extent())


def test_russell_and_norvig():
    model = by_the_book("aima-restaurant")
    assert rounded(model.scores().gain[["Pat", "Type"]], 3) == {"Pat": 0.541, "Type": 0}
    tests = [node["attribute"] for node in model.to_dict()["nodes"] if "attribute" in node]
    assert tests == ["Pat", "Hun", "Type", "Fri"]


def test_kelleher():
    scores = by_the_book("kelleher-vegetation").scores()
    assert rounded(scores.impurity_after, 4) == {
        "Stream": 1.2507,
        "Slope": 0.9793,
        "Elevation": 0.6793,
    }
    assert set((scores.impurity_after + scores.gain).round(4)) == {1.5567}


def test_han_and_kamber():
    scores = (model := by_the_book("han-allelectronics")).scores()
    assert set((scores.impurity_after + scores.gain).round(4)) == {0.4592}
    expected = {"age": 0.3571, "income": 0.4429, "student": 0.3673, "credit_rating": 0.4286}
    assert rounded(scores.impurity_after, 4) == expected
    assert weighted_by_grouping("han-allelectronics", "income") == {
        "high": 0.4429,
        "low": 0.45,
        "medium": 0.4583,
    }
    tree = model.to_dict()
    assert tree["format"] == 2
    assert [each["test"] for each in tree["nodes"][0]["branches"]] == [
        ["youth", "senior"],
        ["middle_aged"],
    ]


def test_li_hang():
    model = by_the_book("lihang-loan")
    assert rounded(model.scores().impurity_after[["HasJob", "OwnsHouse"]], 4) == {
        "HasJob": 0.32,
        "OwnsHouse": 0.2667,
    }
    assert model.to_dict()["nodes"][0]["attribute"] == "OwnsHouse"
    assert sorted(weighted_by_grouping("lihang-loan", "Age").values()) == [0.44, 0.44, 0.48]
    assert sorted(weighted_by_grouping("lihang-loan", "Credit").values()) == [0.32, 0.3636, 0.4741]


def test_tan():
    assert rounded(by_the_book("tan-ab", criterion="gain").scores().gain, 4) == {
        "A": 0.2813,
        "B": 0.2564,
    }
    assert rounded(by_the_book("tan-ab").scores().gain, 4) == {"A": 0.1371, "B": 0.1633}
    greedy, by_hand = (by_the_book("tan-xyz-counts", choices=each) for each in ({}, {(): "X"}))
    assert rounded(greedy.scores().impurity_after, 9) == {"X": 0.5, "Y": 0.4, "Z": 0.3}
    assert [each.score("tan-xyz-counts") for each in (greedy, by_hand)] == [0.7, 0.9]


def test_zhous_gains():
    scores = (model := by_the_book("zhou-watermelon-3")).scores()
    assert rounded(scores.gain[["密度", "含糖率", "纹理"]], 3) == {
        "密度": 0.262,
        "含糖率": 0.349,
        "纹理": 0.381,
    }
    assert scores.test[["密度", "含糖率"]].tolist() == ["密度 ≤ 0.3815", "含糖率 ≤ 0.126"]
    assert model.to_dict()["nodes"][0]["attribute"] == "纹理"
    gains = by_the_book("zhou-watermelon-2a").scores().gain.round(3).tolist()
    assert gains == [0.252, 0.171, 0.145, 0.424, 0.289, 0.006]
    assert (
        fit(load("zhou-watermelon-2a", missing_marks=()), "id3").scores().gain.round(3).iloc[0]
        == 0.276
    )


@pytest.mark.parametrize(
    ("changes", "nodes", "right"),
    [
        ({"prune": False}, 16, 3),
        ({"pruning": "early_stopping"}, 4, 5),
        ({}, 10, 5),
        ({"tie_prunes": True}, 4, 5),
    ],
)
def test_zhous_pruning(changes, nodes, right):
    model = by_the_book("zhou-watermelon-2", **changes)
    assert len(model.to_dict()["nodes"]) == nodes
    assert model.score(load("zhou-watermelon-2").validation) == right / 7
    check_blocks(solution(model._learned, Extent()))


def test_quinlan_and_witten():
    quinlan, witten = (by_the_book(f"{name}-pruning")._learned for name in ("quinlan", "witten"))
    (verdict,) = (each.verdict for each in quinlan.pruning.judgements)
    assert (round(verdict.as_subtree, 3), round(verdict.as_leaf, 3)) == (3.273, 2.507)
    rates = [
        estimated_errors(n.weight, n.errors, witten.settings) / n.weight for n in witten.grown.nodes
    ]
    assert [round(each, 3) for each in rates] == [0.449, 0.474, 0.719, 0.474]
    assert len(quinlan.tree) == len(witten.tree) == 1


def test_ties_are_called_ties():
    book = conventions()["zhou-watermelon-2"]
    learned = fit("zhou-watermelon-2", book.settings)._learned
    pruning, growth = PruningWalk(learned), GrowthWalk(learned)
    said = [to_text(pruning.blocks(pruning[n])).replace("\n", " ") for n in range(len(pruning))]
    assert "a tie goes to the first in the table" in said[2]
    assert "It is a tie." in said[3]
    choice = to_text(growth.blocks(Step(0, Stage.CHOICE))).replace("\n", " ")
    assert "色泽 would win their tie" in choice
