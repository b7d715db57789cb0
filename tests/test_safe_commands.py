"""A command loses no file, leaves no process behind, and cannot upset a terminal."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from c45.cli import main
from c45.cli.output import write_folder
from c45.cli.working import every_core
from tests.helpers import ROOT

TWO_CORES = "from c45 import capacity; capacity.processes = lambda: 2"
C45 = [sys.executable, "-c", f"{TWO_CORES}; from c45.cli import main; main()"]


@pytest.mark.parametrize("is_after_the_move", [False, True])
@pytest.mark.parametrize("move", range(5))
def test_ctrl_c_at_any_move_leaves_the_old_files(move, is_after_the_move, tmp_path, monkeypatch):
    old = {"a": b"old a", "b": b"old b"}
    write_folder(old, tmp_path)
    replace = Path.replace
    moves = iter(range(99))

    def interrupted(path, target):
        is_now = next(moves) == move
        if not is_now or is_after_the_move:
            replace(path, target)
        if is_now:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_folder({"a": b"new", "more/c": b"new", "b": b"new"}, tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == old


def test_a_signal_waits_until_the_pool_has_started(two_cores, monkeypatch):
    start = threading.Thread.start

    def interrupted(thread):
        if type(thread).__name__ == "_ExecutorManagerThread":
            signal.raise_signal(signal.SIGINT)
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", interrupted)
    with pytest.raises(KeyboardInterrupt), every_core() as mapper:
        mapper(abs, [-1])


@pytest.mark.skipif(os.name == "nt", reason="Windows has other signals")
@pytest.mark.parametrize("signals", [[signal.SIGINT] * 3, [signal.SIGTERM]], ids=["Ctrl+C", "TERM"])
def test_a_signal_ends_the_command_and_its_workers(signals, tmp_path):
    command = [*C45, "explain", "vote", "--format", "player", "-o", tmp_path / "page.html"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, cwd=ROOT) as process:
        while not (workers := psutil.Process(process.pid).children()):
            assert process.poll() is None
            time.sleep(0.02)
        for each in signals:
            process.send_signal(each)
            time.sleep(0.01)
        _, errors = process.communicate(timeout=60)  # it waits for all who hold the pipe
    assert (process.returncode, list(tmp_path.iterdir())) == (1, [])
    assert b"Error" not in errors
    assert [each for each in workers if each.is_running() and each.status() != "zombie"] == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("explain absent.csv -o nowhere/solution.html", "cannot use nowhere"),
        ("fit absent.csv -o taken", "is a folder"),
        ("homework absent.csv -o taken", "add --force"),
        ("publish absent.csv -o taken/marks.csv/site", "cannot use taken"),
        ("mark taken absent.csv -o taken", "add --force"),
    ],
)
def test_a_bad_output_is_refused_before_any_input_is_read(command, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_folder({"marks.csv": b"", "moodle.xml": b""}, Path("taken"))
    with pytest.raises(SystemExit, match=cause):
        main(command.split())


def test_chinese_goes_through_a_pipe_with_a_windows_code_page(tmp_path):
    command = [*C45, "homework", "--variants", "1", "--language", "zh", "-o", tmp_path]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, env=environment, cwd=ROOT, check=True)
    assert ("套题" in done.stdout.decode(), "答案" in done.stderr.decode()) == (True, True)


@pytest.mark.parametrize("command", ["rules", "fit", "inspect", "evaluate", "explain"])
def test_a_cells_escape_codes_do_not_reach_the_terminal(command, tmp_path, capsysbinary):
    rows = "\x1b[2Ja,\x1b]0;x\x9bp\nb,q\n" * 6
    (tmp_path / "table.csv").write_text(f"A,\x1b[31mC\n{rows}", "utf-8")
    main([command, str(tmp_path / "table.csv"), "--encoding", "utf-8"])
    written = b"".join(capsysbinary.readouterr()).decode()
    assert ("\x1b" in written, "\x9b" in written, "\\u001b" in written) == (False, False, True)
