"""Work that comes in pieces, which several processes can share."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from time import monotonic
from typing import Any, TypeVar

from c45.language.catalogues import in_this_language
from c45.progress import Progress, no_progress, part_of

TURNS = 16  # A process takes a run of neighbouring pieces, since they need much the same.

WORTH_SHARING = 1.0  # seconds of work. New processes need nearly half of that to start

Whole = TypeVar("Whole")
Item = TypeVar("Item")
Output = TypeVar("Output")
Mapper = Callable[..., Iterable[Any]]  # the `map` of a pool of processes


def shared_out(
    mapper: Mapper,
    factory: Callable[[], Whole],
    work: Callable[[Whole, Item], Output],
    pieces: Sequence[Item],
) -> Iterable[Output]:
    """Work out `work(factory(), piece)` for each piece.

    It starts now, and the results come in order.
    """
    job = in_this_language(partial(_work_on, pickle.dumps(factory), work))
    return mapper(job, pieces, chunksize=max(len(pieces) // TURNS, 1))


def shared_if_slow(
    mapper: Mapper | None,
    work: Callable[[Progress, Item], Output],
    pieces: Sequence[Item],
    progress: Progress,
) -> Iterator[Output]:
    """Do the work for each piece, in order. If it proves slow, other processes do the rest."""
    start = monotonic()
    for done, piece in enumerate(pieces):
        time_left = (monotonic() - start) / max(done, 1) * (len(pieces) - done)
        if mapper and time_left > WORTH_SHARING and len(pieces) - done > 1:
            job = in_this_language(partial(work, no_progress))
            for finished, output in enumerate(mapper(job, pieces[done:]), start=done + 1):
                progress(finished / len(pieces))
                yield output
            return
        yield work(part_of(progress, done, len(pieces)), piece)


def _work_on(factory: bytes, work: Callable[[Any, Item], Output], piece: Item) -> Output:
    return work(_made_from(factory), piece)


@lru_cache(maxsize=1)
def _made_from(factory: bytes) -> object:
    """Call a factory once in each process, and keep the result for its next pieces."""
    return pickle.loads(factory)()
