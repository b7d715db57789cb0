"""The language that is being written. Each thread has its own, as visitors share a server."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, lru_cache, wraps
from gettext import NullTranslations
from typing import TypeVar

RESULTS_KEPT = 2048

T = TypeVar("T")


def locale_of(code: str, region: str) -> str:
    return f"{code}_{region}" if region else code


@dataclass(frozen=True)
class Language:
    code: str
    translations: NullTranslations
    in_javascript: Mapping[str, Sequence[str]]  # the forms of each message that the browser writes
    decimal_mark: str = "."
    thousands_mark: str = ","
    region: str = ""  # such as MX. The two marks are then that region's

    @cached_property
    def locale(self) -> str:
        """The code with its region, such as es_MX. Whatever keeps words has it in its key."""
        return locale_of(self.code, self.region)

    def for_browser(self) -> dict[str, object]:
        return {"code": self.code, "messages": self.in_javascript, "decimalMark": self.decimal_mark}


ENGLISH = Language("en", NullTranslations(), {})

_current = ContextVar[Language]("language")


def language() -> Language:
    return _current.get(ENGLISH)


def write_in(chosen: Language) -> None:
    """Write in this language from now on, in this thread."""
    _current.set(chosen)


def in_digits(number: str) -> str:
    """A number as Python writes it, with the language's marks in place of the English ones."""
    its = language()
    if its.decimal_mark == ".":
        return number
    return number.translate({ord("."): its.decimal_mark, ord(","): its.thousands_mark})


@contextmanager
def writing_in(chosen: Language) -> Iterator[None]:
    before = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(before)


def cached_by_language(function: Callable[..., T]) -> Callable[..., T]:
    """Cache a function as `functools.lru_cache` does, but separately for each language."""

    @lru_cache(RESULTS_KEPT)
    def in_one_language(locale: str, *arguments: Hashable) -> T:
        return function(*arguments)

    @wraps(function)
    def cached(*arguments: Hashable) -> T:
        return in_one_language(language().locale, *arguments)

    return cached
