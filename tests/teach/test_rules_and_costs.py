"""Missing values, the programs' rules and costs, as they are explained."""

import pandas as pd
import pytest

from c45 import C45Error, fit, load
from c45.learner.predicting.evaluate import mean_cost
from c45.player.growth.rows import RowTable
from c45.teach.growth.walk import GrowthWalk
from c45.teach.walk import Stage, Step
from scripts import rare_ages
from tests.helpers import grown, learned, step_text, validated, words_of


def test_an_unknown_value_in_the_scores_and_the_split():
    walk = GrowthWalk(learned("weather-missing"))
    outlook = walk.context(0).decision.candidates[0]
    assert (outlook.gain, outlook.split_info, outlook.ratio) == pytest.approx(
        (0.1990, 1.8092, 0.1100), abs=5e-5
    )
    text = words_of(walk.blocks(Step(0, Stage.SCORE, 0)))
    assert "= 13/14 ≈ 0.929" in text
    assert "− 1/14 log₂(1/14) ≈ 1.809" in text

    walk = GrowthWalk(learned("weather-missing", "release8"))
    text = words_of(walk.blocks(Step(0, Stage.SPLIT)))
    assert (text.count("= 5/13"), text.count("= 3/13")) == (2, 1)
    assert "<td>Strong</td><td>0.385</td>" in RowTable(walk.context(1), None).html()
    leaves = [(node.weight, node.errors) for node in walk.learned.tree.nodes if not node.test]
    expected = [(2, 0), (3.3846, 0.3846), (3.2308, 0), (3, 0), (2.3846, 0.3846)]
    assert leaves == [pytest.approx(each, abs=5e-5) for each in expected]


def test_id3_gives_unknown_values_a_branch():
    assert "?: Yes" in grown(load("weather-missing", ignore=["Temperature", "Humidity"]), "id3")


@pytest.mark.parametrize("preset", ["release8", "j48"])
def test_each_rule_of_the_programs_shows_where_it_acts(preset):
    assert grown("height-cm", preset).startswith("Eyes")
    assert "does not exceed the threshold penalty" in step_text(
        "weather", Step(0, Stage.SCORE, 1), preset
    )
    moved = step_text("weather", Step(1, Stage.THRESHOLDS, 2), preset)
    assert "The threshold is 75, the largest value in the whole table" in moved
    assert "(70 + 85)/2 = 77.5" in moved
    assert "Each side must hold at least 2 rows" in moved
    assert "second largest has only 1" in step_text(
        "height-with-names", Step(0, Stage.SCORE, 0), preset
    )
    assert "0.3 × 8 = 2.4 values" in step_text("height-hair-eyes", Step(0, Stage.CHOICE), preset)
    collapsed = Step(learned("vote", preset).collapses[0].node, Stage.COLLAPSE)
    assert "So the split is undone" in step_text("vote", collapsed, preset)


@pytest.mark.parametrize(
    ("criterion", "root"), [("gain", "Scan"), ("tan_schlimmer", "Noise"), ("nunez", "Noise")]
)
def test_costs_change_the_root(criterion, root):
    assert grown("engine-costs", criterion=criterion).startswith(root)


def test_cost_formulas_and_mean_cost():
    def score(**settings):
        return (
            GrowthWalk(learned("play-tennis", costs={"Outlook": 4}, **settings))
            .context(0)
            .decision.scores[0]
        )

    assert score(criterion="tan_schlimmer") == pytest.approx(0.24675**2 / 4, abs=1e-6)
    assert score(criterion="nunez", cost_weight=0.5) == pytest.approx(
        (2**0.24675 - 1) / 5**0.5, abs=1e-6
    )
    result = learned("height-cm", prune=False, costs={"Height": 10})  # Height is cut twice
    assert mean_cost(result.tree, result.dataset, result.settings) == (8 * 10 + 2 * 1) / 8
    huge = dict.fromkeys(("Height", "Hair", "Eyes"), 1000000000000.0)
    assert grown("height-hair-eyes", criterion="tan_schlimmer", costs=huge).startswith("Hair")


@pytest.mark.parametrize("costs", [{"Wind": 0}, {"Wind": -1}, {"Wind": float("nan")}, {"Windy": 1}])
def test_a_cost_that_cannot_be_used_is_refused(costs):
    with pytest.raises(C45Error, match="Wind"):
        fit("weather", criterion="tan_schlimmer", costs=costs)


def test_rare_ages_trap_id3():
    assert rare_ages.PATH.read_text() == rare_ages.table()
    table = pd.read_csv(rare_ages.PATH)
    assert table.AgeAtFirstPregnancy.nunique() == 36
    assert grown("rare-ages", "id3").startswith("AgeAtFirstPregnancy")
    (lone_answer,) = table.JoinsCourse[table.AgeAtFirstPregnancy == 50]
    assert set(fit("rare-ages", "id3").predict(table.assign(AgeAtFirstPregnancy=50))) == {
        lone_answer
    }
    id3, c45 = (validated(r).accuracy for r in (learned("rare-ages", p) for p in ("id3", "c45")))
    assert c45 > id3 + 0.2
