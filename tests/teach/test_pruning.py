"""The steps of pruning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45.learner.grow import partition
from c45.learner.pruning.pessimistic import Action
from c45.learner.settings.presets import PRESETS
from c45.learner.tree import Tree
from c45.tables.cases import one_case
from c45.tables.catalogue import catalogue
from c45.teach.predicting.prediction import prediction
from c45.teach.pruning import history
from c45.teach.pruning.walk import PruningWalk
from c45.teach.steps import Address
from c45.teach.walk import Stage
from tests.helpers import from_rows, learned, words_of
from tests.strategies import tables
from tests.teach.checks import check_blocks


def check_pruning(result):
    walk = PruningWalk(result)
    for number in range(len(walk)):
        check_blocks(walk.blocks(walk[number]))
        assert walk.find(Address.read(str(walk.address(number)))) == number
        tree, focus, *_ = walk.view(number)
        assert sum(tree.nodes[leaf].weight for leaf in tree.leaves) == pytest.approx(
            len(result.dataset)
        )
        assert focus is None or walk.step_for(focus, number) <= number
    assert walk.view(max(len(walk) - 2, 0))[0].nodes == result.tree.nodes


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", catalogue())
def test_every_formula_of_pruning(table, preset):
    check_pruning(learned(table, preset, prune=True))


@given(tables(gaps=True), st.sampled_from(list(PRESETS)), st.sampled_from([0.01, 0.25, 0.5]))
def test_every_formula_of_pruning_and_prediction_on_any_table(rows, preset, confidence):
    result = learned(from_rows(rows), preset, prune=True, confidence=confidence)
    check_pruning(result)
    for case in ({}, {"A0": 3.5}, {"A1": 0.1}):
        check_blocks(prediction(result, one_case(result.dataset, case)))


def test_the_bundled_tables_show_all_three_verdicts():
    assert {each.verdict.action for each in learned("labor", "j48").pruning.judgements} == set(
        Action
    )


def test_a_raised_place_is_judged_again_under_another_address():
    walk = PruningWalk(learned("labor", "j48"))
    addresses = [str(walk.address(number)) for number in range(len(walk))]
    assert len(set(addresses)) == len(addresses)
    assert any(address.endswith("verdict-again1") for address in addresses)


def test_explaining_every_verdict_takes_work_in_proportion(monkeypatch):
    """Counted, not timed: no tree is built, and no case is sent down from the root again."""
    rows = [(i * 7 % 101, i * 13 % 37, i % 5, "ab"[i * i % 11 % 2]) for i in range(1500)]
    walk, splits = PruningWalk(learned(from_rows(rows), criterion="gain")), []
    monkeypatch.setattr(Tree, "of", lambda nodes: pytest.fail("The tree was built again"))
    monkeypatch.setattr(history, "partition", lambda *args: splits.append(1) or partition(*args))
    for number in range(len(walk)):
        assert walk.blocks(walk[number])
    assert len(walk.starts) > 200
    assert 0 < len(splits) <= len(walk.starts)


def test_the_legend_explains_just_the_symbols_that_the_formulas_use():
    walk = PruningWalk(learned("labor", min_cases=0))
    steps = [
        walk[n] for n in range(len(walk)) if walk[n].stage in (Stage.AS_LEAF, Stage.AS_SUBTREE)
    ]
    for text in (words_of(walk.blocks(step)) for step in steps):
        assert ("d = √" in text) == ("d is how much" in text)
        assert ("0.67 ·" in text) == ("charge 0.67" in text)
