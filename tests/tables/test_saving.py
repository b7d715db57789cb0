"""A download gives the same table back, or says what it cannot keep; and files of cases."""

import io

import pandas as pd
import pytest

from c45 import C45Error, fit
from c45.progress import no_progress
from c45.tables.attempt import attempt_cases
from c45.tables.editing import edited
from c45.tables.guessing.infer import interpret
from c45.tables.reader import read, read_named
from c45.tables.saving.export import arff_file, lost_in_csv
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides, Source
from tests.helpers import DATA, MAIN_TABLES, awkward_csv, learned
from tests.tables.test_inputs import INPUTS, READABLE

STUDENTS, INCOME = DATA / "app" / "students.csv", DATA / "app" / "income.csv"


def of_text(text, **overrides):
    return read(Source("a.csv", text.encode()), Overrides(**overrides))


def check_arff(reading):
    again = read(Source("table.arff", arff_file(reading)), Overrides())
    assert again.dataset.fingerprint == reading.dataset.fingerprint
    assert sorted(again.table.names) == sorted(reading.table.names)


@pytest.mark.parametrize("case", READABLE)
def test_any_sample_survives_arff(case):
    check_arff(read_named(INPUTS / case["file"], Overrides(target=case["target"])))


def test_bundled_corrected_and_awkward_tables_survive_arff():
    for name in MAIN_TABLES:
        check_arff(read_named(name, Overrides()))
    check_arff(of_text(awkward_csv()))
    check_arff(
        read_named(STUDENTS, Overrides(target="Passed", categorical=("Group",), ignore=("Age",)))
    )


def test_arff_notes_of_format_1_open():
    notes = '% c45 notes 1: {"costs": {"A": 5}, "ignore": ["B"]}'
    body = (
        "@relation r\n@attribute A numeric\n@attribute B string\n@attribute C {x,y}\n@data\n1,b,x\n"
    )
    assert [(a.name, a.cost) for a in of_text(f"{notes}\n{body}").dataset.attributes] == [("A", 5)]
    with pytest.raises(C45Error, match="Line 1"):
        of_text(f"{notes[:-3]}\n{body}")


@pytest.mark.parametrize(
    ("table", "overrides", "lost"),
    [
        ("weather", {}, []),
        (STUDENTS, {"target": "Passed"}, []),
        (
            STUDENTS,
            {"categorical": ("Group",), "ignore": ("Age",)},
            ["whether Age is used", "the kind of Group"],
        ),
        ("engine-costs", {}, ["the cost of Smoke, OilTest and Scan"]),
    ],
)
def test_what_csv_cannot_keep_is_named(table, overrides, lost):
    assert lost_in_csv(read_named(table, Overrides(**overrides))) == lost


def test_a_number_typed_with_the_other_mark_is_the_one_blamed():
    reading = read_named(STUDENTS, Overrides())
    with pytest.raises(C45Error, match=r'Line 4: "7.5" in Hours .* decimal comma'):
        interpret(reading.source, edited(reading.table, {2: {1: "7.5"}}, [], ()), Overrides())


def predicted(reading, content, **overrides):
    source, result = Source("cases.csv", content), learned(reading.dataset, prune=False)
    return attempt_cases(result, source, Overrides(**overrides), no_progress)


def test_cases_have_the_tables_corrected_decimal_mark_unless_told_otherwise():
    reading, rows = read_named(INCOME, Overrides(decimal=",")), INCOME.read_bytes()
    assert predicted(reading, rows).tested(reading.dataset).accuracy == 1
    assert predicted(reading, rows, decimal=".").tested(reading.dataset).accuracy < 1


@pytest.mark.parametrize(
    ("table", "cases"),
    [
        (
            "Eye colour,C\nlight blue,x\ndark brown,y\nlight blue,x\n",
            '"Eye colour"\ndark brown\nlight blue\n',
        ),
        ("Size;C\n1,5;x\n2,5;y\n1,25;x\n", "Size\r\n2,4\r\n1,250\r\n"),
    ],
)
def test_cases_may_have_one_column(table, cases):
    assert predicted(of_text(table), cases.encode()).labels.tolist() == [1, 0]


def test_points_that_could_separate_thousands_get_a_notice():
    assert "If they separate thousands" in read_named(INCOME, Overrides()).dataset.notices[0]
    assert not read_named(INCOME, Overrides(decimal=".")).dataset.notices


def test_a_numeric_class_keeps_its_cuts_in_a_link_and_in_downloads():
    text = "Hours,Score\n" + "".join(f"{hours},{hours * 9.5 + 0.25}\n" for hours in range(1, 11))
    source = Source("scores.csv", text.encode())
    sender = read(
        source, Overrides(target="Score", numeric=("Hours",), cuts={"Score": (30, 31, 70.5)})
    )
    copies = [unpack(pack(sender)), read(Source("copy", arff_file(sender)), Overrides())]
    cases = pd.read_csv(io.StringIO(text))
    assert [fit(each.dataset).score(cases) for each in (sender, *copies)] == [1, 1, 1]


def test_a_row_with_no_class_adds_no_branch_to_an_arff_download():
    first = read(Source("a.csv", b"Sky,Walk\nsun,yes\nrain,no\nsun,yes\nfog,?\n"), Overrides())
    again = read(Source("a.arff", arff_file(first)), Overrides())
    assert again.dataset.attributes[0].categories == ("sun", "rain")
    assert list(again.unlabelled.columns[0].cells) == ["fog"]
