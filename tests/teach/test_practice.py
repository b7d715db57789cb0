"""Marking, diagnosing, and building by hand."""

import pytest

from c45.document.printers.text import plain
from c45.learner.settings.presets import PRESETS
from c45.tables.catalogue import catalogue
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.walk import GrowthWalk
from c45.teach.practice.building import Build, final_report, possible_splits, review, unrestricted
from c45.teach.practice.marking import Grade, mark
from c45.teach.practice.mistakes import Slip
from c45.teach.practice.questions import help_for, questions
from tests.helpers import learned, words_of


def marked(table, attribute, answers, node=0, preset="c45"):
    here = GrowthWalk(learned(table, preset)).context(node)
    candidate = here.decision.candidates[[a.name for a in here.dataset.attributes].index(attribute)]
    labels = [question.label for question in questions(here, candidate)]
    marks = mark(here, candidate, [answers.get(label, "") for label in labels])
    return [marks[labels.index(label)] for label in answers]


@pytest.mark.parametrize(
    ("table", "attribute", "label", "text"),
    [
        *(
            ("play-tennis", "Wind", "H(S)", text)
            for text in ("0.94", "0,94", ".940", " ≈ 0.9403 bits")
        ),
        ("play-tennis", "Wind", "IG", "0.049"),
        ("play-tennis", "Wind", "H of branch Strong", "1"),
        ("play-tennis", "Outlook", "IG", "0.246"),
        ("play-tennis", "Humidity", "IG", "0.151"),
        ("height-hair-eyes", "Height", "IG", "0.004"),
        ("height-hair-eyes", "Height", "IGR", "0.004"),
        ("height-hair-eyes", "Hair", "H of branch Red", "-0"),
    ],
)
def test_honest_rounding_is_right(table, attribute, label, text):
    assert marked(table, attribute, {label: text})[0].grade is Grade.RIGHT


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", catalogue())
def test_a_right_answer_is_never_marked_wrong(table, preset):
    walk = GrowthWalk(learned(table, preset))
    for node in range(min(len(walk.tree), 12)):
        here = walk.context(node)
        for candidate in filter(can_be_scored, here.candidates):
            for places in (2, 3, 6):
                texts = [f"{each.answer:.{places}f}" for each in questions(here, candidate)]
                assert {each.grade for each in mark(here, candidate, texts)} == {Grade.RIGHT}


DIAGNOSES = [
    (Slip.LOG_10, "play-tennis", 0, "Outlook", "H(S)", "0.283"),
    (Slip.NATURAL_LOG, "play-tennis", 0, "Outlook", "H(S)", "0.652"),
    (Slip.MINUS, "play-tennis", 0, "Outlook", "H of branch Sunny", "−0.971"),
    (Slip.UNWEIGHTED, "play-tennis", 0, "Outlook", "IG", "0.293"),
    (Slip.REMAINING, "play-tennis", 0, "Outlook", "IG", "0.694"),
    (Slip.BRACKETS, "play-tennis", 0, "Wind", "IG", "0.905"),
    (Slip.OVER_CLASSES, "play-tennis", 0, "Outlook", "SplitInfo", "0.940"),
    (Slip.GAIN_AS_RATIO, "play-tennis", 0, "Outlook", "IGR", "0.247"),
    (Slip.UPSIDE_DOWN, "play-tennis", 0, "Outlook", "IGR", "6.385"),
    (Slip.WHOLE_TABLE, "play-tennis", 1, "Humidity", "H(S)", "0.940"),
    (Slip.WHOLE_TABLE, "play-tennis", 1, "Humidity", "IG", "0.152"),
    (Slip.KNOWN_FRACTION, "weather-missing", 0, "Outlook", "IG", "0.214"),
]


@pytest.mark.parametrize(("slip", "table", "node", "attribute", "label", "text"), DIAGNOSES)
def test_each_slip_is_named(slip, table, node, attribute, label, text):
    assert marked(table, attribute, {label: text}, node) == [(Grade.WRONG, (slip,))]


def test_the_forgotten_penalty_is_named():
    answers = {"IG after the penalty": "0.467"}
    assert marked("height-cm", "Height", answers, preset="j48")[0].slips == (Slip.PENALTY,)
    assert {row[0] for row in DIAGNOSES} | {Slip.PENALTY} == set(Slip)


def test_no_guessing():
    none, rough, unreadable = marked(
        "play-tennis", "Outlook", {"H(S)": "0.5", "IG": "0.2", "IGR": "abc"}
    )
    assert "no common slip" in plain(none.feedback)
    assert (rough.grade, unreadable.grade) == (Grade.TOO_ROUGH, Grade.UNREADABLE)
    (several,) = marked("play-tennis", "Wind", {"IG": "0.90"})
    assert set(several.slips) == {Slip.REMAINING, Slip.BRACKETS}
    assert "More than one slip fits" in plain(several.feedback)


def test_what_follows_from_a_slip_is_credited():
    answers = {"H(S)": "0.900", "IG": "0.206", "SplitInfo": "1.577", "IGR": "0.131"}
    grades = [each.grade for each in marked("play-tennis", "Outlook", answers)]
    assert grades == [Grade.WRONG, Grade.FOLLOWS, Grade.RIGHT, Grade.FOLLOWS]
    assert (
        marked("play-tennis", "Outlook", {"H(S)": "0.652", "IG": "0.171"})[1].grade is Grade.FOLLOWS
    )


def test_help_holds_the_answer_back_until_the_last_stage():
    here = GrowthWalk(learned("play-tennis")).context(0)
    gain = next(each for each in questions(here, here.candidates[0]) if each.label == "IG")
    hint, formula, working = (words_of(help_for(gain, stages)) for stages in (1, 2, 3))
    assert ("Σ" in hint, "Σ" in formula, "0.247" in formula, "0.247" in working) == (
        False,
        True,
        False,
        True,
    )


def test_building_by_hand():
    result, choices = learned("height-hair-eyes"), {}
    said = []
    for attribute in (1, 2):
        here = Build(result.dataset, result.settings, choices).context
        chosen = next(each for each in possible_splits(here) if each.attribute == attribute)
        said.append(words_of(review(here, chosen, "C4.5")))
        choices[here.tree.path(here.index)] = chosen.test
    assert "gain ratio of 0.323 ranks 2 of 3. C4.5 takes Eyes, with 0.364." in said[0]
    assert "It is the best choice" in said[1]
    build = Build(result.dataset, result.settings, choices)
    assert build.context is None
    assert "Yours 6 4 2 100.0%" in words_of(final_report(build, result, "C4.5"))


def test_a_leaf_and_a_poor_threshold_are_reviewed():
    result = learned("height-cm")
    here = Build(result.dataset, result.settings, {}).context
    search = unrestricted(here).thresholds(0)
    assert "would use the threshold Height ≤ 186" in words_of(
        review(here, search.candidate(search.cuts[0]), "C4.5")
    )
    assert "would go on" in words_of(review(here, None, "C4.5"))
    assert Build(result.dataset, result.settings, {(): None}).context is None
