"""Worked solutions in each format, and homework."""

import csv
import hashlib
import io
import re
import shutil
import subprocess
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from c45 import C45Error, load
from c45.cli import main
from c45.teach.homework.files import homework_files, zipped
from c45.teach.homework.sampling import Request
from c45.teach.homework.variants import make_variants
from c45.teach.solution import solution_file
from tests import naive
from tests.helpers import AWKWARD, awkward_csv, from_csv, lacking, learned

GAP = re.compile(r"\{1:(NUMERICAL:=-?[\d.]+:[\d.]+|MULTICHOICE:[^{}]+)\}")


def awkward_solution(kind):
    return solution_file(learned(from_csv(awkward_csv())), "<b>$5_\\", kind, nodes=1).decode()


def test_html_is_one_offline_file_in_which_text_stays_text():
    html = awkward_solution("html")
    assert all(part in html for part in ("<math>", "<svg", "&lt;b&gt;", "色泽"))
    assert not re.search(r"<script|<link|<img|<i>|src=|url\(", html)
    for math in re.findall(r"<math>.*?</math>", html):
        assert ElementTree.fromstring(math).tag == "math"


def test_markdown_keeps_text_as_text():
    prose = re.sub(r"\n\$\$\n.*?\n\$\$\n", "", awkward_solution("markdown"), flags=re.DOTALL)
    page = ElementTree.fromstring(f"<p>{MarkdownIt().enable('table').render(prose)}</p>")
    headings = ["".join(each.itertext()) for each in page.iter("h3")]
    assert all(f"How well does {name} split the whole table?" in headings for name in AWKWARD)
    assert not {"a", "i", "b", "em", "li"} & {each.tag for each in page.iter()}


@pytest.mark.parametrize("table", ["weather-missing", "contact-lenses", "awkward"])
def test_latex_compiles_within_the_margins(table, tmp_path):
    if not shutil.which("pdflatex"):
        lacking("pdflatex is not installed")
    source = (
        awkward_solution("latex")
        if table == "awkward"
        else solution_file(learned(table), table, "latex", 50).decode()
    )
    (tmp_path / "s.tex").write_text(source, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "s.tex"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).stdout.decode(
        "latin-1"
    )
    assert "Output written on s.pdf" in log, log[-2000:]
    assert r"\begin{tikzpicture}" in source
    assert all(float(points) < 40 for points in re.findall(r"Overfull \\hbox \(([\d.]+)pt", log))


def homework(**wishes):
    request = Request(**wishes)
    return homework_files(make_variants(request), request, "markdown")


def table_rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def cell(text):
    return None if text == "?" else float(text) if text.replace(".", "").isdigit() else text


def leaves(tree, rows):
    if isinstance(tree, str):
        return 1
    column, threshold, branches = tree
    empty = len({row[column] for row in rows}) - len(branches) if threshold is None else 0
    return empty + sum(leaves(each, rows) for each in branches.values())


def naive_answers(names, rows, preset):
    answers = {"H(S) of the whole table": naive.class_entropy(rows)}
    for column, threshold, *scores in naive.tests(rows, thresholds=preset == "c45"):
        answers[f"The best threshold for {names[column]}"] = threshold
        answers |= {
            f"{label} of {names[column]}": score
            for label, score in zip(("IG", "SplitInfo", "IGR"), scores, strict=True)
        }
    answers["The attribute at the root"] = names[naive.best_test(rows, preset)[0]]
    if not any(None in row for row in rows):  # the naive learner does not share rows out
        column, threshold, branches = tree = naive.tree(rows, preset)
        answers["The number of leaves in the whole tree, empty ones included"] = leaves(tree, rows)
        for key, part in naive.branches(
            [[*row, n] for n, row in enumerate(rows, 1)], column, threshold
        ).items():
            if not isinstance(branches[key], str):
                answers[f"The attribute of the second test that row {part[0][-1]} meets"] = names[
                    branches[key][0]
                ]
        for other, name in (("id3", "ID3"), ("c45", "C4.5")):
            answers[f"The attribute that {name} would put at the root"] = names[
                naive.best_test(rows, other)[0]
            ]
    return answers


@pytest.mark.parametrize(
    "wishes",
    [
        {"preset": "id3"},
        {"preset": "id3", "disagree": True},
        {"preset": "c45", "numeric": True, "rows": 16, "attributes": 4},
        {"preset": "c45", "disagree": True},
        {"preset": "c45", "missing": True},
        {"preset": "c45", "source": load("weather"), "rows": 10, "numeric": True},
    ],
    ids=lambda wishes: "-".join(map(str, wishes)),
)
def test_the_answer_key_against_the_naive_reference(wishes):
    files, roots = homework(variants=8, seed=7, **wishes), set()
    key = table_rows(files["answer-key.csv"])[1:]
    for number in range(1, 9):
        names, *texts = table_rows(files[f"variant-{number:02}/table.csv"])
        rows = [list(map(cell, row)) for row in texts]
        expected = naive_answers(names, rows, wishes["preset"])
        given = {
            question: cell(answer)
            for variant, _, question, answer, _ in key
            if variant == str(number)
        }
        if wishes.get("missing"):
            given = {q: a for q, a in given.items() if "second test" not in q and "leaves" not in q}
        assert given == pytest.approx(
            {question: expected[question] for question in given}, abs=0.00051
        )
        roots.add(given["The attribute at the root"])
        if wishes.get("disagree"):
            assert naive.best_test(rows, "id3")[0] != naive.best_test(rows, "c45")[0]
        if wishes["preset"] == "id3":
            best, second = sorted(test[2] for test in naive.tests(rows, False))[:-3:-1]
            assert best - second >= 0.02
    assert len(roots) > 1


@pytest.mark.parametrize(
    ("wishes", "digest"),
    [
        ({}, "229e1af90a0f386f"),
        ({"preset": "id3", "disagree": True}, "e39772dab22addbf"),
        (
            {"preset": "j48", "numeric": True, "missing": True, "rows": 16, "attributes": 4},
            "ea028bb9749f0c16",
        ),
        ({"source": load("vote")}, "28760f27a4053afa"),
        ({"missing": True}, "4bcbca7ce63af713"),
        ({"missing": True, "numeric": True, "rows": 8}, "033b15f100ec5919"),
        ({"missing": True, "disagree": True, "preset": "id3"}, "d89ded6c8b94f353"),
        ({"missing": True, "rows": 8, "source": load("vote")}, "122baac60be67e29"),
    ],
)
def test_a_seed_gives_the_same_homework_in_every_release(wishes, digest):
    files = homework(variants=6, seed=7, **wishes)
    content = b"".join(content for path, content in files.items() if path.endswith(".csv"))
    assert hashlib.sha256(content).hexdigest()[:16] == digest


def test_moodle_quiz():
    source = from_csv(awkward_csv().replace("a_b", "{1:SA:=x}").replace("<i>Class</i>", "$$c$$"))
    source = replace(source, labels=source.labels % 2)
    files = homework(variants=3, source=source, attributes=4)
    questions = ElementTree.fromstring(files["moodle.xml"]).findall("question[@type='cloze']")
    key = table_rows(files["answer-key.csv"])[1:]
    assert len(questions) == 3
    for number, question in enumerate(questions, start=1):
        text = question.findtext("questiontext/text")
        gaps, answers = GAP.findall(text), [row[3] for row in key if row[0] == str(number)]
        assert len(gaps) == len(answers) == len(re.findall(r"\{\d*:", text))
        for gap, answer in zip(gaps, answers, strict=True):
            if gap.startswith("NUMERICAL"):
                value, tolerance = map(float, gap.split("=")[1].split(":"))
                assert abs(float(answer) - value) <= tolerance <= 0.02
            else:
                assert gap.count("=") == 1
        assert "$$" not in text
        assert "<math>" in question.findtext("generalfeedback/text")


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"rows": 3}, "6 to 30 rows"),
        ({"source": load("height-cm")}, "only 8 rows"),
        ({"source": load("play-tennis"), "numeric": True}, "has none"),
        (
            {"source": load("play-tennis"), "rows": 14, "attributes": 4, "disagree": True},
            "same root",
        ),
    ],
)
def test_an_impossible_request_gives_the_reason(wishes, cause):
    with pytest.raises(C45Error, match=cause):
        homework(**wishes)


def test_the_command_writes_the_zips_files_and_overwrites_nothing_unasked(tmp_path):
    command = ["homework", "--variants", "2", "--format", "markdown", "-o", str(tmp_path)]
    main(command)
    with zipfile.ZipFile(io.BytesIO(zipped(homework(variants=2)))) as archive:
        assert all(
            (tmp_path / name).read_bytes() == archive.read(name) for name in archive.namelist()
        )
    (tmp_path / "moodle.xml").write_text("mine")
    with pytest.raises(SystemExit, match="exists, so nothing was written"):
        main(command)
    assert (tmp_path / "moodle.xml").read_text() == "mine"
    main([*command, "--force"])
    assert (tmp_path / "moodle.xml").read_text() != "mine"
