import base64
import json
import zlib

import pytest

from c45 import C45Error
from c45.state.links import view_of
from c45.state.workspace import Workspace
from c45.tables.cases import case_values
from c45.tables.reader import read, read_named
from c45.tables.saving.packing import pack, unpack
from c45.tables.source import Overrides, Source
from tests.helpers import awkward_csv, grown
from tests.state.tab import Tab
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
    visit = Tab(f"/?data={FORMAT_1}&preset=id3&step=3").visit
    assert (visit.title, visit.view.build.at.stage) == ("sample.csv", "score")
    assert visit.reading.table.names == ["ID", "色泽", "Size", "Good"]
    assert grown(visit.results.dataset, "id3") == "Size {1.5: yes, 2: no, ?: yes}"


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
            "table=iris&preset=c45&left=c45&left.criterion=gain&right=release8&link=2&at=result&present=1",
        ),
        ("evaluate", "table=vote&preset=id3&link=2&build.at=choice&fold_seed=7&tab=depth"),
        ("build", "table=iris&preset=c45&link=2&at=thresholds-3&cut=1.4&more=1&tab=plot&ask=1"),
        ("build", "table=tan-ab&preset=id3&criterion=gini&own_preset=j48&link=2"),
    ],
)
def test_an_address_restores_itself(page, query):
    assert Tab(f"/{page}?{query}").address == f"/{page}?{query}"


@pytest.mark.parametrize(
    ("stored", "today"),
    [
        ("/predict?tab=accuracy&folds=5&validate=1", "/evaluate?folds=5&validate=1"),
        ("/predict?tab=accuracy&roc=2&positive=No", "/evaluate?tab=roc&roc=2&positive=No"),
        ("/predict?tab=accuracy&case.Wind=Strong", "/evaluate?predict.case.Wind=Strong"),
        (
            "/predict?tab=rules&test=share&validate=1",
            "/predict?tab=rules&evaluate.test=share&validate=1",
        ),
        ("/data?predict.tab=accuracy&predict.cell=1", "/data?evaluate.cell=1"),
    ],
)
def test_a_link_to_predicts_accuracy_leads_to_evaluate(stored, today):
    views = [Tab(f"{each}&table=weather&link=2").view for each in (stored, today)]
    assert views[0] == views[1] != Tab(f"{today.partition('?')[0]}?table=weather").view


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
        {"predict.case.Nothing": "1"},
        {"table": "iris", "predict.case.petalwidth": "wide"},
        {"confidence": "7"},
        {"confidence": "9" * 400},
        {"left.min_cases": "-1"},
        {"predict.fold_seed": "x"},
        {"validation": "1"},
        {"costs.Nothing": "1"},
        {"data": FORMAT_1[:-9]},
        {"data": "4" + FORMAT_1[1:]},
        {"data": "1.é"},
        {"data": packed(b" " * 5_000_000 + b"{}")},
        {"data": packed(b"[" * 100_000)},
        {"data": packed({"name": 1, "columns": [], "costs": {}})},
    ],
    ids=lambda query: str(query)[:30],
)
def test_a_damaged_link_is_refused(query):
    with pytest.raises(C45Error):
        view_of("build", query, Workspace())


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
    assert Tab(f"/?table=weather&at={at}").step == lands


def test_a_case_is_in_the_link():
    address = "/predict?table=weather&preset=c45&link=2"
    address += "&case.Humidity=77.5&case.Outlook=%3F&case.Wind=Gale"
    tab = Tab(address)
    values = case_values(tab.view.case, tab.visit.results.dataset)
    assert values == {"Outlook": None, "Humidity": 77.5, "Wind": "Gale"}
    assert tab.address == address


def test_a_damaged_link_opens_the_usual_view():
    tab = Tab("/?data=1.abc&step=5")
    assert "This link cannot be opened" in tab.said
    assert tab.screen() == Tab("/").screen()


def test_an_old_links_minimum_stays_with_its_table():
    tab = Tab("/?table=vote&step=3")
    assert tab.line == ["An old link's settings (Minimum cases: 0)"]
    assert tab.reloaded().table("labor").line == []


@pytest.mark.parametrize("address", ["/", "/?embed=true", "/?lang=es", "/compare", "/?step=2"])
def test_every_address_with_no_table_opens_the_same_one(address):
    assert Tab(address).view.table == "height-hair-eyes"


def test_a_link_that_is_typed_today_has_todays_settings():
    assert len(Tab("/?table=vote&preset=c45").visit.learned.grown) == 95
