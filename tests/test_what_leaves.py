"""Every kind of file and link that we make is unpacked, and searched for what must stay behind."""

import base64
import gzip
import html
import re
import zlib

import pytest

import c45
from c45.cli import main
from c45.exports.archives import unzipped
from c45.learner.data import RowNames
from c45.tables.reader import read
from c45.tables.saving.export import arff_file, csv_file
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides, Source

APP = "https://trees.example"
LEFT_OUT = ("--ignore", "StudentID", "--ignore", "Email")
IDS, EMAILS = "S204", "@example.org"


def record(number):
    study, sleep = ("low", "mid", "high")[number % 3], ("long", "short")[number // 3 % 2]
    attends = ("yes", "no")[number // 6 % 2]
    result = "Pass" if study == "high" or (study, sleep) == ("mid", "long") else "Fail"
    return f"{IDS}{number:02},p{number}{EMAILS},{study},{sleep},{attends},{result}\n"


RECORDS = "StudentID,Email,Study,Sleep,Attends,Result\n" + "".join(map(record, range(30)))


def contents(content):
    """The text of a file, and of all that is zipped, compressed or packed inside it."""
    if content.startswith(b"PK"):
        return " ".join(map(contents, unzipped(content).values()))
    text = html.unescape(content.decode(errors="replace"))
    inner = [gzip.decompress(base64.b64decode(each)) for each in re.findall(r"H4sI[\w+/=]+", text)]
    for packed in re.findall(r"data=\d\.([\w-]+)", text):
        inner.append(zlib.decompress(base64.urlsafe_b64decode(packed + "==")))
    text = re.sub(r"(H4sI|base64,)[\w+/=]+", "", text)  # Base64 could spell anything
    return " ".join([text, *map(contents, inner)])


@pytest.fixture
def made(tmp_path, monkeypatch):
    """It runs a command on the records, and gives all the text of what it wrote."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "records.csv").write_text(RECORDS)
    (tmp_path / "answers.csv").write_text("Student,Variant,1,2\nAnn,1,0.1,0.1\n")

    def run(command, *options, output="out"):
        main([*command.split(), *options, "-o", output])
        paths = [tmp_path / output, *(tmp_path / output).rglob("*")]
        return " ".join(contents(path.read_bytes()) for path in paths if path.is_file())

    return run


SOLUTIONS = [
    *(f"explain records.csv --format {kind}" for kind in ("html", "latex", "docx", "xlsx")),
    f"homework records.csv --as-is --app {APP}",
]
FOR_MANY = [
    "explain records.csv --format player",
    "explain records.csv --format player --beside id3",
    f"homework records.csv --variants 2 --app {APP}",
    f"homework records.csv --variants 1 --format docx --app {APP}",
]
WITH_NO_ROWS = [
    *(f"fit records.csv --format {kind}" for kind in ("json", "dot", "svg")),
    "rules records.csv",
    "evaluate records.csv --test records.csv --format html",
]


@pytest.mark.parametrize("command", SOLUTIONS + FOR_MANY + WITH_NO_ROWS)
def test_a_column_that_was_left_out_is_in_nothing(made, command):
    text = made(command, *LEFT_OUT)
    assert "Pass" in text
    assert [each for each in (IDS, EMAILS, "StudentID", "Email") if each in text] == []


@pytest.mark.parametrize("command", SOLUTIONS)
def test_a_solution_and_an_exam_name_the_rows_and_hold_no_other_label(made, command):
    text = made(command)
    assert (IDS in text, EMAILS in text) == (True, False)


def test_leaving_out_one_label_does_not_bring_in_another(made):
    text = made("explain records.csv --ignore StudentID")
    assert ("Pass" in text, IDS in text, EMAILS in text) == (True, False, False)


@pytest.mark.parametrize("command", FOR_MANY)
def test_long_names_reach_many_only_on_request(made, command):
    text = made(command)
    assert [each for each in (IDS, EMAILS, "StudentID", "Email") if each in text] == []
    text = made(command, "--row-names", output="named")
    assert (IDS in text, EMAILS in text) == (True, False)


@pytest.mark.parametrize(("options", "has_names"), [((), False), (("--row-names",), True)])
def test_a_site(made, options, has_names, monkeypatch):
    monkeypatch.setattr("c45.exports.site._lesson_pages", list)  # they have only our own tables
    text = made("publish records.csv", *options)
    assert ("Pass" in text, IDS in text, EMAILS in text) == (True, has_names, False)


@pytest.mark.slow  # it downloads Python for the browser
@pytest.mark.parametrize(("options", "has_names"), [((), False), (("--row-names",), True)])
def test_a_site_with_the_whole_app(made, options, has_names, monkeypatch):
    monkeypatch.setattr("c45.exports.site._lesson_pages", list)
    text = made("publish records.csv --own-tables", *options)
    assert ("Attends" in text, f"{IDS}07" in text, f"p7{EMAILS}" in text) == (
        True,
        has_names,
        False,
    )


def test_the_links_of_an_exam_and_its_feedback_number_the_rows(made):
    exam = made(f"homework records.csv --as-is --app {APP}", output="exam")
    feedback = made("mark exam answers.csv")
    links = re.findall(r"data=\d\.[\w-]+", exam + feedback)
    assert "data=" in feedback
    assert IDS not in contents(" ".join(links).encode())


def test_a_notebook(made):
    model = c45.fit("records.csv")
    assert IDS not in contents(model.play()._page.encode())
    assert IDS in contents(model.play(row_names=True)._page.encode())


@pytest.mark.parametrize(
    ("ignore", "with_row_names", "first_name"),
    [((), False, "1"), ((), True, f"{IDS}00"), (("StudentID", "Email"), True, "1")],
)
def test_a_packed_link(ignore, with_row_names, first_name):
    reading = read(Source("records.csv", RECORDS.encode()), Overrides(ignore=ignore))
    packed = pack(reading, with_row_names=with_row_names)
    text = contents(f"data={packed}".encode())
    assert (IDS in text, EMAILS in text) == (first_name != "1", False)
    assert unpack(packed).dataset.name(0) == first_name


def test_the_users_own_copy_keeps_every_column_and_remembers_what_was_left_out():
    reading = read(
        Source("records.csv", RECORDS.encode()), Overrides(ignore=("StudentID", "Email"))
    )
    assert all(EMAILS in make(reading).decode() for make in (csv_file, arff_file))
    assert read(Source("again.arff", arff_file(reading)), Overrides()).dataset.row_names is None


@pytest.mark.parametrize(
    ("name", "is_short"), [("D14", True), ("Zoë", True), ("Anna", False), ("张三", False)]
)
def test_which_names_are_short(name, is_short):
    assert RowNames("Name", (name,)).are_short == is_short


def test_the_students_folder_has_no_answers_and_sorts_in_order(tmp_path):
    main(
        ["homework", "--variants", "120", "--compact", "--format", "markdown", "-o", str(tmp_path)]
    )
    handed = sorted(
        path.relative_to(tmp_path / "students") for path in tmp_path.glob("students/*/*")
    )
    assert [path.as_posix() for path in handed] == [
        f"variant-{number:03}/{name}"
        for number in range(1, 121)
        for name in ("questions.md", "table.csv")
    ]


def test_without_an_app_nothing_links_anywhere(made):
    text = made("homework --variants 1", output="unit") + made("mark unit answers.csv")
    assert ("Lesson" in text, "href" in text, "localhost" in text) == (True, False, False)


@pytest.mark.parametrize(
    "app", ["javascript:alert(1)", "trees.example", "file:///x", f"{APP}/?a=1"]
)
def test_an_app_needs_a_web_address(made, app):
    made("homework --variants 1", output="unit")
    for command in ("homework", "mark unit answers.csv"):
        with pytest.raises(SystemExit, match="must start with https"):
            made(command, "--app", app)
