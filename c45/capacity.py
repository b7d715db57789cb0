"""How much of the computer this process may use. A container may have far less than its host."""

import multiprocessing
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, cast

import loky
import psutil

from c45.parallel import Mapper

GIGABYTE = 1024**3
MAX_PROCESSES = 8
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


def processes(most: int = MAX_PROCESSES, *, spare: int = 0) -> int:
    """How many processes have room beside `spare` others. Each needs a core and a gigabyte."""
    room: int = min(loky.cpu_count(), memory() // GIGABYTE) - spare
    return min(max(room, 1), most)


def other_cores() -> Mapper | None:
    """A `map` that uses every core, for a user's own program.

    Its processes start at the first call, and end soon after the last. They do not run the user's
    script again. A process that is itself a worker gets none, since its parent has the cores.
    """
    if processes() == 1 or multiprocessing.parent_process():
        return None
    return _map_in_the_pool


def _map_in_the_pool(*work: Any, **options: Any) -> Iterable[Any]:
    return cast(Iterable[Any], loky.get_reusable_executor(processes()).map(*work, **options))
