"""`plain.py` and the learner share no code, so each one checks the other."""

import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

from c45 import load, plain
from c45.learner.growth.splits import candidates_at
from c45.learner.settings import Settings
from tests.helpers import ROOT, from_rows, learned
from tests.reference import cases_of, domains_of, id3, scores_of
from tests.strategies import tables


def as_plain(tree, dataset, index=0):
    """The learner's tree, in the nodes of `plain.py`."""
    node = tree.nodes[index]
    label = dataset.classes[node.label]
    if node.test is None:
        return plain.Node(label)
    column, threshold = node.test.attribute, node.test.threshold
    outcomes = [node.test.outcome(branch, dataset) for branch in range(len(node.children))]
    if threshold is not None:
        test = [(column, sign, threshold) for sign in outcomes]
    else:
        test = [(column, "=", value) for value in outcomes]
    return plain.Node(label, test, [as_plain(tree, dataset, child) for child in node.children])


def check_both_trees(rows):
    result = learned(from_rows(rows))
    cases, domains = cases_of(rows), domains_of(rows)
    grown = plain.grow(cases, domains)
    assert grown == as_plain(result.grown, result.dataset)
    assert plain.prune(grown, cases, domains[-1]) == as_plain(result.tree, result.dataset)
    return result


@given(tables(gaps=True))
def test_the_scores_are_the_learners(rows):
    dataset = from_rows(rows)
    found = candidates_at(dataset, dataset.all_cases(), Settings())
    usable = [(c.attribute, c.gain, c.split_info, c.ratio) for c in found if not c.refusal]
    expected = [(s.column, s.gain, s.split_info, s.ratio) for s in scores_of(rows)]
    assert usable == [pytest.approx(each, abs=1e-9) for each in expected]


@given(tables(gaps=True))
def test_the_trees_are_the_c45_presets_node_for_node(rows):
    check_both_trees(rows)


def noisy_rows(seed):
    """The class follows the attributes, with noise and gaps, so that pruning has work to do."""
    random = Random(seed)
    rows = []
    for number in range(60):
        values = [random.choice("ab"), random.choice("pqr"), random.choice("xy")]
        values.append(float(random.randrange(6)))
        is_x = (values[0] == "a") != (values[3] > 2) or values[1] == "p"
        if random.random() < 0.15:
            is_x = not is_x
        if number:
            values = [None if random.random() < 0.1 else value for value in values]
        rows.append((*values, "X" if is_x else "Y"))
    return rows


def test_larger_trees_agree_in_all_three_ways_of_pruning():
    actions = set()
    for seed in range(25):
        result = check_both_trees(noisy_rows(seed))
        actions |= {each.verdict.action.name for each in result.pruning.judgements}
    assert actions == {"MAKE_LEAF", "RAISE_BRANCH", "KEEP"}


@given(tables())
def test_the_same_parts_make_id3s_tree(rows):
    rows = [[str(value) + "_" for value in row] for row in rows]  # ID3 takes a number as a name
    result = learned(from_rows(rows), "id3")
    assert id3(cases_of(rows), domains_of(rows)) == as_plain(result.grown, result.dataset)


@pytest.mark.parametrize("table", ["weather", "weather-missing", "iris", "labor", "vote"])
def test_a_copy_runs_anywhere_and_prints_the_pruned_tree(table, tmp_path, capsys):
    shutil.copy(plain.__file__, tmp_path)
    command = [sys.executable, "-I", "-S", "plain.py", ROOT / "datasets" / f"{table}.csv"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)

    result = learned(load(table))
    names = [attribute.name for attribute in result.dataset.attributes]
    plain.show(as_plain(result.tree, result.dataset), names)
    assert printed == capsys.readouterr().out
    assert printed.startswith("if ")


def test_a_file_as_a_spreadsheet_saves_it_gives_the_same_tree(tmp_path):
    clean = ROOT / "datasets" / "weather.csv"
    saved = tmp_path / "saved.csv"
    saved.write_text(clean.read_text("utf-8") + "\n", "utf-8-sig", newline="\r\n")
    trees = [
        subprocess.check_output([sys.executable, plain.__file__, each]) for each in (clean, saved)
    ]
    assert trees[0] == trees[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sky;Heat;Walk\nsun;20;yes\nrain;15;no", "with commas between"),
        ("Sky;Heat, C;Walk\nsun;20,5;yes\nrain;15,5;no", "with commas between"),
        ("Sky\tWalk\nsun\tyes", "with commas between"),
        ("Heat,Walk\n20,yes\n15", "Line 3 needs one cell"),
        ("Heat,Walk\n20,yes\nNA,no", "Line 3 has 'NA'"),
        ('Heat,Walk\n"20,5",yes\n15,no', "Line 2 has '20,5'"),
        ("Heat,Walk\n20,yes\n15,?", "Line 3 needs a class"),
    ],
)
def test_it_refuses_what_it_would_misread(text, cause, tmp_path):
    (tmp_path / "table.csv").write_text(text)
    with pytest.raises(SystemExit, match=cause):
        plain.read_rows(tmp_path / "table.csv")


def test_it_stays_short_enough_to_read():
    assert len(Path(plain.__file__).read_text("utf-8").splitlines()) <= 170
