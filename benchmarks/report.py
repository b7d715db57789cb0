"""One line of the results."""

from collections.abc import Callable
from statistics import median
from timeit import timeit
from typing import NamedTuple

REPEATS = 3


class Row(NamedTuple):
    work: str
    ours: float
    peer: float
    unit: str
    peer_name: str
    target: float | None = None

    def __str__(self) -> str:
        ratio = self.ours / self.peer
        target = "" if self.target is None else f"≤ {self.target:g}×"
        if self.target and ratio > self.target:
            target += ", missed"
        ours, peer = (f"{_rounded(value)} {self.unit}" for value in (self.ours, self.peer))
        return f"| {self.work} | {ours} | {peer}, {self.peer_name} | {ratio:.2f}× | {target} |"


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def beside(work: str, ours: Callable[[], object], peer: Callable[[], object], name: str) -> Row:
    runs = [(timeit(ours, number=1), timeit(peer, number=1)) for _ in range(REPEATS)]
    return Row(work, median(run[0] for run in runs), median(run[1] for run in runs), "s", name)
