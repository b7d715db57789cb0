"""What a document leaves out. It says so itself, and whoever asked for it may listen too."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_said: ContextVar[dict[str, None] | None] = ContextVar("remarks", default=None)


def add(*sentences: str) -> None:
    if (said := _said.get()) is not None:
        said.update(dict.fromkeys(sentences))


@contextmanager
def gathered() -> Iterator[dict[str, None]]:
    """Collect the sentences that are added meanwhile, in order, as the keys of a dict."""
    said: dict[str, None] = {}
    before = _said.set(said)
    try:
        yield said
    finally:
        _said.reset(before)
