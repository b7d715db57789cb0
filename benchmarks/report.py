"""One line of the results."""

from typing import NamedTuple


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
        ours, peer = (
            f"{value:,.{2 if value < 20 else 0}f} {self.unit}" for value in (self.ours, self.peer)
        )
        return f"| {self.work} | {ours} | {peer}, {self.peer_name} | {ratio:.2f}× | {target} |"
