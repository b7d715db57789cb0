"""Spreadsheets: xlsx, xls and ods."""

import datetime
import io
from dataclasses import replace

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from c45.errors import C45Error
from c45.language import listed, tr
from c45.tables.finding.sheet import ForCases
from c45.tables.formats.delimited import table_in_rows
from c45.tables.formats.workbook_size import check_unpacked
from c45.tables.limits import SPARE_ROWS, check_shape
from c45.tables.source import Overrides, Row, Source, TextTable

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"
SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
FULL_ENOUGH = 0.6  # a sheet with fewer of its cells filled is more likely working than data


def read_workbook(source: Source, overrides: Overrides, for_cases: ForCases) -> TextTable:
    try:
        if source.content.startswith(ZIP):
            check_unpacked(source.content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(source.content))
        table = _choose_sheet(workbook, overrides, for_cases)
    except (C45Error, KeyboardInterrupt, SystemExit):
        raise
    # calamine reports some damage as a Rust panic, which is no Exception.
    except BaseException as error:
        raise C45Error(
            tr(
                "The file is not a workbook that can be opened: it is damaged, has a password, "
                "or is another kind of document. Save the table as xlsx or CSV."
            )
        ) from error
    notices = []
    if not source.name.lower().endswith(SUFFIXES):
        notices.append(tr("The file is really a workbook, and was read as one."))
    if others := [name for name in table.sheets if name != table.sheet]:
        notices.append(
            tr(
                'The sheet "{sheet}" was read. The workbook also has {others}.',
                sheet=str(table.sheet),
                others=listed(others),
            )
        )
    return replace(table, notices=[*notices, *table.notices])


def sheet_names(source: Source) -> list[str]:
    """The sheets of a workbook that is known to open."""
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(source.content))
    return [each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]


def _choose_sheet(
    workbook: CalamineWorkbook, overrides: Overrides, for_cases: ForCases
) -> TextTable:
    """The first sheet that holds a proper table; failing that, the largest attempt at one."""
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in sheets]
    if overrides.sheet not in (None, *names):
        raise C45Error(
            tr(
                'There is no sheet "{sheet}". The sheets are {sheets}.',
                sheet=str(overrides.sheet),
                sheets=listed(names, 20),
            )
        )
    visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible] or names
    tables = []
    refusals = []
    for name in [overrides.sheet] if overrides.sheet else visible:
        if rows := _rows(workbook, name):
            try:
                table = table_in_rows(rows, overrides, for_cases)
            except C45Error as refusal:
                refusals.append(tr('Sheet "{sheet}": {problem}', sheet=name, problem=str(refusal)))
                continue
            tables.append(replace(table, format="workbook", sheet=name, sheets=names))
            if _is_proper(table):
                return tables[-1]
    if not tables:
        raise C45Error(refusals[0] if refusals else tr("The sheet is empty."))
    return max(tables, key=_filled_cells)


def _is_proper(table: TextTable) -> bool:
    """Whether a table is full, and has a column whose values repeat, as classes do.

    A cover sheet has none.
    """
    rows = len(table.lines)
    repeats = any(len(set(c.cells)) <= rows / 2 and all(c.cells[:2]) for c in table.columns)
    return rows >= 4 and repeats and _filled_cells(table) >= FULL_ENOUGH * rows * len(table.columns)


def _filled_cells(table: TextTable) -> int:
    return sum(len(column.cells) - column.cells.count(None) for column in table.columns)


def _rows(workbook: CalamineWorkbook, name: str) -> list[Row]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)  # their first cell has it all
    if sheet.start is None:
        return []
    check_shape(sheet.height - SPARE_ROWS, sheet.width)
    rows = enumerate(sheet.to_python(), start=sheet.start[0] + 1)
    texts = ((line, list(map(cell_text, cells))) for line, cells in rows)
    return [(line, cells) for line, cells in texts if any(map(str.strip, cells))]


def cell_text(value: object) -> str:
    """The value as a spreadsheet shows it. A date becomes year-month-day, never a number."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value)
