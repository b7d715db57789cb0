"""Running work in a new process, so that its peak memory is its own."""

import multiprocessing
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def isolated(work: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    """The result, and the process's peak memory in MB."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(_with_peak, (work, *arguments))


def _with_peak(work: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    result = work(*arguments)
    # Not `resource.getrusage`: on Linux it starts from the parent's peak.
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return result, int(status["VmHWM"].split()[0]) / 1024
