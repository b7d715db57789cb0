"""Links that name a step by its number land where they did in the first release.

`data/numbered-links.jsonl` was recorded from commit 695c6fa, and must never be recorded again.
"""

import json
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import pytest

from c45.document.words import conditions
from c45.learner.learn import learn
from c45.teach.growth.walk import Walk
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.pruning.walk import PHASES, PruneWalk
from c45.ui.state.links import session_from
from tests.helpers import DATA

RECORDED = [
    json.loads(line) for line in (DATA / "numbered-links.jsonl").read_text("utf-8").splitlines()
]
learned = cache(learn)


def in_build(visitor, number):
    walk = Walk(learned(visitor.dataset, visitor.setup.settings))
    step = walk[min(number, len(walk) - 1)]
    attribute = visitor.dataset.attributes[step.attribute].name if step.attribute >= 0 else None
    return [conditions(visitor.dataset, walk.tree, step.node), step.stage.name.lower(), attribute]


def in_prune(visitor, number):
    walk = PruneWalk(learned(visitor.dataset, visitor.setup.settings))
    if number == 0 or number >= len(walk) - 1:
        return [[], "closing" if number else "opening", None]
    turn, phase = divmod(number - 1, len(PHASES))
    tree, node = walk.view(walk.starts[turn])
    attribute = visitor.dataset.attributes[tree.nodes[node].test.attribute].name
    stage = PHASES[phase].__name__.removesuffix("_step")
    return [conditions(visitor.dataset, tree, node), stage, attribute]


def in_compare(visitor, number):
    trees = [learned(visitor.dataset, visitor.setups[s].settings).grown for s in ("left", "right")]
    node = min(number, max(map(len, trees))) - 1
    if node < 0:
        return "result"
    return [conditions(visitor.dataset, t, node) if node < len(t) else None for t in trees]


def in_lessons(visitor, number):
    return LESSONS[min(number, len(LESSONS) - 1)].title


PAGES = {"build": in_build, "prune": in_prune, "compare": in_compare, "lessons": in_lessons}


def landing(link):
    address = urlsplit(link)
    page = address.path.strip("/") or "build"
    visitor = session_from(dict(parse_qsl(address.query)), page)
    return PAGES[page](visitor, visitor.steps[page])


@pytest.mark.parametrize("view", RECORDED, ids=lambda view: view["link"][:60])
def test_a_numbered_link_lands_where_it_did(view):
    landings = {number: landing(f"{view['link']}&step={number}") for number in view["steps"]}
    assert landings == view["steps"]
