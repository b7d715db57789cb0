import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.ensemble import AdaBoostClassifier
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.utils.estimator_checks import check_estimator

from c45 import C45Classifier, C45Error, fit, load
from tests.helpers import ROOT


@pytest.fixture
def labor():
    frame = pd.read_csv(ROOT / "datasets" / "labor.csv", na_values="?", keep_default_na=False)
    return frame.iloc[:, :-1], frame.iloc[:, -1]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("preset", ["c45", "id3", "j48", "cart"])
def test_check_estimator(preset):
    results = check_estimator(C45Classifier(preset), on_skip=None)
    assert sum(result["status"] == "passed" for result in results) > 40


def test_text_and_gaps_are_taken_as_they_are(labor):
    table, classes = labor
    classifier, model = C45Classifier("j48").fit(table, classes), fit("labor", "j48")
    assert classifier.model_.to_dict() == model.to_dict()
    assert classifier.predict(table).tolist() == model.predict("labor")
    expected = model.predict_proba("labor")[classifier.classes_].to_numpy()
    assert np.allclose(classifier.predict_proba(table), expected)
    with pytest.raises(C45Error, match="duration is numeric, but holds 'long'"):
        classifier.predict(table.assign(duration="long"))


def test_lists_keep_their_numbers():
    rows = [["a", 1], ["a", 2], ["a", 8], ["a", None]]
    assert C45Classifier(prune=False).fit(rows, [0, 0, 1, 0]).predict([["a", 9]]).tolist() == [1]


def test_pipelines_and_searches(labor):
    pipeline = make_pipeline(FunctionTransformer(), C45Classifier("j48"))
    assert cross_val_score(pipeline, *labor, cv=3).mean() > 0.7
    search = GridSearchCV(pipeline, {"c45classifier__max_depth": np.array([0, 3])}, cv=3).fit(
        *labor
    )
    assert search.best_params_ == {"c45classifier__max_depth": 3}


def test_without_the_extra_it_says_how_to_install_it():
    script = (
        "import sys; sys.modules['sklearn'] = None; import c45; c45.fit('iris'); c45.C45Classifier"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert "pip install scikit-learn" in run.stderr.splitlines()[-1]


def test_a_model_draws_typesets_and_pickles():
    model = pickle.loads(pickle.dumps(fit("weather")))
    assert model._repr_svg_().startswith("<svg")
    assert r"\u003cmfrac>" in model.explain()._repr_html_()
    assert model.rules() == fit("weather").rules()


def test_load_and_the_classifier_read_the_same_types():
    frame = pd.DataFrame(
        {
            "floats": [1.234, 2.5, None, 1.234],
            "nullable": pd.array([1, None, 3, 3], dtype="Int64"),
            "objects": pd.Series([1, 2.5, None, 1], dtype=object),
            "codes": pd.Categorical([1, 2, 1, 2]),
            "flags": [True, False, True, True],
            "words": ["a", "b", None, "a"],
        }
    )
    labels = ["x", "y", "x", "y"]
    ours = C45Classifier().fit(frame, labels).model_._learned.dataset
    assert ours.numeric_flags == (True, True, True, False, False, False)
    for decimal in (None, ","):  # a decimal mark is about text, and leaves real numbers alone
        loaded = load(frame.assign(**{"class": labels}), decimal=decimal)
        assert loaded.fingerprint == ours.fingerprint


def test_a_setting_that_does_not_exist_is_refused_at_once():
    with pytest.raises(TypeError, match="depth"):
        C45Classifier(depth=2)


@pytest.mark.parametrize("preset", ["c45", "id3", "j48"])
@pytest.mark.parametrize("rare", ["x", 1.5])
def test_a_column_may_be_all_none_in_a_fold(preset, rare):
    table = pd.DataFrame({"A": ["p", "q"] * 6, "B": pd.Series([rare] + [None] * 11, dtype=object)})
    scores = cross_val_score(C45Classifier(preset), table, [0, 1] * 6, cv=3, error_score="raise")
    assert scores.tolist() == [1, 1, 1]


def test_on_a_tie_the_prediction_the_chances_and_the_tree_agree():
    classifier = C45Classifier().fit([["a"], ["a"]], ["yes", "no"])
    chances = classifier.predict_proba([["a"]])[0]
    assert chances == pytest.approx([0.5, 0.5], abs=1e-15)
    assert classifier.predict([["a"]])[0] == classifier.classes_[chances.argmax()] == "yes"
    assert classifier.model_.to_dict()["nodes"][0]["class"] == "yes"


@pytest.mark.parametrize("kind", ["float32", "Float32", "float16"])
def test_single_precision_gives_the_numbers_that_were_typed(kind):
    frame = pd.DataFrame({"x": [0.1, 0.2, 1.9, 2.7, 2.8, 2.9], "y": [*"aaabbb"]}).astype(
        {"x": kind}
    )
    for model in (fit(frame), C45Classifier().fit(frame[["x"]], frame.y).model_):
        assert model.to_dict()["nodes"][0]["threshold"] == 1.9
        assert model.predict({"x": 1.9}) == model.predict(frame[2:3]) == ["a"]


def test_boosting_works():
    X, y = load_iris(return_X_y=True)
    stumps = AdaBoostClassifier(C45Classifier(max_depth=1), n_estimators=20, random_state=0)
    assert stumps.fit(X, y).score(X, y) > 0.95
    evenly = C45Classifier().fit(X, y, sample_weight=[1 / len(y)] * len(y))
    assert (evenly.predict(X) == C45Classifier().fit(X, y).predict(X)).all()


@pytest.mark.parametrize("classes", [[0, 1], [True, False], [1.0, 2.0], [" a", "b"], ["0", "1"]])
@pytest.mark.parametrize("kind", [None, "category"])
def test_classes_come_back_as_the_dataframe_held_them(classes, kind):
    frame = pd.DataFrame({"Sky": ["sun", "rain"] * 6, "y": pd.Series(classes * 6, dtype=kind)})
    model = fit(frame)
    classifier = C45Classifier().fit(frame[["Sky"]], frame.y)
    assert classifier.model_.predict(frame) == classifier.predict(frame[["Sky"]]).tolist()
    for each in (model, model.rule_set()):
        predicted = each.predict(frame)
        assert (predicted, type(predicted[0])) == (classes * 6, type(classes[0]))
    assert list(model.predict_proba(frame).columns) == classes
    assert load(frame).to_frame().y.tolist() == classes * 6
