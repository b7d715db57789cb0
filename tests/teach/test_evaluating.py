"""Evaluation, against scikit-learn and the textbooks."""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as theirs

from c45 import C45Error, fit, load
from c45.cli.group import run
from c45.learner.predicting import evaluate, metrics
from c45.learner.predicting.dealing import with_test_rows
from c45.tables.catalogue import catalogue
from c45.teach.evaluating import accuracy, confusion, roc
from c45.teach.evaluating.report import evaluation_report, evaluation_to_dict
from tests.helpers import from_csv, learned, validated, words_of
from tests.teach.checks import check_blocks


def scored(classes, scores):
    """Rows of the classes + and -, each with its probability of +."""
    rows = from_csv("A,C\n" + "".join(f"x,{name}\n" for name in classes))
    chances = np.column_stack([scores, 1 - np.array(scores)])
    assert rows.classes == ("+", "-")
    return evaluate.Tested(rows, chances.argmax(axis=1), chances)


@pytest.mark.parametrize(
    "table", ["iris", "vote", "labor", "tan-xyz-counts", "contact-lenses", "parcels"]
)
def test_against_scikit_learn(table):
    result = validated(learned(table))
    found = evaluation_to_dict(result)
    true = result.rows.labels
    weighted = {"sample_weight": result.rows.all_cases().weights}
    pair = (true, result.predicted)
    assert found["confusion"] == theirs.confusion_matrix(*pair, **weighted).tolist()
    assert found["accuracy"] == pytest.approx(theirs.accuracy_score(*pair, **weighted))
    assert found["kappa"] == pytest.approx(theirs.cohen_kappa_score(*pair, **weighted))
    expected = theirs.precision_recall_fscore_support(*pair, zero_division=np.nan, **weighted)
    for label, name in enumerate(found["classes"]):
        precision, recall, f1, _ = (each[label] for each in expected)
        assert found["recall"][name] == pytest.approx(recall)
        assert found["precision"][name] == (None if np.isnan(precision) else precision)
        assert found["f1"][name] == pytest.approx(f1)
        chances = result.chances[:, label].round(12)
        area = theirs.roc_auc_score(true == label, chances, **weighted)
        assert found["auc"][name] == pytest.approx(area)


def test_the_textbooks_figures():
    witten = np.array([[88.0, 10, 2], [14, 40, 6], [18, 10, 12]])
    assert (metrics.right_by_chance(witten), round(metrics.kappa(witten), 4)) == (82, 0.4915)

    weka = np.array([[7.0, 2], [3, 2]])
    each = [metrics.outcomes(weka, label) for label in (0, 1)]
    averages = [
        metrics.weighted_average([getattr(its, name) for its in each], weka)
        for name in ("precision", "recall", "f1")
    ]
    assert [round(n, 3) for n in (metrics.kappa(weka), *averages)] == [0.186, 0.629, 0.643, 0.632]

    tan = scored("++--++--+-", [0.73, 0.69, 0.44, 0.55, 0.67, 0.47, 0.08, 0.15, 0.45, 0.35])
    assert metrics.roc(tan, 0).area == pytest.approx(0.92)
    assert metrics.outcomes(tan.confusion, 0)[:3] == (3, 1, 2)


def test_a_tie_is_one_slanted_step():
    curve = metrics.roc(scored("++--", [0.9, 0.6, 0.6, 0.1]), 0)
    assert [each.tolist() for each in curve.points] == [[0, 0, 0.5, 1], [0, 0.5, 1, 1]]
    assert curve.area == 0.875


def test_a_class_that_is_never_predicted_has_no_precision():
    result = scored("+--", [0.1, 0.1, 0.1])
    assert evaluation_to_dict(result)["precision"] == {"+": None, "-": 2 / 3}
    assert "because + is never predicted" in words_of(confusion.measures(result, 0))
    assert "Weighted average ? 0.667" in words_of(confusion.every_class(result))


@pytest.mark.parametrize("table", ["weather-missing", "iris", "tan-xyz-counts", "parcels"])
def test_every_formula_comes_out_as_printed(table):
    result = learned(table)
    training, test = with_test_rows(result.dataset, 0.33, 1, result.settings)
    for evaluation in (
        accuracy.on_training_rows(result),
        accuracy.on_folds(result, validated(result), 1),
        accuracy.on_a_share(learned(training), test, 1),
    ):
        check_blocks(evaluation_report(evaluation))
        for positive in range(len(result.dataset.classes)):
            check_blocks(confusion.measures(evaluation.tested, positive))
            check_blocks(roc.area_working(evaluation, metrics.roc(evaluation.tested, positive)))


def test_each_measure_lights_the_cells_that_it_is_made_of():
    (picture,) = confusion.confusion_picture(validated(learned("iris")), 1)
    lit = {
        measure: [cell.number for row in picture.cells for cell in row if measure in cell.keys]
        for measure in ("precision", "recall", "specificity")
    }
    assert lit == {"precision": [1, 4, 7], "recall": [3, 4, 5], "specificity": [0, 1, 2, 6, 7, 8]}


def test_each_step_of_the_curve_takes_its_own_leaves():
    evaluation = accuracy.on_training_rows(learned("vote"))
    curve = metrics.roc(evaluation.tested, 0)
    steps = range(1, len(curve.probabilities) + 1)
    leaves = [leaf for step in steps for leaf in roc.leaves_at(evaluation, 0, curve, step)]
    assert sorted(leaves) == sorted(evaluation.learned.tree.leaves)


def test_leave_one_out_needs_no_seed():
    model = fit("weather")
    first, second = (model.evaluate(folds=99, seed=seed) for seed in (1, 2))
    assert first.to_dict() == second.to_dict()
    assert "This is leave-one-out" in repr(first)


def test_on_given_cases():
    cases = pd.read_csv(catalogue()["weather"].path)
    model = fit(load(cases))
    assert model.evaluate(cases).to_dict()["confusion"] == [[5, 0], [0, 9]]
    with pytest.raises(C45Error, match="Decision"):
        model.evaluate(cases.drop(columns="Decision"))
    with pytest.raises(C45Error, match="2 or more"):
        model.evaluate(folds=1)


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ([], 150),
        (["--folds", "3", "--seed", "7"], 150),
        (["--test", "0.2"], 30),
        (["--test", "iris"], 150),
    ],
)
def test_the_command(options, rows, capfd):
    run(["evaluate", "iris", "--format", "json", *options])
    found = json.loads(capfd.readouterr().out)
    assert " ".join(found) == "classes confusion accuracy kappa precision recall f1 auc"
    assert np.sum(found["confusion"]) == rows
    assert options or found == fit("iris").evaluate().to_dict()
