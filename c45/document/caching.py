"""A cache for what is said or drawn again and again about one node, tree or table."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar
from weakref import finalize

from c45.language.current import language

T = TypeVar("T")


def cached_per_object(most: int) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Keep a function's results for each language, but only while its first argument lives.

    An `lru_cache` would hold on to a visitor's table after it was closed.
    """

    def with_cache(function: Callable[..., T]) -> Callable[..., T]:
        caches: dict[int, dict[Hashable, T]] = {}  # by the owner's id

        @wraps(function)
        def cached(owner: object, *arguments: Hashable) -> T:
            if (kept := caches.get(id(owner))) is None:
                kept = caches[id(owner)] = {}
                finalize(owner, caches.pop, id(owner), None)
            key = language().locale, arguments
            if (result := kept.get(key)) is None:
                if len(kept) >= most:
                    kept.clear()
                result = kept[key] = function(owner, *arguments)
            return result

        return cached

    return with_cache
