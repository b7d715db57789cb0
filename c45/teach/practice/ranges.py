"""`marking.py`'s verdicts as a table, for a page that has no Python to ask."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from c45.teach.practice.marking import HUNDREDTH, ROUGHLY, Assessment, Key, TypedNumber, reach

MOST_DECIMALS = 4  # a longer number is rounded to this many first


def ranges(key: Key, decimals: int) -> Iterator[tuple[int, Assessment]]:
    """Where each mark starts, in units of the last decimal. Below the first, a number is wrong."""
    scale = 10**decimals
    # Further from a number than this, a slip has no say in its mark.
    margin = 2 * reach(key.room, decimals) + 1 / scale
    slips = [(slip, value, key.room_of(slip, value) + margin) for slip, value in key.wrong]

    @cache
    def mark(units: int) -> Assessment:
        typed = TypedNumber(units / scale, decimals)
        near = [(slip, value) for slip, value, far in slips if abs(value - typed.value) <= far]
        return Key(key.answer, key.room, near).mark(typed)

    def changes(low: int, high: int) -> Iterator[int]:
        if mark(low) == mark(high):
            return
        if high - low == 1:
            yield high
            return
        yield from changes(low, (low + high) // 2)
        yield from changes((low + high) // 2, high)

    probes = sorted(
        {math.floor(at * scale) + by for at in _edges(key, decimals) for by in (-1, 0, 1, 2)}
    )
    for low, high in pairwise(probes):
        yield from ((start, mark(start)) for start in changes(low, high))


def _edges(key: Key, decimals: int) -> Iterator[float]:
    """A mark changes only at the rim of a target, or where a slip is close to the answer."""
    targets = [(key.answer, key.room), *((v, key.room_of(slip, v)) for slip, v in key.wrong)]
    for target, room in targets:
        if not math.isfinite(target):
            continue
        rims = [reach(room, decimals)]
        if decimals == 2:
            rims += [0.0, HUNDREDTH]  # it may be cut off
        if decimals < 2:
            rims.append(ROUGHLY)
        for rim in rims:
            yield from (target - rim, target + rim)
        if abs(target - key.answer) <= 2 * (reach(key.room, decimals) + 10**-decimals):
            yield from (target, (target + key.answer) / 2)
