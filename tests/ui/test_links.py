import base64
import json
import zlib
from urllib.parse import parse_qsl

import pytest

from c45 import C45Error
from c45.tables.reader import read, read_named
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides, Source
from c45.teach.growth.walk import GrowthWalk
from c45.ui.state.links import follow_link, query_of, session_from
from tests.helpers import awkward_csv, grown, learned
from tests.tables.test_inputs import INPUTS, READABLE

# Made by the first release. It must open, unchanged, in every later one.
FORMAT_1 = (
    "1.eNqrVspLzE1VslIqTswtyEnVSy4uU9JRSs7PKc3NK1ayiq6GyXu6AMWzM_NSlKzySnNygGpSc3JAKpQMgRJGQG"
    "wMxCZKsbU6cD0vOjc927wXri9a6eXcSUDey90TlWKRDICKwuWgKpAMCs6sSoUbo5RXmptalJmshOwGPVOIKyBuM0"
    "LR7Z6fn4LkiMrUYiAvLx_FDXBBHST5WpCK_OISoIrq2loA6sdhew"
)


def packed(content):
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    return "1." + base64.urlsafe_b64encode(zlib.compress(raw)).decode()


def test_a_link_of_the_first_release_opens():
    visitor = session_from({"data": FORMAT_1, "preset": "id3", "step": "3"}, "build")
    assert (visitor.title, visitor.steps["build"]) == ("sample.csv", 3)
    assert visitor.reading.table.names == ["ID", "色泽", "Size", "Good"]
    assert grown(visitor.dataset, "id3") == "Size {1.5: yes, 2: no, ?: yes}"


@pytest.mark.parametrize("case", READABLE)
def test_any_small_table_survives_packing(case):
    reading = read_named(INPUTS / case["file"], Overrides(target=case["target"]))
    assert unpack(pack(reading)).dataset.fingerprint == reading.dataset.fingerprint


def test_costs_and_awkward_text_survive_packing():
    awkward = read(Source("a.csv", awkward_csv().encode()), Overrides())
    for reading in (awkward, read_named("engine-costs", Overrides())):
        assert unpack(pack(reading)).dataset.fingerprint == reading.dataset.fingerprint


def test_a_large_table_is_refused():
    text = "A,C\n" + "".join(f"{i * 7919 % 100003},{'ab'[i % 2]}\n" for i in range(5000))
    with pytest.raises(C45Error, match="too large for a link"):
        pack(read(Source("big.csv", text.encode()), Overrides()))


@pytest.mark.parametrize(
    ("page", "query"),
    [
        (
            "build",
            "table=weather&preset=j48&max_depth=2&prune=false&costs.Wind=2.5&link=2&at=1.0-score-2",
        ),
        (
            "compare",
            "table=iris&left=c45&left.criterion=gain&right=release8&link=2&at=result&present=1",
        ),
        ("predict", "table=vote&preset=id3&link=2&tab=rules"),
    ],
)
def test_an_address_restores_itself(page, query):
    assert query_of(session_from(dict(parse_qsl(query)), page), page) == query


@pytest.mark.parametrize(
    "query",
    [
        {"table": "nothing"},
        {"table": "own"},
        {"preset": "chaid"},
        {"step": "two"},
        {"at": "1.-score"},
        {"link": "3"},
        {"cut": "nan"},
        {"case.Nothing": "1"},
        {"table": "iris", "case.petalwidth": "wide"},
        {"confidence": "7"},
        {"confidence": "9" * 400},
        {"left.min_cases": "-1"},
        {"costs.Nothing": "1"},
        {"data": FORMAT_1[:-9]},
        {"data": "3" + FORMAT_1[1:]},
        {"data": "1.é"},
        {"data": packed(b" " * 5_000_000 + b"{}")},
        {"data": packed(b"[" * 100_000)},
        {"data": packed({"name": 1, "columns": [], "costs": {}})},
    ],
    ids=lambda query: str(query)[:30],
)
def test_a_damaged_link_is_refused(query):
    with pytest.raises(C45Error):
        session_from(query, "build")


@pytest.mark.parametrize(
    ("at", "lands"),
    [
        ("0-thresholds-2", "0-thresholds-2"),
        ("0.0-leaf", "0.0-leaf"),
        ("0-score-9", "0-entropy"),
        ("2.7.1-leaf", "2-entropy"),
        ("unheard", "entropy"),
    ],
)
def test_an_address_leads_to_its_step_or_to_the_nearest_node(at, lands):
    visitor, walk = session_from({"at": at}, "build"), GrowthWalk(learned("weather"))
    assert str(walk.address(visitor.step_on("build", walk))) == lands


def test_a_case_and_a_cut_are_in_the_link():
    query = "table=weather&preset=c45&link=2&case.Outlook=%3F&case.Humidity=77.5&case.Wind=Gale"
    visitor = session_from(dict(parse_qsl(query)), "predict")
    assert visitor.case == {"Outlook": None, "Humidity": 77.5, "Wind": "Gale"}
    assert query_of(visitor, "predict") == query
    query = "table=iris&preset=c45&link=2&at=thresholds-3&cut=1.4&more=1"
    assert query_of(session_from(dict(parse_qsl(query)), "build"), "build") == query


def test_only_a_bare_address_opens_play_tennis():
    tables = [
        session_from(query, "build").table for query in ({}, {"embed": "true"}, {"step": "2"})
    ]
    assert tables == ["play-tennis", "play-tennis", "height-hair-eyes"]


def test_going_back_keeps_uploads_and_answers():
    visitor = session_from({"data": FORMAT_1}, "practice")
    own, visitor.work.answers["IG"] = visitor.table, "0.5"
    follow_link(visitor, {"table": "iris", "preset": "id3"}, "build", "iris")
    assert (visitor.table, visitor.setup.preset, visitor.work.answers) == ("iris", "id3", {})
    follow_link(visitor, {"table": "own", "preset": "c45", "link": "2"}, "practice", own)
    assert (visitor.table, visitor.work.answers) == (own, {"IG": "0.5"})


def test_an_old_links_minimum_stays_with_its_table():
    visitor = session_from({"table": "vote", "step": "3"}, "build")
    assert visitor.setup.changes == {"min_cases": 0}
    visitor.choose_table("labor")
    assert visitor.setup.changes == {}
