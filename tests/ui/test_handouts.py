"""The homework form, and marking."""

from c45.classroom.homework.files import homework_archive
from c45.exports.archives import unzipped
from c45.progress import no_progress
from c45.ui.streamlit.session import StreamlitSession
from tests.helpers import request_for
from tests.test_what_leaves import EMAILS, IDS, RECORDS, contents
from tests.ui.driving import StreamlitApp


def test_a_class_is_marked_and_kept_in_no_workspace_or_cache():
    archive = homework_archive(request_for(variants=1), "markdown", True, no_progress)
    app = StreamlitApp().go_to("handouts", "marking")
    app.give("homework.zip", archive, -2)
    app.give("a.csv", b"Student,1\nZebedee,what", -1)
    assert "Zebedee" in app.run().text
    assert "Zebedee" not in repr((app.visit.workspace, app.visit.results.unshared))
    assert "Zebedee" not in app.press("Remove a.csv").text


def test_a_solution_says_that_it_names_the_rows_and_can_number_them(start):
    app = start().give("records.csv", RECORDS.encode()).go_to("handouts")
    assert "It names the rows by StudentID." in app.said("caption")
    assert app.press("Use numbers instead").visit.learned.dataset.row_names is None


def test_the_sample_sheet_follows_the_form():
    app = StreamlitApp().go_to("handouts", "homework")
    assert ("What does variant 1 ask?" in app.text, "What pruning does" in app.text) == (
        True,
        False,
    )
    first = app.switch("Judge a pruning", True).text
    assert "What pruning does with U" in first
    assert app.type("Seed", 5).text != first
    assert "predicts Attractive" in app.go_to("handouts", "exam").text


def test_a_site_is_made_of_the_chosen_tables_and_numbers_their_rows(monkeypatch):
    made = []

    def here(session, name, activity, work, is_large):
        made.append(work(no_progress))
        return made[-1]

    monkeypatch.setattr("c45.exports.site._lesson_pages", list)  # they take most of the time
    monkeypatch.setattr(StreamlitSession, "finish", here)
    app = StreamlitApp().give("records.csv", RECORDS.encode()).go_to("handouts", "site")
    app.switch("Add the whole app, for students' own tables", False).press("Make the site")
    archive, problems = made[-1]
    assert ("Download the site" in app.buttons, problems) == (True, [])
    assert {"index.html", "records-id3.html", "records-both.html"} <= unzipped(archive).keys()
    assert [each for each in (IDS, EMAILS) if each in contents(archive)] == []
    app.switch("records.csv: Name the rows by StudentID, in place of numbers", True)
    assert "Download the site" not in app.buttons
