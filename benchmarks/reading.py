"""Whether reading grows in proportion to the file, and a refusal comes quickly."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import c45
from benchmarks.isolated import isolated
from benchmarks.report import Row
from benchmarks.tables import mixed_csv


def measure() -> Iterator[Row]:
    large = _read(mixed_csv(250_000))
    tenth = _read(mixed_csv(25_000))
    yield Row("Read 250,000 × 20", large[0], tenth[0], "s", "itself at 25,000 rows", 15)
    header = ",".join(f"a{column}" for column in range(1000)) + "\n"
    wide = header + "".join(
        ("1,2,3,4," if row % 2 else "5,6,7,8,") * 249 + "1,2,3,x\n" for row in range(25_000)
    )
    seconds, peak = _read(wide.encode())
    yield Row("Read 25,000 × 1,000 (48 MB)", seconds, large[0], "s", "250,000 × 20")
    yield Row("The same: peak memory", peak, 3072, "MB", "the limit", 1)
    yield Row("Refuse 260,000 rows", _read(mixed_csv(260_000))[0], large[0], "s", "reading 250,000")


def seconds_to_load(path: Path) -> float:
    start = time.perf_counter()
    with suppress(c45.C45Error):
        c45.load(path)
    return time.perf_counter() - start


def _read(content: bytes) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "table.csv").write_bytes(content)
        return isolated(seconds_to_load, path)
