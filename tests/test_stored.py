"""What an earlier release has stored still opens.

Three kinds are opened elsewhere: numbered links in `state/test_released_links.py`, tab storage 1 in
`state/test_keeping.py`, and homework folders in `classroom/test_marking.py`. The addresses of an
interactive page and own table 1 need a browser, and are in `browser/`.
"""

import json

import pytest

import c45
from c45.classroom.homework.form import Form, form_of
from c45.classroom.marking.key import read_key
from tests.helpers import STORED, grown
from tests.state.tab import Tab

DAYS = [f"D{day}" for day in range(1, 9)]


def stored(name):
    return (STORED / name).read_text("utf-8").strip()


def row_names(dataset):
    return list(map(dataset.name, range(len(dataset))))


@pytest.mark.parametrize(
    ("version", "table", "preset"), [(1, "weather", "c45"), (2, "play-tennis", "cart")]
)
def test_tree_json_keeps_its_meaning(version, table, preset):
    assert c45.fit(table, preset).to_dict() == json.loads(stored(f"tree-{version}.json"))


@pytest.mark.parametrize("version", [1, 3, 4])
def test_a_packed_table(version):
    tab = Tab(f"/?table=own&link=2&data={stored(f'packed-table-{version}.txt')}")
    dataset = tab.visit.reading.dataset
    assert (tab.said, row_names(dataset)) == ("", DAYS)
    assert dataset.fingerprint == c45.load(STORED / "walks.csv").fingerprint
    assert dataset.habits.missing_marks == (() if version == 1 else ("-",))


def test_a_packed_table_with_counts():
    dataset = Tab(f"/?table=own&link=2&data={stored('packed-table-2.txt')}").visit.reading.dataset
    assert (dataset.counts.tolist(), grown(dataset)) == ([5, 1, 4], "Sky {sun: yes, rain: no}")


@pytest.mark.parametrize("line", stored("links-2.jsonl").splitlines())
def test_a_link_of_format_2(line):
    sample = json.loads(line)
    tab = Tab(sample["link"])
    assert (tab.address, tab.step, tab.line) == (sample["link"], sample["step"], sample["inForce"])


@pytest.mark.parametrize("version", [1, 2])
def test_arff_notes(version):
    dataset = c45.load(STORED / f"arff-notes-{version}.arff")
    assert ([each.name for each in dataset.attributes], row_names(dataset)) == (["Sky"], DAYS)


@pytest.mark.parametrize("version", [2, 3])
def test_tab_storage(version):
    kept = json.loads(stored(f"tab-storage-{version}.json"))
    blobs, records = (
        {key.removeprefix(start): kept[key] for key in kept if key.startswith(start)}
        for start in ("c45-blob-", "c45-record-")
    )
    first = Tab(kept["address"], (kept["c45-index"], blobs, records))
    for tab in (first, first.reloaded()):
        workspace = tab.visit.workspace
        assert {each.source.name for each in workspace.tables.values()} == {
            "walks.csv",
            "Pasted table",
        }
        assert (tab.said, tab.visit.title) == ("", "Pasted table")
        assert tab.visit.attempt.answers == {"answer-0-0-IG": "0.5"}
        assert form_of(tab.visit) == Form(variants=7, kinds=["pruning"])


def test_marking_key_1_no_longer_links_to_the_students_own_computer():
    content = (STORED / "homework" / "marking-key-1" / "marking.json").read_bytes()
    papers, app = read_key(content)
    assert (json.loads(content)["app"], app) == ("http://localhost:8501", "")
    assert papers[1].algorithm.settings.min_cases == 0  # as it was set
