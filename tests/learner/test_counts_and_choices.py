"""Counts equal the expanded table; choices by hand; validation rows."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from c45 import C45Error, fit, load
from c45.learner.growth.by_hand import answers_along, spell_test
from c45.learner.predicting.dealing import set_aside
from c45.learner.predicting.evaluate import cross_validate
from c45.learner.predicting.evaluate import tested as tried
from c45.learner.settings.presets import configure
from c45.learner.settings.text import parse_settings, spell_settings
from c45.tables.reader import read, read_named
from c45.tables.saving.export import arff_file
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides, Source
from c45.teach.solution.plan import Extent
from tests.helpers import brief, from_csv, from_rows, learned, solution, words_of
from tests.strategies import any_settings, tables
from tests.teach.checks import check_blocks


@settings(max_examples=40)
@given(tables(gaps=True), any_settings, st.randoms())
def test_counts_give_what_the_expanded_table_gives(rows, chosen, random):
    counts = [4, *(random.randrange(4) for _ in rows[1:])]
    counted = from_rows(
        [(*row[:-1], n, row[-1]) for row, n in zip(rows, counts, strict=True)],
        count=(f"A{len(rows[0]) - 1}",),
    )
    expanded = from_rows([row for row, n in zip(rows, counts, strict=True) for _ in range(n)])
    if configure(*chosen).needs_validation:
        counted, expanded = (set_aside(each, 0.3) for each in (counted, expanded))
    ours, theirs = (learned(each, chosen[0], **chosen[1]) for each in (counted, expanded))
    assert brief(ours.tree, counted) == brief(theirs.tree, expanded)
    assert np.allclose([n.counts for n in ours.tree.nodes], [n.counts for n in theirs.tree.nodes])
    assume(len(counted) > 1)
    matrices = (cross_validate(each.dataset, each.settings).confusion for each in (ours, theirs))
    assert np.array_equal(*matrices)


def test_counts_outlast_a_link_and_arff():
    first = read_named("tan-xyz-counts", Overrides())
    for again in (unpack(pack(first)), read(Source("a.arff", arff_file(first)), Overrides())):
        assert again.dataset.fingerprint == first.dataset.fingerprint


def test_a_packed_table_of_format_2_opens():
    dataset = unpack(
        "2.eNqrVspLzE1VslJKVNJRSs7PKc3NK1ayiq6GCTsChbMz81KAYkoVQHalUixQXWpOTjGSSK0OXL0fXH1eaU4Okl"
        "JjoISBnimKYmckwytTi4G8vHwU8xGCtSDh_OISoHB1LYhZmlcCtq4WAL9yOZA"
    ).dataset
    assert (dataset.counts.tolist(), dataset.classes) == ([3, 0.5], ("yes", "no"))


@pytest.mark.parametrize(
    ("cell", "cause"), [("-1", "below 0"), ("", "no count"), ("many", "cannot hold counts")]
)
def test_bad_counts_are_refused(cell, cause):
    with pytest.raises(C45Error, match=cause):
        from_csv(f"A,N,C\nx,2,yes\ny,{cell},no\n", count=("N",))


def test_growth_goes_on_from_a_choice_and_says_so():
    model = fit(
        "weather", prune=False, choices={(): "Humidity ≤ 85", ("<=",): "Wind", (">",): None}
    )
    assert str(model).startswith("Humidity ≤ 85 [chosen by hand]\n|   Wind = Weak")
    assert str(model).endswith("Humidity > 85: No (4/2) [leaf chosen by hand]")
    check_blocks(blocks := list(solution(model._learned, Extent())))
    assert "Humidity ≤ 85 was chosen by hand. By the rules, Outlook would win." in words_of(blocks)
    changes = {"choices": model._learned.settings.choices}
    assert parse_settings(spell_settings(changes).items()) == changes


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({("Foggy",): "Wind"}, "no branch “Foggy”"),
        ({(): "Rain"}, "no test"),
        ({("Sunny",): "Outlook"}, "no test"),
        ({"Sunny": "Wind"}, "tuple"),
    ],
)
def test_a_choice_that_does_not_fit_is_an_error(choices, cause):
    with pytest.raises(C45Error, match=cause):
        fit("play-tennis", choices=choices)


@given(tables(gaps=True), any_settings, st.randoms())
def test_choosing_what_the_algorithm_chose_changes_nothing(rows, chosen, random):
    result = learned(from_rows(rows), chosen[0], **chosen[1])
    tree, dataset = result.grown, result.dataset
    choices = {
        answers_along(tree.conditions(index), dataset): spell_test(node.test, dataset)
        for index, node in enumerate(tree.nodes)
        if node.test and random.random() < 0.5
    }
    again = learned(dataset, result.settings, choices=choices)
    assert brief(again.grown, dataset) == brief(tree, dataset)


def test_a_share_is_seeded_and_stratified():
    iris = load("iris")
    first, again, other = (set_aside(iris, 0.2, seed) for seed in (1, 1, 2))
    assert np.bincount(first.validation.labels).tolist() == [10, 10, 10]
    assert sorted([*first.numbers, *first.validation.numbers]) == list(range(1, 151))
    assert first.fingerprint == again.fingerprint != other.fingerprint
    with pytest.raises(C45Error, match="no validation rows"):
        fit("weather", validation=0.01)


@given(
    tables(),
    st.sampled_from(["id3", "c45", "cart"]),
    st.sampled_from(["reduced_error", "early_stopping"]),
    st.booleans(),
)
def test_each_verdict_counts_the_validation_rows_rightly(rows, preset, pruning, tie_prunes):
    result = learned(
        set_aside(from_rows(rows * 2), 0.4),
        preset,
        prune=True,
        pruning=pruning,
        tie_prunes=tie_prunes,
    )
    before, after = (
        tried(t, result.dataset.validation, result.settings).right
        for t in (result.unpruned, result.tree)
    )
    checks = [each.verdict for each in result.pruning.judgements]
    if pruning == "reduced_error":
        assert after - before == sum(c.wrong_as_test - c.wrong_as_leaf for c in checks if c.is_cut)
    elif checks:
        saved = sum(c.wrong_as_leaf - c.wrong_as_test for c in checks if not c.is_cut)
        assert after == checks[0].rows - checks[0].wrong_as_leaf + saved
    check_blocks(solution(result, Extent()))


def test_for_a_lab():
    frame = load("weather").to_frame()
    frame["Decision"] = (frame.Decision == "Yes").astype(int)
    model = fit(data := load(frame))
    assert (model.score(frame), model.predict(frame)[0]) == (1, 0)
    assert "<table" in data._repr_html_()
    assert load(data.to_frame()).fingerprint == data.fingerprint
    sunny = model.scores(["Sunny"])
    assert (sunny.test["Humidity"], sunny.refused["Outlook"]) == ("Humidity ≤ 70", "cannot split")
    with pytest.raises(C45Error, match="need their classes"):
        model.score(frame.drop(columns="Decision"))


def test_a_column_named_like_a_count_is_offered_and_never_assumed():
    table = pd.DataFrame({"A": list("xxyy"), "count": [30, 40, 5, 3], "C": list("pqpq")})
    assert "name it as the count column" in load(table).notices[0]
    assert load(table).weight == 4
    for answer in ({"count": "count"}, {"numeric": "count"}):
        assert "count column" not in " ".join(load(table, **answer).notices)
