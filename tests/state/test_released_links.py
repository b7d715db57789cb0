"""Links that name a step by its number land where they did in the first release.

`data/stored/numbered-links.jsonl` was recorded from commit 695c6fa.
"""

import json

import pytest

from c45.document.words import condition, conditions
from c45.state import scripts
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.walk import Stage
from tests.helpers import STORED
from tests.state.tab import Tab

RECORDED = [
    json.loads(line) for line in (STORED / "numbered-links.jsonl").read_text("utf-8").splitlines()
]


def in_build(walk, number):
    step, dataset = walk[number], walk.learned.dataset
    attribute = dataset.attributes[step.attribute].name if step.attribute >= 0 else None
    return [conditions(dataset, walk.tree, step.node), step.stage, attribute]


def in_prune(walk, number):
    step = walk[number]
    if step.stage in (Stage.OPENING, Stage.CLOSING):
        return [[], step.stage, None]
    here = walk.judged(step)
    way = [condition(here.dataset, *each) for each in here.nodes.conditions(here.index)]
    return [way, step.stage, here.dataset.attributes[here.node.test.attribute].name]


def landed(tab):
    script = tab.script
    number = scripts.step_of(tab.view, script)
    if tab.view.page == "lessons":
        return str(LESSONS[number].title)
    if tab.view.page != "compare":
        return (in_build if tab.view.page == "build" else in_prune)(script.steps, number)
    if number == 0:
        return "result"
    node, dataset = script.steps[number].node, tab.visit.results.dataset
    trees = [walk.tree for walk in script.walks]
    return [conditions(dataset, tree, node) if node < len(tree) else None for tree in trees]


def landing(tab, link):
    tab.open(link)
    place = landed(tab)
    # The address bar then holds a link of today's kind, which must lead to the same place.
    assert "step=" not in tab.address
    assert landed(tab.open(tab.address)) == place
    return place


@pytest.mark.parametrize("view", RECORDED, ids=lambda view: view["link"][:60])
def test_a_numbered_link_lands_where_it_did(view):
    tab = Tab()
    landings = {number: landing(tab, f"{view['link']}&step={number}") for number in view["steps"]}
    assert landings == view["steps"]


@pytest.mark.parametrize(
    ("link", "minimum"),
    [
        ("/?table=vote&preset=c45&step=1", 0),
        ("/compare?table=vote&step=1", 0),
        ("/?table=vote&preset=c45", 1),
        ("/compare?table=vote&left=id3&right=c45", 1),
        ("/compare?table=vote&left=id3&right=c45&step=1", 0),
        ("/?table=vote&preset=c45&min_cases=3&step=1", 3),
        ("/?table=vote&preset=c45&link=2&at=entropy", 1),
        ("/predict?table=vote&preset=c45&link=2", 1),
        ("/?table=vote", 1),
    ],
)
def test_only_an_old_link_brings_the_old_minimum(link, minimum):
    tab = Tab(link)
    for each in (tab, tab.reloaded()):  # as it was saved, and as the address bar then rewrites it
        place = "right" if tab.view.page == "compare" else "main"
        assert each.view.algorithm(place).settings.min_cases == minimum


def test_a_step_added_later_does_not_move_a_numbered_link():
    assert landing(Tab(), "/lessons?step=2") == "Information gain"
    assert Tab("/lessons").step == "tree"
