"""Whole commands: each beside `c45 fit`, and the slowest beside an earlier release."""

import compileall
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from benchmarks.report import Row
from benchmarks.tables import three_sizes, usual, with_towns
from scripts.browser import ROOT

COMMANDS = (
    "inspect TABLE",
    "predict TABLE TABLE",
    "rules TABLE",
    "evaluate TABLE",
    "experiment TABLE --vary max_depth=1,2,3,4,5,6",
    "why TABLE 0.123",
    "why TABLE 333",
    "explain TABLE -o OUT.html",
    "explain TABLE -o OUT.docx",
    "explain TABLE -o OUT.xlsx",
    "explain TABLE --format player -o OUT.html",
    "homework TABLE -o OUT",
    "publish TABLE -o OUT",
)
PLAYER = "explain TABLE --format player -o OUT.html"
HOMEWORK = "homework --variants 200 -o OUT --format"


class Seconds(NamedTuple):
    waited: float
    computed: float  # by all the processes together


def measure() -> Iterator[Row]:
    for size, table in three_sizes().items():
        fitting = _run("fit TABLE", table).waited
        for command in COMMANDS:
            yield Row(f"`{command}`, {size}", _run(command, table).waited, fitting, "s", "`fit`")
    word, html = (_run(f"{HOMEWORK} {kind}", usual()).computed for kind in ("docx", "html"))
    yield Row("Word homework, 200 variants", word, html, "s of CPU", "as HTML", 2)


def beside_release(release: Path | None) -> Iterator[Row]:
    """`release` is a folder with the source of that release."""
    if release is None:
        return
    works = (
        ("An interactive page, 700 rows", PLAYER, usual(700), 0.2),
        ("An interactive page, 7,000 rows", PLAYER, usual(7000), 0.2),
        ("A site, 700 rows", "publish TABLE -o OUT", usual(700), 0.2),
        ("A site, 14 rows", "publish weather -o OUT", usual(), 0.5),
        ("Rules, 7,000 rows", "rules TABLE", usual(7000), 0.5),
        ("Rules, 14,000 rows", "rules TABLE", usual(14_000), 0.5),
        ("200 values merged", "fit TABLE --set branches=merged_groups", with_towns(200), 0.25),
    )
    for work, command, table, target in works:
        now, before = (_run(command, table, root).computed for root in (ROOT, release))
        yield Row(work, now, before, "s of CPU", "the release", target)


def _run(command: str, table: pd.DataFrame, root: Path = ROOT) -> Seconds:
    compileall.compile_dir(root / "c45", quiet=1)  # as an installation does
    program = [sys.executable, "-c", "from c45.cli import main; main()"]
    with tempfile.TemporaryDirectory() as folder:
        table.to_csv(f"{folder}/TABLE", index=False)
        words = [
            f"{folder}/{word}" if word.startswith(("TABLE", "OUT")) else word
            for word in command.split()
        ]
        start = os.times()
        subprocess.run([*program, *words], cwd=root, capture_output=True, check=True)
        end = os.times()
    user = end.children_user - start.children_user
    system = end.children_system - start.children_system
    return Seconds(end.elapsed - start.elapsed, user + system)
