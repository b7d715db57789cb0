"""The quiz, read as Moodle's Cloze parser would read it."""

import re
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

from c45.classroom.homework.moodle import STAND_INS, moodle_quiz
from c45.classroom.homework.sheets import QuestionSheet, sheets_of
from c45.classroom.homework.variants import make_variants
from tests.helpers import as_csv, from_csv, request_for

# An answer ends at ~, # or }, unless a backslash or an ampersand stands before that.
OPTION = r"(=|%-?\d+%)?(.+?(?<![\\&])(?<!&amp;))(?=[~#}]|$)"
GAP = re.compile(rf"\{{\d*:(NUMERICAL|MULTICHOICE):({OPTION}(?:~{OPTION})*)\}}", re.DOTALL)
NAMES = ["petal width (cm)", 'Has "job"?/%', "=色泽#1}", "%50%a~b\\", "{1:SA:=x} <b> $$ R&"]


def quiz_of(request):
    variants = make_variants(request)
    return variants, ElementTree.fromstring(moodle_quiz(sheets_of(variants, request)))


def as_shown(option):
    html = unescape(option).replace("\\}", "}").replace("\\#", "#")
    assert "<" not in html
    text = unescape(html).replace("\u2060", "")
    return text.translate({ord(stand_in): mark for mark, stand_in in STAND_INS.items()})


def test_every_gap_reads_back_as_its_task():
    (first,) = make_variants(request_for(variants=1, rows=30, attributes=5))
    data = first.learned.dataset
    rows = [
        [*codes, f"c}}{label}"] for codes, label in zip(data.cells.codes, data.labels, strict=True)
    ]
    source = from_csv(as_csv([[*NAMES, "$$c$$"], *rows]), categorical=tuple(NAMES))
    request = request_for(
        variants=3, attributes=5, source=source, kinds=("case", "pruning", "rules")
    )
    variants, quiz = quiz_of(request)
    for variant, question in zip(variants, quiz.findall("*[@type='cloze']"), strict=True):
        text = question.findtext("questiontext/text")
        assert "$$" not in text
        assert "stands for ~" in text
        asked = [task for task in QuestionSheet(variant, request).tasks if not task.is_written]
        for gap, task in zip(GAP.finditer(text), asked, strict=True):
            options = re.findall(f"~?{OPTION}", gap[2])
            if gap[1] == "NUMERICAL":
                value, tolerance = map(float, options[0][1].split(":"))
                assert abs(task.answer - value) <= tolerance <= 0.02
            else:
                assert [as_shown(name) for _, name in options] == list(task.options)
                assert [as_shown(name) for mark, name in options if mark == "="] == [task.answer]


def test_thirty_variants_are_small_and_need_no_styles():
    request = request_for(
        variants=30, numeric=True, rows=16, attributes=4, kinds=("case", "gap", "pruning")
    )
    content = moodle_quiz(sheets_of(make_variants(request), request))
    assert len(content) < 1_000_000
    assert not re.search(rb"class=|&lt;math|&lt;span", content)


def test_the_category_is_one_name_in_the_course():
    """Moodle splits the path at each slash, and reads a first part like $course$ as the context."""
    context, name = quiz_of(request_for(variants=1))[1].findtext("*/category/text").split("/")
    assert context == "$course$"
    assert name.startswith("Decision trees: ")


def test_each_homework_has_its_own_category():
    plain = request_for(variants=1)
    requests = [
        plain,
        replace(plain, rows=10),
        replace(plain, kinds=("case",)),
        replace(plain, variants=2),
    ]
    assert len({quiz_of(each)[1].findtext("*/category/text") for each in requests}) == 4
