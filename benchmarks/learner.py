"""Growing and pruning, beside Weka's J48 and scikit-learn."""

import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from timeit import timeit

import numpy as np
import pandas as pd

import c45
from benchmarks.isolated import isolated
from benchmarks.report import Row
from benchmarks.tables import mixed_csv, usual
from benchmarks.weka import j48, write_arff

REPEATS = 3


def measure(adult: Path | None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        large, small, arff = (
            Path(name) / each for each in ("large.csv", "small.csv", "table.arff")
        )
        large.write_bytes(mixed_csv(100_000))
        small.write_bytes(mixed_csv(10_000))
        if adult:
            yield _against_j48("`adult`", adult, arff, target=0.75)[0]
        row, peak = _against_j48("100,000 × 20", large, arff, target=0.32)
        yield row
        yield Row("The same", row.ours, _scikit_learn(large), "s", "scikit-learn, unpruned")
        yield Row("The same: peak memory, with reading", peak, 1024, "MB", "the limit", 1)
        tenth = median(ours(small)[0] for _ in range(REPEATS))
        yield Row("The same", row.ours, tenth, "s", "itself at 10,000 rows", 15)
        yield _against_j48("100,000 × 20, `c45` preset", large, arff, 0.6, "c45")[0]
        yield _at_ten_times_the_rows()
        yield cart(large)
        _, peak = isolated(one_split_of_many_classes)
        yield Row(
            "One split of 250,000 rows, 100 classes: peak memory", peak, 1024, "MB", "the limit", 1
        )


def _at_ten_times_the_rows() -> Row:
    """A larger table has a deeper tree, so the work is the rows that each test must sort."""

    def time_for_a_row(data: c45.Dataset) -> float:
        nodes = c45.fit(data, prune=False).to_dict()["nodes"]
        work = sum(node["cases"] for node in nodes if "branches" in node)
        return float(timeit(lambda: c45.fit(data), number=1) / work * 1e6)

    tenfold, smaller = (time_for_a_row(c45.load(usual(rows))) for rows in (70_000, 7000))
    work = "The `c45` preset at 70,000 rows: one row at one test"
    return Row(work, tenfold, smaller, "µs", "at 7,000 rows", 1)


def cart(table: Path) -> Row:
    from sklearn.tree import DecisionTreeClassifier  # noqa: PLC0415 (it would add to our peak)

    frame = pd.read_csv(table)
    classes = frame.pop("class")
    numbers = frame.select_dtypes("number")
    data = c45.load(numbers.assign(label=classes))
    fits = (
        lambda: c45.fit(data, "cart"),
        lambda: DecisionTreeClassifier(random_state=0).fit(numbers, classes),
    )
    runs = [[timeit(fit, number=1) for fit in fits] for _ in range(REPEATS)]
    name = f"`cart` on the {numbers.shape[1]} numeric columns of 100,000 rows"
    return Row(
        name, median(run[0] for run in runs), median(run[1] for run in runs), "s", "scikit-learn", 3
    )


def one_split_of_many_classes() -> None:
    """Every number is different, so there are as many thresholds as there can be."""
    random = np.random.RandomState(0)
    frame = pd.DataFrame({f"n{each}": random.random(250_000) for each in range(2)})
    frame["class"] = [f"c{label}" for label in random.randint(100, size=len(frame))]
    c45.fit(frame, max_depth=1).explain(nodes=1)


def ours(table: Path, preset: str = "j48") -> tuple[float, int]:
    data = c45.load(table)
    start = time.perf_counter()
    model = c45.fit(data, preset)
    return time.perf_counter() - start, len(model.to_dict()["nodes"])


def _against_j48(
    name: str, table: Path, arff: Path, target: float, preset: str = "j48"
) -> tuple[Row, float]:
    """The two take turns, so that a busy moment slows both."""
    write_arff(c45.load(table), arff)
    runs = [(isolated(ours, table, preset), _j48(arff)) for _ in range(REPEATS)]
    ((_, our_size), peak), (_, their_size) = runs[0]
    sizes = (
        f"both {our_size:,} nodes"
        if our_size == their_size
        else f"{our_size:,} against {their_size:,} nodes"
    )
    seconds = median(run[0][0][0] for run in runs), median(run[1][0] for run in runs)
    return Row(f"Grow and prune {name} ({sizes})", *seconds, "s", "J48", target), peak


def _j48(arff: Path) -> tuple[float, int]:
    output = j48(arff, "-no-cv")
    (seconds,) = re.findall(r"Time taken to build model: ([\d.]+)", output)
    (size,) = re.findall(r"Size of the tree :\s*(\d+)", output)
    return float(seconds), int(size)


def _scikit_learn(table: Path) -> float:
    from sklearn.tree import DecisionTreeClassifier  # noqa: PLC0415 (it would add to our peak)

    frame = pd.read_csv(table)
    classes = frame.pop("class")
    one_hot = pd.get_dummies(frame)
    start = time.perf_counter()
    DecisionTreeClassifier(criterion="entropy", random_state=0).fit(one_hot, classes)
    return time.perf_counter() - start
