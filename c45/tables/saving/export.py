"""A table as the reader understood it, ready to be written out."""

from dataclasses import replace

from c45.learner.data import spell
from c45.tables.cases import rows_of, text_table
from c45.tables.guessing.infer import Reading, with_class
from c45.tables.guessing.numbers import to_number
from c45.tables.guessing.quantities import Quantities
from c45.tables.saving.writing import to_csv
from c45.tables.source import Cell, TextColumn, TextTable


def table_file(reading: Reading) -> bytes:
    return to_csv(rows_of(clean_table(reading)))


def clean_table(reading: Reading) -> TextTable:
    """All columns, the class last. Those in use get plain numbers and uniform spellings.

    Rows with no class come at the end, so that nothing is lost.
    """
    table, target = reading.table, reading.dataset.target
    labelled, _ = with_class(table, target, reading.overrides)
    quantities, kept = Quantities(labelled, reading.overrides.decimal), set(labelled.lines)
    aside = [
        row
        for row, line in enumerate(table.lines)
        if line not in kept and any(column.cells[row] for column in table.columns)
    ]
    used = {column.name: column for column in text_table(reading.dataset).columns}

    def cleaned(whole: TextColumn, part: TextColumn) -> TextColumn:
        column = used.get(part.name, part)
        rest = [None if part.name == target else whole.cells[row] for row in aside]
        if rest and part.name in used and column.declared == "numeric":
            rest = [_plain_number(cell, quantities.mark(part)) for cell in rest]
        return column._replace(cells=[*column.cells, *rest])

    columns = sorted(map(cleaned, table.columns, labelled.columns), key=lambda c: c.name == target)
    return replace(table, columns=columns, lines=range(1, len(columns[0].cells) + 1))


def _plain_number(cell: Cell, mark: str) -> Cell:
    number = to_number(cell or "", mark)
    return cell if number is None else spell(number)
