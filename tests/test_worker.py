import errno
import io
import os
import subprocess
import time
from functools import partial

import pytest

from c45 import C45Error, load, worker
from c45.learner.learn import learn
from c45.learner.settings import Settings
from c45.worker import Job
from tests.helpers import learned


def endless(pid_file, progress):
    pid_file.write_text(str(os.getpid()))
    while True:
        progress(0.5)
        time.sleep(0.05)


def crash(progress):
    os._exit(9)


def ended(job):
    while not job.wait():
        pass
    return job


def started(job):
    while job.fraction != 0.5:
        job.wait()
    return job


def test_a_worker_gives_the_same_tree():
    job = ended(Job(partial(learn, load("labor"), Settings())))
    assert job.result().tree.nodes == learned("labor").tree.nodes


def test_a_refusal_becomes_a_message():
    work = partial(learn, load("weather"), Settings(costs={"Rain": 1}))
    with pytest.raises(C45Error, match="no such attribute"):
        ended(Job(work)).result()


def test_a_crash_is_not_a_refusal():
    with pytest.raises(worker.WorkerDiedError):
        ended(Job(crash)).result()


def test_a_broken_pipe_on_windows_is_no_error_of_ours(monkeypatch):
    class BrokenPipe(io.RawIOBase):
        def writable(self):
            return True

        def write(self, content):
            raise OSError(errno.EINVAL, "Invalid argument")

    class DeadWorker(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.real_pipe, self.stdin = self.stdin, io.BufferedWriter(BrokenPipe())

    monkeypatch.setattr(subprocess, "Popen", DeadWorker)
    monkeypatch.setattr(Job, "_run", lambda job: None)  # so that an error reaches this thread
    job = Job(crash)
    job._supervise()
    with pytest.raises(worker.WorkerDiedError):
        job.result()


def test_workers_are_bounded_and_end_when_cancelled_or_forgotten(tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "_places", worker.BoundedSemaphore(1))
    first = started(Job(partial(endless, tmp_path / "first")))
    second = Job(partial(endless, tmp_path / "second"))
    assert (second.wait(), second.fraction) == (False, None)
    first.cancel()
    started(second)
    monkeypatch.setattr(worker, "PATIENCE", 0.0)  # as if its tab had been closed
    assert ended(second).is_given_up
    for name in ("first", "second"):
        with pytest.raises(ProcessLookupError):
            os.kill(int((tmp_path / name).read_text()), 0)
