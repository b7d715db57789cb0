"""A table as the reader understood it, written out as clean CSV."""

from collections.abc import Sequence
from dataclasses import replace

from c45.core.dataset import spell
from c45.tables.cases import rows_of, text_table
from c45.tables.infer import Reading, with_class
from c45.tables.numbers import to_number
from c45.tables.quantities import Quantities
from c45.tables.source import Cell, TextTable
from c45.tables.writing import to_csv


def table_file(reading: Reading) -> bytes:
    """All columns, the class last. Those in use get plain numbers and uniform spellings."""
    clean = {column.name: column for column in text_table(reading.dataset).columns}
    target = clean.pop(reading.dataset.target)
    labelled, _ = with_class(reading.table, target.name, reading.overrides)
    columns = [clean.get(c.name, c) for c in labelled.columns if c.name != target.name]
    content = rows_of(replace(labelled, columns=[*columns, target]))
    return to_csv([*content, *_unlabelled(reading, labelled, [c.name for c in columns])])


def _unlabelled(reading: Reading, labelled: TextTable, names: Sequence[str]) -> list[list[Cell]]:
    """The rows that were set aside go last, so that nothing is lost."""
    table, used = reading.table, set(labelled.lines)
    columns = [table.columns[table.names.index(name)] for name in names]
    rows = (
        row
        for row, line in enumerate(table.lines)
        if line not in used and any(c.cells[row] for c in columns)
    )
    numeric = {each.name for each in reading.dataset.attributes if each.numeric}
    quantities = Quantities(labelled, reading.overrides.decimal)
    marks = {c.name: quantities.mark(c) for c in labelled.columns if c.name in numeric}

    def plain(name: str, cell: Cell) -> Cell:
        number = to_number(cell, marks[name]) if cell and name in marks else None
        return cell if number is None else spell(number)

    return [[*(plain(c.name, c.cells[row]) for c in columns), None] for row in rows]
