"""A container has less of everything than the computer that it runs on."""

import pytest

from c45 import capacity
from c45.state.storage import Copy, Shelf
from c45.tables.source import Source


@pytest.fixture
def container(tmp_path, monkeypatch):
    def with_limits(memory, cores):
        (tmp_path / "memory.max").write_text(f"{memory}\n")
        monkeypatch.setattr(capacity, "MEMORY_LIMITS", [tmp_path / "memory.max", tmp_path / "no"])
        monkeypatch.setattr(capacity.loky, "cpu_count", lambda: cores)
        host = capacity.psutil.virtual_memory()._replace(total=64 * capacity.GIGABYTE)
        monkeypatch.setattr(capacity.psutil, "virtual_memory", lambda: host)
        capacity.memory.cache_clear()

    yield with_limits
    capacity.memory.cache_clear()


@pytest.mark.parametrize(
    ("memory", "cores", "workers"),
    [("max", 16, 4), ("max", 3, 2), ("max", 1, 1), (2_700_000_000, 16, 1), (4 * 1024**3, 16, 3)],
)
def test_workers_fit_the_cores_and_the_memory(container, memory, cores, workers):
    container(memory, cores)
    assert capacity.processes(4, spare=1) == workers


def test_a_full_shelf_lets_the_oldest_table_go():
    shelf = Shelf(500)
    for name, size in (("first", 100), ("second", 100), ("huge", 300), ("third", 100)):
        shelf.put(Copy(Source(name, bytes(size)), None, name))
    assert [name for name in ("first", "second", "huge", "third") if shelf.share(name)] == [
        "second",
        "third",
    ]
