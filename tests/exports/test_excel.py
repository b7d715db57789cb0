"""Workbooks: LibreOffice must calculate what the learner found."""

import io

import openpyxl
import pytest

from c45 import C45Error
from c45.exports.excel import workbook
from c45.exports.paper import solution_file
from c45.tables.catalogue import catalogue
from c45.tables.reader import read
from c45.tables.source import Overrides, Source
from c45.teach.solution.plan import Extent
from tests.exports.office import converted
from tests.helpers import as_csv, from_csv, learned

VALUES = [">=9", "<8", "a*", "ab", "?", "=x", "TRUE", "a", "A", "1", "01", "~", 'a"b', "<r>x</r>"]
AWKWARD = as_csv(
    [["=A1", "Case", "n", "C"]]
    + [
        [VALUES[row % 14], "aAb-"[row % 4], row % 9 / 10, ["=1", "true", "*"][row * row % 7 % 3]]
        for row in range(60)
    ]
)
ARFF = b"@relation r\n@attribute a {'?',x}\n@attribute c {p,q}\n@data\n" + b"'?',p\nx,q\n?,q\n" * 9
TENNIS = catalogue()["play-tennis"].path.read_text("utf-8")


def awkward():
    return from_csv(AWKWARD, merge_case=False, missing_marks=("-",), trim=False, target="C")


CASES = {
    "tennis": lambda: learned("play-tennis", "id3"),
    "thresholds": lambda: learned("weather"),
    "numbers as values": lambda: learned("weather", "id3"),
    "gini": lambda: learned("contact-lenses", "cart"),
    "error": lambda: learned("weather", criterion="error"),
    "counts": lambda: learned("tan-xyz-counts"),
    "fractions": lambda: learned("labor", "release8"),
    "gaps as values": lambda: learned("labor", "id3", thresholds=True),
    "filled": lambda: learned("labor", missing="commonest_in_class"),
    "merged": lambda: learned("labor", "release8", branches="merged_groups"),
    "given": lambda: learned("weather", choices={(): "Wind", ("Weak",): "-> No"}),
    "costs": lambda: learned("engine-costs", criterion="nunez"),
    "other costs": lambda: learned("engine-costs", criterion="tan_schlimmer"),
    "by hand": lambda: learned("weather-missing", choices={(): "Humidity <= 75"}),
    "awkward": lambda: learned(awkward()),
    "awkward groups": lambda: learned(awkward(), "cart", max_depth=3),
    "a real ?": lambda: learned(read(Source("t.arff", ARFF), Overrides()).dataset, "id3"),
    "awkward gaps": lambda: learned(awkward(), "id3"),
}


def made(result, **extent):
    return solution_file(result, "A table", "xlsx", Extent(**extent))


def opened(content, **options):
    return openpyxl.load_workbook(io.BytesIO(content), **options)


def cells(book):
    return {
        (sheet.title, cell.coordinate): cell.value
        for sheet in book
        for row in sheet.iter_rows()
        for cell in row
        if cell.value is not None
    }


@pytest.fixture(scope="module")
def workbooks(tmp_path_factory):
    """By case: the stored results, and LibreOffice's. openpyxl saves formulas without results."""
    folder = tmp_path_factory.mktemp("excel")
    ours = {name: made(make()) for name, make in CASES.items()}
    books = {name: opened(content) for name, content in ours.items()}
    books["changed"] = opened(ours["tennis"])
    books["changed"]["Table"]["F3"] = "Yes"
    ours["changed"] = made(
        learned(from_csv(TENNIS.replace("Strong,No", "Strong,Yes", 1)), "id3"), nodes=1
    )
    for name, book in books.items():
        book.save(folder / f"{name}.xlsx")
    paths = converted([folder / f"{name}.xlsx" for name in books], "xlsx", folder / "calculated")
    return {
        name: [cells(opened(each, data_only=True)) for each in (ours[name], path.read_bytes())]
        for name, path in zip(books, paths, strict=True)
    }


@pytest.mark.slow
def test_libreoffice_agrees_with_the_learner_and_follows_a_changed_class(workbooks):
    for name, (stored, calculated) in workbooks.items():
        figures = {at: value for at, value in stored.items() if not isinstance(value, str)}
        assert len(figures) > 50
        assert {at: calculated.get(at) for at in figures} == pytest.approx(figures, abs=1e-9), name
    assert workbooks["changed"][1]["Working", "F6"] == pytest.approx(0.8631, abs=1e-4)


def test_the_formulas_are_those_that_a_student_would_write():
    book = opened(made(learned("play-tennis"), decimals=4))
    assert book.sheetnames == ["Table", "Working", "Tree"]
    assert [cell.value for cell in book["Working"][7]][:8] == [
        "Outlook",
        "Sunny",
        "=SUM(D7:E7)",
        '=COUNTIFS(Table!$B$2:$B$15,"Sunny",Table!$F$2:$F$15,"No")',
        '=COUNTIFS(Table!$B$2:$B$15,"Sunny",Table!$F$2:$F$15,"Yes")',
        "=IF(C7>0,-IF(D7>0,D7/C7*LOG(D7/C7,2),0)-IF(E7>0,E7/C7*LOG(E7/C7,2),0),0)",
        "=IF(C6>0,C7/C6*F7+C8/C6*F8+C9/C6*F9,0)",
        "=F6-G7",
    ]
    assert (book["Working"]["K7"].value, book["Working"]["H7"].number_format) == ("wins", "0.0000")


def test_users_text_stays_text():
    table = opened(made(learned(awkward())))["Table"]
    column = [row[1] for row in table.iter_rows(max_row=15)]
    assert [cell.value for cell in column] == ["=A1", *VALUES]
    assert {cell.data_type for cell in column} == {"s"}


def test_the_same_solution_is_the_same_file():
    assert made(learned("weather")) == made(learned("weather"))


def test_a_large_workbook_is_cut_short_or_refused(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_FORMULAS", 150)
    *_, last = opened(made(learned("play-tennis")))["Working"].values
    assert last[0].startswith("That is the first 5 of 8 nodes.")
    with pytest.raises(C45Error, match="root alone"):
        made(learned("iris"))
    with pytest.raises(C45Error, match="15 digits"):
        made(learned(from_csv("x,C\n0.3,a\n0.30000000000000004,b\n0.3,a")))
