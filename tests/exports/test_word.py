"""Word documents."""

import io
import zipfile

import docx
import pandas as pd
import pytest

from c45 import load
from c45.cli.group import run
from c45.document.blocks import Heading, Table, unfolded
from c45.document.formula import Formula
from c45.document.printers import word
from c45.exports.paper import solution_file
from c45.teach.solution.plan import Extent
from tests.exports.office import converted
from tests.helpers import AWKWARD, awkward_csv, learned, solution


def made(result, **extent):
    return solution_file(result, "A table", "docx", Extent(**extent))


def test_it_has_real_headings_tables_equations_and_pictures():
    result = learned("weather-missing")
    blocks = list(unfolded(solution(result, Extent())))
    document = docx.Document(io.BytesIO(made(result)))

    def count(kind):
        return sum(isinstance(block, kind) for block in blocks)

    assert [each.style.name for each in document.paragraphs].count("Heading 2") == count(Heading)
    assert len(document.tables) == count(Table) + 1  # one is too wide, and comes in two parts
    assert len(document.element.xpath("//w:tr[1]/w:trPr/w:tblHeader")) == len(document.tables)
    assert len(document.element.xpath("//m:oMath")) >= count(Formula) > 30
    assert document.inline_shapes[0].width <= word.TEXT_WIDTH
    assert made(result) == made(result)


@pytest.mark.slow
def test_libreoffice_reads_the_equations_and_users_text(tmp_path):
    table = load(pd.read_csv(io.StringIO(awkward_csv().replace("it's", "it\x01s"))))
    (tmp_path / "awkward.docx").write_bytes(made(learned(table), nodes=1, is_compact=True))
    (path,) = converted([tmp_path / "awkward.docx"], "odt", tmp_path / "read")
    with zipfile.ZipFile(path) as archive:
        assert "<mfrac>" in archive.read("Object 1/content.xml").decode()
    document = docx.Document(tmp_path / "awkward.docx")
    assert [cell.text for cell in document.tables[0].rows[0].cells][1:9] == AWKWARD[:8]


def test_question_sheets(tmp_path):
    run(["homework", "--variants", "2", "--format", "docx", "-o", str(tmp_path)])
    paragraphs = docx.Document(tmp_path / "all-questions.docx").paragraphs
    new_pages = [each.text for each in paragraphs if each.paragraph_format.page_break_before]
    assert new_pages == ["Decision trees, variant 2"]
