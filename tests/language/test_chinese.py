"""Chinese needs fonts, so each kind of file is drawn, and the result is read back."""

import io
import shutil
import subprocess

import docx
import numpy as np
import pytest
from PIL import Image

from c45.document.trees.drawing import tree_file
from c45.document.trees.layout import FONT, draw
from c45.exports.paper import solution_file
from c45.language.catalogues import language_named
from c45.language.current import write_in
from c45.teach.solution.plan import Extent
from tests.exports.office import converted
from tests.helpers import lacking, learned

pytestmark = pytest.mark.slow
SHORT = Extent(nodes=1, is_compact=True)


@pytest.fixture(autouse=True)
def in_chinese(in_english):
    fonts = shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh-cn"])
    if not fonts:
        lacking("No Chinese font is installed")
    write_in(language_named("zh"))


def text_of(pdf):
    program = shutil.which("pdftotext") or lacking("pdftotext is not installed")
    return "".join(subprocess.check_output([program, pdf, "-"], encoding="utf-8").split())


def test_a_tree():
    result = learned("play-tennis")
    assert ">天气<" in tree_file(result.tree, result.dataset, "svg").decode()


def test_a_png_has_the_characters_and_not_boxes():
    png = draw(f'graph {{ 一 [shape=plain fontname="{FONT}"] }}', "png", dpi=300)
    rows, columns = np.nonzero(np.array(Image.open(io.BytesIO(png)).convert("L")) < 128)
    assert np.ptp(columns) > 4 * np.ptp(rows)  # this character is one stroke across


def test_word(tmp_path):
    path = tmp_path / "s.docx"
    path.write_bytes(solution_file(learned("play-tennis"), "", "docx", SHORT))
    assert docx.Document(path).styles.element.xpath("//w:lang/@w:eastAsia") == ["zh-CN"]
    (pdf,) = converted([path], "pdf", tmp_path / "read")
    assert "增益率最高" in text_of(pdf)


def test_latex(tmp_path):
    program = shutil.which("lualatex") or lacking("lualatex is not installed")
    (tmp_path / "s.tex").write_bytes(solution_file(learned("play-tennis"), "", "latex", SHORT))

    def log_of(engine):
        command = [engine, "-interaction=nonstopmode", "-halt-on-error", "s.tex"]
        subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
        return (tmp_path / "s.log").read_text("latin-1")

    assert "LuaTeX or XeTeX is required" in log_of("pdflatex")
    assert "Missing character" not in log_of(program)
    assert "增益率最高" in text_of(tmp_path / "s.pdf")
