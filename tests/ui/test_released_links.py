"""Links that name a step by its number land where they did in the first release.

`data/numbered-links.jsonl` was recorded from commit 695c6fa, and must never be recorded again.
"""

import json
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import pytest

from c45.document.words import condition, conditions
from c45.learner.learn import learn
from c45.teach.comparing.steps import SIDES, ComparisonSteps
from c45.teach.growth.walk import GrowthWalk
from c45.teach.lessons.syllabus import LESSONS, LessonSteps
from c45.teach.pruning.walk import PruningWalk
from c45.teach.walk import Stage
from c45.ui.state.links import query_of, session_from
from tests.helpers import DATA

RECORDED = [
    json.loads(line) for line in (DATA / "numbered-links.jsonl").read_text("utf-8").splitlines()
]
learned = cache(learn)


def in_build(visitor):
    walk = GrowthWalk(learned(visitor.dataset, visitor.setup.settings))
    step = walk[visitor.step_on("build", walk)]
    attribute = visitor.dataset.attributes[step.attribute].name if step.attribute >= 0 else None
    return [conditions(visitor.dataset, walk.tree, step.node), step.stage, attribute]


def in_prune(visitor):
    walk = PruningWalk(learned(visitor.dataset, visitor.setup.settings), in_detail=True)
    step = walk[visitor.step_on("prune", walk)]
    if step.stage in (Stage.OPENING, Stage.CLOSING):
        return [[], step.stage, None]
    here = walk.judged(step)
    way = [condition(here.dataset, *each) for each in here.nodes.conditions(here.index)]
    return [way, step.stage, here.dataset.attributes[here.node.test.attribute].name]


def in_compare(visitor):
    walks = [GrowthWalk(learned(visitor.dataset, visitor.setups[s].settings)) for s in SIDES]
    steps, trees = ComparisonSteps(walks), [walk.tree for walk in walks]
    if (number := visitor.step_on("compare", steps)) == 0:
        return "result"
    node = steps[number].node
    return [conditions(visitor.dataset, t, node) if node < len(t) else None for t in trees]


def in_lessons(visitor):
    return LESSONS[visitor.step_on("lessons", LessonSteps())].title


PAGES = {"build": in_build, "prune": in_prune, "compare": in_compare, "lessons": in_lessons}


def landing(link):
    address = urlsplit(link)
    page = address.path.strip("/") or "build"
    visitor = session_from(dict(parse_qsl(address.query)), page)
    landed = PAGES[page](visitor)
    # The address bar then holds a link of today's kind, which must lead to the same place.
    rewritten = dict(parse_qsl(query_of(visitor, page)))
    assert "step" not in rewritten
    assert PAGES[page](session_from(rewritten, page)) == landed
    return landed


@pytest.mark.parametrize("view", RECORDED, ids=lambda view: view["link"][:60])
def test_a_numbered_link_lands_where_it_did(view):
    landings = {number: landing(f"{view['link']}&step={number}") for number in view["steps"]}
    assert landings == view["steps"]


@pytest.mark.parametrize(
    ("link", "minimum"),
    [
        ("/predict?table=vote&preset=c45&tab=rules", 0),
        ("/compare?table=vote&left=id3&right=c45&step=1", 0),
        ("/?table=vote&preset=c45&min_cases=3&step=1", 3),
        ("/?table=vote&preset=c45&link=2&at=entropy", 1),
        ("/predict?table=vote&preset=c45&link=2", 1),
        ("/?table=vote", 1),
    ],
)
def test_only_an_old_link_brings_the_old_minimum(link, minimum):
    page, query = urlsplit(link).path.strip("/") or "build", urlsplit(link).query
    for _ in range(2):  # as it was saved, and as the address bar then rewrites it
        visitor = session_from(dict(parse_qsl(query)), page)
        assert (
            visitor.setups["right" if page == "compare" else "main"].settings.min_cases == minimum
        )
        query = query_of(visitor, page)


def test_a_step_added_later_does_not_move_a_numbered_link():
    visitor = session_from({"step": "2"}, "lessons")
    assert visitor.step_on("lessons", LessonSteps()) == 2
    assert visitor.steps["lessons"].stage == "gain"
    assert session_from({}, "lessons").step_on("lessons", LessonSteps()) == 0
