"""Exams on a whole table, and marking a class."""

import csv
import io
import math
import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from c45 import C45Error, load
from c45.classroom.homework.files import homework_files
from c45.classroom.homework.further import QUESTION_KINDS
from c45.classroom.homework.sheets import sheets_of
from c45.classroom.homework.variants import make_variants
from c45.classroom.marking.columns import Picks
from c45.classroom.marking.files import gradebook, mark_answers, marked_archive, marking_files
from c45.classroom.marking.reports import LESSON_OF_SLIP
from c45.cli.group import run
from c45.exports.archives import zipped
from c45.progress import no_progress
from c45.tables.source import Overrides, Source
from c45.teach.practice.marking import Grade
from c45.teach.practice.mistakes import Slip
from tests.helpers import MAIN_TABLES, STORED, as_csv, brief, from_csv, request_for
from tests.state.tab import Tab

KINDS = tuple(QUESTION_KINDS)
TWINS = "Name,A,B,C\n" + "".join(
    f"r{n},{'xy'[n % 2]},{'pq'[n % 2]},{'ab'[n % 2]}\n" for n in range(8)
)


def homework(kind="markdown", **wishes):
    request = request_for(**wishes)
    return homework_files(make_variants(request), request, kind, is_compact=True)


def exam(table, **wishes):
    return homework(source=load(table) if isinstance(table, str) else table, as_is=True, **wishes)


def rows_in(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def right_answers(files):
    answers = {}
    for row in rows_in(files["answer-key.csv"]):
        answers.setdefault(row["Variant"], []).append(row["Answer"])
    return answers


def marked(files, *students):
    """Each student is a name, a variant and the answers."""
    width = max(map(len, students))
    rows = [["Student", "Variant", *range(1, width - 1)]]
    rows += [[*each, *[""] * (width - len(each))] for each in students]
    return mark_answers(files.get, Source("answers.csv", as_csv(rows).encode()), Overrides())


def grades(files, *answers):
    (result,) = marked(files, ["Ann", 1, *answers]).results
    return [each.mark.grade for each in result.graded]


@pytest.mark.parametrize(
    "wishes",
    [
        {"numeric": True, "missing": True, "kinds": KINDS},
        {"preset": "id3", "disagree": True, "has_logarithms": True},
        {"preset": "j48", "numeric": True, "rows": 16},
        {"preset": "cart", "numeric": True, "rows": 10, "source": load("zhou-watermelon-3")},
        *({"source": load(each), "as_is": True, "kinds": KINDS} for each in MAIN_TABLES[:8]),
        {"source": load("tan-xyz-counts"), "as_is": True, "kinds": KINDS},
    ],
)
def test_every_answer_written_as_the_sheet_asks_is_accepted(wishes):
    request = request_for(variants=3, **wishes)
    files = homework(variants=3, **wishes)
    students = []
    for sheet in sheets_of(make_variants(request), request):
        answers = [each.answer for each in sheet.tasks]
        written = [each if isinstance(each, str) else f"{each:.3f}" for each in answers]
        students.append([f"S{sheet.variant.number}", sheet.variant.number, *written])
    for result in marked(files, *students).results:
        assert (result.earned, result.problems) == (result.out_of, [])
    numbers = [n for _, _, *its in students for n in its if re.fullmatch(r"-?\d+\.\d{3}", n)]
    gaps = re.findall(r"NUMERICAL:=([-\d.]+):([\d.]+)", files["moodle.xml"].decode())
    for number, (answer, tolerance) in zip(numbers, gaps, strict=True):
        assert abs(float(number) - float(answer)) <= float(tolerance)


def test_an_exam_has_the_whole_table_with_its_row_names():
    files = exam("aima-restaurant", preset="id3")
    assert re.findall(r"\| (x\d+) \|", files["variant-01/questions.md"].decode())[-1] == "x12"
    assert len(rows_in(files["variant-01/table.csv"])) == 12
    with pytest.raises(C45Error, match="nothing to ask"):
        exam(from_csv("A,C\nx,p\nx,q\nx,p"))


def test_a_tie_is_stated_and_either_answer_is_right():
    files = exam(from_csv(TWINS), preset="id3")
    assert "whose column comes first" in files["variant-01/questions.md"].decode()
    assert rows_in(files["answer-key.csv"])[3]["Also right"] == "B"
    assert "=A~=B" in files["moodle.xml"].decode()
    assert [grades(files, "", "", "", root)[3] for root in "Ab"] == [Grade.RIGHT] * 2


def test_a_tie_allows_the_trees_that_follow_from_it():
    table = "A,B,C\nx,p,a\nx,q,a\ny,r,b\ny,r,b"
    assert rows_in(exam(from_csv(table), preset="id3")["answer-key.csv"])[-1]["Also right"] == "3"


def test_marks_can_be_changed_and_questions_left_out():
    files = homework(variants=2, marks={1: 5, 2: 0})
    whole = homework(variants=2)
    for variant, answers in right_answers(whole).items():
        assert right_answers(files)[variant] == [answers[0], *answers[2:]]
    (result,) = marked(files, ["Ann", 2, right_answers(files)["2"][0]]).results
    assert (result.earned, result.out_of) == (5, len(answers) + 3)
    assert "{5:NUMERICAL" in files["moodle.xml"].decode()
    with pytest.raises(C45Error, match="no question 99"):
        homework(marks={99: 1})


@pytest.mark.parametrize("table", ["play-tennis", "weather", "contact-lenses"])
def test_the_printed_logarithms_are_enough(table):
    request = request_for(source=load(table), as_is=True, has_logarithms=True)
    files = exam(table, has_logarithms=True)
    sheet = files["variant-01/questions.md"].decode()
    counts, logs = (
        re.findall(r"[\d.]+", " ".join(re.findall(rf"^\| {start} (.*)", sheet, re.M)))
        for start in ("n", "log₂ n")
    )
    log = {1: 0} | dict(zip(map(float, counts), map(float, logs), strict=True))

    def entropy(counts):
        return sum(n / sum(counts) * (log[sum(counts)] - log[n]) for n in counts if n)

    paper = marked(files, ["Ann", 1, ""]).papers[1]
    for task in sheets_of(make_variants(request), request)[0].tasks:
        cells = paper.root.decision.candidates[task.part].table
        before = entropy(cells.sum(axis=0))
        gain = before - sum(sum(row) * entropy(row) for row in cells) / cells.sum()
        split_info = entropy(cells.sum(axis=1))
        own = {
            "entropy": before,
            "gain": gain,
            "split_info": split_info,
            "ratio": gain / split_info,
        }
        if task.topic in own:
            assert abs(round(own[task.topic], 3) - task.answer) <= task.tolerance


def test_answers_as_people_write_them():
    files = exam("height-cm")
    plain = right_answers(files)["1"]
    typed = [each.replace(".", ",").upper() for each in plain]
    assert set(grades(files, *typed)) == {Grade.RIGHT}
    tennis = exam("play-tennis", preset="id3")
    assert grades(tennis, "47/50", "24,7 %", "≈0.029", "1.52e-1", "?", " outlook.")[:6] == [
        *[Grade.RIGHT] * 4,
        Grade.BLANK,
        Grade.RIGHT,
    ]


def test_a_slip_is_named_once_and_followed_after_that():
    files = exam("play-tennis", preset="id3", app="https://trees.example")
    natural = [f"{float(each) * math.log(2):.3f}" for each in right_answers(files)["1"][:5]]
    marking = marked(
        files, ["Ann", 1, *natural], ["Bo", 1, "0.94", "0.1", "0.029", "0.152", "0.048", "Humidity"]
    )
    ann, bo = marking.results
    assert ann.graded[0].mark.slips == (Slip.NATURAL_LOG,)
    assert [each.earned for each in ann.graded[:5]] == [0, 1, 1, 1, 1]
    assert (bo.graded[1].earned, bo.graded[5].mark.grade) == (0, Grade.FOLLOWS)
    pages = marking_files(marking)
    assert b"natural logarithm" in pages["feedback/002-Ann.html"]
    assert re.search(
        r"natural logarithm.*?lessons\?[^\"]*at=entropy", pages["summary.html"].decode()
    )
    assert LESSON_OF_SLIP.keys() == set(Slip)


def test_the_answers_of_another_variant_are_noticed():
    files = homework(variants=3)
    (result,) = marked(files, ["Ann", 1, *right_answers(files)["3"]]).results
    assert "These answers fit variant 3 much better." in result.problems


def test_words_around_an_answer_and_a_verdict_that_follows():
    files = exam("play-tennis", preset="id3", kinds=("case", "pruning"))
    *_, label, _, _, verdict = right_answers(files)["1"]
    other = ["1.3", "9.2", "leaf"] if verdict == "Keep the test" else ["9.2", "1.3", "keep"]
    found = grades(
        files, "1-0.06 = 0.94", "-", "", "", "", "out", "", "5 leaves", f"Play = {label}", *other
    )
    assert [found[at] for at in (0, 5, 7, 8)] == [Grade.RIGHT] * 4
    assert (found[1], found[-1]) == (Grade.BLANK, Grade.FOLLOWS)


def test_what_cannot_be_marked_is_listed_and_names_stay_text():
    files = homework(variants=2)
    students = [
        ["=1+1", 9, "0.9"],
        ["<b>Bo", 1, "abc"],
        ["<B>bo", "variant-02", "1"],
        ["", "", "1"],
    ]
    marking = marked(files, *students)
    rows = rows_in(gradebook(marking.results))
    assert list(rows[0])[:4] == ["Student", "Variant", "Marks", "Out of"]
    assert (rows[0]["Student"], rows[0]["Marks"]) == ("'=1+1", "")
    assert "no variant “9”" in rows[0]["To check"]
    assert all(part in rows[1]["To check"] for part in ("has 2 rows", "“abc”", "no columns"))
    assert "No variant is given" in rows[3]["To check"]
    assert not any(
        b"<b>Bo" in page for name, page in marking_files(marking).items() if "html" in name
    )


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp;student;VARIANT;Q1;Question 2\n9:00;007;1;0,94;0,247\n",
        "Class 3b\n\nStudent,1. H(S),2. IG\n007,0.94,0.247\n",
        "Student\t1\t2\t3\n007\t0.94\t0.247\t\n",
    ],
)
def test_a_file_as_a_form_exports_it(text):
    files = exam("play-tennis", preset="id3")
    (result,) = mark_answers(files.get, Source("a.csv", text.encode()), Overrides()).results
    assert (result.handed.student, result.earned) == ("007", 2)


@pytest.mark.parametrize(
    "folder", sorted((STORED / "homework").iterdir()), ids=lambda each: each.name
)
def test_a_folder_of_an_earlier_release(folder):
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
    students = [[f"S{variant}", variant, *its] for variant, its in right_answers(files).items()]
    marking = marked(files, *students)
    assert marking.notices == []
    assert all((each.earned, each.problems) == (each.out_of, []) for each in marking.results)
    (result,) = marked(files, ["Ann", 1, f"-{students[0][2]}"]).results
    assert result.graded[0].mark.grade is Grade.WRONG
    assert "cart" in folder.name or result.graded[0].mark.slips == (Slip.MINUS,)


def test_each_solution_links_to_its_own_tree():
    request = request_for(variants=30, numeric=True, missing=True, app="https://trees.example")
    variants = make_variants(request)
    files = homework_files(variants, request, "html", is_compact=True)
    for number, learned in variants:
        (link,) = re.findall(r'href="(.*?)"', files[f"variant-{number:02}/solution.html"].decode())
        address = urlsplit(unescape(link))
        assert address.path == "/"
        shown = Tab(f"{address.path}?{address.query}").visit.learned
        assert brief(shown.tree, shown.dataset) == brief(learned.grown, learned.dataset)
        usual = Tab().upload("table.csv", files[f"variant-{number:02}/table.csv"]).visit.learned
        assert brief(usual.grown, usual.dataset) == brief(learned.grown, learned.dataset)


def test_the_balanced_pruning_question_goes_either_way():
    request = request_for(variants=40, kinds=("pruning",))
    verdicts = [sheet.tasks[-1].answer for sheet in sheets_of(make_variants(request), request)]
    assert set(verdicts) == {"Keep the test", "Prune it to a leaf"}
    assert 14 <= verdicts.count("Keep the test") <= 26


def test_the_commands_and_the_zip_file(tmp_path):
    setting = ["homework", "play-tennis", "--as-is", "--marks", "1=3", "-o", str(tmp_path / "exam")]
    run(setting)
    answers = tmp_path / "exam" / "answers.csv"
    answers.write_bytes(filled := answers.read_bytes() + b"Ann,1,0.94" + b"," * 15)
    run([*setting, "--force"])
    assert answers.read_bytes() == filled
    run(["mark", str(tmp_path / "exam"), str(answers), "-o", str(tmp_path / "marks")])
    (row,) = rows_in((tmp_path / "marks" / "marks.csv").read_bytes())
    assert (row["Marks"], row["Out of"]) == ("3", "18")

    archive = zipped({"exam/marking.json": (tmp_path / "exam" / "marking.json").read_bytes()})
    given = Source("exam.zip", archive), Source("answers.csv", filled)
    assert b"feedback/002-Ann.html" in marked_archive(*given, Picks(), "", no_progress)[0]
