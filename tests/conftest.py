import gc
import os
from contextvars import ContextVar

import pytest
from hypothesis import settings

from c45 import capacity
from c45.language import current

# Several processes already share the cores, and most objects here die without the collector.
os.environ.setdefault("OMP_NUM_THREADS", "1")
gc.set_threshold(50_000)
# The app's workers give way to every other process. As their equals, tests cannot starve them.
if hasattr(os, "nice"):
    os.nice(19)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=120
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if item.nodeid.startswith("tests/browser/"):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """A visit sets its thread's language for good, which must not reach the next test."""
    monkeypatch.setattr(current, "_current", ContextVar("language"))


@pytest.fixture
def two_cores(monkeypatch):
    """Work goes to other processes, even on a computer that has only one core."""
    monkeypatch.setattr(capacity, "processes", lambda: 2)
