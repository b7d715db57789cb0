import subprocess
import sys
import tomllib

import pytest

from tests.helpers import ROOT


def test_requirements_only_point_at_the_project():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("#")] == ["-e ."]


def test_the_app_is_private_by_default():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False


def run(script):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    "module",
    [
        "c45; c45.Settings, c45.Dataset",
        "c45.learner.growth.grow",
        "c45.learner.predicting.evaluate",
    ],
)
def test_the_learner_loads_numpy_and_nothing_else(module):
    script = (
        f"import sys; old = set(sys.modules); import {module}; print(*sys.modules.keys() - old)"
    )
    loaded = run(script).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"c45", "numpy"}
    ours = {name.split(".")[1] for name in loaded if name.startswith("c45.")}
    assert ours <= {"errors", "language", "learner", "parallel", "progress"}


def test_everything_can_be_imported_with_or_without_scikit_learn():
    script = "from c45 import *; print(fit('weather').rules()[0][:2], 'C45Classifier' in dir())"
    assert run(script).split() == ["IF", "True"]
    assert run(f"import sys; sys.modules['sklearn'] = None; {script}").split() == ["IF", "False"]
