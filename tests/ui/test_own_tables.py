"""No correction, edit or table is lost on the way."""

import io

from openpyxl import Workbook

from c45.state import actions
from c45.state.workspace import MAX_OWN_TABLES
from tests.helpers import DATA
from tests.ui.driving import choose, give, go_to, labelled, open_table, press, start, text, visit

STUDENTS = (DATA / "app" / "students.csv").read_bytes()
BAD = b"A,B\nx,y\nx,y,z\nx,y\n"


def kinds(app):
    return {each.name: each.numeric for each in visit(app).results.dataset.attributes}


def test_a_column_keeps_its_kind_while_it_is_off():
    app = give(start("data"), "students.csv", STUDENTS)
    labelled(app.segmented_control, "Kind of Group").set_value("categorical").run()
    before = kinds(app)
    for is_on in (False, True):
        labelled(app.toggle, "**Group**").set_value(is_on).run()
        assert ("Group" in kinds(app)) == is_on
    assert kinds(app) == before
    assert not before["Group"]


def test_corrections_outlast_another_encoding_or_sheet():
    app = choose(give(start("data"), "students.csv", STUDENTS), "Class column", "Passed")
    other = "Windows-1254 (Turkish)"
    assert "The class is Passed" in text(choose(app, "Encoding", other))

    book, out = Workbook(), io.BytesIO()
    for title, header in (("Spring", "ABC"), ("Autumn", "ABC"), ("Other", "XYZ")):
        sheet = book.create_sheet(title)
        for row in (header, ("sun", 1, "go"), ("rain", 2, "stay"), ("sun", 3, "stay")):
            sheet.append(list(row))
    book.save(out)
    app = choose(give(app, "terms.xlsx", out.getvalue()), "Class column", "A")
    for title, target in (("Autumn", "A"), ("Other", "Z"), ("Spring", "A")):
        assert f"The class is {target}" in text(choose(app, "Sheet", title))


def test_a_table_with_an_error_outlasts_a_wrong_upload_and_another_table():
    app = choose(give(start("data"), "students.csv", STUDENTS), "Class column", "Hours")
    assert "Hours is a continuous" in app.error[0].value
    assert "Line 3" in give(app, "bad.csv", BAD).error[0].value
    assert "Hours is a continuous" in press(app, "Discard it").error[0].value
    own = visit(app).view.table
    assert not open_table(app, "weather").error
    assert "Hours is a continuous" in open_table(app, own).error[0].value


def test_one_table_too_many_asks_which_to_close():
    app = start("data")
    for number in range(MAX_OWN_TABLES + 1):
        give(app, f"t{number}", f"A,C\nx,yes\ny,no{number}\n".encode())
    assert "close one first" in app.error[0].value
    assert len(visit(app).workspace.tables) == MAX_OWN_TABLES
    assert "no5" in text(press(app, "Close “t2”"))
    assert labelled(app.selectbox, "Table").options[:5] == ["t5", "t4", "t3", "t1", "t0"]


def test_a_pages_fields_outlast_its_tabs():
    app = go_to(start(), "predict", "accuracy")
    seed = "Seed"
    labelled(app.number_input, seed).set_value(7).run()
    for tab in ("rules", "accuracy"):
        go_to(app, "predict", tab)
    assert labelled(app.number_input, seed).value == 7


def test_answers_that_are_set_aside_are_accounted_for():
    app = start("practice", table="play-tennis")
    labelled(app.text_input, "IG").set_value("0.1").run()
    assert not app.caption or "earlier work" not in app.caption[-1].value
    open_table(app, "weather")
    assert "earlier work" in app.caption[-1].value
    open_table(app, "play-tennis")
    assert labelled(app.text_input, "IG").value == "0.1"


def test_a_correction_keeps_an_unknown_number_in_the_case():
    app = choose(give(start("data"), "students.csv", STUDENTS), "Class column", "Passed")
    visit(app).do(actions.set_case, "Hours", None)
    labelled(app.toggle, "**Group**").set_value(False).run()
    assert visit(app).view.case == {"Hours": "?"}


def test_homework_is_shown_only_beside_the_form_that_made_it():
    app = go_to(start(), "handouts", "homework")
    labelled(app.number_input, "Variants").set_value(1).run()
    made = text(press(app, "Make C4.5 homework"))
    assert "variant 1 ask" in made
    visit(app).results.unshared.clear()  # as after a reload, which keeps only the fields
    assert text(app.run()) == made
    assert "variant 1 ask" not in text(labelled(app.number_input, "Seed").set_value(2).run())


def test_a_numeric_class_is_taken_as_categories_or_cut_into_ranges():
    app, kind = start("data"), "Take the class's numbers as"
    give(app, "grades.csv", (DATA / "app" / "grades.csv").read_bytes())
    assert "Grade is a continuous" in app.error[0].value
    labelled(app.segmented_control, kind).set_value("Categories").run()
    assert len(visit(app).results.dataset.classes) == 11
    labelled(app.segmented_control, kind).set_value("Ranges").run()
    labelled(app.text_input, "Cut at").set_value("4,2.3").run()
    for choice in ("Categories", "Ranges"):
        labelled(app.segmented_control, kind).set_value(choice).run()
    assert visit(app).results.dataset.classes == ("up to 2.3", "over 2.3 to 4", "over 4")
    assert "The class is Study" in text(choose(app, "Class column", "Study"))


def test_doubts_come_with_a_button():
    app = give(start(), "m.csv", b"class,A,B\n" + b"e,-,p\nf,x,q\nf,y,q\n" * 2)
    press(press(app, "Make “class” the class"), "Read “\u2060\\-” as missing")
    dataset = visit(app).results.dataset
    assert (dataset.target, dataset.attributes[0].categories) == ("class", ("x", "y"))


def test_the_paste_box_is_empty_for_the_next_table():
    app = start("data")
    app.text_area[0].set_value("A,C\nx,yes\ny,no").run()
    assert "2 rows with 1 attribute" in text(press(app, "Read it"))
    assert app.text_area[0].value == ""


def test_an_uploaded_count_column_is_offered():
    rows = (
        "sales,senior,30\nsales,junior,80\nit,junior,23\nit,senior,8\nart,senior,10\nart,junior,4"
    )
    app = give(start(), "staff.csv", f"department,status,count\n{rows}".encode())
    assert "155 rows" in text(press(app, "Use “count” as the count column"))


def test_counts_are_typed_and_stepped_through():
    app = start("data")
    app.text_area[-1].set_value("[5, 2] and [3, 3]").run()
    assert "0.961 bits" in text(go_to(press(app, "Use these counts"), "build"))


def test_predict_offers_the_rows_with_no_class():
    app = give(start("predict"), "a.csv", b"Name,Fur,Pet\nA,yes,cat\nB,no,fish\nU,no,?\n")
    assert "<td>U</td>" in text(press(app, "Predict the table's 1 row with no class"))
