import gc
import json
import random
import re

import pandas as pd
import pytest

import c45
from c45.document.printers.text import plain
from c45.exports.interactive import page_file
from c45.exports.site import CourseTable, stems_of
from c45.player import recording
from c45.player.growth.checks import asked_at, checks
from c45.player.growth.frames import GrowthScript
from c45.state.exported_pages import tree_page
from c45.teach.growth.walk import GrowthWalk
from c45.teach.practice.marking import keys_of, mark
from c45.teach.practice.mistakes import Slip
from c45.teach.practice.questions import Kind


def learned(table, preset="c45", **settings):
    return c45.fit(table, preset, **settings)._learned


@pytest.mark.parametrize(
    ("table", "preset"),
    [("weather-missing", "c45"), ("weather", "j48"), ("contact-lenses", "cart")],
)
def test_the_list_of_marks_says_what_practice_says(table, preset):
    walk, draw = GrowthWalk(learned(table, preset)), random.Random(1)
    here, unlisted, compared = walk.context(0), 0, 0
    for number in range(walk.starts[1]):
        if walk[number].stage != "score":
            continue
        tried = here.decision.candidates[walk[number].attribute]
        listed = checks(walk, number, tried, {})
        keys = keys_of(here, tried)
        kinds = {Kind.ENTROPY, *(each.question.kind for each in asked_at(walk, number, tried)[1])}
        asked = [key for key in keys if key.question.kind in kinds] if listed else []
        for slip in [None, *Slip] * 4 if listed else ():
            typed = {key: some_answer(key, slip, draw) for key in asked}
            texts = [typed.get(key, "") for key in keys]
            marks = dict(zip(keys, mark(here, tried, texts), strict=True))
            for key, words in zip(asked, looked_up(listed, typed.values()), strict=True):
                compared += 1
                if "First correct the" in words:
                    unlisted += 1
                else:
                    assert words == plain(marks[key].feedback), (slip, texts)
    assert unlisted < compared / 8


@pytest.mark.parametrize("preset", ["id3", "j48", "cart"])
def test_nodes_share_a_list_of_marks_only_if_it_is_the_same(preset):
    walk, known, boxes = GrowthWalk(learned("labor", preset)), {}, 0
    for number in range(len(walk)):
        step = walk[number]
        if step.stage == "score":
            tried = walk.context(step.node).decision.candidates[step.attribute]
            listed = checks(walk, number, tried, known)
            assert listed == checks(walk, number, tried, {})
            boxes += len(listed)
    assert len(known) < boxes


@pytest.mark.parametrize("preset", ["c45", "j48"])
def test_after_right_figures_the_list_marks_any_number_as_practice_does(preset):
    walk = GrowthWalk(learned("weather", preset))
    here, compared = walk.context(0), 0
    for number in (each for each in range(walk.starts[1]) if walk[each].stage == "score"):
        tried = here.decision.candidates[walk[number].attribute]
        listed = checks(walk, number, tried, {})
        keys, asked = asked_at(walk, number, tried)
        for at, key in enumerate(asked, start=1):
            before = {each: f"{each.right.value:.3f}" for each in [keys[0], *asked][:at]}
            for hundredths in range(-100, 101):
                typed = before | {key: str(hundredths / 100)}
                marks = mark(here, tried, [typed.get(each, "") for each in keys])
                *_, words = looked_up(listed[: at + 1], typed.values())
                assert words == plain(marks[keys.index(key)].feedback), typed.values()
                compared += 1
    assert compared > 1000


def some_answer(key, slip, draw):
    """It is mostly what the slip gives, and else blank, right or a little off."""
    value = draw.choice([*[key.with_slip(slip)[0].value] * 5, key.right.value, None])
    return "" if value is None else f"{value + draw.choice([0] * 9 + [0.004]):.3f}"


def looked_up(listed, texts):
    """As the page does it."""
    known = set()
    for check, text in zip(listed, texts, strict=True):
        if not text:
            known.update(check["ifBlank"])
            yield "Not answered."
            continue
        holding = (e for e in check["entries"] if e["range"][0] <= float(text) <= e["range"][1])
        entry = next(each for each in holding if known >= set(each["after"]))
        known.update(entry["facts"])
        yield entry["words"]


def test_past_the_limit_a_page_holds_the_top_of_the_tree_and_says_so(monkeypatch):
    monkeypatch.setattr(recording, "MAX_STEPS", 18)
    page = tree_page(learned("contact-lenses", "id3"), "Lenses")
    data = re.search(r'id="recordings">(.*?)</script>', page_file(page).decode())[1]
    tab, steps = json.loads(data)["tabs"]["build"], page.scripts["build"]().steps
    kept = tab["header"]["recorded"]
    assert f"only the top of the tree: {len(kept)} of the {len(steps)} steps" in tab["note"]
    assert len(kept) <= 18
    assert kept == [n for n in range(len(steps)) if len(steps.address(n).path) <= 1]


def test_a_root_that_is_too_large_is_refused_with_the_reason():
    wide = pd.DataFrame({f"c{n}": [1.5, 2.5, 1.5, 2.5] for n in range(900)} | {"y": list("pqpq")})
    with pytest.raises(c45.C45Error, match="1,500 steps, and the root alone takes more"):
        recording.Recording(tree_page(learned(wide, prune=False), "").scripts["build"])


def test_tables_with_like_names_get_pages_of_their_own():
    titles = ["Marks.csv", "marks.xlsx", "marks 2.csv", "MARKS.csv", "_?.csv", "西瓜.csv"]
    stems = stems_of([CourseTable(title, None) for title in titles])
    assert stems == ["marks", "marks-2", "marks-2-2", "marks-3", "table", "西瓜"]


def test_the_cuts_are_freed_without_the_garbage_collector():
    """Exports run it seldom, so whatever refers to itself would pile up."""
    script = GrowthScript(GrowthWalk(learned("iris")))
    script.bundle("cuts/1")
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for step in (3, 5, 7):
            script.bundle(f"cuts/{step}")
        gc.collect()
        ours = [each for each in gc.garbage if "c45" in getattr(each, "__module__", "")]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert ours == []
