"""The homework form, and marking."""

from c45.classroom.homework.files import homework_archive
from c45.progress import no_progress
from c45.tables.source import Source
from tests.helpers import request_for
from tests.test_what_leaves import RECORDS
from tests.ui.driving import give, go_to, labelled, press, start, text, visit


def test_a_class_is_marked_and_kept_in_no_workspace_or_cache():
    archive, _ = homework_archive(request_for(variants=1), "markdown", True, no_progress)
    app = go_to(start(), "handouts", "marking")
    app.session_state["marking"].take_homework(Source("homework.zip", archive))
    app.session_state["marking"].take_answers(Source("a.csv", b"Student,1\nZebedee,what"))
    assert "Zebedee" in text(app.run())
    assert "Zebedee" not in repr((visit(app).workspace, visit(app).results.unshared))
    assert "Zebedee" not in text(press(app, "Remove a.csv".replace(".", "\u2060\\.")))


def test_a_solution_says_that_it_names_the_rows_and_can_number_them():
    app = go_to(give(start(), "records.csv", RECORDS.encode()), "handouts")
    assert "It names the rows by StudentID." in [each.value for each in app.caption]
    assert visit(press(app, "Use numbers instead")).learned.dataset.row_names is None


def test_homework_is_made_from_the_form_and_goes_when_the_form_changes():
    app = go_to(start(), "handouts", "homework")
    labelled(app.number_input, "Variants").set_value(2).run()
    labelled(app.checkbox, "Judge a pruning").check().run()
    assert "What pruning does with U" in text(press(app, "Make C4.5 homework"))
    assert "What do you get?" in text(labelled(app.number_input, "Seed").set_value(5).run())
