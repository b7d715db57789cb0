"""Long work on the command line: it uses every core, and shows how far it has come."""

import gc
import multiprocessing
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import click
import loky

from c45 import capacity
from c45.cli import STOP_SIGNALS
from c45.parallel import Mapper
from c45.progress import Progress

STEPS = 1000
PATIENCE = 0.5  # seconds


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Show progress on a terminal's standard error, once the work has proved to be slow."""
    start = monotonic()
    with ExitStack() as stack:
        bar = None

        def show(fraction: float) -> None:
            nonlocal bar
            if bar is None and sys.stderr.isatty() and monotonic() - start > PATIENCE:
                bar = stack.enter_context(
                    click.progressbar(length=STEPS, label=label, file=sys.stderr)
                )
            if bar is not None:
                bar.update(round(fraction * STEPS) - bar.pos)

        yield show
        if bar is not None:
            show(1.0)


@contextmanager
def every_core() -> Iterator[Mapper | None]:
    """A pool of processes, which start when they are first needed. One core needs none.

    It is loky's, because the standard pool cannot end work that has begun.
    """
    _collect_seldom()
    count = capacity.processes()
    if count == 1:
        yield None
        return
    context = multiprocessing.get_context()
    pool = loky.ProcessPoolExecutor(count, context=context, initializer=_start_a_process)
    try:
        yield _signals_held()(pool.map)
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Put off any stop until the block has ended. A pool that is half started cannot be ended."""
    heard: list[int] = []
    handlers = {
        each: signal.signal(each, lambda got, _: heard.append(got)) for each in STOP_SIGNALS
    }
    try:
        yield
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
        if heard:
            signal.raise_signal(heard[0])


def _start_a_process() -> None:
    for each in STOP_SIGNALS:  # the command hears them, and then ends its pool
        signal.signal(each, signal.SIG_IGN)
    _collect_seldom()


def _collect_seldom() -> None:
    """Run the garbage collector less often.

    Steps are made of many small objects, nearly all of which die without the collector.
    """
    gc.set_threshold(100_000)
