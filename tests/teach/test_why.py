"""Why a course gets another figure."""

import pickle
from random import Random

import pytest

from c45 import C45Error, fit, load
from c45.cli.group import run
from c45.document.words import place
from c45.learner.growth import builder
from c45.learner.learn import learn
from c45.learner.predicting import regrowing
from c45.learner.settings.presets import PRESETS
from c45.teach.algorithm import Algorithm
from c45.teach.why import search as searching
from c45.teach.why import trees
from c45.teach.why.figures import Dealing
from c45.teach.why.report import why_report
from c45.teach.why.search import Inquiry, search
from tests.helpers import from_rows, words_of


def said(table, figure, preset="c45", **more):
    return words_of(why_report(search(Inquiry(load(table), Algorithm(preset), figure, **more))))


@pytest.mark.parametrize(
    ("table", "figure", "words"),
    [
        ("play-tennis", "0.247", "the IG of Outlook for the whole table, just as"),
        ("play-tennis", "0,246", "the IG of Outlook for the whole table, 0.24675, with its last"),
        ("height-hair-eyes", "0.004", "the IG of Height for the whole table, 0.00323, with its"),
        ("play-tennis", "64.3", "type it with the sign %"),
        ("play-tennis", "64.3%", "the cross-validated accuracy, just as"),
        ("play-tennis", "0.970", "the IG of Humidity for the rows with Outlook = Sunny"),
        ("play-tennis", "0.157", "the IGR of Outlook"),
        ("play-tennis", "0.693", "“Weighted H” of Outlook"),
        ("play-tennis", "0.019", "the IGR of Temperature"),
        ("vote", "3.68%", "the error rate"),
        ("play-tennis", "0.971", "Outlook = Sunny"),
        ("play-tennis", "0.171", "natural logarithm"),
        ("play-tennis", "0.2260", "--set branches=two_groups"),
        ("play-tennis", "0.1163", "--set criterion=gini"),
        ("play-tennis", "8", "the number of nodes, just as"),
        ("weather", "82.5", "--set threshold_at=midpoint"),
        ("vote", "96.32%", "the cross-validated accuracy, by J48. --preset j48"),
        ("vote", "96.32%", "J48 is the C4.5 that Weka runs"),
        ("play-tennis", "0.94", "H for the whole table, just as"),
        ("play-tennis", "0.25", "the IG of Outlook for the whole table, just as"),
        ("weather", "80", "of Humidity for the whole table, where another test wins, just as"),
        ("weather", "75", "the test on Humidity for the rows with Outlook = Sunny, by J48"),
        ("weather", "71.5", "a place where Temperature can be cut"),
        ("iris", "17", "the number of nodes before pruning, just as"),
        ("play-tennis", "50%", "--set min_cases=2"),
        ("play-tennis", "0.97", "our own working rounds to it. It is H for the rows with Outlook"),
        ("play-tennis", "0.255", "Measures such as kappa"),
        ("play-tennis", "0.2", "too rough to tell"),
        ("play-tennis", "0.73519", "No slip and no setting"),
    ],
)
def test_what_gives_a_figure(table, figure, words):
    assert words in said(table, figure)


def test_several_explanations_are_called_several_and_one_is_not():
    assert said("weather", "82.5").startswith("Several things give 82.5")
    assert said("play-tennis", "0.171").startswith("One thing")


def test_a_small_figure_is_not_sought_among_the_accuracies_of_many_trees(monkeypatch):
    tried = []
    learn = regrowing.SharingLearner.learn

    def learn_and_note(learner, settings):
        tried.append(settings)
        return learn(learner, settings)

    monkeypatch.setattr(regrowing.SharingLearner, "learn", learn_and_note)
    assert "No slip and no setting" in said("play-tennis", "7.143%", "id3")
    assert len(tried) == len(PRESETS)


def forty_towns():
    """No grouping of these towns can be found, because they have too many mixes of the classes."""
    random = Random(1)
    return from_rows([(f"t{row % 40}", random.choice("WXYZ")) for row in range(240)])


@pytest.mark.parametrize("figure", ["0.98765", "3333", "99.58%"])
def test_a_setting_that_cannot_work_on_the_table_is_passed_over(figure):
    answer = search(Inquiry(forty_towns(), Algorithm("c45"), figure))
    assert (answer.found, answer.is_too_rough) == ([], False)
    with pytest.raises(C45Error, match="different mixes"):
        search(Inquiry(forty_towns(), Algorithm("cart"), figure))


def test_our_depth_limit_is_kept_where_the_whole_tree_would_be_refused(monkeypatch):
    monkeypatch.setattr(builder, "MAX_NODES", 6)
    answer = search(Inquiry(load("play-tennis"), Algorithm("id3", {"max_depth": 1}), "4"))
    assert answer.found[0].algorithm == answer.inquiry.ours


def test_other_processes_find_the_same(monkeypatch):
    def in_turn(job, pieces, chunksize):
        return [pickle.loads(pickle.dumps(job(piece))) for piece in pieces]

    monkeypatch.setattr(trees, "SLOW", 0)
    inquiry = Inquiry(load("vote"), Algorithm(), "35")
    alone, shared = (words_of(why_report(search(inquiry, mapper=m))) for m in (None, in_turn))
    assert shared == alone
    assert "--set" in alone


def test_naming_the_attribute_makes_a_rough_figure_tell():
    assert "too rough" in said("vote", "0.512")
    assert "say which attribute it is for" in said("vote", "0.512")
    assert "which attribute" not in said("play-tennis", "0.2", attribute="Outlook")
    assert "natural logarithm" in said("vote", "0.512", attribute="physician-fee-freeze")


def test_a_named_attribute_hides_no_percentage_and_no_entropy():
    assert "by J48" in said("play-tennis", "50%", attribute="Outlook")
    assert "H for the whole table" in said("play-tennis", "0.94", attribute="Outlook")
    assert said("play-tennis", "8", attribute="Outlook").startswith("Only the figures of Outlook")


@pytest.mark.parametrize("figure", ["77.5", "75", "0.2222", "0.4800", "0.4000"])
def test_a_figure_below_the_root_is_at_a_node_that_its_algorithm_has(figure):
    table = load("weather")
    found = search(Inquiry(table, Algorithm(), figure)).found
    assert found
    for each in (each for each in found if each.node):
        tree = learn(table, each.algorithm.settings).grown
        (node,) = (at for at in range(len(tree)) if tree.path(at) == each.node)
        assert f"for {place(table, tree.conditions(node))}" in str(each.what)


def test_the_rows_are_dealt_as_the_student_asks():
    in_five = said("play-tennis", "57.1%", dealing=Dealing(folds=5, seed=3))
    assert "the cross-validated accuracy, just as" in in_five
    assert "Only 5 folds with seed 3 were tried" in in_five
    assert "test rows, by J48" in said("vote", "97.3%", dealing=Dealing(share=0.34))


def test_the_printed_options_give_the_accuracy_on_a_test_file(tmp_path, capsys):
    rows = load("contact-lenses").to_frame()
    rows[::2].to_csv(training := tmp_path / "training.csv", index=False)
    rows[1::2].to_csv(test := tmp_path / "test.csv", index=False)
    figure = f"{fit(training, 'id3', max_depth=1).score(test):.4f}"
    run(["why", str(training), figure, "--test", str(test), "--preset", "id3"])
    options = next(line for line in capsys.readouterr().out.split("\n") if "--preset" in line)
    run(["evaluate", str(training), "--test", str(test), *options.split()])
    assert f"{float(figure):.1%}" in capsys.readouterr().out


@pytest.mark.parametrize("table", ["play-tennis", "weather-missing", "contact-lenses"])
def test_fewer_than_a_tenth_of_all_figures_get_an_explanation(table):
    ours = Algorithm()
    inquiry = Inquiry(load(table), ours, "")
    any_figure = searching.read_figure("0.500")
    rounds = list(map(list, searching._rounds_of_scores(inquiry, any_figure)))
    typed = (searching.read_figure(f"0.{each:03}") for each in range(1000))
    explained = sum(
        bool(searching._first_match(e, rounds, searching.CHANCE_OF_SCORES, ours).found)
        for e in typed
    )
    assert (
        10
        < explained
        <= 1000 * searching.CHANCE_OF_SCORES
        < 1000 * (0.1 - searching.CHANCE_OF_ACCURACIES)
    )


@pytest.mark.parametrize(("figure", "about"), [("about a half", ""), ("", ""), ("0.5", "Colour")])
def test_a_question_that_cannot_be_read_is_refused(figure, about):
    with pytest.raises(C45Error):
        said("weather", figure, attribute=about)
