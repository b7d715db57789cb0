"""The sentence that says why two trees differ, and the lessons' claims."""

from functools import partial

import pytest
from hypothesis import given

from c45.document.printers.text import plain
from c45.teach.comparing.comparison import Side, difference, node_working
from c45.teach.comparing.summary import summary
from c45.teach.growth.walk import GrowthWalk
from c45.teach.lessons.syllabus import LESSONS
from tests.helpers import brief, from_csv, from_rows, learned, validated, words_of
from tests.strategies import any_settings, tables
from tests.teach.checks import check_blocks

XOR = from_csv("A,B,C\n" + "f,f,no\nf,t,yes\nt,f,yes\nt,t,no\n" * 2)


def side(name, table, settings):
    preset, changes = (settings, {}) if isinstance(settings, str) else ("c45", settings)
    return Side(name, learned(table, preset, **changes))


def test_the_classroom_sentence():
    sides = side("ID3", "height-hair-eyes", "id3"), side("C4.5", "height-hair-eyes", "c45")
    for pair in (sides, sides[::-1]):
        assert plain(difference(*pair).blocks[0].text) == (
            "ID3 takes Hair for its gain of 0.454; Hair's three branches cost a SplitInfo of "
            "1.406, so C4.5 takes Eyes, 0.364 against 0.323."
        )


@pytest.mark.parametrize(
    ("table", "left", "right", "says"),
    [
        ("weather", "id3", "c45", "threshold lowers Temperature's gain from 0.797 to 0.113"),
        ("weather", {"average_gain": False}, "c45", "gain of 0.113 is below the average, 0.128"),
        (
            "height-with-names",
            "id3",
            "c45",
            "SplitInfo of 3.000; the average-gain rule rules out Eyes",
        ),
        ("height-cm", "c45", "j48", "penalty lowers Height's gain from 0.467 to 0.177"),
        (
            "height-hair-eyes",
            "c45",
            {"min_cases": 3},
            "3 cases in each of two branches needs 6 rows",
        ),
        (
            "weather-missing",
            {"missing": "value"},
            "c45",
            "unknown lowers Outlook's gain from 0.247 to 0.199",
        ),
        ("labor", "id3", "c45", "unknown lowers pension's gain from 0.472 to 0.159"),
        ("engine-costs", "c45", {"criterion": "nunez"}, "Scan costs 100 and Noise costs 1"),
        ("vote", "id3", "c45", "also takes physician-fee-freeze, but gives ? no branch"),
        ("iris", "c45", "j48", "a tie with petalwidth ≤ 0.6, which the first column wins"),
        ("weather", "c45", {"max_depth": 1}, "a depth limit of 1"),
        (
            "contact-lenses",
            "id3",
            "c45",
            "Pruning in R replaces the test at the marked node with a leaf",
        ),
        ("vote", {"prune": False}, {"prune": False, "collapse": True}, "R collapses its split"),
        ("weather", "c45", "j48", "L writes Humidity ≤ 70 (the value below the cut)"),
        (XOR, "release8", "j48", "a test with no gain is not allowed, so R makes a leaf"),
        ("play-tennis", "id3", "c45", "build the same tree"),
    ],
)
def test_every_cause_is_named(table, left, right, says):
    assert says in words_of(difference(side("L", table, left), side("R", table, right)).blocks)


@given(tables(gaps=True), any_settings, any_settings)
def test_any_difference_gets_a_sentence(rows, one, other):
    dataset = from_rows(rows)
    sides = [
        Side(n, learned(dataset, p, **s)) for n, (p, s) in zip("LR", (one, other), strict=True)
    ]
    found = difference(*sides)
    is_equal = len({brief(each.learned.tree, dataset) for each in sides}) == 1
    assert (found.at is None) == is_equal
    assert plain(found.blocks[0].text).endswith(".")
    check_blocks([*found.blocks, *node_working(GrowthWalk(sides[0].learned).context(0))])


def test_the_summary_lists_the_rows_in_dispute():
    sides = [side("ID3", "contact-lenses", "id3"), side("C4.5", "contact-lenses", "c45")]
    text = words_of(summary(sides, [validated(each.learned) for each in sides]))
    assert "ID3 15 9 4 100.0%" in text
    assert "These two trees disagree on 2 rows." in text


def lesson(title):
    (found,) = (each for each in LESSONS if each.title == title)
    script = found.write(partial(learned, found.table))
    return " ".join(map(plain, [*script.paragraphs, script.question, script.answer]))


CLAIMS = {
    "Entropy": ["It is 0 when", "and 1 for an even mix", "H = 0.940", "0.469 and 0.469"],
    "Information gain": ["removes 0.247 of", "only 0.029", "come out as 0.293"],
    "Why gain loves identifiers": [
        "36 values gain 0.273, against 0.235",
        "only 58.0%",
        "gets 95.0%",
    ],
    "The gain ratio": ["0.454 against 0.348", "1.406 against 0.954", "0.364 against 0.323"],
    "Thresholds": ["6 heights", "Of the 5 cuts, Height ≤ 186 gains most, 0.467", "≤ 192 not tried"],
    "When the ratio misleads": ["best ratio, 0.305", "chain 8 tests", "here 0.128", "tree 2 tests"],
    "Missing values": [
        "gives 0.199",
        "5/13, 3/13 and 5/13",
        "from 1.549 on the known rows to 1.809",
    ],
    "Overfitting and pruning": ["29 nodes", "but 90.0% of unseen", "13 nodes, which get 95.0%"],
    "Costs": [
        "costs 100",
        "falls from 100 to 1.",
        "still gets 100.0% of the training rows right",
        "lowers the accuracy, to 85.7%",
    ],
}


@pytest.mark.parametrize("title", [each.title for each in LESSONS])
def test_each_lessons_figures_bear_out_its_claim(title):
    assert [claim for claim in CLAIMS[title] if claim not in lesson(title)] == []
