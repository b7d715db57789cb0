"""How long work tells its caller how far it has come."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[float], object]  # is told the finished fraction
Work = Callable[[Progress], T]  # for another process, it must be a `partial` of a module's function


def no_progress(fraction: float) -> None:
    """The `Progress` that tells nobody."""


def part_of(progress: Progress, part: int, parts: float) -> Progress:
    """The progress of one of several equal parts of the work, counted from 0."""
    return lambda done: progress((part + done) / parts)


def rest_of(progress: Progress, finished: float) -> Progress:
    """The progress of the work that is left, when this fraction is finished."""
    return lambda done: progress(finished + done * (1 - finished))


def without_progress(work: Callable[[], T], progress: Progress) -> T:
    """Do work that cannot tell how far it has come."""
    return work()
