"""What follows a cut is written once for all its stops. Each stop must show its own figures."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas import DataFrame

from c45 import load
from c45.language.catalogues import language_named
from c45.language.current import writing_in
from c45.learner.settings.presets import configure
from c45.player.growth.frames import GrowthScript
from c45.teach.growth.walk import GrowthWalk
from tests.helpers import at_stop, from_rows, learned
from tests.strategies import any_settings


def stops_checked(script, most_steps=3):
    """Compare each stop with the same cut on its own, which is written with no slots."""
    steps = [n for n in range(min(len(script.walk), 60)) if "cuts" in script.frame(n)]
    checked = 0
    for number in steps[:: len(steps) // most_steps + 1]:
        (together,) = script.parts(f"cuts/{number}").values()
        for at, stop in enumerate(together["stops"]):
            (alone,) = script.parts(f"near/{number}/{stop['threshold']}").values()
            assert not alone["fillings"]
            assert at_stop(together, at) == at_stop(alone)
            checked += 1
    return checked


def script_of(*table_and_settings):
    return GrowthScript(GrowthWalk(learned(*table_and_settings)))


@pytest.mark.parametrize("preset", ["c45", "release8", "j48", "cart"])
@pytest.mark.parametrize("table", ["iris", "labor"])
def test_real_tables(table, preset):
    assert stops_checked(script_of(table, preset)) >= 10


@settings(max_examples=30)
@given(st.integers(0, 10**6), any_settings)
def test_any_table_under_any_settings(seed, chosen):
    random = Random(seed)
    gaps, classes = random.choice([0, 0.2]), "ABCDEFGHIJKLMN"[: random.choice([2, 2, 3, 14])]

    def number():
        return None if random.random() < gaps else random.randint(-8, 8) / 4

    rows = [(number(), number(), random.choice(classes)) for _ in range(random.randint(25, 45))]
    preset, changes = chosen
    changes = changes | {"thresholds": True, "min_cases": 1, "max_depth": 2}
    assert stops_checked(script_of(from_rows(rows), configure(preset, changes)))


def test_a_language_with_a_decimal_comma():
    with writing_in(language_named("es")):
        assert stops_checked(script_of("iris")) > 10


def test_users_text_is_never_a_slot():
    rows = [
        (n / 2 + 0.1, "&0;" if n % 2 else "&3;", "&1;" if n % 3 else "&2;") for n in range(20, 50)
    ]
    script = script_of(load(DataFrame(rows * 2, columns=["&4; 0.5", "Kind", "Class"])))
    assert stops_checked(script) > 10
    (together,) = script.parts("cuts/1").values()
    assert "What if the cut were &amp;4; 0.5 ≤ 12.6?" in at_stop(together, 5)["whatIf"]


def test_the_formulas_are_sent_only_a_few_times():
    (together,) = script_of("iris").parts("cuts/1").values()
    texts = {text for its in together["fillings"] for text in its}
    assert sum("What if" in text for text in texts) < len(together["stops"]) / 3
