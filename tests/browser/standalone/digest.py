"""What is learned and shown for one table. It runs both in CPython and in the browser."""

import hashlib
import json
import re

from c45.exports.as_json import tree_to_dict
from c45.learner.learn import learn
from c45.learner.settings.presets import PRESETS
from c45.player.growth.frames import GrowthScript
from c45.player.pruning import PruningScript
from c45.tables.reader import read
from c45.tables.source import Overrides, Source
from c45.teach.growth.walk import GrowthWalk
from c45.teach.pruning.walk import PruningWalk


def digest(csv, frames_of_each):
    dataset = read(Source("table.csv", csv.encode()), Overrides()).dataset
    found = {}
    for preset, settings in PRESETS.items():
        learned = learn(dataset, settings)
        found[preset] = fingerprint(tree_to_dict(learned.tree, dataset))
        pages = {"build": GrowthScript(GrowthWalk(learned), {}, offers_tests=True)}
        if settings.prune:
            pages["prune"] = PruningScript(
                PruningWalk(learned, in_detail=True), [], has_offers=True
            )
        for page, script in pages.items():
            count = len(script.steps)
            every = -(-count // frames_of_each)
            for number in range(every // 2, count, every):
                found[f"{preset} {page} {number}"] = fingerprint(comparable(script.frame(number)))
    return json.dumps(found)


def comparable(frame):
    """The two builds of Graphviz may lay a tree out differently, so the places are left out."""
    drawings = [svg for both in frame["drawings"] for svg in both]
    return frame | {
        "drawings": [re.findall(r'data-index="(\w+)"|>([^<]+)</text>', svg) for svg in drawings]
    }


def fingerprint(value):
    # The last bit of a logarithm may differ.
    rounded = json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 9) + 0.0)
    return hashlib.sha256(json.dumps(rounded).encode()).hexdigest()[:12]
