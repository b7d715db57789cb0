"""Blocks as a Word document."""

import io
from collections.abc import Iterable, Mapping

import docx
from babel import Locale
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from c45.document import remarks
from c45.document.blocks import (
    Block,
    Drawing,
    Heading,
    Printable,
    Section,
    Sentence,
    SortedValues,
    Table,
    unfolded,
)
from c45.document.formula import Formula
from c45.document.printers.columns import CELL_MARGIN, column_widths
from c45.document.printers.text import MAX_OUTLINE, plain, sorted_values
from c45.document.printers.word_math import allowed_in_xml, equations
from c45.document.text import ClassName, Link, Sayable, Strong, printed
from c45.document.trees.drawing import PNG_DPI, to_dot
from c45.document.trees.figures import figures
from c45.document.trees.layout import NoFontError, to_png
from c45.document.trees.outline import outline
from c45.language.current import language

EAST_ASIAN = ("zh", "ja", "ko")
PAGE = (Cm(21), Cm(29.7))  # A4
MARGIN = Cm(2)
TEXT_WIDTH = PAGE[0] - 2 * MARGIN
MAX_PICTURE_HEIGHT = Cm(20)
TABLE_TYPE = 9  # points
UNBROKEN_ROWS = 15  # a table of so many stays on one page


def to_word(title: str, blocks: Iterable[Block]) -> bytes:
    document = _blank(allowed_in_xml(title))
    for block in unfolded(blocks):
        _add(document, block)
    document.save(out := io.BytesIO())
    return out.getvalue()


def _blank(title: str) -> Document:
    document = docx.Document()
    document.core_properties.author = "c45"
    document.core_properties.comments = ""
    section = document.sections[0]
    section.page_width, section.page_height = PAGE
    section.left_margin = section.right_margin = MARGIN
    section.top_margin = section.bottom_margin = MARGIN
    document.styles["Normal"].paragraph_format.space_after = Pt(6)
    document.styles["No Spacing"].font.size = Pt(TABLE_TYPE)  # the style of a table's cells
    for side in document.styles["Table Grid"].element.xpath(".//w:tblCellMar/*[@w:w != 0]"):
        side.set(qn("w:w"), str(Pt(CELL_MARGIN).twips))
    small_print = document.styles["Caption"].font
    small_print.bold = False
    small_print.color.rgb = RGBColor(0x55, 0x55, 0x55)
    _name_the_language(document)
    if title:
        document.add_heading(title, 0)
    return document


def _name_the_language(document: Document) -> None:
    """Set the document's language. Word chooses its dictionary by it, and its font for Chinese."""
    its = language()
    if its.code == "en":
        return
    region = its.region or Locale.parse(f"{its.code[:2]}_ZZ").territory
    tag = its.code.replace("_", "-") if "_" in its.code else f"{its.code}-{region}"
    # Word has one language for East Asian characters, and another for Latin letters and digits.
    script = "w:eastAsia" if its.code.startswith(EAST_ASIAN) else "w:val"
    for part, name in ((document.styles, "w:lang"), (document.settings, "w:themeFontLang")):
        for element in part.element.iter(qn(name)):
            element.set(qn(script), tag)


def _add(document: Document, block: Printable) -> None:
    match block:
        case Section(title, starts_page):
            heading = _write(_paragraph(document, "Heading1"), title)
            heading.paragraph_format.page_break_before = starts_page
        case Heading(text):
            _write(_paragraph(document, "Heading2"), text)
        case Sentence(text, tone):
            _write(_paragraph(document, "Caption" if tone == "note" else None), text)
        case Formula(caption=caption):
            if caption:
                above = _write(_paragraph(document, "Caption"), caption)
                above.paragraph_format.keep_with_next = True
            for equation in equations(block):
                # python-docx has no call for an equation.
                document.add_paragraph()._p.append(parse_xml(equation))
        case Table():
            _add_table(document, block)
        case SortedValues():
            _write(document.add_paragraph(), sorted_values(block))
        case Drawing():
            _add_drawing(document, block)


def _paragraph(document: Document, style_id: str | None) -> Paragraph:
    """Add a paragraph by its style's id. Given a name, python-docx would search all the styles."""
    paragraph = document.add_paragraph()
    paragraph._p.style = style_id
    return paragraph


def _write(paragraph: Paragraph, text: Sayable, *, is_bold: bool = False) -> Paragraph:
    for span in printed(text):
        run = paragraph.add_run(allowed_in_xml(plain(span)))
        if is_bold or isinstance(span, Strong | ClassName):
            run.bold = True
        if isinstance(span, Link):
            _make_link(run, span.address)
    return paragraph


def _make_link(run: Run, address: str) -> None:
    """Turn a run into a link, for which python-docx has no call."""
    run.underline = True
    target = run.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    link = OxmlElement("w:hyperlink", {qn("r:id"): target})
    run._r.addprevious(link)
    link.append(run._r)


def _add_table(document: Document, table: Table) -> None:
    for widths in column_widths(table):
        _add_columns(document, table, widths)


def _add_columns(document: Document, table: Table, widths: Mapping[int, float]) -> None:
    """Add some columns of a table. `widths` is by their positions in it."""
    added = document.add_table(0, len(widths), "Table Grid")
    added.autofit = False
    for column, width in zip(added.columns, widths.values(), strict=True):
        column.width = Pt(width)
    for number, row in enumerate([table.header, *table.rows], start=-1):
        is_highlighted = number < 0 or number in table.highlighted_rows
        for position, cell in zip(widths, added.add_row().cells, strict=True):
            (paragraph,) = cell.paragraphs
            paragraph._p.style = "NoSpacing"
            _write(
                paragraph,
                row[position],
                is_bold=is_highlighted or position in table.highlighted_columns,
            )
            if position == 0 and len(table.rows) <= UNBROKEN_ROWS:
                paragraph.paragraph_format.keep_with_next = True
    _paragraph(document, "NoSpacing")


def _add_drawing(document: Document, drawing: Drawing) -> None:
    """Add a tree as pictures, or as lines of text if there is no font for its letters."""
    try:
        _add_figures(document, drawing)
    except NoFontError as problem:
        remarks.add(str(problem))
        _write(_paragraph(document, "Caption"), str(problem))
        for line in outline(drawing.tree, drawing.dataset, MAX_OUTLINE).splitlines():
            _write(_paragraph(document, "NoSpacing"), line)


def _add_figures(document: Document, drawing: Drawing) -> None:
    for shown, continued, caption in figures(drawing.tree, drawing.dataset):
        dot = to_dot(drawing.tree, drawing.dataset, shown, continued)
        picture = document.add_picture(io.BytesIO(to_png(dot, dpi=PNG_DPI)))
        scale = 72 / PNG_DPI  # the file does not state its resolution
        scale = min(scale, TEXT_WIDTH / picture.width, MAX_PICTURE_HEIGHT / picture.height)
        picture.width = int(picture.width * scale)
        picture.height = int(picture.height * scale)
        if caption:
            _write(_paragraph(document, "Caption"), caption)
