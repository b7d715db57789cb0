"""Blocks as HTML."""

import re

from c45.document.blocks import Table
from c45.document.printers.html import STYLE, to_html


def test_a_highlighted_row_has_a_class_that_the_styles_know():
    html = to_html([Table(["Test"], [["Wind"], ["Outlook"]], highlighted_rows=[1])])
    ((name, cell),) = re.findall(r'<tr class="(\w+)"><td>(\w+)', html)
    assert cell == "Outlook"
    assert f"tr.{name} " in STYLE
