"""A solution of a large tree is shortened, and stays complete enough to use."""

import io
import os
import subprocess
import sys

import docx
import pytest

from benchmarks.tables import mixed_csv
from c45.document.blocks import Drawing, Table
from c45.document.length import pages
from c45.document.printers.columns import BOLD_DIGIT, TEXT_WIDTH, column_widths
from c45.document.printers.text import plain
from c45.exports.paper import document, solution_file
from c45.language.catalogues import language_named
from c45.language.current import writing_in
from c45.teach.solution.plan import Extent
from c45.teach.solution.whole import Solution
from tests.helpers import ROOT, from_csv, learned, words_of
from tests.teach.checks import check_blocks


@pytest.fixture(scope="module")
def large():
    return learned(from_csv(mixed_csv(700).decode()))


def test_it_holds_the_tree_its_pruning_and_its_rules(large):
    solution = Solution(large, Extent())
    blocks = list(solution.blocks())
    check_blocks(blocks)
    text = words_of(blocks)
    assert [each.tree for each in blocks if isinstance(each, Drawing)] == [large.tree]
    assert all(each in text for each in ["What are the tree's rules?", *solution.shortenings])
    assert "Pruning judges" in solution.shortenings[-1]
    assert pages(blocks) < 60
    assert len(document("", blocks, "html")) < 3_000_000


def test_the_table_of_tests_has_each_winner_under_its_parent():
    result = learned("vote")
    blocks = Solution(result, Extent()).blocks()
    (table,) = (b for b in blocks if isinstance(b, Table) and "Under test" in b.header)
    tests = [index for index, node in enumerate(result.grown.nodes) if node.test]
    for (_, parent, _, rows, _, name, *_), index in zip(table.rows, tests, strict=True):
        node = result.grown.nodes[index]
        assert (name, rows.value) == (
            result.dataset.attributes[node.test.attribute].name,
            node.weight,
        )
        assert not index or tests[parent - 1] == result.grown.links[index][0]


@pytest.mark.parametrize("table", ["weather-missing", "zhou-watermelon-3", "iris", "seedlings"])
def test_a_small_table_is_worked_out_whole(table):
    result = learned(table)
    solution = Solution(result, Extent())
    assert solution.shortenings == []
    assert words_of(solution.blocks()) == words_of(Solution(result, Extent(500)).blocks())


def test_more_nodes_can_be_asked_for(large, monkeypatch):
    assert "it works out 40 in full" in Solution(large, Extent(40)).shortenings[0]
    monkeypatch.setattr("c45.teach.solution.plan.MAX_STEPS", 3)
    assert "it works out 1 in full" in Solution(large, Extent(40)).shortenings[0]


def test_a_wide_table_in_word_keeps_its_type_and_its_figures_whole():
    table = Table(["Test", *"ABCDEFGHIJKLMN"], [["a rather long name", *[-1234.5678] * 14]])
    parts = list(column_widths(table))
    assert sorted(position for part in parts for position in part if position) == list(range(1, 15))
    for widths in parts:
        assert sum(widths.values()) <= TEXT_WIDTH
        assert all(widths[at] > BOLD_DIGIT * len(plain(table.rows[0][at])) for at in widths if at)
    written = docx.Document(io.BytesIO(document("", [table], "docx")))
    cells = (cell for each in written.tables for row in each.rows for cell in row.cells)
    assert {cell.paragraphs[0].style.font.size.pt for cell in cells} == {9}


@pytest.mark.parametrize(
    ("code", "latin", "east_asian"), [("zh", "en-US", "zh-CN"), ("es-MX", "es-MX", "en-US")]
)
def test_word_names_the_language_only_for_its_own_script(code, latin, east_asian):
    with writing_in(language_named(code)):
        content = solution_file(learned("quinlan-pruning"), "", "docx", Extent())
    styles = docx.Document(io.BytesIO(content)).styles.element
    assert styles.xpath("//w:lang/@w:val | //w:lang/@w:eastAsia") == [latin, east_asian]


DRAWING = """
from c45.cli import main
main(["fit", "weather", "-o", "latin.png"])
main(["explain", "zhou-watermelon-2", "--compact", "-o", "chinese.docx"])
main(["fit", "zhou-watermelon-2", "-o", "chinese.png"])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have fonts")
def test_a_computer_with_no_fonts(tmp_path):
    (tmp_path / "none.conf").write_text("<fontconfig></fontconfig>")
    environment = os.environ | {"FONTCONFIG_FILE": "./none.conf", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", DRAWING]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=False)
    assert (done.returncode, done.stderr.decode().count("Error: The tree cannot be drawn")) == (
        1,
        1,
    )
    assert "has no font for" in done.stderr.decode().partition("Error")[0]
    assert sorted(each.name for each in tmp_path.iterdir()) == [
        "chinese.docx",
        "latin.png",
        "none.conf",
    ]
    text = " ".join(each.text for each in docx.Document(tmp_path / "chinese.docx").paragraphs)
    assert ("has no font for" in text, "色泽 = " in text) == (True, True)
