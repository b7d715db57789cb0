"""What exercises need: row names, rows to classify, counts, and numbers as people type them."""

import pytest

from c45 import C45Error, load
from c45.exports.paper import solution_file
from c45.state import table_actions
from c45.tables.cases import rows_of, text_table
from c45.tables.editing import edited
from c45.tables.guessing.infer import interpret
from c45.tables.saving.export import csv_file
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides
from c45.teach.predicting.cases import cases_report, unlabelled_report
from c45.teach.solution.plan import Extent
from tests.classroom.test_homework import homework
from tests.helpers import DATA, from_csv, learned, words_of
from tests.state.tab import Tab
from tests.tables.files import BODY, PLAIN, reading, workbook
from tests.tables.test_guesses import predictions
from tests.teach.checks import found

SKIES, WINDS = ("sun", "rain", "fog"), ("calm", "gale")
DAYS = "Day,Sky,Wind,Play\n" + "".join(
    f"D{n},{SKIES[n % 3]},{WINDS[n % 2]},{('yes', 'no', 'yes')[n % 3] if n % 2 else 'no'}\n"
    for n in range(1, 15)
)


def test_rows_go_by_their_names_everywhere():
    frame = Tab().upload("days.csv", DAYS.encode()).frame
    names = {f"D{n}" for n in range(1, 15)}
    assert set(found(r">(\w+)</i>", frame["trial"])) == names
    assert set(found(r'tabindex="0"><td>(\w+)</td>', frame["rows"])) == names
    solution = solution_file(learned(from_csv(DAYS)), "", "text", Extent(is_compact=True)).decode()
    assert "(rows D1, D3, D5, D7, D9, D11, D13)" in solution
    sheet = homework(variants=1, rows=10, attributes=2, source=from_csv(DAYS))
    assert len(set(found(r"D\d+", sheet["variant-01/questions.md"].decode()))) == 10
    assert unpack(pack(reading(DAYS))).dataset.name(13) == "D14"


def test_long_names_stand_beside_the_marks_numbers():
    frame = Tab().upload("days.csv", DAYS.replace("\nD", "\n<b>day ").encode()).frame
    assert "1" in found(r">(\w+)</i>", frame["trial"])
    assert "<td>1</td><td>&lt;b&gt;day 1</td>" in frame["rows"]


def test_validation_rows_keep_their_names_and_repeated_labels_are_not_used():
    melons = load("zhou-watermelon-2")
    assert (melons.name(3), melons.validation.name(0)) == ("6", "4")
    assert load(DATA / "inputs" / "third" / "roofs_rows_copied.csv").name(14) == "15"


def test_rows_with_no_class_are_predicted():
    table = reading(DAYS + "U,sun,calm,?\nV,fog,gale,?\n")
    said = words_of(unlabelled_report(learned(table.dataset, "id3"), table.unlabelled, None))
    assert "the 2 rows with no class?" in said
    assert said.endswith("16 no 100.0% U sun calm 17 yes 100.0% V fog gale")


def test_a_count_column_leaves_the_id_out_and_reads_thousands():
    assert [a.name for a in load(DATA / "app" / "counted.csv", count="Count").attributes] == [
        "Soil",
        "Light",
    ]
    tickets = load(DATA / "app" / "counted-thousands.csv", count="Anzahl")
    assert tickets.weight == 6510
    assert "Points in Anzahl were read as thousands separators." in tickets.notices
    assert from_csv("A,W,C\nx,1.250,a\ny,2.500,b\n", count=("W",)).weight == 3.75


def test_a_file_of_cases_is_counted_by_its_counts():
    table = "Sky,N,Play\nsun,30,yes\nrain,12,no\n"
    result = predictions(table, table, count=("N",))
    said = words_of(cases_report(learned(from_csv(table, count=("N",))), result, "It"))
    assert said.startswith("It has 42 cases. The tree is right on 42 of the 42")


def test_a_last_column_of_one_class_is_offered_and_is_the_class_of_a_download():
    text = "Sky,Wind,Play\n" + "sun,calm,yes\nrain,gale,yes\n" * 3
    assert (reading(text).dataset.target, reading(text).other_classes) == ("Wind", ["Play"])
    assert reading(csv_file(reading(text, target="Play"))).dataset.target == "Play"


def test_a_column_that_was_the_class_is_numeric_again():
    tab = Tab().upload("a.csv", ("Sky,Heat,Play\n" + BODY).encode())
    tab.change(table_actions.correct, "target", "Heat").change(
        table_actions.set_use, "Heat", "categorical"
    )
    assert tab.change(table_actions.correct, "target", "Play").visit.reading.dataset.numeric_flags[
        1
    ]


def test_a_declared_value_that_is_edited_away_loses_its_branch():
    first = reading("@relation r\n@attribute a {x,y,z}\n@attribute c {p,q}\n@data\nx,p\ny,q\n")
    table = edited(first.table, {1: {0: "w"}}, [], ())
    assert interpret(first.source, table, Overrides()).dataset.attributes[0].categories == (
        "x",
        "z",
        "w",
    )


def test_another_sheet_can_be_opened_after_an_edit_and_the_edit_stays():
    tab = Tab().upload(
        "book.xlsx", workbook(PLAIN, [["Fur", "Pet"], *[["yes", "cat"], ["no", "fish"]] * 3])
    )
    first = tab.view.table
    tab.change(
        table_actions.replace_cells, edited(tab.visit.reading.table, {0: {0: "fog"}}, [], ())
    )
    tab = tab.reloaded().change(table_actions.correct, "missing_marks", ("-",))
    assert tab.change(table_actions.correct, "sheet", "S1").visit.reading.dataset.target == "Pet"
    assert tab.table(first).visit.reading.table.columns[0].cells[0] == "fog"


def test_oranges_order_gaps_and_weights():
    head = "Size\tHeat\tN\tPlay\nsmall very\\ large\tc\tc\tno yes\n\t\tweight\tclass\n"
    dataset = from_csv(head + "very large\t~\t2\tyes\n~\t3\t0.5\tno\nsmall\t4\t1\tno\n")
    assert (dataset.attributes[0].categories, dataset.classes) == (
        ("small", "very large"),
        ("no", "yes"),
    )
    assert [row[:2] for row in rows_of(text_table(dataset))][1:3] == [
        ("very large", None),
        (None, "3"),
    ]
    assert dataset.weight == 3.5


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_table_may_begin_with_bmi(encoding):
    assert reading("BMI,Größe\n21,groß\n30,klein\n".encode(encoding)).table.names[0] == "BMI"


def test_a_class_headed_in_the_plural_is_offered():
    content = (DATA / "inputs" / "third" / "shells_classes_first.csv").read_bytes()
    assert reading(content).other_classes == ["classes"]


@pytest.mark.parametrize("count", ["", "0", "3"])
def test_a_row_to_classify_needs_no_count(count):
    table = reading(f"Sky,Play,N\nsun,yes,30\nrain,no,12\nsun,?,{count}\n", count=("N",))
    assert (table.dataset.weight, table.unlabelled.lines) == (42, [4])


def test_a_pasted_cross_table_gets_a_hint():
    notices = from_csv("Outlook,Yes,No\nSunny,2,3\nOvercast,4,0\nRain,3,2\n").notices
    assert "If Yes and No count the rows of each class, name them all as count columns." in notices


def test_a_heading_that_holds_the_separator_is_blamed():
    with pytest.raises(C45Error, match="heading has no column, or holds the separator"):
        reading("Sky,Wind,Play, today\n" + "sun,calm,yes\nrain,gale,no\n" * 3)
