"""`learner/fast` may only give the plain code's answer sooner."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45 import load
from c45.learner.fast import forest, levels, raising, search
from c45.learner.fast.raising import FastPruner
from c45.learner.growth.grow import grow
from c45.learner.learn import learn
from c45.learner.predicting.dealing import in_folds
from c45.learner.pruning.pessimistic import Pruner
from c45.learner.settings.presets import PRESETS, configure
from c45.learner.settings.programs import Arithmetic
from c45.learner.tree import Tree
from c45.progress import no_progress
from tests.helpers import MAIN_TABLES, from_rows
from tests.strategies import any_settings, tables

POOLS = [
    "ab",
    "abcdefg",
    [n / 7 for n in range(60)],
    [1, 1.0000005, 1.000002, 1.00002, 2, 16777217, 16777219],  # where the programs round
]


@st.composite
def larger_tables(draw):
    random = Random(draw(st.integers(0, 10**6)))
    pools, gaps = random.choices(POOLS, k=random.randint(1, 5)), random.choice([0, 0, 0.15])
    classes = "VWXYZ"[: random.randint(2, 5)]
    return [
        (*(None if row and random.random() < gaps else random.choice(p) for p in pools), label)
        for row, label in enumerate(random.choices(classes, k=random.randint(30, 90)))
    ]


def assert_same(quick, plain):
    assert [node[1:] for node in quick.nodes] == [node[1:] for node in plain.nodes]
    counts = [np.array([node.counts for node in tree.nodes]) for tree in (quick, plain)]
    assert np.allclose(*counts, rtol=1e-9, atol=0)


def check(dataset, settings):
    tree = grow(dataset, settings)
    assert_same(levels.grow(dataset, settings), tree)
    quick, plain = (pruner(tree, dataset, settings).prune() for pruner in (FastPruner, Pruner))
    assert_same(quick.tree, plain.tree)
    estimates = [[each.verdict.as_raised for each in p.judgements] for p in (quick, plain)]
    assert estimates[0] == pytest.approx(estimates[1], abs=1e-10)


@given(tables(gaps=True), any_settings)
def test_small_tables_full_of_ties(rows, chosen):
    check(from_rows(rows), configure(*chosen))


@given(larger_tables(), any_settings)
def test_larger_tables(rows, chosen):
    check(from_rows(rows), configure(*chosen))


@pytest.mark.parametrize("missing", ["commonest", "commonest_in_class"])
@given(rows=tables(gaps=True) | larger_tables(), chosen=any_settings)
def test_gaps_are_filled_alike(missing, rows, chosen):
    check(from_rows(rows), configure(configure(*chosen), {"missing": missing}))


@given(larger_tables(), st.sampled_from(list(PRESETS)))
def test_the_size_of_a_batch_changes_nothing(rows, preset):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(levels, "BATCH_CELLS", 120)
        patch.setattr(search, "CHUNK_CELLS", 40)
        patch.setattr(raising, "FEW_CASES", 2)
        check(from_rows(rows), PRESETS[preset])


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", MAIN_TABLES)
def test_the_bundled_tables(table, preset):
    check(load(table), PRESETS[preset])


near_ties = st.lists(st.integers(0, 8).map(lambda n: 0.5 + n * 3.7e-10), min_size=1, max_size=8)


@given(st.lists(near_ties, min_size=1, max_size=5))
def test_near_ties_are_broken_alike(runs):
    starts = np.cumsum([0, *map(len, runs[:-1])])
    best = Arithmetic().first_best_in_runs(np.concatenate(runs), starts) - starts
    assert best.tolist() == [Arithmetic().first_best(run) for run in runs]


@given(larger_tables(), any_settings, st.sampled_from([4, 1000]))
def test_folds_that_are_grown_together_give_their_own_trees(rows, chosen, folds):
    dataset, fold_of = in_folds(from_rows(rows), folds=folds)
    check_folds(dataset, configure(*chosen), fold_of)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", ["iris", "labor", "seedlings"])
def test_leaving_one_out_of_a_real_table(table, preset):
    dataset = load(table)
    check_folds(dataset, PRESETS[preset], np.arange(len(dataset)), most=30)


def check_folds(dataset, settings, fold_of, most=8):
    subsets = [np.flatnonzero(fold_of != fold) for fold in range(min(fold_of.max() + 1, most))]
    trees = forest.trees_from(dataset, settings, subsets, no_progress)
    for rows, tree in zip(subsets, trees, strict=True):
        assert_same(tree, learn(dataset.subset(rows), settings).tree)


def test_folds_share_the_subtrees_that_their_rows_do_not_reach():
    dataset = load("seedlings")
    roots = [dataset.all_cases().where(np.arange(len(dataset)) != row) for row in range(30)]
    nodes = levels.grow_together(dataset, PRESETS["c45"], roots, no_progress)
    assert len(nodes) < sum(len(Tree.of(nodes, root)) for root in range(30)) / 2
