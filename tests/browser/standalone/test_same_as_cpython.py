"""The browser has another Python, another NumPy and 32 bits. Its results must be the same."""

import json
import os
import re
from pathlib import Path

from playwright.sync_api import expect

from c45.tables.catalogue import catalogue
from tests.browser.standalone import digest

# Of each tree's Build and Prune. A million compares them all, which takes some minutes.
FRAMES = int(os.environ.get("C45_FRAMES", "2"))
MANY_NODES_AND_VALUES = """
import numpy as np
from c45.learner.data import Cases
from c45.learner.fast.batch import Batch, count_values
from c45.tables.columns import assemble, categorical_column, numeric_column

size = 100_000
column = numeric_column("x", np.arange(size) + 0.5)
table = assemble([column], categorical_column("y", ["a"] * size))
batch = Batch(np.arange(25_000), np.full(25_000, 4), Cases.every_row(size), 0)
runs, codes, _ = count_values(table, batch, [0])
bool((runs == np.arange(size) // 4).all() and (codes == np.arange(size)).all())
"""


def test_trees_and_frames_on_every_bundled_table(offline_page, own_site):
    offline_page.goto((own_site / "own.html").as_uri())
    expect(offline_page).to_have_url(re.compile("link=2"), timeout=90_000)  # Python has started
    (worker,) = offline_page.workers

    def in_the_browser(code):
        return worker.evaluate("code => pyodide.runPython(code)", code)

    assert in_the_browser(MANY_NODES_AND_VALUES) is True
    in_the_browser(Path(digest.__file__).read_text("utf-8"))
    different = []
    for key, entry in catalogue().items():
        csv = entry.path.read_text("utf-8")
        ours = json.loads(digest.digest(csv, FRAMES))
        theirs = json.loads(in_the_browser(f"digest({csv!r}, {FRAMES})"))
        different += [
            f"{key} {name}" for name in ours | theirs if ours.get(name) != theirs.get(name)
        ]
    assert different == []
