"""Work that comes in pieces, which several processes can share."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

from c45.language.catalogues import in_this_language

TURNS = 16  # A process takes a run of neighbouring pieces, since they need much the same.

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


def _work_on(factory: bytes, work: Callable[[Any, Item], Output], piece: Item) -> Output:
    return work(_made_from(factory), piece)


@lru_cache(maxsize=1)
def _made_from(factory: bytes) -> object:
    """Call a factory once in each process, and keep the result for its next pieces."""
    return pickle.loads(factory)()
