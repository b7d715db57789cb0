"""One press gives one file, with every change that came before the press."""

import streamlit as st

from benchmarks.tables import mixed_csv
from c45.errors import C45Error
from tests.ui.driving import MENUS, StreamlitApp

LARGE = mixed_csv(700)


def names_offered(app):
    return [file["name"] for file in app.offered_files.values()]


def test_a_large_file_needs_one_press(start):
    app = start().give("large.csv", LARGE).open_panel("download")
    name, content = app.download("DOT")
    assert (name, content[:7]) == ("large-c45-pruned-tree.dot", b"digraph")


def test_a_download_ends_the_warning_about_unsaved_edits(start):
    app = start("data").give("pets.csv", b"Fur,Pet\nyes,cat\nno,fish\n")
    app.visit.workspace.edited_keys.add(app.visit.view.table)
    assert app.run().session.storage.has_unsaved_work
    assert app.download("Download CSV")[0] == "pets.csv"
    assert not app.session.storage.has_unsaved_work


def test_but_not_if_the_file_has_ranges_in_place_of_the_edited_numbers(start):
    app = start("data").give("pets.csv", b"Kilos,Pet\n4.5,cat\n0.1,fish\n4.5,cat\n3.2,cat\n")
    app.visit.workspace.edited_keys.add(app.visit.view.table)
    assert "To keep those values" in app.choose("Kind of Kilos", "Ranges").text
    assert b"4.5" not in app.download("Download CSV")[1]
    assert app.session.storage.has_unsaved_work


def test_a_file_has_a_change_that_arrives_with_its_press():
    app = StreamlitApp("handouts", table="play-tennis")
    app.find("Decimals", "number_input").set_value(6)
    _, content = app.download("Download the solution")
    assert b"0.940286" in content


def test_a_file_has_the_format_that_was_chosen_just_before():
    app = StreamlitApp("handouts", table="play-tennis")
    app.find("Format", *MENUS).set_value(app.options("Format").index("LaTeX"))
    name, _ = app.download("Download the solution")
    assert name.endswith(".tex")


def test_a_file_comes_although_its_panel_is_closed_along_with_the_press():
    app = StreamlitApp(table="play-tennis").open_panel("download")
    app.panels.clear()
    app.test.session_state["download"] = False
    assert names_offered(app.press("DOT")) == ["Play-tennis-c45-tree.dot"]


def test_homework_is_not_sent_once_its_form_has_changed():
    app = StreamlitApp(table="play-tennis").go_to("handouts", "homework")
    app.press("Make C4.5 homework").find("Seed", "number_input").set_value(2)
    assert names_offered(app.press("Download the homework")) == []
    assert "-seed-1.zip was not downloaded" in app.said("info")[0]
    assert names_offered(app.press("Make C4.5 homework")) == []


def test_a_file_is_offered_until_the_browser_has_it():
    app = StreamlitApp(table="play-tennis").open_panel("download").press("DOT").press("SVG")
    assert names_offered(app.run()) == ["Play-tennis-c45-tree.dot", "Play-tennis-c45-tree.svg"]
    saved = {"kind": "saved", "id": next(iter(app.offered_files)), "number": 1}
    said = {"session": app.session.kept["channel"].id, "messages": [saved]}
    app.test.session_state["quick"] = {"said": said}
    assert names_offered(app.run()) == ["Play-tennis-c45-tree.svg"]


def test_a_large_file_stays_as_it_was_asked_for_while_the_visitor_moves_on(monkeypatch):
    app = StreamlitApp().give("large.csv", LARGE).open_panel("download")
    with monkeypatch.context() as meanwhile:  # as when a click ends the run that waits
        meanwhile.setattr(app.session, "_wait", lambda *_: st.stop())
        app.press("DOT").choose("Algorithm", "ID3").open_table("play-tennis")
        assert names_offered(app) == []
    assert names_offered(app.go_to("lessons")) == ["large-c45-pruned-tree.dot"]


def test_a_large_file_keeps_the_language_of_its_press(monkeypatch):
    app = StreamlitApp("handouts").give("large.csv", LARGE).choose("Format", "Markdown")
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(app.session, "finish", lambda *_: st.stop())
        app.press("Download the solution")
    app.visit.switch_language("es")
    sent = []
    monkeypatch.setattr(app.session, "send_file", lambda _name, content: sent.append(content))
    app.run()
    assert [b"Worked solution" in content for content in sent] == [True]


def test_a_file_that_cannot_be_made_says_why(start, monkeypatch):
    def refuse(*_):
        raise C45Error("No picture today.")

    monkeypatch.setattr("c45.ui.toolbar.tree_downloads.tree_file", refuse)
    app = start(table="play-tennis").open_panel("download")
    assert app.press("SVG").said("info") == ["No picture today."]
    monkeypatch.undo()
    assert app.run().press("SVG").said("info") == []
