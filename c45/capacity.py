"""How much of the computer this process may use. A container may have far less than its host."""

import re
from functools import cache
from pathlib import Path

import loky
import psutil

GIGABYTE = 1024**3
# Where Linux gives a container's limit, in the newer and the older version of control groups.
MEMORY_LIMITS = (
    Path("/sys/fs/cgroup/memory.max"),
    Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"),
)


@cache
def memory() -> int:
    """The memory in bytes."""
    limits = " ".join(path.read_text() for path in MEMORY_LIMITS if path.is_file())
    return min([psutil.virtual_memory().total, *map(int, re.findall(r"\d+", limits))])


def processes(most: int, *, spare: int = 0) -> int:
    """How many processes have room beside `spare` others. Each needs a core and a gigabyte."""
    room: int = min(loky.cpu_count(), memory() // GIGABYTE) - spare
    return min(max(room, 1), most)
