import csv
import errno
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from c45 import fit
from c45.cli import main
from c45.document.trees import outline
from c45.learner.settings.presets import PRESETS
from c45.tables.catalogue import catalogue
from tests.helpers import DATA, ROOT

INPUTS = DATA / "inputs"


@pytest.fixture
def run(capsysbinary):
    def run(*arguments):
        main(list(map(str, arguments)))
        return tuple(each.decode(errors="replace") for each in capsysbinary.readouterr())

    return run


@pytest.mark.parametrize(
    "command", [("predict", "weather", "weather"), ("experiment", "weather", "--vary", "rows=1")]
)
def test_only_a_csv_file_has_a_byte_order_mark(run, tmp_path, command):
    assert run(*command)[0].startswith('"')
    run(*command, "-o", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8").startswith('\ufeff"')


def test_fit_as_text_and_json(run):
    assert run("fit", "weather")[0].startswith("Outlook = Sunny\n|   Humidity ≤ 70: Yes (2)\n")
    tree = json.loads(run("fit", "weather", "--preset", "j48", "--format", "json")[0])
    assert tree == fit("weather", "j48").to_dict()
    assert tree["nodes"][1] == {
        "class": "No",
        "cases": 5,
        "errors": 2,
        "attribute": "Humidity",
        "threshold": 75,
        "branches": [{"test": "<=", "node": 2}, {"test": ">", "node": 3}],
    }


@pytest.mark.parametrize(
    ("kind", "start"), [("dot", b"digraph"), ("svg", b"<svg"), ("png", b"\x89PNG")]
)
def test_fit_as_a_picture(run, tmp_path, kind, start):
    run("fit", "iris", "--format", kind, "-o", tmp_path / "tree")
    assert (tmp_path / "tree").read_bytes().startswith(start)


def test_settings_and_costs(run):
    out, _ = run("fit", "engine-costs", "--set", "criterion=nunez", "--set", "costs.Scan=0.5")
    assert out.startswith("Scan = Good")
    assert "Mean cost per case: 0.500" in out


def test_explain_prints_the_steps(run):
    assert run("explain", "height-hair-eyes")[0] == fit("height-hair-eyes").explain()
    assert "it works out 2 in full" in run("explain", "weather", "--nodes", 2)[1]


def test_inspect_and_overrides(run):
    file = INPUTS / "semicolon_decimal_comma.csv"
    assert "Identifiers  No" in run("inspect", file)[0]
    found = json.loads(
        run(
            "inspect",
            file,
            "--format",
            "json",
            "--numeric",
            "No",
            "--ignore",
            "IPK",
            "--target",
            "Bekerja",
        )[0]
    )
    assert (found["numeric"], found["categorical"]) == (["No", "Kehadiran"], ["Lulus"])
    assert "decimal marks" in run("fit", file)[1]


def test_predict(run, tmp_path):
    (tmp_path / "cases.csv").write_text(
        "Wind;Humidity;Outlook;Decision\nWeak;70,5;Sunny;No\nStrong;?;Rain;Yes\n"
    )
    out, err = run("predict", "weather", tmp_path / "cases.csv")
    assert out.splitlines()[:2] == [
        '"Wind","Humidity","Outlook","Decision","Predicted","P(No)","P(Yes)"',
        '"Weak","70.5","Sunny","No","No","1","0"',
    ]
    assert "Accuracy: 1 of 2 (50.0%)" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fit", "nowhere.csv"], "no file nowhere.csv"),
        (["fit", "weather", "--target", "Rain"], 'no column "Rain"'),
        (["fit", "weather", "--set", "prune"], "KEY=VALUE"),
        (["fit", "weather", "--set", "min_cases=many"], "min_cases"),
        (["fit", "weather", "--preset", "chaid"], "chaid"),
        (["fit", "weather", "--encoding", "morse"], "no encoding"),
        (["fit", "weather", "-o", "no/such/folder"], "cannot use"),
        (["fit", INPUTS], "Cannot read"),
        (["predict", "weather", "iris"], "no such column"),
    ],
)
def test_bad_input_exits_with_one_message(run, arguments, cause):
    with pytest.raises(SystemExit, match=cause) as stop:
        run(*arguments)
    assert stop.value.code.startswith("Error: ")  # Python prints it and exits with 1


@pytest.mark.parametrize(
    "command",
    ["fit --format text", "explain --format text", "inspect --format text", "predict weather"],
)
def test_no_command_writes_over_its_input(run, tmp_path, command):
    table, content = tmp_path / "a.csv", catalogue()["weather"].path.read_bytes()
    table.write_bytes(content)
    (tmp_path / "alias.csv").symlink_to(table)
    for output in ("a.csv", "alias.csv"):
        with pytest.raises(SystemExit, match=f"{output} is an input"):
            run(*command.split(), table, "-o", tmp_path / output)
    assert table.read_bytes() == content


def test_the_other_half_of_a_pair_is_an_input_too(run, tmp_path):
    for name in ("trails.data", "trails.names"):
        shutil.copy(INPUTS / name, tmp_path)
    with pytest.raises(SystemExit, match="is an input"):
        run("fit", tmp_path / "trails.data", "-o", tmp_path / "trails.names")


@pytest.mark.parametrize(
    ("command", "name", "start"),
    [
        ("fit", "tree.PNG", b"\x89PNG"),
        ("fit", "tree.json", b"{"),
        ("fit", "tree.txt", b"Outlook"),
        ("fit --format dot", "tree.png", b"digraph"),
        ("explain", "steps.tex", b"\\documentclass"),
    ],
)
def test_the_format_follows_the_suffix(run, tmp_path, command, name, start):
    run(*command.split(), "weather", "-o", tmp_path / name)
    assert start in (tmp_path / name).read_bytes()[:200]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("explain weather -o {}/w.pdf", "print it from a browser"),
        ("explain weather --format html -o {}/w.doc", "and not doc"),
        ("fit weather -o {}/w.xlsx", "writes text, json, dot, svg, png, and not xlsx"),
        ("fit weather -o {}/w.html", "and not html"),
        ("predict weather weather -o {}/w.XLSX", "writes csv"),
        ("homework -o {}/exam.pdf", "a folder of files"),
    ],
)
def test_a_file_is_never_other_than_its_suffix_says(run, tmp_path, arguments, advice):
    with pytest.raises(SystemExit, match=advice):
        run(*(word.format(tmp_path) for word in arguments.split()))
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(("places", "entropy"), [(2, "0.94"), (4, "0.9403")])
def test_decimals(run, places, entropy):
    text = run("explain", "play-tennis", "--decimals", places)[0]
    assert f"entropy of {entropy} bits" in text
    assert places == 2 or not re.search(r"\b0\.\d{3}\b", text)


def test_an_outline_that_is_too_long_says_where_it_stops(run, monkeypatch):
    monkeypatch.setattr(outline, "MAX_CHARACTERS", 30)
    assert "… and 5 more nodes\nThe outline is too long" in run("fit", "weather")[0]


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("explain weather -o {}/old.txt", "old.txt"),
        ("homework --variants 2 -o {}/new/sheets", "variant-01"),
    ],
)
def test_a_full_disk_leaves_things_as_they_were(run, tmp_path, monkeypatch, arguments, named):
    def write_half(path, content):
        write_bytes(path, content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "old.txt").write_text("kept")
    before, write_bytes = contents(tmp_path), Path.write_bytes
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(SystemExit, match=f"{named}.*No space"):
        run(*arguments.format(tmp_path).split())
    assert contents(tmp_path) == before


def test_homework_that_fails_half_way_puts_the_old_files_back(run, tmp_path):
    run("homework", "--variants", 1, "-o", tmp_path)
    (tmp_path / "variant-03").write_text("in the way")
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match="variant-03"):
        run("homework", "--variants", 3, "--seed", 9, "--force", "-o", tmp_path)
    assert contents(tmp_path) == before


WRITERS = ["fit weather -o {}/tree.txt", "homework --variants 1 -o {}"]


@pytest.mark.parametrize("arguments", WRITERS)
def test_a_folder_that_may_not_be_written_is_tried_once(run, tmp_path, monkeypatch, arguments):
    """`tempfile` would try again and again on Windows, where every folder looks writable."""
    tried = []

    def refuse(path, mode):
        tried.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "mkdir", refuse)
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    with pytest.raises(SystemExit, match=r"Nothing was written.*Access is denied"):
        run(*arguments.format(tmp_path).split())
    assert len(tried) == 1


@pytest.mark.parametrize("arguments", WRITERS)
def test_results_are_not_made_in_a_private_folder(run, tmp_path, monkeypatch, arguments):
    """On Windows a file would keep that folder's permissions after it has moved out."""
    modes, mkdir = set(), os.mkdir

    def note_mode(path, mode):
        modes.add(mode)
        mkdir(path, mode)

    monkeypatch.setattr(os, "mkdir", note_mode)
    run(*arguments.format(tmp_path).split())
    assert modes == {0o777}
    assert list(tmp_path.glob(".*")) == []


def test_a_private_file_is_private_while_it_is_written_again(run, tmp_path, monkeypatch):
    modes, write_bytes = [], Path.write_bytes

    def note_mode(path, content):
        write_bytes(path, content)
        modes.append(path.stat().st_mode)

    file = tmp_path / "tree.txt"
    file.touch(0o600)
    private = file.stat().st_mode
    monkeypatch.setattr(Path, "write_bytes", note_mode)
    run("fit", "weather", "-o", file)
    assert modes == [private]
    assert file.stat().st_mode == private


def test_a_replaced_read_only_file_leaves_nothing_behind(run, tmp_path, monkeypatch):
    unlink = Path.unlink

    def unlink_as_on_windows(path):
        if not path.stat().st_mode & 0o200:
            raise PermissionError(errno.EACCES, "Access is denied")
        unlink(path)

    (tmp_path / "moodle.xml").touch(0o444)
    monkeypatch.setattr(Path, "unlink", unlink_as_on_windows)
    run("homework", "--variants", 1, "--force", "-o", tmp_path)
    assert "<quiz>" in (tmp_path / "moodle.xml").read_text("utf-8")
    assert list(tmp_path.glob(".*")) == []


INTERRUPTED = """
import sys
class Interrupt:
    def find_spec(self, name, *rest):
        if name in ("numpy", "click"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
"""


@pytest.mark.parametrize(("start", "status"), [("", 0), (INTERRUPTED, 1)], ids=["fonts", "Ctrl-C"])
def test_standard_error_stays_clean(start, status):
    code = f"{start}\nfrom c45.cli import main\nmain('fit weather --format svg'.split())"
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=ROOT, check=False)
    said = b"" if status else b"The class is Decision. Choose another column with --target.\n"
    assert (ended.returncode, ended.stderr) == (status, said)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("copies", [2, 7])  # for the plain search and the batched one
def test_huge_numbers_raise_no_warning(run, tmp_path, preset, copies):
    rows = "-1.7e308,1e39,x\n1.7e308,3.5e38,y\n?,-1e39,x\n-1.7e308,1e300,x\n1.7e308,1e-320,y\n"
    (table := tmp_path / "huge.csv").write_text("A,B,Class\n" + rows * copies)
    for place in ("value", "midpoint", "training_value"):
        for left_out in ("A", "B"):
            options = ("--preset", preset, "--set", f"threshold_at={place}", "--ignore", left_out)
            assert "Growing the tree" in run("explain", table, *options)[0]
            assert "Accuracy" in run("predict", table, table, *options)[1]


OTHER = json.loads((INPUTS / "more" / "other_cases.json").read_text("utf-8"))


@pytest.mark.parametrize("case", [c for c in OTHER if c["kind"].startswith("predict")])
def test_cases_without_a_header_or_with_other_spellings(run, monkeypatch, case):
    monkeypatch.chdir(INPUTS / "more")
    out, err = run(*case["command"])
    predicted = [row["Predicted"] for row in csv.DictReader(out.splitlines())]
    assert predicted == case["expect"]["predicted"]
    assert case["expect"].get("accuracy", "") in err


def test_one_of_a_thing_is_singular(run):
    assert run("fit", "weather", "--set", "max_depth=0")[0].endswith("1 node, 1 leaf.\n")
    for table in ("weather-missing", "labor", "rare-ages"):
        text = run("explain", table, "--set", "confidence=0.001")[0]
        assert not re.findall(r"(?<![\d.,/])1 (?:nodes|leaves|rows|values|branches|tests)", text)
