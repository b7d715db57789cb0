import json

import pytest

from c45 import fit
from c45.cli import main
from tests.helpers import DATA

INPUTS = DATA / "inputs"


@pytest.fixture
def run(capsysbinary):
    def run(*arguments):
        main(list(map(str, arguments)))
        return tuple(each.decode(errors="replace") for each in capsysbinary.readouterr())

    return run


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
    assert "the first 2 of 8 nodes" in run("explain", "weather", "--nodes", 2)[0]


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
        '"Weak","70,5","Sunny","No","No","1","0"',
    ]
    assert "Accuracy: 1 of 2 (50.0%)" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fit", "nowhere.csv"], "no file nowhere.csv"),
        (["fit", "weather", "--target", "Rain"], 'no column "Rain"'),
        (["fit", "weather", "--set", "prune"], "KEY=VALUE"),
        (["fit", "weather", "--set", "min_cases=many"], "min_cases"),
        (["fit", "weather", "--preset", "cart"], "cart"),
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
