"""The marks that a fair teacher would give, and who gets them."""

import json
import math
import random
import re
import zipfile
from contextlib import suppress
from io import BytesIO

import pytest

import c45
from c45 import C45Error, load
from c45.classroom.homework.files import homework_files
from c45.classroom.homework.further import VERDICTS, rules_of
from c45.classroom.homework.variants import make_variants
from c45.classroom.marking.columns import Picks
from c45.classroom.marking.files import gradebook, in_archive, mark_answers, marking_files, summary
from c45.classroom.marking.reports import class_summary, feedback
from c45.classroom.marking.results import VariantFinder
from c45.classroom.marking.rules import are_same_rules
from c45.classroom.marking.single_answers import option_meant
from c45.document.printers.text import plain
from c45.exports.archives import zipped
from c45.language import tr
from c45.tables.source import Overrides, Source
from c45.teach.practice.marking import Grade
from c45.teach.practice.mistakes import Slip
from c45.teach.predicting.rules import rule
from tests.classroom.test_marking import exam, grades, homework, marked, right_answers, rows_in
from tests.helpers import DATA, as_csv, from_csv, learned, request_for, words_of
from tests.language.test_catalogues import OURS
from tests.language.test_translated import speaking
from tests.ui.driving import StreamlitApp

SHARED = DATA / "marking"
FIGURES = "0.918 0.148 1.459 0.101 0.169 0.980 0.172 0.243 1.784 0.136"
RIGHT = [*FIGURES.split(), "Season", "Wind", "7"]


def marking_of(folder, content, picks=()):
    key = {"marking.json": (SHARED / folder / "marking.json").read_bytes()}
    content = content if isinstance(content, bytes) else as_csv(content).encode()
    return mark_answers(key.get, Source("answers", content), Overrides(), picks=Picks(*picks))


def test_the_exam_gets_its_fair_marks():
    marking = marking_of("exam", (SHARED / "exam_answers.csv").read_bytes())
    assert [each.earned for each in marking.results] == [20, 3, 0, 19, 19, 18, 18, 18, 0]
    assert not any(each.mark.slips for each in marking.results[3].graded)
    assert "9 students were marked, with 63.9%" in words_of(summary(marking))


@pytest.mark.parametrize(
    "case", json.loads((SHARED / "cases.json").read_text()), ids=lambda c: c["kind"]
)
def test_what_forms_export(case):
    rows = rows_in(gradebook(marking_of("homework", (SHARED / case["file"]).read_bytes()).results))
    assert [each["Student"] for each in rows] == case["expected"]["Student"]
    assert [int(each["Marks"]) for each in rows] == case["expected"]["Marks"]
    assert {bool(each["To check"]) for each in rows} == {"or" in case["expected"]}


@pytest.mark.parametrize(
    ("headings", "cells", "question", "name"),
    [
        (
            "Apellido(s),Nombre,Correo,Variante",
            "Garza,Roja,g@b.org,1",
            "Respuesta {}",
            "Roja Garza",
        ),
        ("Cap waktu,Nama Lengkap,NIM,Varian", "5/10/2026 9:15,Bangau,2301,1", "Soal {}", "Bangau"),
        ("姓,名,学号,第几套", "白,鹭,2301,第 1 套", "第{}题", "白鹭"),
        ("Username,Variant", "heron@b.org,1", "{}. Your result", "heron@b.org"),
        ("Timestamp,Who are you?,Variant", "2026/10/05 9:15,Heron,1", "Q{}", "Heron"),
    ],
)
def test_headings_in_each_language(headings, cells, question, name):
    header = [*headings.split(","), *map(question.format, range(1, 14))]
    (result,) = marking_of("homework", [header, [*cells.split(","), *RIGHT]]).results
    assert (result.handed.student, result.earned, result.problems) == (name, 13, [])


@pytest.mark.parametrize("part", ["part {}", "parte {}", "bagian {}", "部分{}"])
def test_a_moodle_report_has_all_the_answers_in_one_cell(part):
    cell = "; ".join(f"{part.format(n)}: {each}" for n, each in enumerate(RIGHT, 1))
    header = ["Surname", "First name", "ID number", "State", "Grade/10.00", "Response 1"]
    rows = [header, ["Heron", "Red", "7", "In progress", "-", "-"]]
    marking = marking_of("homework", [*rows, ["Heron", "Red", "7", "Finished", "10", cell]])
    assert [(e.variant, e.earned, e.is_superseded) for e in marking.results] == [
        (None, 0, True),
        (1, 13, False),
    ]
    assert "1 student was marked, with 100.0%" in words_of(summary(marking))


def test_moodle_names_the_variant_and_the_decimal_mark_and_skips_the_rules():
    files = homework(variants=3, kinds=("rules",))
    text = re.search(
        r"Decision trees, variant 2.*?as in 0\.918", files["moodle.xml"].decode(), re.S
    )
    answers = [each for each in right_answers(files)["2"] if "THEN" not in each]
    cell = "; ".join(f"part {n}: {each}" for n, each in enumerate(answers, 1))
    table = as_csv([["Name", "Question 1", "Response 1"], ["Ann", text[0][:40], cell]])
    (result,) = mark_answers(files.get, Source("a.csv", table.encode()), Overrides()).results
    assert (result.variant, result.out_of - result.earned, len(result.problems)) == (2, 1, 1)


def test_two_students_of_one_name_stay_two_and_keep_their_columns():
    header = ["Name", "ID", "Email", "Variant", *range(1, 14)]
    rows = [header, *(["राहुल", n, f"{n}@b.org", 1, *RIGHT] for n in (1, 2))]
    marking = marking_of("homework", rows)
    first, second = rows_in(gradebook(marking.results))
    assert list(first)[:8] == ["Student", "Variant", "Marks", "Out of", *header[:3], "To check"]
    assert (first["To check"], second["Email"]) == ("", "2@b.org")
    assert "feedback/002-राहुल.html" in marking_files(marking)


def test_the_teacher_can_pick_the_columns():
    rows = [["A", "B", "C", *range(1, 14)], ["x", "Heron", 1, *RIGHT]]
    assert "“A” was used" in marking_of("homework", rows).notices[0]
    (result,) = marking_of("homework", rows, (("B", "A"), "C")).results
    assert (result.handed.student, result.handed.variant, result.earned) == ("Heron x", "1", 13)
    with pytest.raises(C45Error, match="no column “D”"):
        marking_of("homework", rows, (("D",),))
    app = StreamlitApp().go_to("handouts", "marking")
    app.give("marking.json", (SHARED / "homework" / "marking.json").read_bytes(), 1)
    app.give("a.csv", as_csv(rows).encode(), 2).choose("Column of the variant", "C")
    app.find("Columns that name the student", "multiselect").set_value(["B"])
    assert re.search(r"Heron</td><td[^>]*>13 of 13", app.run().text)


def test_everything_below_a_students_own_root_follows():
    kinds = ("case", "gap", "rules")
    files = exam("play-tennis", preset="id3", kinds=kinds)
    tasks = marked(files, ["Ann", 1, ""]).papers[1].tasks
    own = c45.fit("play-tennis", "id3", choices={(): "Wind"})
    _, _, _, _, _, _, _, _, case_a, gap, case_b, _, _ = tasks
    chance = own.predict_proba([gap.case]).iloc[0, 0]
    tree = ["Wind", "Outlook", len(own._learned.tree.leaves), *own.predict([case_a.case])]
    rest = [f"{chance:.3f}", *own.predict([case_b.case]), rules_of(own._learned), 1]
    found = grades(files, *right_answers(files)["1"][:5], *tree, *rest)
    assert [at for at, each in enumerate(found) if each is Grade.WRONG] == [5]
    assert found[6] is found[7] is found[11] is Grade.FOLLOWS
    guessed = grades(files, *["1"] * 5, "Wind", "Humidity", *tree[2:], *rest)
    assert Grade.FOLLOWS not in guessed


@pytest.mark.parametrize("filler", ["0", "1", "0.5", "1.000", "0.123", "2"])
def test_filler_earns_only_where_it_is_the_answer(filler):
    files = homework(variants=6, numeric=True, kinds=("pruning",))
    students = [
        [variant, variant, *(filler if re.fullmatch(r"[\d.]+", e) else "Sky" for e in answers)]
        for variant, answers in right_answers(files).items()
    ]
    answers = [each for result in marked(files, *students).results for each in result.graded]
    assert {each.mark.grade for each in answers if each.earned} <= {Grade.RIGHT, Grade.UNSURE}


def test_one_slip_in_every_attribute_costs_once():
    files = exam("play-tennis")
    tasks = marked(files, ["Ann", 1, ""]).papers[1].tasks
    gains = {task.part: task.answer for task in tasks if task.topic == "gain"}
    equal = {part: math.log2(3 if part < 2 else 2) for part in gains}
    own = {"split_info": equal, "ratio": {part: gains[part] / equal[part] for part in gains}}
    answers = [own[e.topic][e.part] if e.topic in own else e.answer for e in tasks]
    texts = [each if isinstance(each, str) else f"{each:.3f}" for each in answers]
    (result,) = marked(files, ["Ann", 1, *texts]).results
    assert result.out_of - result.earned == 1


@pytest.mark.parametrize("slip", [Slip.OBSERVED, Slip.RATE])
def test_one_slip_in_both_estimates_of_pruning_costs_once(slip):
    files = homework(variants=12, kinds=("pruning",))
    for variant, answers in right_answers(files).items():
        *others, as_leaf, as_subtree, _ = answers
        sheet = files[f"students/variant-{int(variant):02}/questions.md"].decode()
        leaves = [
            list(map(int, each)) for each in re.findall(r"\| [abc] +\| +(\d) \| +(\d) \|", sheet)
        ]
        totals = list(map(sum, zip(*leaves, strict=True)))
        own = [min(totals), sum(map(min, leaves))]
        if slip is Slip.RATE:
            own = [round(float(each) / sum(totals), 3) for each in (as_leaf, as_subtree)]
        verdict = "keep" if own[0] - own[1] > 0.1 else "leaf"
        marking = marked(files, ["Ann", variant, *others, *own, verdict])
        (result,) = marking.results
        assert result.out_of - result.earned == 1
        assert result.graded[-3].mark == (Grade.WRONG, (slip,))
        assert tr(slip.value) in words_of(feedback(result, marking.papers[int(variant)], ""))

        (lucky,) = marked(files, ["Ann", variant, *others, own[0], 40, verdict]).results
        assert not any(each.mark.slips for each in lucky.graded)


def test_an_exam_on_pruning_repeats_no_homework_and_no_other_exam():
    made = [homework(variants=1, kinds=("pruning",))]
    tables = ("play-tennis", "weather", "contact-lenses")  # two have the same column of classes
    made += [exam(table, kinds=("pruning",)) for table in tables]
    assert len({tuple(right_answers(files)["1"][-3:-1]) for files in made}) == len(made)


@pytest.mark.parametrize("text", ["prune", "Prune it", "leaf"])
def test_the_plain_words_for_pruning_are_read(text):
    assert option_meant(text, [tr(each) for each in VERDICTS]) == "Prune it to a leaf"


def test_an_answer_that_waits_for_the_teacher_does_not_make_its_topic_look_better():
    files = exam("play-tennis", kinds=("pruning",))
    *others, _, _, _ = right_answers(files)["1"]
    marking = marked(files, ["Ann", 1, *others, "77.7", "88.8", "it depends"])
    assert "with 100.0% of its answers wrong" in words_of(class_summary(marking.results, ""))


def test_a_threshold_that_waits_for_the_teacher_is_not_counted_as_wrong():
    files = exam("height-cm")
    entropy, threshold, *others = right_answers(files)["1"]
    marking = marked(files, ["Ann", 1, entropy, float(threshold) + 1, *others])
    assert "parts the rows rightly" in marking.results[0].problems[0]
    assert "weakest topic" not in words_of(class_summary(marking.results, ""))


def test_what_a_teacher_should_see_is_listed_and_the_mark_is_not_final():
    files = exam("height-cm")
    _, threshold, gain, *others = right_answers(files)["1"]
    marking = marked(files, ["Ann", 1, "0.9544", float(threshold) + 1, gain[:3], *others])
    assert "parts the rows rightly" in marking.results[0].problems[0]
    assert b"not final" in marking_files(marking)["feedback/002-Ann.html"]
    assert b"Your instructor has to mark this" in marking_files(marking)["feedback/002-Ann.html"]
    assert "There is 1 thing to check" in words_of(class_summary(marking.results, ""))
    sure = marked(files, ["Ann", 1, *right_answers(files)["1"]])
    assert b"not final" not in marking_files(sure)["feedback/002-Ann.html"]


@pytest.mark.parametrize("code", ["en", *OURS])
@pytest.mark.parametrize(("table", "preset"), [("weather", "c45"), ("contact-lenses", "cart")])
def test_rules_as_we_print_them_in_any_order(code, table, preset):
    model = learned(table, preset)
    with speaking(code):
        printed = [plain(rule(model.tree, model.dataset, leaf)) for leaf in model.tree.leaves]
        in_a_key = rules_of(model)
    for key in (in_a_key, rules_of(model)):
        assert are_same_rules(" ".join(reversed(printed)), key, model.dataset)
        assert not are_same_rules(" ".join(printed[1:]), key, model.dataset)


def test_rules_as_people_write_them():
    model = learned("weather")
    text = (
        "R1: if humidity<=70 and outlook=sunny then yes. 2) Outlook is Overcast -> Decision = Yes; "
        "(Outlook = Sunny) & (Humidity > 70) => No, IF Outlook = Rain AND Wind = Weak THEN Yes "
        "IF Wind = Strong AND Outlook = Rain THEN No"
    )
    assert are_same_rules(text, rules_of(model), model.dataset)
    for old, new in (
        ("<=70", "<=80"),
        ("then yes", "then no"),
        (" & ", " or "),
        ("if h", "if not h"),
    ):
        assert not are_same_rules(text.replace(old, new), rules_of(model), model.dataset)


def test_finding_a_variant_does_not_try_them_all(monkeypatch):
    files = homework(variants=12)
    tried = []
    share = VariantFinder._share_right
    monkeypatch.setattr(
        VariantFinder, "_share_right", lambda *given: tried.append(1) or share(*given)
    )
    (result,) = marked(files, ["Ann", 1, *right_answers(files)["9"]]).results
    assert ("These answers fit variant 9 much better." in result.problems, len(tried)) == (True, 4)


def test_a_damaged_zip_or_key_is_refused_in_words():
    key = (SHARED / "exam" / "marking.json").read_bytes()
    archive, draw = zipped({"marking.json": key}), random.Random(1)
    for _ in range(60):
        at = draw.randrange(4, len(archive))
        with pytest.raises(C45Error, match="damaged") if 45 < at < 900 else suppress(C45Error):
            in_archive(
                archive[:at] + bytes([archive[at] ^ 255]) + archive[at + 1 :], "marking.json"
            )
    answers = Source("a.csv", (SHARED / "exam_answers.csv").read_bytes())
    for at in (0, 1, 13, 16):
        for field in json.loads(key)["variants"][0]["questions"][at]:
            for wrong in (None, {"a": 1}, [None], True):
                content = json.loads(key)
                content["variants"][0]["questions"][at][field] = wrong
                files = {"marking.json": json.dumps(content).encode()}
                with pytest.raises(C45Error, match="damaged"):
                    mark_answers(files.get, answers, Overrides())


def test_marks_stay_with_the_exam_that_they_were_given_for():
    app = StreamlitApp(table="play-tennis").go_to("handouts", "exam").open_panel("marks")
    first = "1. H(S) of the whole table"
    app.type(first, 5)
    assert app.open_table("weather").typed(first) == "1"
    assert app.go_to("handouts", "homework").typed(first) == "1"
    assert app.go_to("handouts", "exam").open_table("play-tennis").typed(first) == "5"


def test_moodle_gets_no_menu_of_one_choice_and_word_no_long_link():
    quiz = exam(from_csv("A,C\nx,p\ny,q"))["moodle.xml"].decode()
    assert ("SHORTANSWER:=A}" in quiz, "MULTICHOICE" in quiz) == (True, False)
    draw = random.Random(1)
    rows = "".join(f"{'ab'[n % 2]},{draw.random():.9f},{'pq'[n % 2]}\n" for n in range(260))
    for table, has_link in ((load("play-tennis"), True), (from_csv(f"A,B,C\n{rows}"), False)):
        request = request_for(source=table, as_is=True, app="https://trees.example")
        files = homework_files(make_variants(request), request, "docx", is_compact=True)
        word = zipfile.ZipFile(BytesIO(files["variant-01/solution.docx"]))
        assert (b"trees.example" in word.read("word/_rels/document.xml.rels")) == has_link
        assert b"trees.example" in files["moodle.xml"]


def answered(files, changes):
    """One student's result. `changes` gives some answers from the key's, by their roles."""
    tasks = marked(files, ["Ann", 1, ""]).papers[1].tasks
    answers = (changes(task) or task.answer for task in tasks)
    texts = [each if isinstance(each, str) else f"{each:.3f}" for each in answers]
    return marked(files, ["Ann", 1, *texts]).results[0]


def test_an_entropy_rounded_to_one_is_followed_like_any_other_slip():
    def from_one(task):
        if task.topic == "gain":
            return task.answer + 1 - 0.9403
        return task.topic == "entropy" and "1.000"

    result = answered(exam("play-tennis", preset="id3"), from_one)
    assert result.out_of - result.earned == 1


def test_a_cases_class_follows_from_the_students_own_probability():
    files = exam("play-tennis", kinds=("gap",))
    tasks = {task.role: task for task in marked(files, ["Ann", 1, ""]).papers[1].tasks}
    chance, label = tasks["gap", 0], tasks["gap", 1]
    (other,) = set(label.options) - {label.answer}
    result = answered(
        files, lambda e: {chance.role: 1 - chance.answer, label.role: other}.get(e.role)
    )
    assert result.out_of - result.earned == 1


def test_answers_to_another_homework_are_noticed():
    answers = right_answers(homework(variants=1, seed=1))["1"]
    students = [[name, 1, *answers] for name in "ABC"]
    for seed in (1, 2):
        said = words_of(summary(marked(homework(variants=1, seed=seed), *students)))
        assert ("Are these the answers to this homework?" in said) == (seed == 2)
