"""What ARFF and C4.5 files share: the types are declared first, and the rows must keep to them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from c45.errors import C45Error
from c45.plurals import count_of
from c45.tables.guessing.notices import some
from c45.tables.limits import check_shape
from c45.tables.source import Cell, TextColumn, distinct_names, tidy


def fill(
    declared: Sequence[TextColumn], rows: Iterable[tuple[int, Sequence[Cell]]]
) -> tuple[list[TextColumn], list[int]]:
    """The declared columns with their cells, and each row's line number."""
    lines = []
    body = []
    for line, cells in rows:
        if len(cells) != len(declared):
            raise C45Error(
                f"Line {line} has {count_of(len(cells), 'value')}, but the file declares "
                f"{len(declared)}."
            )
        lines.append(line)
        body.append(cells)
        check_shape(len(body), len(declared))
    if not body:
        raise C45Error("The file declares its attributes but has no data rows.")
    names = distinct_names([tidy(column.name) for column in declared])
    columns = zip(declared, names, zip(*body, strict=True), strict=True)
    return [
        _filled(replace(column, name=name), cells, lines) for column, name, cells in columns
    ], lines


def _filled(column: TextColumn, cells: Sequence[Cell], lines: Sequence[int]) -> TextColumn:
    tidied = {cell: cell if cell is None else tidy(cell) for cell in dict.fromkeys(cells)}
    if isinstance(column.declared, tuple):
        allowed = dict.fromkeys(map(tidy, column.declared))
        for cell, value in tidied.items():
            if value is not None and value not in allowed:
                raise C45Error(
                    f'Line {lines[cells.index(cell)]}: "{cell}" is not a declared value of '
                    f"{column.name}, which may be {some(list(allowed))}."
                )
        column = replace(column, declared=tuple(allowed))
    return replace(column, cells=list(map(tidied.__getitem__, cells)))
