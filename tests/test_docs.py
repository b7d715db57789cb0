"""The examples in the docs run, and what the docs say of the presets is true."""

import inspect
import re
import shlex

import pytest

import c45
from c45.cli import main
from c45.cli.group import c45 as commands
from c45.learner.settings import DECLARED
from c45.learner.settings.presets import PRESETS
from c45.learner.settings.text import parse_settings
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    return [
        block
        for page in PAGES
        for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("code", examples("python"), ids=lambda code: code[:20])
def test_python_examples(code):
    exec(code, names := {})
    assert names.keys() & {"model", "table"}


@pytest.mark.parametrize("line", re.findall(r"^c45 .*", "".join(examples("sh")), re.MULTILINE))
def test_command_examples(line, tmp_path, monkeypatch, capsysbinary):
    monkeypatch.chdir(tmp_path)
    main(shlex.split(line)[1:])
    assert capsysbinary.readouterr().out or any(tmp_path.iterdir())


@pytest.mark.parametrize("name", [name for name in DECLARED if name not in ("costs", "choices")])
def test_the_table_of_presets(name):
    (row,) = re.findall(
        rf"^\| `{name}` \|.*", (ROOT / "docs" / "algorithms.md").read_text("utf-8"), re.MULTILINE
    )
    told = [parse_settings([(name, cell.strip(" `"))])[name] for cell in row.split("|")[2:7]]
    assert told == [getattr(preset, name) for preset in PRESETS.values()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_manual_and_the_commands_have_the_same_options():
    pages = ("reference.md", "data.md", "teaching.md", "languages.md", "hosting.md")
    manual = "".join((ROOT / "docs" / page).read_text("utf-8") for page in pages)
    options = {
        name
        for command in commands.commands.values()
        for option in command.params
        for name in (*option.opts, *option.secondary_opts)
        if name.startswith("--")
    }
    unwritten = {"--output", "--merge-case", "--trim"}  # the manual has -o and the two opposites
    assert set(re.findall(r"(?<=[` ])--[a-z][-a-z]+", manual)) - {"--help"} == options - unwritten


def test_the_reference_has_every_public_name_and_keyword():
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    assert [name for name in c45.__all__ if f"`{name}" not in reference] == []
    shown = dict(re.findall(r"^\| `Model\.(\w+)\((.*?)\)`", reference, re.MULTILINE))
    methods = {name: each for name, each in vars(c45.Model).items() if not name.startswith("_")}
    assert {name: re.findall(r"(\w+)(?:=[^,]*)?", text) for name, text in shown.items()} == {
        name: list(inspect.signature(each).parameters)[1:] for name, each in methods.items()
    }


def test_the_pseudocode_names_real_functions():
    pseudocode = next(block for block in examples("text") if block.startswith("grow the tree"))
    names = re.findall(r"\w+", " ".join(line[55:] for line in pseudocode.splitlines()))
    source = "".join(path.read_text("utf-8") for path in (ROOT / "c45" / "learner").rglob("*.py"))
    assert len(names) > 15
    assert [name for name in names if not re.search(rf"(def|class) {name}\b", source)] == []
