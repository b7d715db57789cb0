"""Ranges and joined values, and the cases, links and downloads that must follow them."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45 import C45Error, fit, load
from c45.tables.attempt import attempt_cases
from c45.tables.cases import match
from c45.tables.predictions import predictions_file, read_cases
from c45.tables.preparing import equal_cuts, typed_cuts
from c45.tables.reader import read
from c45.tables.saving.blobs import overrides_from
from c45.tables.saving.export import arff_file, csv_file
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides, Source
from tests.helpers import from_csv, learned

AGES = (
    "Age,Sky,Buy\n20,sun,no\n30,fog,no\n31,rain,yes\n50,sun,yes\n80,fog,maybe\n?,sun,no\n99,fog,?\n"
)
PREPARED = Overrides(bins={"Age": 2}, joins={"Sky": [["fog", "rain"]], "Buy": [["no", "maybe"]]})


def predicted(dataset, cases):
    tree = learned(dataset, "id3")
    return tree, attempt_cases(tree, Source("", cases.encode()), Overrides(), lambda _: None)


def test_equal_ranges_are_those_of_pandas():
    numbers = load("iris").to_frame().iloc[:, 0]
    ours = load("iris", bins={numbers.name: 3}).to_frame().iloc[:, 0]
    assert list(ours.cat.categories) == ["up to 5.5", "over 5.5 to 6.7", "over 6.7"]
    assert list(ours.cat.codes) == list(pd.cut(numbers, [0, 5.5, 6.7, 9]).cat.codes)


@given(st.lists(st.integers(-(10**7), 10**7), min_size=2, unique=True), st.integers(2, 9))
def test_rounding_a_cut_moves_no_number(whole, bins):
    low, span = min(whole), max(whole) - min(whole)
    exact = [max(-((low - each) * bins // span) - 1, 0) for each in whole]
    numbers = np.array(whole) / 1000
    assert np.searchsorted(equal_cuts(numbers, bins), numbers).tolist() == exact


def test_a_case_to_predict_moves_no_cut():
    assert from_csv(AGES, bins={"Age": 2}).attributes[0].categories == ("up to 50", "over 50")


def test_cases_are_cut_and_joined_as_the_table_was_in_links_and_downloads_too():
    reading = read(Source("ages.csv", AGES.encode()), PREPARED)
    assert reading.dataset.classes == ("no or maybe", "yes")
    again = [read(Source("", write(reading)), Overrides()) for write in (arff_file, csv_file)]
    for each in (reading, unpack(pack(reading)), *again):
        cases = Source("", b"Age,Sky,Buy\n45,Rain,yes\n51,fog,maybe\n")
        found = match(read_cases(cases, Overrides(), each.dataset), each.dataset, range(2))
        assert found.cells.codes.tolist() == [[0, 1], [1, 1]]
        assert (found.labels.tolist(), found.notices) == ([1, 0], [])


def test_python_cuts_attributes_and_the_class():
    frame = pd.DataFrame({"Age": [20, 25, 40, 45, 60, 70], "Pay": [1.5, 2.0, 7.0, 8.5, 3.0, 2.5]})
    model = fit(load(frame, cuts={"Age": [50, 30], "Pay": 5}), "id3")
    assert model.predict([{"Age": 31}, {"Age": 99}]) == ["over 5", "up to 5"]


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"bins": {"Humidity": 1}}, "from 2 to 100"),
        ({"bins": {"Humidity": 2.5}}, "from 2 to 100"),
        ({"bins": {"Outlook": 2}}, "not a number"),
        ({"bins": {"Damp": 2}}, "no column"),
        ({"cuts": {"Humidity": []}}, "at least one number"),
        ({"cuts": {"Humidity": ["high"]}}, "must be numbers"),
        ({"cuts": {"Humidity": 80}, "bins": {"Humidity": 2}}, "either cuts or"),
    ],
)
def test_a_wrong_cut_is_refused(keywords, cause):
    with pytest.raises(C45Error, match=cause):
        load("weather", **keywords)


@pytest.mark.parametrize(
    ("text", "ends", "mark", "cuts"),
    [
        ("2,5", (1, 6), ",", [2.5]),
        ("2,5", (2.1, 3), ".", [2.5]),
        ("100,150", (70, 200), ".", [100, 150]),
        ("100,150", (120, 500_000), ".", [100_150]),
        ("500,000", (0, 10**6), ".", [500_000]),
        ("500 000", (0, 10**6), ".", [500_000]),
        ("50, 70", (0, 100), ",", [50, 70]),
        ("4,2.3 1", (0, 5), ".", [1, 2.3, 4]),
    ],
)
def test_typed_cuts(text, ends, mark, cuts):
    assert list(typed_cuts(text, np.array(ends, float), mark)) == cuts


def test_stored_cuts_of_a_class_still_open():
    stored = {"target": "Pay", "categorical": [], "numeric": [], "ignore": [], "class_cuts": [5]}
    assert overrides_from(stored) == Overrides(target="Pay", cuts={"Pay": (5.0,)})


def test_predictions_have_one_decimal_mark():
    table = from_csv("Heat;Sky;Buy\n1,5;sun;no\n2,5;sun;yes\n2,75;sun;no\n3;fog;yes\n")
    file = predictions_file(*predicted(table, "Heat;Sky\n1.200,5;sun\n2,5;fog\n")).decode()
    assert '"1200.5","sun"' in file
    assert '"2.5","fog"' in file
