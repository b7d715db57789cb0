"""The homework form, and marking."""

from c45.handouts.homework import homework_archive
from c45.progress import no_progress
from c45.tables.source import Source
from c45.teach.homework.request import Request
from tests.ui.driving import go_to, press, start, text, visit


def test_a_class_is_marked_and_kept_in_no_workspace_or_cache():
    archive, _ = homework_archive(Request(variants=1), "markdown", True, no_progress)
    app = go_to(start(), "handouts", "marking")
    app.session_state["marking"].take("homework", Source("homework.zip", archive))
    app.session_state["marking"].take("answers", Source("a.csv", b"Student,1\nZebedee,what"))
    assert "Zebedee" in text(app.run())
    assert "Zebedee" not in repr((visit(app).workspace, visit(app).results.own))
    assert "Zebedee" not in text(press(app, "Remove a.csv".replace(".", "\u2060\\.")))
