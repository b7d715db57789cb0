"""Links that name a step by its number land where they did in the first release.

`data/numbered-links.jsonl` was recorded from commit 695c6fa, and must never be recorded again.
"""

import json
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import pytest

from c45.document.words import condition, conditions
from c45.learner.learn import learn
from c45.teach.comparing.steps import ComparisonSteps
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
    walk = PruningWalk(learned(visitor.dataset, visitor.setup.settings))
    step = walk[visitor.step_on("prune", walk)]
    if step.stage in (Stage.OPENING, Stage.CLOSING):
        return [[], step.stage, None]
    here = walk.judged(step)
    way = [condition(here.dataset, *each) for each in here.nodes.conditions(here.index)]
    return [way, step.stage, here.dataset.attributes[here.node.test.attribute].name]


def in_compare(visitor):
    trees = [learned(visitor.dataset, visitor.setups[s].settings).grown for s in ("left", "right")]
    node = visitor.step_on("compare", ComparisonSteps(trees)) - 1
    if node < 0:
        return "result"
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
