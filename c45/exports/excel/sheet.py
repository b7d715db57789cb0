"""A sheet that is written cell by cell. Text stays text, and a formula keeps its result."""

from typing import Any, NamedTuple

from xlsxwriter.utility import quote_sheetname, xl_rowcol_to_cell

from c45.errors import C45Error
from c45.language import tr

MAX_FORMULA = 8192  # characters: Excel's own limit


class Live(NamedTuple):
    """A formula, and the learner's own result for viewers that do not calculate."""

    formula: str
    value: float


class Worksheet:
    def __init__(self, workbook: Any, name: str, decimals: int) -> None:
        self.worksheet = workbook.add_worksheet(name)
        self.prefix = f"{quote_sheetname(name)}!"  # of its cells, from another sheet
        self.row = 0  # the next one that is free
        self.formula_count = 0
        figure = {"num_format": "0." + "0" * decimals, "align": "center"}
        highlighted = {"bold": True, "bg_color": "#FFF2CC"}
        looks = {
            "title": {"bold": True, "font_size": 13},
            "header": {"bold": True, "bg_color": "#DDE6F3", "bottom": 1, "align": "center"},
            "note": {"font_color": "#555555"},
            "text": {"num_format": "@", "align": "center"},  # a typed 1 or TRUE stays text too
            "outline": {"font_name": "Courier New"},
            "count": {"align": "center"},
            "figure": figure,
            "marked": highlighted,
            "marked figure": highlighted | figure,
        }
        self._looks = {name: workbook.add_format(look) for name, look in looks.items()}

    def put(self, row: int, column: int, content: str | float | Live, look: str = "") -> str:
        """Write a cell, and return its name."""
        style = self._looks.get(look)
        if isinstance(content, Live):
            _check_length(content.formula)
            self.worksheet.write_formula(row, column, f"={content.formula}", style, content.value)
            self.formula_count += 1
        elif not isinstance(content, str):
            self.worksheet.write_number(row, column, content, style)
        elif content.startswith("<r>"):  # XlsxWriter would take it for XML
            self.worksheet.write_rich_string(row, column, "<", self._looks["text"], content[1:])
        else:
            self.worksheet.write_string(row, column, content, style)
        return cell(row, column)

    def line(self, *texts: str, look: str = "") -> None:
        for column, text in enumerate(texts):
            self.put(self.row, column, text, look)
        self.row += 1


def cell(row: int, column: int) -> str:
    return str(xl_rowcol_to_cell(row, column))


def fixed(row: int, column: int) -> str:
    """A cell's name with dollar signs, so that it stays when its formula is copied."""
    return str(xl_rowcol_to_cell(row, column, row_abs=True, col_abs=True))


def literal(number: float) -> str:
    """A number as a formula spells it. Excel keeps 15 digits."""
    return f"{number:.15G}"


def _check_length(formula: str) -> None:
    if len(formula) >= MAX_FORMULA:
        raise C45Error(
            tr("A test has too many values for one Excel formula. Choose another format.")
        )
