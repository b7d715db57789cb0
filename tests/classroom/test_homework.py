"""Worked solutions in each format, and homework."""

import csv
import io
import re
import shutil
import subprocess
import zipfile
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from c45 import C45Error, Model, load, plain
from c45.classroom.homework.files import homework_files
from c45.classroom.homework.variants import make_variants
from c45.cli import main
from c45.document.blocks import Table
from c45.document.trees.drawing import to_dot
from c45.document.trees.figures import MAX_WIDTH, figures
from c45.document.trees.layout import size_of, to_svg
from c45.exports.archives import zipped
from c45.exports.paper import solution_file
from c45.teach.solution.plan import Extent
from tests.helpers import AWKWARD, awkward_csv, from_csv, lacking, learned, request_for, solution
from tests.reference import cases_of, domains_of, id3, scores_of
from tests.teach.checks import check_blocks, found

ALL = ("case", "gap", "pruning", "rules")


def awkward_solution(kind):
    return solution_file(learned(from_csv(awkward_csv())), "<b>$5_\\", kind, Extent(1)).decode()


def test_html_is_one_offline_file_in_which_text_stays_text():
    html = awkward_solution("html")
    assert all(part in html for part in ("<math ", "<svg", "&lt;b&gt;", "色泽"))
    assert not re.search(r"<script|<link|<img|<i>Class|src=|url\(", html)
    for math in found(r"<math .*?</math>", html):
        assert ElementTree.fromstring(math).tag == "math"


def test_markdown_keeps_text_as_text():
    prose = re.sub(r"\n\$\$\n.*?\n\$\$\n", "", awkward_solution("markdown"), flags=re.DOTALL)
    page = ElementTree.fromstring(f"<p>{MarkdownIt().enable('table').render(prose)}</p>")
    headings = ["".join(each.itertext()) for each in page.iter("h3")]
    assert all(f"How well does {name} split the whole table?" in headings for name in AWKWARD)
    assert not {"a", "i", "b", "em", "li"} & {each.tag for each in page.iter()}


@pytest.mark.slow
def test_pandoc_reads_the_markdown():
    if not shutil.which("pandoc"):
        lacking("pandoc is not installed")
    for source in (
        awkward_solution("markdown").encode(),
        homework(variants=2, kinds=ALL)["all-questions.md"],
    ):
        done = subprocess.run(["pandoc", "--mathml"], input=source, capture_output=True, check=True)
        assert (done.stderr, b"<math" in done.stdout) == (b"", True)


@pytest.mark.parametrize("table", ["labor", "vote"])
def test_a_large_tree_is_whole_over_legible_figures(table):
    result = learned(table)
    found = figures(result.grown, result.dataset)
    assert {node for each in found for node in each.shown} == set(range(len(result.grown)))
    for shown, continued, _ in found:
        assert (
            size_of(to_svg(to_dot(result.grown, result.dataset, shown, continued)))[0]
            <= 1.05 * MAX_WIDTH
        )
        assert all(found[number - 1].shown[0] == node for node, number in continued.items())


@pytest.mark.parametrize("preset", ["id3", "c45", "j48"])
@pytest.mark.parametrize("table", ["weather-missing", "contact-lenses", "height-cm"])
def test_the_compact_solution_has_one_table_for_each_test(table, preset):
    result = learned(table, preset)
    check_blocks(blocks := list(solution(result, Extent(is_compact=True, has_table=False))))
    tests = len(result.grown) - len(result.grown.leaves)
    assert tests <= sum(isinstance(each, Table) for each in blocks) <= len(result.grown)
    assert "Build" not in solution_file(result, "", "text", Extent()).decode()


def test_the_compact_solution_has_every_figure_that_a_gain_needs():
    text = solution_file(learned("weather-missing"), "", "text", Extent(is_compact=True)).decode()
    assert "8/13 log₂(8/13) ≈ 0.961" in text
    assert "IG(S, Outlook) = 13/14 · (0.961 − 0.747) ≈ 0.199" in text
    text = solution_file(learned("weather", "j48"), "", "text", Extent(is_compact=True)).decode()
    assert "IG[net] = 0.045 − log₂(9)/14 ≈ −0.181" in text


def test_a_table_on_paper_has_all_its_columns():
    vote = load("vote")
    files = homework(variants=1, seed=7, attributes=6, source=vote)
    names = table_rows(files["variant-01/table.csv"])[0]
    assert " | ".join(names) in files["variant-01/questions.md"].decode()
    text = solution_file(learned(vote), "", "text", Extent(1, has_whole_table=True)).decode()
    table = text.partition("Growing the tree")[0]
    assert all(each.name in table for each in vote.attributes)
    assert "\n  435 " in table


def test_settings_change_the_answers_and_the_sheet_says_so():
    files = homework(variants=1, numeric=True, changes={"threshold_at": "midpoint"})
    assert "Its threshold is the midpoint" in files["variant-01/questions.md"].decode()
    names, *rows = table_rows(files["variant-01/table.csv"])
    values = sorted({float(row[names.index("Temperature")]) for row in rows})
    (answer,) = (row[3] for row in table_rows(files["answer-key.csv"]) if "threshold" in row[2])
    assert float(answer) in [(a + b) / 2 for a, b in pairwise(values)]


@pytest.mark.parametrize(
    "wishes", [{}, {"preset": "id3", "missing": True}, {"preset": "j48", "rows": 16}]
)
def test_further_questions_agree_with_the_learner_and_change_nothing_else(wishes):
    plain, files = (homework(variants=3, kinds=kinds, **wishes) for kinds in ((), ALL))
    key = table_rows(files["answer-key.csv"])
    assert all(row in key for row in table_rows(plain["answer-key.csv"]))
    assert (
        files["all-questions.md"].count(b"Name: ")
        == 1 + files["all-questions.md"].count(b"newpage")
        == 3
    )
    for number, result in make_variants(request_for(variants=3, **wishes)):
        answers = {row[2]: row[3] for row in key if row[0] == str(number)}
        sheet, model = files[f"variant-{number:02}/questions.md"].decode(), Model(result)
        a, b = (
            dict(re.findall(r"(\w+) = ([\w?]+)", each))
            for each in found(r"Case . has (.*?)\.", sheet)
        )
        assert answers["The class of case A"] == model.predict(a)[0]
        first = result.dataset.classes[0]
        chance = float(answers[f"The probability that case B is {first}"])
        assert chance == pytest.approx(model.predict_proba(b)[first][0], abs=0.00051)
        assert answers["The tree as IF–THEN rules, one for each leaf"].count("IF ") == len(
            model.rules()
        )
        leaf, kept = (float(v) for q, v in answers.items() if q.startswith("The errors expected"))
        verdict = "Keep the test" if kept + 0.1 < leaf else "Prune it to a leaf"
        assert answers["What pruning does with U"] == verdict


@pytest.mark.slow
@pytest.mark.parametrize("table", ["weather-missing", "labor", "awkward"])
def test_latex_compiles_within_the_margins(table, tmp_path):
    if not shutil.which("pdflatex"):
        lacking("pdflatex is not installed")
    source = (
        awkward_solution("latex")
        if table == "awkward"
        else solution_file(
            learned(table), table, "latex", Extent(50, is_compact=table == "labor")
        ).decode()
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
    request = request_for(**wishes)
    return homework_files(make_variants(request), request, "markdown")


def table_rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def cell(text):
    return None if text == "?" else float(text) if text.replace(".", "").isdigit() else text


def leaves(tree):
    return sum(map(leaves, tree.children)) if tree.test else 1


def plain_trees(rows):
    cases, domains = cases_of(rows), domains_of(rows)
    return {"id3": id3(cases, domains), "c45": plain.grow(cases, domains)}


def column_of(tree):
    return tree.test[0][0]


def plain_answers(names, rows, preset):
    trees = plain_trees(rows)
    tree = trees[preset]
    answers = {
        "H(S) of the whole table": plain.entropy(plain.class_weights(cases_of(rows))),
        "The attribute at the root": names[column_of(tree)],
        "The number of leaves in the whole tree, empty ones included": leaves(tree),
        "The attribute that ID3 would put at the root": names[column_of(trees["id3"])],
        "The attribute that C4.5 would put at the root": names[column_of(trees["c45"])],
    }
    for scores in scores_of(rows):
        name = names[scores.column]
        answers[f"The best threshold for {name}"] = scores.threshold
        answers[f"IG of {name}"] = scores.gain
        answers[f"SplitInfo of {name}"] = scores.split_info
        answers[f"IGR of {name}"] = scores.ratio
    numbered = cases_of([[*row, number] for number, row in enumerate(rows, 1)])
    for child, part in zip(tree.children, plain.known(numbered, tree.test), strict=True):
        if child.test:
            first_row, _ = part[0]
            question = f"The attribute of the second test that row {first_row[-1]} meets"
            answers[question] = names[column_of(child)]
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
def test_the_answer_key_against_the_plain_program(wishes):
    files, roots = homework(variants=8, seed=7, **wishes), set()
    key = table_rows(files["answer-key.csv"])[1:]
    for number in range(1, 9):
        names, *texts = table_rows(files[f"variant-{number:02}/table.csv"])
        rows = [list(map(cell, row)) for row in texts]
        expected = plain_answers(names, rows, wishes["preset"])
        given = {
            question: cell(answer)
            for variant, _, question, answer, _ in key
            if variant == str(number)
        }
        assert given == pytest.approx(
            {question: expected[question] for question in given}, abs=0.00051
        )
        roots.add(given["The attribute at the root"])
        if wishes.get("disagree"):
            assert len({column_of(tree) for tree in plain_trees(rows).values()}) == 2
        if wishes["preset"] == "id3":
            best, second = sorted(scores.gain for scores in scores_of(rows))[:-3:-1]
            assert best - second >= 0.02
    assert len(roots) > 1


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


def test_cart_homework_asks_in_its_own_terms():
    files = homework(variants=2, preset="cart", numeric=True, kinds=ALL)
    asked = " ".join(row[2] for row in table_rows(files["answer-key.csv"]))
    assert all(part in asked for part in ("Gini(S) of the whole", "ΔGini of Sky", "weakest link"))
    assert "best two groups" in files["all-questions.md"].decode()
