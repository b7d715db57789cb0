"""Blocks as a Word document.

python-docx makes the file and its styles. The text is written as XML, which is many times quicker.
"""

import io
from collections.abc import Iterable, Iterator, Mapping
from html import escape

import docx
from babel import Locale
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Emu, Pt, RGBColor

from c45.document import remarks
from c45.document.blocks import Block, Drawing, Heading, Printable, Section, Sentence, Table
from c45.document.formula import Formula
from c45.document.printers.columns import CELL_MARGIN, column_widths
from c45.document.printers.text import MAX_OUTLINE, plain, printable
from c45.document.printers.word_math import allowed_in_xml, equations
from c45.document.text import ClassName, Link, Sayable, Strong, printed
from c45.document.trees.drawing import PNG_DPI, to_dot
from c45.document.trees.figures import figures
from c45.document.trees.layout import NoFontError, to_png
from c45.document.trees.outline import outline
from c45.language.current import cached_by_language, language

EAST_ASIAN = ("zh", "ja", "ko")
PAGE = (Cm(21), Cm(29.7))  # A4
MARGIN = Cm(2)
TEXT_WIDTH = PAGE[0] - 2 * MARGIN
MAX_PICTURE_HEIGHT = Cm(20)
TABLE_TYPE = 9  # points
UNBROKEN_ROWS = 15  # a table of so many stays on one page

STYLES = ("Title", "Heading1", "Heading2", "Caption", "NoSpacing", "TableGrid")
NEW_PAGE = "<w:pageBreakBefore/>"
WITH_NEXT = "<w:keepNext/>"
ON_EVERY_PAGE = "<w:trPr><w:tblHeader/></w:trPr>"
TABLE_LOOK = (
    '<w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:type="auto" w:w="0"/>'
    '<w:tblLayout w:type="fixed"/></w:tblPr>'
)


def to_word(title: str, blocks: Iterable[Block]) -> bytes:
    document = docx.Document(io.BytesIO(_blank()))
    parts = [_paragraph(_runs(document, title), "Title")] if title else []
    parts += (_xml(document, block) for block in printable(blocks))
    body = document.element.body
    body[:0] = parse_xml(f"<w:body {nsdecls('w')}>{''.join(parts)}</w:body>")
    for number, picture in enumerate(body.iter(qn("wp:docPr")), start=1):
        picture.set("id", str(number))  # Word wants them all different
    return _saved(document)


def _saved(document: Document) -> bytes:
    document.save(out := io.BytesIO())
    return out.getvalue()


@cached_by_language
def _blank() -> bytes:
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
    _drop_the_unused(document)
    return _saved(document)


def _drop_the_unused(document: Document) -> None:
    """The template has 160 styles, twice over. Reading and writing them would take the most time.

    Word still offers its usual styles to anyone who edits the file.
    """
    for style in list(document.styles):
        if not style.element.default and style.style_id.removesuffix("Char") not in STYLES:
            style.delete()
    for key, part in list(document.part.rels.items()):
        if part.reltype.endswith(("/stylesWithEffects", "/numbering")):
            del document.part.rels[key]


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


def _xml(document: Document, block: Printable) -> str:
    match block:
        case Section(title, starts_page):
            return _paragraph(_runs(document, title), "Heading1", NEW_PAGE if starts_page else "")
        case Heading(text):
            return _paragraph(_runs(document, text), "Heading2")
        case Sentence(text, tone):
            return _paragraph(_runs(document, text), "Caption" if tone == "note" else "")
        case Formula(caption=caption):
            above = _paragraph(_runs(document, caption), "Caption", WITH_NEXT) if caption else ""
            return above + "".join(map(_paragraph, equations(block)))
        case Table():
            return "".join(_table(document, block, widths) for widths in column_widths(block))
        case Drawing():
            return _drawing(document, block)


def _paragraph(content: str, style: str = "", rule: str = "") -> str:
    named = f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{named}{rule}</w:pPr>{content}</w:p>"


def _runs(document: Document, text: Sayable, *, is_bold: bool = False) -> str:
    runs = []
    for span in printed(text):
        look = "<w:b/>" if is_bold or isinstance(span, Strong | ClassName) else ""
        look += '<w:u w:val="single"/>' if isinstance(span, Link) else ""
        lines = escape(allowed_in_xml(plain(span))).split("\n")
        words = "<w:br/>".join(f'<w:t xml:space="preserve">{line}</w:t>' for line in lines)
        run = f"<w:r><w:rPr>{look}</w:rPr>{words}</w:r>"
        runs.append(_link(document, run, span.address) if isinstance(span, Link) else run)
    return "".join(runs)


def _link(document: Document, run: str, address: str) -> str:
    target = document.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    return f'<w:hyperlink {nsdecls("r")} r:id="{target}">{run}</w:hyperlink>'


def _table(document: Document, table: Table, widths: Mapping[int, float]) -> str:
    """Some columns of a table. `widths` is by their positions in it."""
    twips = {position: Pt(width).twips for position, width in widths.items()}
    is_unbroken = len(table.rows) <= UNBROKEN_ROWS

    def cell(text: Sayable, row: int, position: int) -> str:
        is_bold = row < 0 or row in table.highlighted_rows or position in table.highlighted_columns
        rule = WITH_NEXT if position == 0 and is_unbroken else ""
        content = _paragraph(_runs(document, text, is_bold=is_bold), "NoSpacing", rule)
        width = f'<w:tcPr><w:tcW w:type="dxa" w:w="{twips[position]}"/></w:tcPr>'
        return f"<w:tc>{width}{content}</w:tc>"

    grid = "".join(f'<w:gridCol w:w="{each}"/>' for each in twips.values())
    header, *body = (
        "".join(cell(row[position], number, position) for position in widths)
        for number, row in enumerate([table.header, *table.rows], start=-1)
    )
    rows = "".join(f"<w:tr>{each}</w:tr>" for each in (ON_EVERY_PAGE + header, *body))
    gap = _paragraph("", "NoSpacing")
    return f"<w:tbl>{TABLE_LOOK}<w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>{gap}"


def _drawing(document: Document, drawing: Drawing) -> str:
    """A tree as pictures, or as lines of text if there is no font for its letters."""
    try:
        return "".join(_figures(document, drawing))
    except NoFontError as problem:
        remarks.add(str(problem))
        lines = outline(drawing.tree, drawing.dataset, MAX_OUTLINE).splitlines()
        why = _paragraph(_runs(document, str(problem)), "Caption")
        return why + "".join(_paragraph(_runs(document, line), "NoSpacing") for line in lines)


def _figures(document: Document, drawing: Drawing) -> Iterator[str]:
    for shown, continued, caption in figures(drawing.tree, drawing.dataset):
        dot = to_dot(drawing.tree, drawing.dataset, shown, continued)
        png = io.BytesIO(to_png(dot, dpi=PNG_DPI))
        _, image = document.part.get_or_add_image(png)
        scale = 72 / PNG_DPI  # the file does not state its resolution
        scale = min(scale, TEXT_WIDTH / image.width, MAX_PICTURE_HEIGHT / image.height)
        size = Emu(int(image.width * scale)), Emu(int(image.height * scale))
        picture = document.part.new_pic_inline(png, *size)
        yield _paragraph(f"<w:r><w:drawing>{picture.xml}</w:drawing></w:r>")
        if caption:
            yield _paragraph(_runs(document, caption), "Caption")
