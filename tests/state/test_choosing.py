"""A test that is chosen by hand is the one that is used."""

import pytest

from c45.errors import C45Error
from c45.learner.settings.presets import PRESETS
from tests.state.tab import Tab
from tests.teach.checks import found


def root_test(tab):
    return tab.script.walk.context(0).short_name(tab.script.walk.context(0).decision.winner)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", ["weather", "weather-missing", "iris"])
def test_each_button_uses_the_test_that_it_names(table, preset):
    address = f"/?table={table}&preset={preset}&link=2&at=choice"
    offers = found(r'data-action="([^"]+)">Use (.+?) here', Tab(address).frame["working"])
    for action, name in offers:
        assert root_test(Tab(address).press(action)) == name


@pytest.mark.parametrize("preset", ["c45", "j48", "release8", "cart"])
@pytest.mark.parametrize("threshold", ["64", "70", "72.5", "84.99"])
def test_any_cut_can_be_typed(preset, threshold):
    tab = Tab(f"/?table=weather&preset={preset}&link=2").press(f"use choice-1 {threshold}")
    assert root_test(tab) == f"Temperature ≤ {threshold}"
    assert tab.visit.learned.grown.root.test.threshold == float(threshold)
    (chosen,) = found(r'<li class="chosen".*?<span>(.*?)</span>', tab.frame["working"])
    assert chosen == root_test(tab)


def test_a_cut_beyond_the_values_is_refused_with_the_reason():
    with pytest.raises(C45Error, match="Temperature ≤ 85 would send all these rows the same way"):
        Tab("/?table=weather").press("use choice-1 85")


def test_lesson_9_opens_at_a_verdict_that_validation_rows_decide():
    said = Tab("/lessons").press("overfitting").frame["sentence"]
    assert said.startswith("No. It gets 5 validation rows.")


def test_a_chosen_test_still_says_why_the_rules_put_it_out():
    working = Tab("/?table=weather").press("use choice-1 83").frame["working"]
    assert "chosen by hand, though out: IG 0.113 is below the average, 0.128" in working
