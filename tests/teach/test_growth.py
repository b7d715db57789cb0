"""What the steps say, and that every formula in them is true."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c45.document.blocks import sentence
from c45.document.claims import Lead
from c45.document.formula import Count, Formula, Number, Symbol
from c45.document.numbers import figure
from c45.document.printers.html import to_html
from c45.document.printers.text import PLAIN
from c45.document.text import in_order, rivals
from c45.learner.settings.presets import PRESETS
from c45.teach.growth.thresholds import cut_near, cuts_shown, other_threshold
from c45.teach.growth.walk import GrowthWalk
from c45.teach.steps import Address
from c45.teach.walk import Stage, Step
from tests.helpers import MAIN_TABLES, from_csv, from_rows, learned, step_text, words_of
from tests.strategies import CHOICES, tables
from tests.teach.checks import check_blocks

CHOICE = Step(0, Stage.CHOICE)


def check_walk(walk):
    steps = [step for node in range(len(walk.tree)) for step in walk.steps_at(node)]
    assert len(steps) == len(walk)
    for number, step in enumerate(steps):
        assert (walk[number], walk.number(step)) == (step, number)
        assert walk.find(Address.read(str(walk.address(number)))) == number
        here = walk.context(step.node)
        claims = check_blocks(walk.blocks(step), here)
        if step.stage is Stage.CHOICE and here.node.test:
            assert (claims[0].settings, claims[0].attribute) == (
                here.settings,
                here.node.test.attribute,
            )


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", MAIN_TABLES)
def test_every_formula_of_every_step(table, preset):
    check_walk(GrowthWalk(learned(table, preset)))


@given(
    tables(gaps=True),
    st.sampled_from(list(PRESETS)),
    st.fixed_dictionaries({}, optional={k: st.sampled_from(v) for k, v in CHOICES.items()}),
    st.booleans(),
)
def test_every_formula_under_any_settings(rows, preset, settings, thresholds):
    check_walk(GrowthWalk(learned(from_rows(rows), preset, thresholds=thresholds, **settings)))


def test_the_working_of_any_threshold():
    here = GrowthWalk(learned("height-cm")).context(0)
    search = here.thresholds(0)
    for cut in cuts_shown(search):
        check_blocks(other_threshold(here, search.candidate(cut)))
    cut = cut_near(search, 161)
    text = words_of(other_threshold(here, search.candidate(cut)))
    assert all(
        part in text for part in ("Height ≤ 160", "≈ 0.918", "≈ 0.016", "≈ 0.811", "≈ 0.019")
    )


def test_the_choice_names_the_other_criterions_winner():
    text = step_text("height-hair-eyes", CHOICE)
    assert "Eyes has the highest gain ratio: 0.364, against 0.323 for Hair." in text
    assert "By information gain, Hair would have won instead: 0.454 against 0.348." in text


def test_the_choice_says_who_was_ruled_out():
    assert (
        "Temperature ≤ 83 has the best ratio, 0.305, but it is ruled out: "
        "its gain, 0.113, is below the average, 0.128."
    ) in step_text("weather", CHOICE)


def test_ties_are_said():
    assert "petallength ≤ 1.9 ties with petalwidth ≤ 0.6" in step_text("iris", CHOICE)
    table = from_rows([(1, "a"), (2, "b"), (3, "a")])
    assert "the lowest wins" in step_text(table, Step(0, Stage.THRESHOLDS, 0))
    assert "no and yes tie" in step_text(from_csv("A,C\nx,no\nx,yes"), Step(0, Stage.LEAF))


def test_numbers_are_printed_with_care():
    assert [figure(each) for each in rivals(0.12341, 0.12338)] == ["0.12341", "0.12338"]
    assert [figure(Number(each)) for each in (-1e-17, 0.0002, 0.0625)] == [
        "0.000",
        "0.0002",
        "0.063",
    ]
    assert [figure(Count(each)) for each in (10.0, 2.5, 5 / 13)] == ["10", "2.5", "0.385"]


def test_a_sum_gets_the_decimals_that_make_it_come_out():
    formula = Formula(Symbol("IG"), None, Number(0.940286) - Number(0.693536), 0.24675)
    assert "".join(PLAIN.sides(formula)) == "IG = 0.9403 − 0.6935 ≈ 0.247"


def test_a_wide_step_is_summarised():
    rows = [(f"v{i % 500}", i, f"c{i * 7 % 30}") for i in range(2000)]
    walk = GrowthWalk(learned(from_rows(rows), max_depth=1))
    for step in walk.steps_at(0):
        check_blocks(walk.blocks(step))
        assert len(to_html(walk.blocks(step))) < 60_000


def test_a_false_claim_is_caught():
    here = GrowthWalk(learned("iris")).context(0)
    for claim in (in_order(0.2, ">", 0.3)[1], Lead(here.settings, 0), Lead(here.settings, 2)):
        with pytest.raises(AssertionError):
            check_blocks([sentence("{claim}", claim=claim)], here)


def test_a_rival_that_only_ties_is_not_said_to_score_more():
    walk = GrowthWalk(learned("height-with-names"))
    text = words_of(block for n in range(len(walk)) for block in walk.blocks(walk[n]))
    assert "Name would have won instead: they tie at 1.000, and its column comes first" in text


def test_a_stage_that_an_algorithm_lacks_leads_to_the_same_attribute():
    walk = GrowthWalk(learned("weather", "id3"))
    assert str(walk.address(walk.find(Address.read("thresholds-1")))) == "score-1"
