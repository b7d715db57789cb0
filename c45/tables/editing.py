"""Changing a table by hand."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from c45.errors import C45Error
from c45.language import tr
from c45.tables.finding.body import to_cell
from c45.tables.guessing.target import chosen_target
from c45.tables.limits import check_shape
from c45.tables.source import Cell, Overrides, TextColumn, TextTable, distinct_names, tidy

BLANK_ROWS = 8

TypedCells = Mapping[int, str | None]  # by column position


def blank_table(names: Sequence[str]) -> TextTable:
    names = [tidy(name) for name in names if tidy(name)]
    check_shape(0, len(names))
    if len(names) < 2:
        raise C45Error(tr("Name at least two columns: an attribute, and last the class."))
    columns = [TextColumn(name, [None] * BLANK_ROWS) for name in distinct_names(names)]
    return TextTable(columns, range(1, BLANK_ROWS + 1), format="typed")


def without_unused_values(table: TextTable) -> TextTable:
    """The table without the declared values that no row has. Each would be an empty branch."""
    columns = [c.without_declared(set(c.declared or ()) - set(c.values)) for c in table.columns]
    return replace(table, columns=columns)


def edited(
    table: TextTable,
    changed: Mapping[int, TypedCells],
    added: Sequence[TypedCells],
    deleted: Collection[int],
) -> TextTable:
    columns = []
    for position, column in enumerate(table.columns):
        cells: list[Cell] = list(column.cells)
        for row, typed in changed.items():
            if position in typed:
                cells[row] = to_cell(typed[position] or "")
        cells = [cell for row, cell in enumerate(cells) if row not in deleted]
        cells += [to_cell(typed.get(position) or "") for typed in added]
        gone = column.values.keys() - set(cells)  # a value that is edited away loses its branch
        columns.append(replace(column, cells=cells).without_declared(gone))
    lines: Sequence[int] = range(1, len(columns[0].cells) + 1)
    if table.lines and table.lines[-1] != len(table.lines):  # they are a file's, so they stay
        kept = [line for row, line in enumerate(table.lines) if row not in deleted]
        lines = [*kept, *(table.lines[-1] + 1 + each for each in range(len(added)))]
    check_shape(len(lines), len(columns))
    # The file's guesses are settled now, but its separator still hints at the decimal mark.
    guessed = chosen_target(table, Overrides())
    target = table.target or (None if guessed == table.names[-1] else guessed)
    settled = replace(table, format="typed", encoding=None, header=None, target=target)
    return replace(settled, columns=columns, lines=lines)
