"""What stands around a table is set aside with a notice, and no row is ever dropped."""

import json

import pytest

from c45 import C45Error, fit, load
from c45.tables.reader import read_named
from c45.tables.source import Overrides
from tests.helpers import DATA, from_csv

FOURTH = DATA / "inputs" / "fourth"
ROWS = "sun,21,calm,yes\nfog,12,gale,no\nsun,25,gale,yes\nrain,9,calm,no\nfog,14,calm,yes\n" * 2
TABLE = f"Sky,Heat,Wind,Sail\n{ROWS}"
WORDS = "Sky,Wind,Sail\n" + "sun,calm,yes\nfog,gale,no\nsun,gale,yes\nrain,calm,no\n" * 2


@pytest.mark.parametrize(
    ("table", "after"),
    [
        (TABLE, "\n,yes,no,H\nsun,4,0,0\nfog,2,2,1\nrain,0,2,0\n\nGain,0.57,,\n"),
        (TABLE, "\nSky,yes,no\nsun,4,0\nfog,2,2\n"),
        (TABLE, "\nTaken at sea, in May, by day, and by night\n"),
        (TABLE, "\nOne, two, three, four, five, six\nSee above\n"),
        (TABLE, "END\n"),
        (WORDS, "Source: our log, 1997, p. 59\n"),
        (TABLE, "(10 rows)\n\nCopied from the log, page 3\n"),
        (WORDS, "\nTaken at sea, in May, by day\n"),
        (WORDS, "\n" + "sun,2,0\nfog,1,1\nrain,0,2\n\n" * 4),
    ],
)
def test_what_follows_the_table_is_left_out(table, after):
    found = from_csv(table + after)
    assert found.fingerprint == from_csv(table).fingerprint
    assert "were left out" in found.notices[0]


@pytest.mark.parametrize("comment", ["# after lunch", "// wet, cold, grey, dull", "#fog,1,calm,no"])
def test_a_comment_among_the_rows_is_skipped(comment):
    found = from_csv(f"{TABLE}{comment}\n{ROWS}")
    assert found.fingerprint == from_csv(TABLE + ROWS).fingerprint
    assert "on line 12" in found.notices[0]


@pytest.mark.parametrize("comment", [" # after lunch", "   #wet", "\t// see page 3"])
def test_a_comment_after_a_row_is_no_part_of_its_class(comment):
    found = from_csv(TABLE.replace("gale,no", f"gale,no{comment}", 1))
    assert found.fingerprint == from_csv(TABLE).fingerprint
    assert "A comment at the end of a row" in found.notices[0]


@pytest.mark.parametrize("name", ["no #2", "C# or F#", "key # one"])
def test_a_class_may_have_the_sign_of_a_comment_in_its_name(name):
    assert name in from_csv(TABLE.replace("gale,no", f"gale,{name}", 1)).classes


@pytest.mark.parametrize(
    "rows",
    [
        "\nsnow,-3,storm,never\n",
        "\nsun,,,yes\nfog,3,,no\n",
        "#N/A,3,calm,no\n",
        "\nsun,x,calm,no\n",
    ],
)
def test_unusual_rows_stay(rows):
    assert len(from_csv(TABLE + rows)) == 10 + len(rows.split())


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("sun\n", "Line 12 has 1 value .* If it is a note"),
        ("\nsun,calm,yes\n", "Line 13 has 3 values .* Write ?"),
        ("\nsun,20,calm\n", "Line 13 has 3 values"),
        ("\nsun,2,0,calm,yes\n", "Line 13 has 5 values"),
        (f"later on\n{ROWS}", "Line 12 has 1 value"),
    ],
)
def test_a_damaged_row_is_refused_by_its_line(rows, cause):
    with pytest.raises(C45Error, match=cause):
        from_csv(TABLE + rows)


def test_tabs_that_line_columns_up_are_one_separator_and_gaps_stay_gaps():
    tabbed = WORDS.replace(",", "\t")
    lined_up = tabbed.replace("sun\t", "sun\t\t").replace("gale\t", "gale\t\t\t")
    assert from_csv(lined_up).fingerprint == from_csv(WORDS).fingerprint
    assert from_csv(tabbed.replace("gale", "")).notices[-1] == "4 cells are missing."


def test_a_second_table_with_no_header_is_left_out():
    found = from_csv("".join(f"{row},,{row}\n" for row in ROWS.split()))
    assert found.fingerprint == from_csv(ROWS).fingerprint
    assert any("second table" in notice for notice in found.notices)


@pytest.mark.parametrize(
    ("file", "classes", "suspects"),
    [
        ("cheeses_class_code.csv", ["Rind"], ["Rind"]),
        ("rafts_class_first.data", ["Column 1"], []),
        ("candles.data", [], ["index"]),
    ],
)
def test_a_doubtful_column_is_named_and_its_correction_offered(file, classes, suspects):
    reading = read_named(FOURTH / file, Overrides())
    assert (list(reading.other_classes), list(reading.suspects)) == (classes, suspects)
    assert f'"{[*classes, *suspects][0]}"' in " ".join(reading.dataset.notices)


def test_cases_may_keep_the_header_and_lack_the_class_cell(tmp_path):
    case = json.loads((FOURTH / "other_cases.json").read_text())[0]
    model = fit(FOURTH / "pots.csv")
    assert model.predict(FOURTH / case["file"]) == case["expected"]["Predicted"]
    (tmp_path / "first.csv").write_text("Pot,Glaze,Kiln\nmatt,wood\nmatt,electric\n")
    assert model.predict(tmp_path / "first.csv") == ["cracked", "whole"]


def test_a_last_column_of_counts_is_not_taken_as_the_class():
    table = "Sky,Sail,n\nsun,yes,3\nsun,no,1\nfog,yes,1\nfog,no,3\nrain,no,3\nrain,yes,1\n"
    with pytest.raises(C45Error, match=r"n looks like a count.*name it as the count column"):
        from_csv(table)
    assert from_csv(table, count=("n",)).weight == 12
    assert from_csv(table, target="n").classes == ("3", "1")


def test_digits_as_categories_keep_their_gaps(tmp_path):
    (file := tmp_path / "doors.csv").write_text("Doors,Buy\n2,no\n4,yes\nNA,yes\n4,yes\n-,no\n")
    (doors,) = load(file, categorical="Doors").attributes
    assert (doors.categories, doors.has_unknowns) == (("2", "4"), True)
