"""The figures and trees that students meet in textbooks and tutorials."""

import pytest

from c45 import load
from c45.learner.growth.criteria import entropy
from c45.teach.growth.thresholds import cuts_shown, scores_of
from c45.teach.growth.walk import GrowthWalk
from tests.helpers import brief, grown, learned

FOUR_PLACES = 0.00005001
EYES_FIRST = "Eyes {Brown: No, Blue: Hair {Blonde: Yes, Dark: No, Red: Yes}}"
WEATHER = (
    "Outlook {Sunny: Humidity {<= 70: Yes, > 70: No}, Overcast: Yes, "
    "Rain: Wind {Weak: Yes, Strong: No}}"
)
TENNIS = WEATHER.replace("<= 70: Yes, > 70: No", "High: No, Normal: Yes")


def root(table, preset="c45", **settings):
    return GrowthWalk(learned(table, preset, **settings)).context(0)


def figures(here):
    return {here.name(c): (c.gain, c.split_info, c.ratio) for c in here.candidates}


@pytest.mark.parametrize(
    ("table", "test", "expected"),
    [
        ("height-hair-eyes", "Height", (0.0032, 0.9544, 0.0034)),
        ("height-hair-eyes", "Hair", (0.4544, 1.4056, 0.3233)),
        ("height-hair-eyes", "Eyes", (0.3476, 0.9544, 0.3642)),
        ("height-with-names", "Name", (0.9544, 3, 0.3181)),
        ("weather", "Outlook", (0.2467, 1.5774, 0.1564)),
        ("weather", "Temperature ≤ 83", (0.1134, 0.3712, 0.3055)),
        ("weather", "Humidity ≤ 80", (0.1022, 0.9403, 0.1087)),
        ("weather", "Wind", (0.0481, 0.9852, 0.0488)),
    ],
)
def test_scores_at_the_root(table, test, expected):
    assert figures(root(table))[test] == pytest.approx(expected, abs=FOUR_PLACES)


def test_entropies():
    assert entropy(root("height-hair-eyes").decision.counts) == pytest.approx(0.9544, abs=1e-4)
    weather = root("weather").decision
    assert entropy(weather.counts) == pytest.approx(0.9403, abs=FOUR_PLACES)
    assert entropy(weather.candidates[3].table) == pytest.approx([0.8113, 1], abs=FOUR_PLACES)


def test_play_tennis_gains():
    gains = [each.gain for each in root("play-tennis", "id3").candidates]
    assert gains == pytest.approx([0.2467, 0.0292, 0.1518, 0.0481], abs=FOUR_PLACES)


def test_every_threshold_of_height():
    search = root("height-cm").thresholds(0)
    expected = [
        (160, 0.0157, 0.8113, 0.0194),
        (162, 0.0032, 0.9544, 0.0034),
        (184, 0.0488, 1.0000, 0.0488),
        (186, 0.4669, 0.8113, 0.5755),
        (188, 0.1992, 0.5436, 0.3665),
    ]
    assert scores_of(search, cuts_shown(search)) == [
        pytest.approx(row, abs=FOUR_PLACES) for row in expected
    ]


@pytest.mark.parametrize(
    ("table", "preset", "settings", "expected"),
    [
        (
            "height-hair-eyes",
            "id3",
            {},
            "Hair {Blonde: Eyes {Brown: No, Blue: Yes}, Dark: No, Red: Yes}",
        ),
        ("height-hair-eyes", "c45", {}, EYES_FIRST),
        (
            "height-cm",
            "c45",
            {},
            "Height {<= 186: Height {<= 160: Eyes {Brown: No, Blue: Yes}, > 160: No}, > 186: Yes}",
        ),
        ("weather", "c45", {}, WEATHER),
        ("weather", "id3", {"thresholds": True}, WEATHER),
        ("weather", "c45", {"threshold_at": "midpoint"}, WEATHER.replace("70", "77.5")),
        ("play-tennis", "id3", {}, TENNIS),
        ("play-tennis", "c45", {}, TENNIS),
    ],
)
def test_trees(table, preset, settings, expected):
    assert grown(table, preset, **settings) == expected


@pytest.mark.parametrize(
    ("table", "expected"), [("height-hair-eyes", EYES_FIRST), ("weather", WEATHER)]
)
def test_pruning_keeps_the_classroom_trees(table, expected):
    assert brief(learned(table).tree, load(table)) == expected


def test_names_win_on_gain_and_lift_the_average():
    assert grown("height-with-names", "id3").startswith("Name {")
    assert grown("height-with-names").startswith("Hair {")
    assert grown("height-with-names", average_gain=False).startswith("Eyes {")
    assert root("height-with-names").decision.average.gain == pytest.approx(0.4399, abs=FOUR_PLACES)


def test_id3_makes_a_branch_for_every_number():
    test = learned("height-cm", "id3").tree.root.test
    assert (test.attribute, test.branch_count) == (0, 6)
    here = root("weather", "id3")
    assert (here.name(here.decision.winner), len(here.node.children)) == ("Temperature", 12)
    assert here.decision.winner.gain == pytest.approx(0.7974, abs=FOUR_PLACES)


def test_without_the_average_rule_weather_grows_a_chain():
    assert root("weather").decision.average.gain == pytest.approx(0.1276, abs=FOUR_PLACES)
    assert grown("weather", average_gain=False).startswith("Temperature {<= 83")
    assert max(learned("weather", average_gain=False).grown.depths) == 8


def test_threshold_by_ratio():
    scores = figures(root("weather", threshold_by="gain_ratio"))
    assert scores["Humidity ≤ 65"][2] == pytest.approx(0.1285, abs=FOUR_PLACES)
