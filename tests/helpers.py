import base64
import csv
import gzip
import io
import json
import os
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from c45 import Dataset, load
from c45.classroom.homework.request import Request
from c45.document.printers.text import to_text
from c45.learner.learn import learn
from c45.learner.predicting.evaluate import cross_validate
from c45.learner.settings.presets import configure
from c45.tables.catalogue import catalogue
from c45.tables.reader import read
from c45.tables.source import Overrides, Source
from c45.teach.algorithm import Algorithm
from c45.teach.growth.walk import GrowthWalk
from c45.teach.solution.whole import Solution

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
STORED = DATA / "stored"  # earlier releases wrote these files, so they must never be made again
MAIN_TABLES = [key for key, entry in catalogue().items() if not entry.book]  # see `test_textbooks`


def lacking(reason):
    """CI installs every tool, so there a missing one is a failure."""
    (pytest.fail if os.environ.get("C45_REQUIRE_TOOLS") else pytest.skip)(reason)


def from_csv(text, **overrides):
    return read(Source("table.csv", text.encode()), Overrides(**overrides)).dataset


def as_csv(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def from_rows(rows, count=None):
    """Attributes A0, A1, … and a class. Text makes a category, and None a gap."""
    names = [f"A{i}" for i in range(len(rows[0]) - 1)]
    text = [n for i, n in enumerate(names) if any(isinstance(row[i], str) for row in rows)]
    numeric = tuple(name for name in names if name not in text)
    return from_csv(
        as_csv([[*names, "Class"], *rows]),
        categorical=tuple(text),
        numeric=numeric,
        target="Class",
        count=count,
    )


def learned(table, preset="c45", **settings):
    dataset = table if isinstance(table, Dataset) else load(table)
    chosen = configure(preset, settings)
    if (
        chosen.needs_validation and not dataset.validation
    ):  # a random table may be too small to part
        dataset = replace(dataset, validation=dataset.subset(np.arange(0, len(dataset), 2)))
    return learn(dataset, chosen)


def brief(tree, dataset, index=0):
    """The tree on one line: Eyes {Brown: No, Blue: Yes}."""
    node = tree.nodes[index]
    if node.test is None:
        return dataset.classes[node.label]
    threshold = "" if node.test.threshold is None else f" {node.test.threshold:g}"
    branches = ", ".join(
        f"{node.test.outcome(branch, dataset)}{threshold}: {brief(tree, dataset, child)}"
        for branch, child in enumerate(node.children)
    )
    return f"{dataset.attributes[node.test.attribute].name} {{{branches}}}"


def grown(table, preset="c45", **settings):
    result = learned(table, preset, **settings)
    return brief(result.grown, result.dataset)


def request_for(preset="c45", changes=None, **wishes):
    return Request(algorithm=Algorithm(preset, changes or {}), **wishes)


def solution(result, extent):
    return list(Solution(result, extent).blocks())


def words_of(blocks):
    return " ".join(to_text(blocks).split())


def step_text(table, step, preset="c45", **settings):
    walk = GrowthWalk(learned(table, preset, **settings))
    return words_of(walk.blocks(step))


AWKWARD = [">50K", "a_b", "50%", "$5", "a\\b", "a:b", "a.b", "<b>", ":red[x]", "[x](y)", "色泽"]
AWKWARD += ["{x}", "a&b", "#1", "it's", 'a"b', "x^2~", "end\\", "]]>", "*a*", "Long" + "n" * 196]


def awkward_csv():
    """Each awkward text is a column's name and a value. Some are classes too."""
    count = len(AWKWARD)
    body = [
        [
            *(AWKWARD[(row // (1 + c % 4) % 3 + c) % count] for c in range(count)),
            row % 7,
            AWKWARD[row % 11],
        ]
        for row in range(24)
    ]
    return as_csv([[*AWKWARD, "n$_\\", "<i>Class</i>"], *body])


def validated(result):
    return cross_validate(result.dataset, result.settings)


def at_stop(following, at=0):
    """What follows the cut at one stop, with its slots filled as the browser fills them."""

    def filled(html):
        return re.sub(r"&(\d+);", lambda slot: filled(text_of(int(slot[1]))), html)

    def text_of(slot):
        texts = following["fillings"][slot]
        return texts[at if len(texts) > 1 else 0]

    fields = {name: filled(following[name]) for name in ("trial", "rows", "formula", "whatIf")}
    return fields | {"stop": following["stops"][at]}


def unpacked(bundle):
    """A bundle's parts, as the browser reads them."""
    content = json.loads(gzip.decompress(base64.b64decode(bundle)))

    def value_at(place):
        return list(map(value_at, place)) if isinstance(place, list) else content["values"][place]

    return {
        name: {field: value_at(place) for field, place in part.items()}
        for name, part in content["parts"].items()
    }
