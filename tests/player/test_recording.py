import json
import random
import re

import pandas as pd
import pytest

import c45
from c45.exports.interactive import page_file
from c45.exports.site import CourseTable, stems_of
from c45.player import recording
from c45.state.exported_pages import tree_page
from c45.teach.growth.scoring import can_be_scored
from c45.teach.growth.walk import GrowthWalk
from c45.teach.practice.marking import Assessment, Grade, Key, TypedNumber
from c45.teach.practice.questions import questions
from c45.teach.practice.ranges import MOST_DECIMALS, ranges


def learned(table, preset="c45", **settings):
    return c45.fit(table, preset, **settings)._learned


@pytest.mark.parametrize(
    ("table", "preset"),
    [("weather-missing", "c45"), ("weather", "j48"), ("contact-lenses", "cart")],
)
def test_the_ranges_mark_every_number_as_practice_does(table, preset):
    here, draw = GrowthWalk(learned(table, preset)).context(0), random.Random(1)
    for tried in filter(can_be_scored, here.candidates):
        for question in questions(here, tried):
            key = Key.of(here, tried, question)
            targets = [key.answer, *(value for _, value in key.wrong)]
            for decimals in range(MOST_DECIMALS + 1):
                starts = [(-1e99, Assessment(Grade.WRONG)), *ranges(key, decimals)]
                for target in targets:
                    for reach in (1, 3, 20, 60):
                        units = round(target * 10**decimals) + draw.randint(-reach, reach)
                        found = next(mark for start, mark in reversed(starts) if start <= units)
                        assert found == key.mark(TypedNumber(units / 10**decimals, decimals))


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
