"""C4.5's rules, step by step. `tests/learner/test_reference.py` holds them to Quinlan's."""

import json

import numpy as np
import pytest
from hypothesis import given

from c45 import C45Error, fit, load
from c45.cli.group import run
from c45.learner.rules import rule_set as making
from c45.learner.rules.choosing import gnu_random
from c45.learner.rules.rule_set import rule_set, validated_accuracies
from c45.tables.cases import one_case
from c45.teach.rules.using import beside_the_tree, case_by_rules
from c45.teach.rules.walk import RuleWalk
from c45.teach.steps import Address
from tests.helpers import from_rows, learned, validated, words_of
from tests.strategies import any_settings, tables
from tests.teach.checks import check_blocks
from tests.ui.driving import StreamlitApp


def check_steps(result):
    walk = RuleWalk(result, rule_set(result))
    for number in range(len(walk)):
        check_blocks(walk.blocks(number))
        assert walk.find(Address.read(str(walk.address(number)))) == number
    check_blocks(case_by_rules(result, walk.found, one_case(result.dataset, {})))
    check_blocks(beside_the_tree(result, walk.found, None))


@pytest.mark.parametrize("table", ["weather-missing", "labor", "vote", "tan-xyz-counts"])
def test_every_step(table):
    check_steps(learned(table))


@given(tables(gaps=True), any_settings)
def test_every_step_under_any_settings(rows, chosen):
    preset, changes = chosen
    check_steps(learned(from_rows(rows), preset, **changes))


def test_a_condition_is_tried_without():
    result = learned("play-tennis")
    walk = RuleWalk(result, rule_set(result))
    text = words_of(walk.blocks(walk.find(Address.read("0.1-without-0"))))
    assert "Without Outlook = Sunny, the pessimistic rate falls from 0.500 to 0.338" in text
    assert "Outlook = Sunny 5, 6, 7, 10 and 13 7 1 0.338" in text


def test_counts_are_repeated_rows():
    counted = load("tan-xyz-counts")
    frame = counted.to_frame()
    repeated = frame.loc[frame.index.repeat(counted.counts.astype(int))].iloc[:, :4]
    one, other = (
        fit(each).rule_set() for each in (counted, load(repeated, categorical=["X", "Y", "Z"]))
    )
    assert one.to_dict() == other.to_dict()


def test_in_python_and_on_the_command_line(capfd):
    rules = fit("weather", "release8").rule_set()
    assert rules.predict([{"Outlook": "Sunny", "Humidity": 90, "Wind": None}, {}]) == ["No", "Yes"]
    assert repr(rules).startswith("1. IF Outlook = Sunny AND Humidity > 75 THEN No")
    run(["rules", "weather", "--preset", "release8", "--format", "json"])
    assert json.loads(capfd.readouterr().out) == rules.to_dict()


def test_the_tree_is_validated_on_its_usual_folds():
    result = learned("iris")
    by_tree, by_rules = validated_accuracies(result.dataset, result.settings)
    assert (by_tree, by_rules > 0.9) == (validated(result).accuracy, True)


def test_the_random_numbers_are_the_gnu_librarys():
    random = gnu_random()
    assert np.multiply([next(random), next(random)], 2**31).tolist() == [1804289383, 846930886]


def test_too_much_work_is_refused(monkeypatch):
    monkeypatch.setattr(making, "MAX_WORK", 10)
    with pytest.raises(C45Error, match="would take too long"):
        fit("weather").rule_set()


def test_the_tab():
    app = StreamlitApp().go_to("predict", "rules")
    for part, expected in (
        ("Use the simpler rules", "is the first that fits"),
        ("Simplify them", "few simple rules"),
    ):
        assert expected in app.choose("Rules", part).text
    assert "In which order are the rules tried?" in app.press("Last step").text
