"""Missing values, the programs' rules, costs, pruning and prediction, as they are explained."""

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45 import C45Error, fit, load
from c45.learner.costs import mean_cost
from c45.learner.evaluate import accuracy, cross_validate, stratified_folds
from c45.learner.pruning.pessimistic import Action
from c45.learner.settings import PRESETS
from c45.tables.cases import one_case
from c45.tables.catalogue import catalogue
from c45.teach.growth.walk import Stage, Step, Walk
from c45.teach.predicting.accuracy import accuracy_report
from c45.teach.predicting.prediction import prediction
from c45.teach.pruning.confidence import try_confidences
from c45.teach.pruning.walk import PruneWalk
from c45.teach.rows import rows_at
from scripts import rare_ages
from tests.helpers import from_csv, from_rows, grown, learned, step_text, words_of
from tests.learner.test_growth import tables
from tests.teach.test_growth import check_blocks

SUNNY = {"Outlook": "Sunny", "Temperature": 70, "Humidity": 90, "Wind": "Weak"}


def test_an_unknown_value_in_the_scores_and_the_split():
    walk = Walk(learned("weather-missing"))
    outlook = walk.context(0).decision.candidates[0]
    assert (outlook.gain, outlook.split_info, outlook.ratio) == pytest.approx(
        (0.1990, 1.8092, 0.1100), abs=5e-5
    )
    text = words_of(walk.blocks(Step(0, Stage.SCORE, 0)))
    assert "= 13/14 ≈ 0.929" in text
    assert "− 1/14 log₂(1/14) ≈ 1.809" in text

    walk = Walk(learned("weather-missing", "release8"))
    text = words_of(walk.blocks(Step(0, Stage.SPLIT)))
    assert (text.count("= 5/13"), text.count("= 3/13")) == (2, 1)
    assert "12 ? 72 90 Strong Yes 0.385" in words_of(
        rows_at(walk.learned.dataset, walk.context(1).cases)
    )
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
            Walk(learned("play-tennis", costs={"Outlook": 4}, **settings))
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


def check_pruning(result):
    walk = PruneWalk(result)
    for number in range(len(walk)):
        check_blocks(walk.blocks(number))
        tree, focus = walk.view(number)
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
    assert {verdict.action for verdict in learned("labor", "j48").pruning.verdicts} == set(Action)


def test_predictions():
    model = fit("weather")
    cases = pd.DataFrame(
        [SUNNY, SUNNY | {"Outlook": None}, SUNNY | {"Outlook": "Fog"}, SUNNY | {"Outlook": "rain "}]
    )
    assert model.predict(cases.iloc[:, ::-1]) == ["No", "Yes", "Yes", "Yes"]
    assert model.predict_proba(cases)["No"].tolist() == pytest.approx([1, 5 / 14, 5 / 14, 0])
    assert fit("weather", "id3").predict_proba(SUNNY | {"Temperature": 66})["No"][
        0
    ] == pytest.approx(5 / 14)
    with pytest.raises(C45Error, match="tests Humidity and Wind"):
        model.predict({"Outlook": "Sunny"})
    with pytest.raises(C45Error, match='"damp" in Humidity'):
        model.predict(SUNNY | {"Humidity": "damp"})


def test_a_prediction_is_worked_out_across_branches():
    result = learned("weather")
    text = words_of(prediction(result, one_case(result.dataset, SUNNY | {"Outlook": None})))
    assert "Yes, with a probability of 64.3%" in text
    assert "With Outlook unknown" in text
    assert "w[3] = 4/14" in text


def test_rules():
    assert fit("height-cm", prune=False).rules()[0] == (
        "IF Height ≤ 160 AND Eyes = Brown THEN Attractive = No (covers 1, errors 0)"
    )
    assert fit("weather", max_depth=0).rules() == [
        "IF TRUE THEN Decision = Yes (covers 14, errors 5)"
    ]


def validated(result):
    return cross_validate(result.dataset, result.settings, stratified_folds(result.dataset))


def test_folds_are_seeded_and_stratified():
    iris = load("iris")
    folds = stratified_folds(iris, seed=3)
    assert set(pd.crosstab(folds, iris.labels).to_numpy().ravel()) == {5}
    assert (folds == stratified_folds(iris, seed=3)).all()
    assert (folds != stratified_folds(iris, seed=4)).any()


def test_the_accuracy_report():
    result = learned("weather")
    text = words_of(accuracy_report(result, validated(result)))
    assert all(part in text for part in ("14 of 14 100.0%", "always Yes 9 of 14", "only 14 rows"))
    at_default = next(trial for trial in try_confidences(result) if trial.confidence == 0.25)
    assert at_default[1:] == (8, 1.0, accuracy(result.dataset, validated(result)))
    with pytest.raises(C45Error, match="two rows"):
        validated(learned(from_csv("A,C\nx,y")))


def test_rare_ages_trap_id3():
    assert rare_ages.PATH.read_text() == rare_ages.table()
    table = pd.read_csv(rare_ages.PATH)
    assert table.AgeAtFirstPregnancy.nunique() == 36
    assert grown("rare-ages", "id3").startswith("AgeAtFirstPregnancy")
    (lone_answer,) = table.JoinsCourse[table.AgeAtFirstPregnancy == 50]
    assert set(fit("rare-ages", "id3").predict(table.assign(AgeAtFirstPregnancy=50))) == {
        lone_answer
    }
    id3, c45 = (
        accuracy(r.dataset, validated(r)) for r in (learned("rare-ages", p) for p in ("id3", "c45"))
    )
    assert c45 > id3 + 0.2
