"""Heavy work in a process of its own, so that it cannot hold up the other visitors.

`multiprocessing` would start each worker by running the main script again, and that is the app.
"""

import os
import pickle
import subprocess
import sys
import time
from contextlib import suppress
from threading import BoundedSemaphore, Event, Thread
from typing import Any, Generic, TypeVar

from c45 import capacity
from c45.errors import C45Error
from c45.language.catalogues import in_this_language
from c45.progress import Work

T = TypeVar("T")

WORKERS = capacity.processes(4, spare=1)  # the server is the other one
PATIENCE = 5.0  # seconds without a visitor asking after it, and a job is given up
TICK = 0.2

_places = BoundedSemaphore(WORKERS)


class WorkerDiedError(Exception):
    """The worker ended with no result.

    That says nothing about the work, which may succeed another time.
    """


class Job(Generic[T]):
    """Work that waits for a free worker, and runs for as long as somebody keeps calling `wait`."""

    def __init__(self, work: Work[T]) -> None:
        self.fraction: float | None = None  # None until it has a worker
        self.work: Work[T] = in_this_language(work)
        self.is_given_up = False
        self.began = time.monotonic()
        self._asked = self.began
        self._ended = Event()
        self._outcome: Any = WorkerDiedError()
        Thread(target=self._run, daemon=True).start()

    def wait(self) -> bool:
        """Whether it has ended, after a moment's waiting."""
        self._asked = time.monotonic()
        return self._ended.wait(TICK)

    def cancel(self) -> None:
        self.is_given_up = True

    def result(self) -> T:
        if isinstance(self._outcome, Exception):
            raise self._outcome
        result: T = self._outcome
        return result

    def _is_wanted(self) -> bool:
        self.is_given_up |= time.monotonic() - self._asked > PATIENCE
        return not self.is_given_up

    def _run(self) -> None:
        try:
            while self._is_wanted():
                if _places.acquire(timeout=TICK):
                    try:
                        return self._supervise()
                    finally:
                        _places.release()
        finally:
            self._ended.set()

    def _supervise(self) -> None:
        self.fraction = 0.0
        command = [sys.executable, "-P", "-m", __name__]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as worker:
            talking = Thread(target=self._talk, args=(worker,), daemon=True)
            talking.start()
            while talking.is_alive() and self._is_wanted():
                talking.join(TICK)
            worker.kill()
            talking.join()

    def _talk(self, worker: "subprocess.Popen[bytes]") -> None:
        if worker.stdin and worker.stdout:
            # The worker may have been ended. On Windows a broken pipe is a plain OSError.
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                with worker.stdin:
                    pickle.dump(self.work, worker.stdin)
                while isinstance(message := pickle.load(worker.stdout), float):
                    self.fraction = message
                (self._outcome,) = message


def _serve() -> None:
    """The worker's side: it sends fractions, and last its outcome in a list."""
    if hasattr(os, "nice"):
        os.nice(19)
    due = 0.0

    def send(message: object) -> None:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    def progress(fraction: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            send(float(fraction))
            due = time.monotonic() + TICK

    try:
        send([pickle.load(sys.stdin.buffer)(progress)])
    except C45Error as refusal:
        send([refusal])


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the server has been stopped
        _serve()
