"""A cache for what is said or drawn again and again about one node, tree or table."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from c45.language.current import language

T = TypeVar("T")


def cached_per_object(most: int) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Keep a function's results for each language, but only while its first argument lives.

    An `lru_cache` would hold on to a visitor's table after it was closed.
    """

    def with_cache(function: Callable[..., T]) -> Callable[..., T]:
        caches: WeakKeyDictionary[Any, dict[Hashable, T]] = WeakKeyDictionary()

        @wraps(function)
        def cached(owner: object, *arguments: Hashable) -> T:
            kept = caches.get(owner) or caches.setdefault(owner, {})
            key = language().locale, arguments
            if (result := kept.get(key)) is None:
                if len(kept) >= most:
                    kept.clear()
                result = kept[key] = function(owner, *arguments)
            return result

        return cached

    return with_cache
