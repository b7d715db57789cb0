"""What Compare says about two trees."""

import pytest
from hypothesis import given, settings

from c45.document.claims import Lead
from c45.document.pictures import Forms
from c45.document.printers.text import plain
from c45.learner.settings.presets import PRESETS
from c45.player.comparing import ComparisonScript
from c45.teach.comparing.comparison import Side, _grown_apart, difference
from c45.teach.comparing.differences import first_difference, moved_threshold
from c45.teach.comparing.stages import Grower, paired_step
from c45.teach.comparing.summary import summary
from c45.teach.steps import Address
from tests.helpers import MAIN_TABLES, brief, from_csv, from_rows, learned, validated, words_of
from tests.strategies import any_settings, tables
from tests.teach.checks import check_blocks

XOR = from_csv("A,B,C\n" + "f,f,no\nf,t,yes\nt,f,yes\nt,t,no\n" * 2)


def side(name, table, settings):
    preset, changes = (settings, {}) if isinstance(settings, str) else ("c45", settings)
    return Side(name, learned(table, preset, **changes))


def test_the_classroom_comparison():
    sides = side("ID3", "height-hair-eyes", "id3"), side("C4.5", "height-hair-eyes", "c45")
    found = difference(*sides)
    assert plain(found.blocks[0].text) == "At the root, ID3 tests Hair and C4.5 tests Eyes."
    for each in (found, difference(*sides[::-1])):
        assert words_of(each.blocks[1:]) == (
            "One rule makes the difference, from ID3 to C4.5: With the gain ratio, Hair's gain is "
            "divided by 1.406, the SplitInfo of its 3 branches. Eyes takes the lead, with IGR "
            "0.364 against 0.323."
        )
    assert [[(bar.name, bar.standing) for bar in each.bars] for (each,) in found.pictures] == [
        [("Hair", "chosen"), ("Eyes", "eligible"), ("Height", "eligible")],
        [("Hair", "eligible"), ("Eyes", "chosen"), ("Height", "ruled out")],
    ]


@pytest.mark.parametrize(
    ("table", "left", "right", "says"),
    [
        (
            "weather",
            "id3",
            "c45",
            "Temperature is cut in two, and its gain falls from 0.797 to 0.113",
        ),
        ("weather", {"average_gain": False}, "c45", "its gain, 0.113, is below the average, 0.128"),
        ("height-with-names", "id3", "c45", "With the average-gain rule, Eyes is ruled out"),
        ("height-cm", "c45", "j48", "penalty, Height's gain falls from 0.467 to 0.177"),
        ("height-hair-eyes", "c45", {"min_cases": 3}, "need 6 rows, and there are only 5"),
        ("weather-missing", {"missing": "value"}, "c45", "its gain falls from 0.247 to 0.199"),
        ("labor", "id3", "c45", "its gain falls from 0.472 to 0.159"),
        ("engine-costs", "c45", {"criterion": "nunez"}, "Scan costs 100 and Noise costs 1"),
        (
            "vote",
            "id3",
            "c45",
            "both test physician-fee-freeze, but only L has a branch for unknown",
        ),
        ("iris", "id3", "c45", "petallength ≤ 1.9 ties with petalwidth ≤ 0.6 at IG 0.918"),
        ("iris", "c45", "j48", "With the threshold penalty, petallength's gain falls"),
        ("weather", "c45", {"max_depth": 1}, "With a depth limit of 1"),
        ("contact-lenses", "id3", "c45", "Pruning in R replaces the test: one leaf expects 2.326"),
        ("vote", {"prune": False}, {"prune": False, "collapse": True}, "Collapsing in R undoes"),
        ("weather", "c45", "j48", "L writes Humidity ≤ 70 (the value below the cut)"),
        (XOR, "release8", "j48", "With the ban on tests with no gain, A is ruled out"),
        ("play-tennis", "id3", "c45", "build the same tree"),
    ],
)
def test_every_cause_is_named(table, left, right, says):
    assert says in words_of(difference(side("L", table, left), side("R", table, right)).blocks)


def test_two_rules_that_cancel_are_both_named():
    said = words_of(difference(side("L", "weather", "id3"), side("R", "weather", "c45")).blocks)
    assert said.endswith(
        "These rules differ too, but they cancel out here: With the gain ratio, Outlook's gain is "
        "divided by 1.577, the SplitInfo of its 3 branches. Temperature ≤ 83 takes the lead, with "
        "IGR 0.305 against 0.156. With the average-gain rule, Temperature is ruled out: its gain, "
        "0.113, is below the average, 0.128. Outlook takes the lead, with IGR 0.156."
    )


@pytest.mark.parametrize(
    ("right", "has_note"), [("release8", True), ({"threshold_penalty": True}, False)]
)
def test_a_score_that_differs_from_its_bar_gets_a_reason(right, has_note):
    said = words_of(difference(side("L", "iris", "c45"), side("R", "iris", right)).blocks)
    assert "takes the lead, with IGR 0.968 against 0.961." in said
    assert ("The other rules of R change the scores too" in said) == has_note


def test_an_average_that_leaves_an_attribute_out_says_so():
    table = "height-hair-eyes"
    said = words_of(difference(side("L", table, "id3"), side("R", table, "release8")).pictures[1])
    assert said.startswith("Left out of the average")
    assert said.endswith("Hair (3).")


def check_difference(sides):
    found, dataset = difference(*sides), sides[0].learned.dataset
    briefs = {brief(each.learned.tree, dataset) for each in sides}
    counts = {
        tuple(round(n, 7) for node in s.learned.tree.nodes for n in node.counts) for s in sides
    }
    assert (found.at is None) == (len(briefs) == len(counts) == 1)
    grown, trees = [s.learned.grown for s in sides], [s.learned.tree for s in sides]
    parting = first_difference(*trees) and _grown_apart(
        sides[0].learned.tree.path(found.at.left), sides
    )
    here = sides[0].at(parting.left).context if parting else None
    claims = check_blocks([*found.blocks, *found.pictures[0], *found.pictures[1]], here)
    tests = [tree.nodes[at].test for tree, at in zip(grown, parting or (), strict=False)]
    if any(tests):  # the last rule must leave the test that one side has
        *_, last = [each for each in claims if isinstance(each, Lead)]
        assert last.attribute in [test and test.attribute for test in tests]
    else:
        assert len(found.blocks) > 1 or found.at in (None, moved_threshold(*trees))


def check_steps(sides, most):
    script = ComparisonScript(sides, difference(*sides))
    for number in range(len(script.order))[:most]:
        assert script.order.find(Address.read(str(script.order.address(number)))) == number
        frame = script.frame(number)
        if 0 < number < len(script.order) - 1:
            step = script.order[number]
            heres = [
                w.context(step.node) if step.node < len(w.tree) else None for w in script.walks
            ]
            blocks, working = paired_step(list(map(Grower, "LR", heres)), step, script.parting)
            check_blocks([*blocks, *working[0], *working[1]])
            assert [tree["highlighted"] for tree in frame["trees"]] == [
                [step.node] * bool(h) for h in heres
            ]


def two_sides(rows, *chosen):
    dataset = from_rows(rows)
    return [Side(n, learned(dataset, p, **s)) for n, (p, s) in zip("LR", chosen, strict=True)]


@settings(max_examples=300)
@given(tables(gaps=True), any_settings, any_settings)
def test_any_difference_gets_reasons_that_agree_with_their_figures(rows, one, other):
    check_difference(two_sides(rows, one, other))


@settings(max_examples=30)
@given(tables(gaps=True), any_settings, any_settings)
def test_every_step_of_any_comparison(rows, one, other):
    check_steps(two_sides(rows, one, other), most=40)


@pytest.mark.parametrize("table", MAIN_TABLES)
def test_every_pair_of_presets_on_the_bundled_tables(table):
    results = [learned(table, preset) for preset in PRESETS]
    for left in results:
        for right in results:
            check_difference([Side("L", left), Side("R", right)])


def test_a_difference_that_pruning_made_shows_its_verdict():
    found = difference(side("L", "contact-lenses", "id3"), side("R", "contact-lenses", "c45"))
    assert [[type(block) for block in each] for each in found.pictures] == [[], [Forms]]


def test_the_way_to_the_first_difference():
    sides = side("ID3", "height-cm", "c45"), side("J48", "height-cm", "j48")
    script = ComparisonScript(sides, difference(*sides))
    landmark = script.header()["landmark"]["step"]
    said = [script.frame(number)["sentence"] for number in range(len(script.order))]
    assert [n for n, each in enumerate(said) if "first difference" in each] == [landmark]
    assert not any("marked" in each for each in said)


def test_the_summary_lists_the_rows_in_dispute():
    sides = [side("ID3", "contact-lenses", "id3"), side("C4.5", "contact-lenses", "c45")]
    text = words_of(summary(sides, [validated(each.learned) for each in sides]))
    assert "Tree ID3 C4.5 Nodes 15 7 Leaves 9 4 Depth 4 3 Training accuracy 100.0%" in text
    assert "these two trees disagree on 2 rows." in text
