"""Gaps, the class and files of cases: each guess is right, is announced and can be undone."""

import pytest

from c45 import C45Error, fit, load
from c45.learner.data import UNKNOWN
from c45.progress import no_progress
from c45.tables.attempt import attempt_cases
from c45.tables.editing import edited
from c45.tables.guessing.infer import interpret
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides, Source
from c45.teach.growth.walk import GrowthWalk
from tests.helpers import DATA, ROOT, from_csv, learned
from tests.tables.files import BODY, reading, rows

MORE = DATA / "inputs" / "more"


def said(text, **overrides):
    return " ".join(from_csv(text, **overrides).notices)


@pytest.mark.parametrize(
    ("last_row", "value"),
    [("rain,yes (slide 4)", "yes (slide 4)"), ("sun[?],no", "sun[?]"), ("fog (thick),no", None)],
)
def test_a_remark_in_brackets_is_kept_and_pointed_out(last_row, value):
    notices = said(f"Sky,Play\nsun,yes\nrain,no\nsun,yes\nrain,no\n{last_row}\n")
    assert (f'Line 6 has "{value}"' in notices) if value else ("brackets" not in notices)


@pytest.mark.parametrize(
    ("body", "values"),
    [
        ("1,red,a\nNA,NA,b\n2,blue,a\n", ("red", "blue")),
        ("x,red,a\nnan,nan,b\ny,blue,a\n", ("red", "blue")),
        ('1,"red","a"\n2,NA,"b"\n3,"NA","a"\n', ("red", "NA")),
        ("1,red,a\n2,NA,b\n3,blue,a\n", ("red", "NA", "blue")),
        ("1,EU,a\nNA,NA,b\n2,APAC,a\n", ("EU", "NA", "APAC")),
        ("1,None,a\nNA,mild,b\n2,None,a\n", ("None", "mild")),
    ],
)
def test_na_is_a_gap_only_when_the_file_shows_it(body, values):
    text = "N,Word,Class\n" + body * 2
    assert from_csv(text).attributes[1].categories == values
    assert not from_csv(text, missing_marks=()).attributes[1].has_unknowns
    if from_csv(text).attributes[1].has_unknowns:
        assert "read as a missing value" in said(text)


@pytest.mark.parametrize("mark", ["-", ".", "#DIV/0!", "NA"])
def test_a_mark_that_looks_like_a_gap_is_offered(mark):
    text = f"Word,N,Class\nred,1,a\n{mark},2,b\nblue,{mark if mark != 'NA' else 1},a\nred,4,b\n"
    assert f'"{mark}" in Word' in said(text)
    assert reading(text).possible_marks == [mark]
    assert from_csv(text, missing_marks=(mark,)).numeric_flags == (False, True)


def test_signs_are_values_and_a_given_number_is_a_gap():
    assert said("A,Class\nx,+\ny,-\n") == ""
    dataset = from_csv("A,Class\n-999.0,a\n1,b\n-999,a\n", missing_marks=("-999",))
    assert dataset.cells.codes[:, 0].tolist() == [UNKNOWN, 0, UNKNOWN]


def test_zhous_gaps_are_offered_and_then_hold_for_cases_too():
    path = ROOT / "datasets" / "zhou-watermelon-2a.csv"
    assert "add it to the missing marks" in load(path).notices[0]
    data = load(path, missing_marks="-")
    root = GrowthWalk(learned(data)).context(0)
    assert [round(c.gain, 3) for c in root.candidates] == [0.252, 0.171, 0.145, 0.424, 0.289, 0.006]
    assert fit(data).predict_proba(path).equals(fit(data).predict_proba(data))


def test_a_link_keeps_values_that_would_now_be_guessed_otherwise():
    text = "N,Word,Share,Class\n" + "1,red,5%,a.\nNA,NA,6%,a.\n2,ｒｅｄ,7%,a.\n" * 2
    kept = {"missing_marks": (), "merge_case": False, "trim": False, "categorical": ("Share",)}
    first = reading(text, target="Class", **kept)
    assert first.dataset.value_counts == (2, 3, 3)
    assert unpack(pack(first)).dataset.fingerprint == first.dataset.fingerprint


@pytest.mark.parametrize(
    "text",
    [
        "Credit,Sum,Class\ngood,1,a\nAverage,2,b\npoor,3,a\nAverage,2,b\n",
        "Credit,Age,Class\ngood,10,a\ngood,20,b\npoor,35,a\nAverage,27,b\n",
        "Name,Age,Class\nAnn,10,a\nBo,20,b\nCy,30,a\nMax,20,b\n",
        "X1,X2,Y\na,p,yes\nb,q,no\nb,q,no\nb,r,no\n",
        "Cap,Stem,Class\nc,d,s\nm,i,c\nc,d,s\nm,i,c\n",
        "#,Sky,Class\n1,sun,a.m.\n2,fog,p.m.\n3,fog,p.m.\n4,sun,a.m.\n",
        "Era,Sky,Class\n'80s,sun,a\n'90s,fog,b\n'80s,fog,b\n'90s,sun,a\n",
    ],
)
def test_real_rows_are_not_trimmed(text):
    assert len(from_csv(text)) == 4
    assert rows(text) == rows(text, trim=False)


@pytest.mark.parametrize(
    ("file", "more"),
    [("total_row.csv", 1), ("codes_above_names.csv", 1), ("orange_three_rows.tab", 2)],
)
def test_trimming_can_be_undone(file, more):
    assert len(load(MORE / file, trim=False)) == len(load(MORE / file)) + more


def test_codes_above_names_are_found_without_numbers():
    assert rows("X1,X2,Y\nSky,Wind,Play\n" + "sun,calm,yes\nrain,gale,no\n" * 4)[0][0] == "Sky"


def test_a_doubtful_class_comes_with_candidates():
    assert reading((MORE / "class_named_first.csv").read_bytes()).other_classes == ["class"]
    assert not reading("Class,Age,Survived\n" + "1st,3,yes\n2nd,4,no\n" * 3).other_classes
    assert "Each of the 61 numbers" in load(DATA / "app" / "scores.csv").notices[0]
    assert "Every row has the same class" in said("Heat,Play\n1.5,yes\n2.5,yes\n")
    with pytest.raises(C45Error, match="such as Survived"):
        from_csv(
            "Sex,Survived,Fare\n" + "".join(f"{'mf'[n % 2]},{n % 2},{n}.5\n" for n in range(9))
        )


def test_an_edit_does_not_move_the_class():
    first = reading((MORE / "remarks_last.csv").read_bytes())
    table = edited(first.table, {0: {1: "4"}}, [], ())
    assert interpret(first.source, table, Overrides()).dataset.target == "Dive"


def predictions(training, cases, **overrides):
    result = learned(from_csv(training, **overrides), prune=False)
    return attempt_cases(result, Source("cases.csv", cases.encode()), Overrides(), no_progress)


@pytest.mark.parametrize(
    "cases",
    ["rain,3\n", "no,rain,3\n", "rain,3,no\n", "9,rain,3\n", "9,no,rain,3\n", "heat,SKY\n3,rain"],
)
def test_cases_find_their_columns(cases):
    body = (f"{n},{('yes,sun,21', 'no,rain,9')[n % 2]}\n" for n in range(6))
    found = predictions("ID,Play,Sky,Heat\n" + "".join(body), cases, target="Play")
    assert found.cases.cells.codes[:, 0].tolist() == found.labels.tolist() == [1]


def test_cases_that_cannot_be_matched_or_scored_say_why():
    training = "Sky,Heat,Play\n" + BODY
    assert "no header and 4 columns" in predictions(training, "sun,3,4,5\n").problem
    assert "no such column" in predictions(training, "Skies,Warmth\nsun,3\n").problem
    notices = predictions(training, "Sky,Heat,Play\nsun,20,1\n").cases.notices
    assert 'No training row has the class "1"' in notices[-1]


def test_cases_are_scored_by_the_tables_ranges():
    training = "Sky,Mark\n" + "sun,80\nrain,41\nsun,75\nrain,50\n"
    found = predictions(training, "Sky,Mark\nsun,51\nrain,90\n", cuts={"Mark": (50,)})
    assert (found.cases.labels == found.labels).tolist() == [True, False]


def test_a_names_file_needs_no_stops_and_is_never_ignored_silently(tmp_path):
    (tmp_path / "a.data").write_text(BODY)
    (tmp_path / "a.names").write_text("yes, no\nSky\\, today: sun, rain\nHeat: continuous\n")
    assert load(tmp_path / "a.data").attributes[0].name == "Sky, today"
    (tmp_path / "a.names").write_text("Some data, from a book")
    assert "was not used" in load(tmp_path / "a.data").notices[0]


def test_what_survey_tools_add():
    body = "".join(f"{n % 5 + 1},{'yn'[n % 2]},{f'note {n % 2}' * (n < 4)}\n" for n in range(12))
    assert reading("Hours,Pass?,Comments\n" + body).other_classes[0] == "Pass?"
    assert len(from_csv("Sky,Play\nResponse,Response\n" + "sun,yes\nfog,no\n" * 2)) == 4
    assert reading("Hours,Play\n3,y\n-999,n\n5,n\n20,y\n").possible_marks == ["-999"]
