"""No correction, edit or table is lost on the way."""

import io

from openpyxl import Workbook

from benchmarks.tables import mixed_csv
from c45.state import actions, table_actions
from c45.state.workspace import MAX_OWN_TABLES
from tests.helpers import DATA
from tests.ui.driving import StreamlitApp

STUDENTS = (DATA / "app" / "students.csv").read_bytes()
PASTE_BOX = "Copy the cells in your spreadsheet, and paste them here"
BAD = b"A,B\nx,y\nx,y,z\nx,y\n"


def kinds(app):
    return {each.name: each.numeric for each in app.visit.results.dataset.attributes}


def test_a_column_keeps_its_kind_while_it_is_off(start):
    app = start("data").give("students.csv", STUDENTS)
    app.choose("Kind of Group", "Categories")
    before = kinds(app)
    for is_on in (False, True):
        app.switch("Group", is_on)
        assert ("Group" in kinds(app)) == is_on
    assert kinds(app) == before
    assert not before["Group"]


def test_corrections_outlast_another_encoding_or_sheet(start):
    app = start("data").give("students.csv", STUDENTS).choose("Class column", "Passed")
    other = "Windows-1254 (Turkish)"
    assert "The class is Passed" in app.choose("Encoding", other).text

    book, out = Workbook(), io.BytesIO()
    for title, header in (("Spring", "ABC"), ("Autumn", "ABC"), ("Other", "XYZ")):
        sheet = book.create_sheet(title)
        for row in (header, ("sun", 1, "go"), ("rain", 2, "stay"), ("sun", 3, "stay")):
            sheet.append(list(row))
    book.save(out)
    app = app.give("terms.xlsx", out.getvalue()).choose("Class column", "A")
    for title, target in (("Autumn", "A"), ("Other", "Z"), ("Spring", "A")):
        assert f"The class is {target}" in app.choose("Sheet", title).text


def test_a_table_with_an_error_outlasts_a_wrong_upload_and_another_table(start):
    app = start("data").give("students.csv", STUDENTS).choose("Class column", "Hours")
    assert "Hours is a continuous" in app.said("error")[0]
    assert "Line 3" in app.give("bad.csv", BAD).said("error")[0]
    assert "Hours is a continuous" in app.press("Discard it").said("error")[0]
    own = app.visit.view.table
    assert not app.open_table("weather").said("error")
    assert "Hours is a continuous" in app.open_table(own).said("error")[0]


def test_one_table_too_many_asks_which_to_close(start):
    app = start("data")
    for number in range(MAX_OWN_TABLES + 1):
        app.give(f"t{number}", f"A,C\nx,yes\ny,no{number}\n".encode())
    assert "close one first" in app.said("error")[0]
    assert len(app.visit.workspace.tables) == MAX_OWN_TABLES
    assert "no5" in app.press("Close “t2”").text
    assert app.options("Table")[:5] == ["t5", "t4", "t3", "t1", "t0"]


def test_a_pages_fields_outlast_its_tabs(start):
    app = start().go_to("evaluate")
    seed = "Seed"
    app.type(seed, 7)
    app.go_to("predict", "rules").go_to("evaluate", "roc")
    assert app.typed(seed) == "7"


def test_answers_that_are_set_aside_are_accounted_for(start):
    app = start("practice", table="play-tennis")
    app.type("IG", "0.1")
    assert "earlier work" not in str(app.said("caption"))
    app.open_table("weather")
    assert "earlier work" in str(app.said("caption"))
    app.open_table("play-tennis")
    assert app.typed("IG") == "0.1"


def test_a_correction_keeps_an_unknown_number_in_the_case(start):
    app = start("data").give("students.csv", STUDENTS).choose("Class column", "Passed")
    app.visit.do(actions.set_case, "Hours", None)
    app.switch("Group", False)
    assert app.visit.view.case == {"Hours": "?"}


def test_homework_is_shown_only_beside_the_form_that_made_it():
    app = StreamlitApp().go_to("handouts", "homework")
    app.type("Variants", 1)
    assert "Download the homework" in app.press("Make C4.5 homework").buttons
    app.visit.results.unshared.clear()  # as after a reload, which keeps only the fields
    assert "Download the homework" in app.run().buttons
    assert "Download the exam" not in app.go_to("handouts", "exam").buttons
    assert "Download the homework" in app.go_to("handouts", "homework").buttons
    assert "Download the homework" not in app.type("Seed", 2).buttons


def test_a_numeric_class_is_taken_as_categories_or_cut_into_ranges(start):
    app, kind = start("data"), "Take the class's numbers as"
    app.give("grades.csv", (DATA / "app" / "grades.csv").read_bytes())
    assert "Grade is a continuous" in app.said("error")[0]
    app.choose(kind, "Categories")
    assert len(app.visit.results.dataset.classes) == 11
    app.choose(kind, "Ranges")
    app.type("Cut Grade at", "4,2.3")
    for choice in ("Categories", "Ranges"):
        app.choose(kind, choice)
    assert app.visit.results.dataset.classes == ("up to 2.3", "over 2.3 to 4", "over 4")
    assert "The class is Study" in app.choose("Class column", "Study").text


def test_doubts_come_with_a_button(start):
    app = start().give("m.csv", b"class,A,B\n" + b"e,-,p\nf,x,q\nf,y,q\n" * 2)
    app.press("Make “class” the class").press("Read “-” as missing")
    dataset = app.visit.results.dataset
    assert (dataset.target, dataset.attributes[0].categories) == ("class", ("x", "y"))


def test_the_paste_box_is_empty_for_the_next_table(start):
    app = paste(start(), "A,C\nx,yes\ny,no")
    assert "2 rows with 1 attribute" in app.text
    assert app.go_to("data", "paste").typed(PASTE_BOX) == ""


def test_an_uploaded_count_column_is_offered(start):
    rows = (
        "sales,senior,30\nsales,junior,80\nit,junior,23\nit,senior,8\nart,senior,10\nart,junior,4"
    )
    app = start().give("staff.csv", f"department,status,count\n{rows}".encode())
    assert "155 rows" in app.press("Use “count” as the count column").text


def test_predict_offers_the_rows_with_no_class(start):
    app = start("predict").give("a.csv", b"Name,Fur,Pet\nA,yes,cat\nB,no,fish\nU,no,?\n")
    assert "<td>U</td>" in app.press("Predict the table's 1 row with no class").text


def paste(app, text):
    return app.go_to("data", "paste").type(PASTE_BOX, text).press("Read it")


def test_a_second_table_inherits_nothing_and_the_first_stays(start):
    app = paste(start(), "Sky,Wind,Play\nsun,weak,yes\nrain,strong,no\nsun,strong,no\n")
    first = app.switch("Wind", False).choose("Class column", "Sky").visit.view.table
    paste(app, "Sky,Wind,Sail\nsun,weak,no\nsun,strong,yes\nrain,strong,yes\n")
    assert (app.chosen("Class column"), app.is_on("Wind")) == ("Sail", True)
    app.open_table(first)
    assert (app.chosen("Class column"), app.is_on("Wind")) == ("Sky", False)


def test_a_sheet_with_no_table_leaves_a_way_to_the_others(start):
    book, out = Workbook(), io.BytesIO()
    book.active.title = "Notes"
    rows = book.create_sheet("Rows")
    for row in [["Sky", "Play"], *[["sun", "yes"], ["rain", "no"]] * 2]:
        rows.append(row)
    book.save(out)
    app = start("data").give("mine.xlsx", out.getvalue()).choose("Sheet", "Notes")
    assert "The sheet is empty" in app.said("error")[0]
    assert not app.choose("Sheet", "Rows").said("error")


def test_a_notice_is_short_and_stays_on_its_page(start):
    rows = "".join(
        f"S{n:04},s{n}@b.org,x,{'Yes' if n % 3 else 'yes'},NA,{n % 2}\n" for n in range(20)
    )
    app = start().give("mine.csv", f"Marks\n\nID,Email,Year,Slept,Age,Pass\n{rows}".encode())
    (banner,) = app.said("info")
    assert len(banner) < 200 < len(" ".join(app.visit.reading.dataset.notices))
    assert app.go_to("compare").said("info") == app.go_to("build").said("info") == []


def test_a_class_that_no_two_rows_share_is_doubted(start):
    rows = b"Pass,Slept,Score\nyes,yes,81\nno,no,40\nyes,no,77\nno,yes,35\nyes,yes,60\n"
    app = start().give("mine.csv", rows)
    (banner,) = app.said("info")
    assert "No two rows have the same class" in banner
    assert app.press("Make “Pass” the class").visit.reading.dataset.target == "Pass"


def test_a_second_table_opens_at_its_first_row(start):
    label = "Rows are shown 200 at a time, out of 435. Start at number"
    app = start("data").open_table("vote").type(label, 201)
    table_actions.replace_cells(app.visit, app.visit.edited.table)
    assert app.run().typed(label) == "201"
    assert app.give("other.csv", mixed_csv(435)).typed(label) == "1"
