"""Whole commands: each beside `c45 fit`, and the slowest beside an earlier release."""

import compileall
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE
from typing import NamedTuple

import numpy as np
import pandas as pd
import psutil

from benchmarks.report import REPEATS, Row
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
SAMPLING = 0.1  # seconds between two looks at the memory
PLAYER = "explain TABLE --format player -o OUT.html"
HOMEWORK = "homework --variants 200 -o OUT --format"


class Cost(NamedTuple):
    waited: float  # seconds
    computed: float  # seconds, of all the processes together
    memory: float  # their highest sum, in MB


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
        turns = [[_run(command, table, root) for root in (ROOT, release)] for _ in range(REPEATS)]
        now, before = (Cost(*map(float, each)) for each in np.median(turns, axis=0))
        yield Row(work, now.computed, before.computed, "s of CPU", "the release", target)
        yield Row("The same: peak memory", now.memory, before.memory, "MB", "the release", 1)


def _run(command: str, table: pd.DataFrame, root: Path = ROOT) -> Cost:
    compileall.compile_dir(root / "c45", quiet=1)  # as an installation does
    program = [sys.executable, "-c", "from c45.cli import main; main()"]
    with tempfile.TemporaryDirectory() as folder:
        table.to_csv(f"{folder}/TABLE", index=False)
        words = [
            f"{folder}/{word}" if word.startswith(("TABLE", "OUT")) else word
            for word in command.split()
        ]
        start = os.times()
        with subprocess.Popen([*program, *words], cwd=root, stdout=PIPE, stderr=PIPE) as process:
            memory = _peak_memory(process)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        end = os.times()
    user = end.children_user - start.children_user
    system = end.children_system - start.children_system
    return Cost(end.elapsed - start.elapsed, user + system, memory)


def _peak_memory(process: subprocess.Popen[bytes]) -> float:
    """Wait for a process. Memory that it shares with its workers is counted once."""
    first = psutil.Process(process.pid)
    peak = 0
    while process.returncode is None:
        with suppress(psutil.Error):  # a process has just ended
            family = [first, *first.children(recursive=True)]
            peak = max(peak, sum(each.memory_full_info().pss for each in family))
        with suppress(subprocess.TimeoutExpired):
            process.communicate(timeout=SAMPLING)
    return peak / 2**20
