"""Solutions, interactive pages and a site, each beside the command that only fits the tree."""

import compileall
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Row
from scripts.browser import ROOT

TABLE = Path(__file__).parent / "300x6.csv"
COMMANDS = {
    "A worked solution": ["explain"],
    "An interactive page": ["explain", "--format", "player"],
    "A site": ["publish"],
}


def measure() -> Iterator[Row]:
    compileall.compile_dir(ROOT / "c45", quiet=1)  # as an installation does
    with tempfile.TemporaryDirectory() as folder:
        for work, command in COMMANDS.items():
            fitting = _seconds(["fit"], Path(folder, "tree"))
            seconds = _seconds(command, Path(folder, work))
            yield Row(f"{work}, 300 × 6", seconds, fitting, "s", "`c45 fit`")


def _seconds(command: list[str], output: Path) -> float:
    program = [sys.executable, "-c", "from c45.cli import main; main()"]
    start = time.perf_counter()
    arguments = [*program, *command, str(TABLE), "-o", str(output)]
    subprocess.run(arguments, cwd=ROOT, capture_output=True, check=True)
    return time.perf_counter() - start
