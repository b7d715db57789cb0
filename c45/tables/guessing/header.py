"""Telling a header from the data below it."""

from collections.abc import Iterator, Sequence

from c45.tables.guessing.numbers import GAP_LIKE, NUMERIC_GAPS, is_amount
from c45.tables.source import tidy

NUMBER_VOTE = 0.2  # headings can be numbers too, such as years
_NO_HEADINGS = GAP_LIKE | {"", "none", "missing", "unknown", "inf"}


def is_header(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    if len(row) > 2 and list(row) == [str(number) for number in range(len(row))]:
        return True  # what pandas writes for columns with no names
    others = [cells for cells in body if cells != row]  # pasted tables repeat their header
    tops = [top for top, below in columns_of(row, others) if below and all(map(is_amount, below))]
    if sum(map(is_word, tops)) > len(tops) / 2:  # words above the numbers settle it
        return True
    for_header, for_data = votes(row, body)
    return for_header >= for_data


def votes(row: Sequence[str], body: Sequence[Sequence[str]]) -> tuple[float, float]:
    """A heading is unlike the values below it; a value is like them."""
    for_header = for_data = 0.0
    for cell, below in columns_of(row, body):
        if not cell or not below:
            continue
        is_numeric, variety = all(map(is_amount, below)), len(set(below)) / len(below)
        if cell in below or cell == "?":
            for_data += 1
        elif is_numeric and not is_word(cell):
            for_data += NUMBER_VOTE
        elif is_numeric:
            for_header += 1
        elif variety <= 0.5:  # where values repeat, a new one stands out
            for_header += 1 - variety
    return for_header, for_data


def columns_of(
    row: Sequence[str], body: Sequence[Sequence[str]]
) -> Iterator[tuple[str, list[str]]]:
    """Each cell of the row, with the values of the body in its column, all in lower case."""
    for position, cell in enumerate(row):
        values = (tidy(cells[position]).lower() for cells in body if position < len(cells))
        yield tidy(cell).lower(), [each for each in values if each and each not in NUMERIC_GAPS]


def is_word(cell: str) -> bool:
    return cell not in _NO_HEADINGS and not is_amount(cell)


def filled_positions(cells: Sequence[str]) -> set[int]:
    return {position for position, cell in enumerate(cells) if cell.strip()}
