"""Marking, diagnosing, and building by hand."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from c45.document.pictures import Ranking
from c45.document.printers.text import plain
from c45.learner.growth.by_hand import answers_along, spell_test
from c45.learner.growth.decide import score
from c45.learner.settings.presets import PRESETS, configure
from c45.teach.growth.groupings import groupings_shown
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.thresholds import cut_near
from c45.teach.growth.walk import GrowthWalk
from c45.teach.practice.building import Build, possible_splits, unrestricted
from c45.teach.practice.marking import Grade, Marker, keys_of, mark, marked_tests
from c45.teach.practice.mistakes import Slip, outcomes
from c45.teach.practice.questions import help_for, questions
from c45.teach.practice.review import final_report, review
from tests.helpers import MAIN_TABLES, from_rows, learned, words_of
from tests.strategies import any_settings, tables
from tests.teach.checks import check_claims, found


def highlighted(table, attribute, answers, node=0, preset="c45"):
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
    assert highlighted(table, attribute, {label: text})[0].grade is Grade.RIGHT


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", MAIN_TABLES)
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
    (Slip.ADDED, "play-tennis", 0, "Outlook", "IG", "1.634"),
    (Slip.UNWEIGHTED, "play-tennis", 0, "Outlook", "Weighted H", "0.647"),
    (Slip.BRACKETS, "play-tennis", 0, "Wind", "IG", "0.905"),
    (Slip.OVER_CLASSES, "play-tennis", 0, "Outlook", "SplitInfo", "0.940"),
    (Slip.EQUAL_BRANCHES, "play-tennis", 0, "Outlook", "SplitInfo", "1.585"),
    (Slip.GAIN_AS_RATIO, "play-tennis", 0, "Outlook", "IGR", "0.247"),
    (Slip.UPSIDE_DOWN, "play-tennis", 0, "Outlook", "IGR", "6.385"),
    (Slip.WHOLE_TABLE, "play-tennis", 1, "Humidity", "H(S)", "0.940"),
    (Slip.WHOLE_TABLE, "play-tennis", 1, "Humidity", "IG", "0.152"),
    (Slip.KNOWN_FRACTION, "weather-missing", 0, "Outlook", "IG", "0.214"),
    (Slip.ONLY_KNOWN, "weather-missing", 0, "Outlook", "H(S)", "0.961"),
    (Slip.ALL_ROWS, "weather-missing", 0, "Outlook", "IG", "0.193"),
]


@pytest.mark.parametrize(("slip", "table", "node", "attribute", "label", "text"), DIAGNOSES)
def test_each_slip_is_named(slip, table, node, attribute, label, text):
    assert highlighted(table, attribute, {label: text}, node) == [(Grade.WRONG, (slip,))]


WITHOUT_LOGARITHMS = [
    (Slip.NO_ONE_MINUS, "gini", "Gini(S)", "0.541"),
    (Slip.HALF, "gini", "Gini of branch Sunny", "0.240"),
    (Slip.ENTROPY, "gini", "ΔGini", "0.247"),
    (Slip.REMAINING, "gini", "ΔGini", "0.343"),
    (Slip.COUNT, "error", "Err(S)", "5"),
]


@pytest.mark.parametrize(("slip", "criterion", "label", "text"), WITHOUT_LOGARITHMS)
def test_the_slips_of_gini_and_error_are_named(slip, criterion, label, text):
    preset = configure("id3", {"criterion": criterion})
    assert highlighted("play-tennis", "Outlook", {label: text}, preset=preset) == [
        (Grade.WRONG, (slip,))
    ]


def test_the_forgotten_penalty_is_named():
    answers = {"IG after the penalty": "0.467"}
    assert highlighted("height-cm", "Height", answers, preset="j48")[0].slips == (Slip.PENALTY,)
    named = {row[0] for row in (*DIAGNOSES, *WITHOUT_LOGARITHMS)}
    in_homework_alone = {Slip.OBSERVED, Slip.RATE}
    assert named | {Slip.PENALTY, Slip.REVERSED} | in_homework_alone == set(Slip)


def test_a_slip_is_named_only_if_it_agrees_with_the_other_answers():
    gini = configure("id3", {"criterion": "gini"})
    right = {"Gini(S)": "0.459", "Gini of branch Sunny": "0.480", "Weighted Gini": "0.343"}
    marks = highlighted("play-tennis", "Outlook", right | {"ΔGini": "-0.116"}, preset=gini)
    assert marks[-1] == (Grade.WRONG, (Slip.REVERSED,))
    mixed = {"H(S)": "0.940", "Weighted H": "0.951", "IG": "0.048"}
    assert highlighted("play-tennis", "Wind", mixed, node=1)[-1] == (Grade.WRONG, ())


@settings(max_examples=60)
@given(st.sampled_from(["weather", "weather-missing", "contact-lenses"]), st.data())
def test_a_closer_answer_never_earns_less(table, data):
    here = GrowthWalk(learned(table)).context(0)
    candidate = data.draw(st.sampled_from(here.candidates))
    keys = keys_of(here, candidate, data.draw(st.sampled_from([0, 0.001])))
    at = data.draw(st.integers(0, len(keys) - 1))
    places = data.draw(st.sampled_from([2, 3]))
    (earlier,) = marked_tests([[(key, round(key.right.value, places)) for key in keys[:at]]])
    answer = keys[at].right.value
    values = [round(round(answer, 3) + units / 1000, 3) for units in range(-25, 26)]
    closest_first = sorted(values, key=lambda value: abs(value - answer))
    earned = [Marker(keys[at], earlier).assess(value).earns for value in closest_first]
    assert earned == sorted(earned, reverse=True)
    assert (earned[0], earned[-1]) == (True, False)


def test_no_guessing():
    none, rough, unreadable = highlighted(
        "play-tennis", "Outlook", {"H(S)": "0.5", "IG": "0.2", "IGR": "abc"}
    )
    assert "no common slip" in plain(none.feedback)
    assert (rough.grade, unreadable.grade) == (Grade.TOO_ROUGH, Grade.UNREADABLE)
    (several,) = highlighted("play-tennis", "Wind", {"IG": "0.03"})
    assert set(several.slips) == {Slip.NATURAL_LOG, Slip.UNWEIGHTED}
    assert "More than one slip fits" in plain(several.feedback)


def test_what_follows_from_a_slip_is_credited():
    answers = {"H(S)": "0.910", "IG": "0.216", "SplitInfo": "1.577", "IGR": "0.137"}
    grades = [each.grade for each in highlighted("play-tennis", "Outlook", answers)]
    assert grades == [Grade.WRONG, Grade.FOLLOWS, Grade.RIGHT, Grade.FOLLOWS]
    assert (
        highlighted("play-tennis", "Outlook", {"H(S)": "0.652", "IG": "0.171"})[1].grade
        is Grade.FOLLOWS
    )


@pytest.mark.parametrize(
    ("criterion", "answers", "grade"),
    [
        ("gain", {"H(S)": "-0.940", "IG": "-0.247"}, Grade.FOLLOWS),
        ("gain", {"H(S)": "0.940", "IG": "-0.247"}, Grade.WRONG),
        ("gain", {"IG": "1", "SplitInfo": "1", "IGR": "1"}, Grade.WRONG),
        (
            "gain",
            {"IG": "0.500", "SplitInfo": "0.500", "Weighted H": "0.500", "IGR": "1"},
            Grade.WRONG,
        ),
        ("gain", {"IG": "3", "SplitInfo": "2", "IGR": "1.5"}, Grade.WRONG),
        ("gain", {"IG": "0.000", "IGR": "0.000"}, Grade.WRONG),
        ("error", {"Err(S)": "5/14"}, Grade.RIGHT),
        ("gain", {"H(S)": "0.283", "IG": "-0.411"}, Grade.NEGATIVE),
        ("gain", {"H(S)": "0.95"}, Grade.WRONG),
        ("gain", {"H(S)": "0.93"}, Grade.WRONG),
        ("gain", {"H(S)": "0.94", "Weighted H": "0.69", "IG": "0.25"}, Grade.RIGHT),
        ("gain", {"H of branch Sunny": "1"}, Grade.TOO_ROUGH),
        ("gain", {"IG": "0"}, Grade.WRONG),
        ("gini", {"Gini(S)": "0"}, Grade.WRONG),
    ],
)
def test_credit_is_only_given_where_it_is_due(criterion, answers, grade):
    preset = configure("id3", {"criterion": criterion})
    assert highlighted("play-tennis", "Outlook", answers, preset=preset)[-1].grade is grade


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
        answers = answers_along(here.tree.conditions(here.index), here.dataset)
        choices[answers] = spell_test(chosen.test, here.dataset)
    assert "gain ratio of 0.323 ranks 2 of 3. C4.5 takes Eyes, with 0.364." in said[0]
    assert "It is the best choice" in said[1]
    build = Build(result.dataset, result.settings, choices)
    assert build.context is None
    assert "Yours 6 4 2 100.0%" in words_of(final_report(build, result, "C4.5"))


def test_a_leaf_and_a_poor_threshold_are_reviewed():
    result = learned("height-cm")
    here = Build(result.dataset, result.settings, {}).context
    search = unrestricted(here).thresholds(0)
    said = words_of(review(here, search.candidate(cut_near(search, 188)), "C4.5"))
    assert "0.366 ranks 2 of 4. C4.5 takes Height ≤ 186, with 0.576." in said
    assert "picked by information gain, where Height ≤ 186 leads with 0.467 against 0.199" in said
    assert "would go on" in words_of(review(here, None, "C4.5"))
    assert Build(result.dataset, result.settings, {(): None}).context is None


def test_a_slip_is_not_right_by_rounding():
    for label in ("IG", "IGR"):
        assert (
            highlighted("play-tennis", "Wind", {label: "0.01"}, node=1)[0].grade is not Grade.RIGHT
        )
    assert highlighted("play-tennis", "Outlook", {"IGR": "0.16"})[0].grade is Grade.RIGHT
    for table in ("play-tennis", "weather-missing", "height-hair-eyes"):
        walk = GrowthWalk(learned(table))
        for here in map(walk.context, range(len(walk.tree))):
            for candidate in filter(can_be_scored, here.candidates):
                asked = questions(here, candidate)
                for question, places in ((q, places) for q in asked for places in (2, 3)):
                    for _, value in outcomes(here, candidate, question):
                        texts = [f"{value:.{places}f}" * (each is question) for each in asked]
                        typed = round(value, places)
                        is_off = abs(typed - question.answer) > 0.5001 * 10**-places
                        if is_off and typed != round(question.answer, 2):  # 0.910 is 0.91
                            assert Grade.RIGHT not in [
                                m.grade for m in mark(here, candidate, texts)
                            ]


def test_a_collapse_and_a_difference_are_explained():
    result = learned("contact-lenses", "j48")
    grown = result.grown
    dataset = result.dataset
    choices = {
        answers_along(grown.conditions(index), dataset): node.test
        and spell_test(node.test, dataset)
        for index, node in enumerate(grown.nodes)
    }
    said = words_of(final_report(Build(result.dataset, result.settings, choices), result, "J48"))
    assert "It is the very tree that J48 grows. J48 then collapses its test of" in said
    build = Build(result.dataset, result.settings, choices | {("normal",): None})
    said = words_of(final_report(build, result, "J48"))
    assert "at the rows with tear-prod-rate = normal, which is marked: yours is the leaf" in said


@settings(max_examples=150)
@given(tables(gaps=True), any_settings, st.randoms())
def test_every_review_agrees_with_the_learner(rows, chosen_settings, random):
    result = learned(from_rows(rows), chosen_settings[0], **chosen_settings[1])
    here = Build(result.dataset, result.settings, {}).context
    winner, exceeds = here.decision.winner, here.settings.arithmetic.exceeds
    for ours in possible_splits(here):
        if ours.gap:
            search = unrestricted(here).thresholds(ours.attribute)
            ours = search.candidate(random.choice(search.cuts))  # noqa: PLW2901
        if ours.test.is_grouped and not ours.test.is_merged:
            ours = random.choice(groupings_shown(unrestricted(here).groupings(ours.attribute)))  # noqa: PLW2901
        blocks = list(review(here, ours, "It"))
        check_claims(blocks, here)
        said = words_of(blocks)
        assert ("takes it too" in said) == bool(winner and winner.test == ours.test)
        assert ("would not split" in said) == (winner is None)
        if winner and ours.test not in [each.test for each in (winner, *here.decision.tied)]:
            place, count = map(int, found(r"ranks (\d+) of (\d+)", said)[0])
            theirs = here.decision.candidates[ours.attribute]
            own = score(here.dataset, ours._replace(penalty=theirs.penalty), here.settings)
            others = [c for c in here.candidates if not c.refusal and c.test != ours.test]
            better = sum(exceeds(here.decision.scores[c.attribute], own) for c in others)
            assert (place, count) == (better + 1, len(others) + 1)
            bars = next(each for each in blocks if isinstance(each, Ranking)).bars
            assert plain(bars[better].remark).startswith("yours")
            assert "does not consider" in said or exceeds(
                here.decision.scores[winner.attribute], own
            )
