"""Recorded trees of C4.5 Release 8, J48 and Weka's Id3.

The results for the bundled and edge tables are in `data/reference`. C45_REFERENCE may name a
folder with more, laid out the same way: `data/NAME.csv` and `expected/NAME.json`.
"""

import json
import os
from functools import cache
from pathlib import Path

import pytest

from c45 import load
from tests.helpers import DATA, ROOT


def _cases():
    folders = {"own": DATA / "reference"}
    if full := os.environ.get("C45_REFERENCE"):
        folders["full"] = Path(full)
    for label, folder in folders.items():
        paths = sorted(folder.glob("expected/*.json"))
        assert paths, f"No reference results in {folder}"
        yield from (pytest.param(path, id=f"{label}-{path.stem}") for path in paths)


CASES = list(_cases())


@cache
def recorded(path):
    expected = json.loads(path.read_text())
    table = path.parent.parent / "data" / f"{path.stem}.csv"
    if not table.exists():
        table = ROOT / "datasets" / table.name
    kinds = {"nominal": [], "numeric": []}
    for column in expected["columns"]:
        kinds[column["kind"]].append(column["name"])
    return load(table, categorical=kinds["nominal"], numeric=kinds["numeric"]), expected


def stable(result):
    return result.get("stable", result)
