"""Tab storage, packed tables, and reading that is interrupted: no work is lost."""

import json

import pytest

from benchmarks.tables import mixed_csv
from c45.state import table_actions
from c45.state.results import StoppedError, run_here
from c45.state.visit import Visit
from c45.tables.editing import edited
from c45.tables.saving import blobs
from c45.tables.saving.packing import pack
from c45.tables.source import Source
from tests.helpers import DATA, STORED
from tests.state.tab import Tab

STUDENTS = (DATA / "app" / "students.csv").read_bytes()
PETS = b"Fur,Legs,Pet\nyes,four,cat\nno,-,fish\nyes,two,dog\n"
DAMAGED = "cannot be opened"


def format_1(**changes):
    """The file was recorded when the format was made, and must never be recorded again."""
    stored = json.loads((STORED / "tab-storage-1.json").read_text("utf-8"))
    index = json.loads(stored.pop("c45-index")) | changes
    return json.dumps(index), {key.removeprefix("c45-blob-"): stored[key] for key in stored}, {}


def names(tab):
    return [each.source.name for each in tab.visit.workspace.tables.values()]


def test_tab_storage_of_format_1_opens_whole():
    first = Tab("/practice?table=own&preset=c45&link=2", format_1(unsent={"pasted": "a,b"}))
    for tab in (first, first.reloaded()):
        assert (tab.visit.title, tab.visit.reading.dataset.target) == ("students.csv", "Passed")
        assert tab.visit.attempt.answers == {"answer-0-0-IG": "0.123"}
        assert tab.visit.attempt.choices == {(): "Hours <= 0.4"}
        assert (tab.visit.workspace.fields, tab.said) == ({"pasted": "a,b"}, "")


def test_only_the_address_decides_the_settings():
    algorithms = {place: ["cart", {"max_depth": "1"}] for place in ("main", "left", "right")}
    stored = format_1(shares={"seedlings": [0.5, 1]}, algorithms=algorithms)
    for page in ("build", "compare"):
        address = f"/{page}?table=seedlings&link=2"
        assert Tab(address, stored).screen() == Tab(address).screen()


@pytest.mark.parametrize(
    "damage",
    [
        {"tables": 5},
        {"tables": [None]},
        {"tables": [{"key": "own-1"}]},
        {"works": {"a": {"answers": 5}}},
        {"works": []},
        {"fields": "text"},
        {"format": 99},
    ],
    ids=str,
)
def test_a_damaged_index_is_named_and_repaired(damage):
    tab = Tab("/", format_1(**damage))
    assert DAMAGED in tab.said
    assert tab.reloaded().said == ""
    assert names(tab) == ([] if damage.keys() & {"tables", "format"} else ["students.csv"])


def test_what_is_not_read_cannot_be_damaged():
    tab = Tab("/", format_1(shares={"weather": "text"}, algorithms=5))
    assert (tab.said, names(tab)) == ("", ["students.csv"])
    assert DAMAGED in Tab("/", ("{not JSON", {}, {})).said


def test_a_damaged_table_leaves_the_others():
    tab = (
        Tab().upload("a.csv", PETS).upload("b.csv", STUDENTS).upload("c.csv", PETS + b"no,two,hen")
    )
    index, kept, _ = tab.storage.save()
    kept[json.loads(index)["tables"][1]["blob"]] = "AAAA"
    again = Tab(tab.address, (index, kept, {}))
    assert (names(again), again.visit.title) == (["a.csv", "c.csv"], "c.csv")
    assert DAMAGED in again.said


def test_a_stored_cut_that_no_float_can_hold_is_damage():
    tab = Tab().upload("a.csv", PETS)
    index, kept, _ = tab.storage.save()
    stored = json.loads(index)
    stored["tables"][0]["overrides"]["cuts"] = {"Legs": [10**400]}
    assert DAMAGED in Tab(tab.address, (json.dumps(stored), kept, {})).said


def test_packing_keeps_the_original_and_its_missing_marks():
    tab = Tab().upload("pets.csv", PETS).change(table_actions.correct, "missing_marks", ("-",))
    tab.visit.workspace.packed[tab.view.table] = pack(tab.visit.reading)
    again = tab.reloaded().reloaded()
    assert (names(again), again.visit.reading.source.content) == (["pets.csv"], PETS)
    elsewhere = Tab(tab.address)
    assert elsewhere.screen() == tab.screen()
    assert table_actions.missing_marks(elsewhere.visit.edited) == ("-",)
    assert "data=" not in again.change(table_actions.correct, "target", "Fur").address


def test_a_duplicated_tab_has_a_large_table_of_its_own(monkeypatch):
    monkeypatch.setattr(blobs, "MAX_BLOB", 10)
    first = Tab().upload("large.csv", mixed_csv(40))
    second = first.reloaded()
    assert "too large for this tab" in first.said
    stored = second.storage.save()
    first.change(table_actions.replace_cells, edited(first.visit.reading.table, {}, [], {0, 1}))
    assert first.reloaded().rows == 38
    first.change(Visit.close, first.view.table).storage.save()
    assert Tab(second.address, stored).rows == 40


def test_a_reload_while_a_table_is_being_read_keeps_it():
    tab = Tab()
    table_actions.upload(tab.visit, [Source("pets.csv", PETS)])
    assert tab.reloaded().visit.title == "pets.csv"


def test_a_table_whose_reading_was_stopped_can_be_read_again():
    outcomes = [StoppedError("Reading the table was cancelled.")]

    def run(*job):
        if outcomes:
            raise outcomes.pop()
        return run_here(*job)

    tab = Tab(run=run).upload("pets.csv", PETS)
    assert (tab.visit.title, tab.visit.draft.was_stopped) == ("Play tennis", True)
    assert tab.change(table_actions.read_again).visit.title == "pets.csv"


def test_back_returns_to_the_right_upload_with_its_answers():
    tab = Tab("/practice").upload("a.csv", PETS)
    address = tab.address
    tab.visit.attempt.answers["IG"] = "0.5"
    assert tab.upload("b.csv", STUDENTS).visit.attempt.answers == {}
    tab.open(address)
    assert (tab.visit.title, tab.visit.attempt.answers) == ("a.csv", {"IG": "0.5"})
    assert "stays in the browser that it was made in" in Tab(address).said


def with_edit(tab, legs):
    return tab.change(
        table_actions.replace_cells, edited(tab.visit.reading.table, {0: {1: legs}}, [], ())
    )


def test_typed_tables_and_answers_outlast_the_tab_but_uploads_do_not():
    tab = Tab().upload("students.csv", STUDENTS).paste(PETS)
    tab.visit.attempt.answers["IG"] = "0.5"
    later = tab.next_day(tab.address)
    assert names(later) == ["Pasted table"]
    assert later.said == "This browser has kept your work. The menu has Pasted table."
    assert later.visit.attempt.answers == {"IG": "0.5"}
    assert later.storage.save().records == tab.storage.save().records

    later.change(Visit.close, later.view.table).visit.workspace.attempts.clear()
    assert later.storage.save().records == {}


def test_a_bundled_table_is_kept_only_once_its_cells_are_edited():
    tab = Tab().change(table_actions.correct, "target", "Wind")
    assert names(tab.next_day()) == []
    assert names(with_edit(tab, "Icy").next_day()) == ["Play tennis (your copy)"]


def test_two_tabs_never_write_over_each_other():
    first = Tab().paste(PETS)
    second = first.next_day(first.address)
    first.visit.attempt.answers["H"] = "1"
    second.visit.attempt.answers["IG"] = "0.5"
    records = with_edit(first, "six").storage.save().records
    records |= with_edit(second, "eight").storage.save().records
    workspace = Tab("/", ("", {}, records)).visit.workspace
    assert {each.table.columns[1].cells[0] for each in workspace.tables.values()} == {
        "six",
        "eight",
    }
    assert [each.answers for each in workspace.attempts.values() if each.is_begun] == [
        {"H": "1", "IG": "0.5"}
    ]


def test_only_edits_that_would_die_with_the_tab_count_as_unsaved():
    def is_unsaved(tab):
        tab.storage.save()
        return tab.storage.has_unsaved_work

    assert not is_unsaved(with_edit(Tab().paste(PETS), "six"))
    tab = Tab().upload("pets.csv", PETS)
    assert not is_unsaved(tab)
    assert is_unsaved(with_edit(tab, "six").reloaded())
    assert not is_unsaved(tab.change(Visit.close, tab.view.table))
