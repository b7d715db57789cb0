"""Measuring a zipped workbook before it is opened.

The library sets aside memory for the whole rectangle around a sheet's values, so one stray cell
in a far corner of a tiny file could ask for gigabytes.
"""

import io
import re
import zipfile

from c45.errors import C45Error
from c45.language import tr
from c45.tables.limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell|)(\s[^<>]*|/?)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d+)""")


def check_unpacked(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise C45Error(
                tr(
                    "The workbook unpacks to more than {most} MB. "
                    "Save the one sheet that you need as CSV.",
                    most=MAX_UNPACKED_BYTES // MEGABYTE,
                )
            )
        area = 0
        for part in parts:
            if part.filename.lower().endswith(".xml"):
                measure = _ods_area if part.filename == "content.xml" else _xlsx_area
                area += measure(archive.read(part))
    if area > MAX_CELLS:
        raise C45Error(
            tr(
                "The workbook's values are spread over more than {most} cells. "
                "Copy the table alone to a new workbook, or save it as CSV.",
                most=MAX_CELLS,
            )
        )


def _xlsx_area(xml: bytes) -> int:
    columns = set()
    rows = set()
    for cell in _XLSX_CELL.finditer(xml):
        columns.add(cell[1])
        rows.add(cell[2])
    if not rows:
        return 0
    last = max(columns, key=lambda letters: (len(letters), letters.upper())).upper()
    width = sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(last[::-1]))
    return width * max(map(int, rows))


def _ods_area(xml: bytes) -> int:
    """Count the cells of an ODS sheet. Equal neighbours are stored once, with a count."""
    area = row = column = height = width = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if kind == b"-cell":
            column += repeat
            if b"value" in attributes or b"formula" in attributes:
                height = row
                width = max(width, column)
        elif kind == b"-row":
            row = row + repeat
            column = 0
        else:
            area = area + height * width
            row = 0
            height = 0
            width = 0
    return area + height * width
