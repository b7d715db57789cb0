"""Slow work is shared among processes, and gives the same results."""

import subprocess
import sys

import pytest

import c45
from c45 import capacity, parallel
from c45.cli.working import every_core
from c45.progress import no_progress


def doubled(progress, piece):
    return 2 * piece


@pytest.mark.parametrize(("worth_sharing", "shared"), [(1000, []), (-1, [1, 2, 3])])
def test_only_slow_work_goes_to_other_processes(monkeypatch, worth_sharing, shared):
    sent = []

    def mapper(job, pieces):
        sent.extend(pieces)
        return map(job, pieces)

    monkeypatch.setattr(parallel, "WORTH_SHARING", worth_sharing)
    assert list(parallel.shared_if_slow(mapper, doubled, [1, 2, 3], no_progress)) == [2, 4, 6]
    assert sent == shared


def test_one_core_needs_no_pool(monkeypatch):
    monkeypatch.setattr(capacity, "processes", lambda: 1)
    assert capacity.other_cores() is None
    with every_core() as mapper:
        assert mapper is None


@pytest.mark.slow
def test_a_script_needs_no_guard_and_gets_the_same_results(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import c45, c45.capacity, c45.parallel\n"
        "c45.capacity.processes = lambda: 2\n"
        "c45.parallel.WORTH_SHARING = -1\n"
        "print(c45.fit('vote').evaluate(folds=435))\n"
    )
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert ran.stdout == f"{c45.fit('vote').evaluate(folds=435)}\n"
    assert not ran.stderr
