"""Telling a header from titles above it and from data below it."""

from collections.abc import Sequence

from c45.tables.guessing.numbers import NUMERIC_GAPS, is_number
from c45.tables.source import Row, tidy

MAX_TITLE_LINES = 40
NUMBER_VOTE = 0.2  # headings can be numbers too, such as years


def first_table_row(sample: Sequence[Row]) -> int:
    """How many of the first rows are titles."""
    filled = [filled_positions(cells) for _, cells in sample]
    body = filled[len(filled) // 2 :]  # in a short file, titles may be half of the lines
    core = {p for p in set().union(*body) if sum(p in row for row in body) >= len(body) * 0.75}
    needed = core - {min(core)} if len(core) > 1 else core  # an index may have no heading
    for position, row in enumerate(filled[:MAX_TITLE_LINES]):
        if len(row) < 2 <= len(core) and not (row and row == needed):
            continue
        if needed <= row or not _is_header_below(filled, position, needed, sample):
            return position
    return 0


def _is_header_below(
    filled: Sequence[set[int]], position: int, needed: set[int], sample: Sequence[Row]
) -> bool:
    """A row with gaps is a title if the first full row is a header, or comes after a blank line."""
    for later in range(position + 1, min(len(filled), MAX_TITLE_LINES)):
        if needed <= filled[later]:
            body = [cells for _, cells in sample[later + 1 :]]
            for_header, for_data = votes(sample[later][1], body)
            is_apart = sample[later][0] - sample[position][0] > later - position
            return for_header > for_data or (is_apart and len(filled[position]) <= len(needed) / 2)
    return False


def is_header(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    if len(row) > 2 and list(row) == [str(number) for number in range(len(row))]:
        return True  # what pandas writes for columns with no names
    others = [cells for cells in body if cells != row]  # pasted tables repeat their header
    # Text above numbers settles it, unless the row also has a class like the others.
    if _heads_numbers(row, others) and all(cells[-1] != row[-1] for cells in others if row[-1]):
        return True
    for_header, for_data = votes(row, body)
    return for_header >= for_data


def _heads_numbers(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    columns = zip(row, *body, strict=False)
    return any(below and _is_word(top) and all(map(is_number, below)) for top, *below in columns)


def _is_word(cell: str) -> bool:
    return tidy(cell).lower() not in ("", *NUMERIC_GAPS) and not is_number(tidy(cell))


def votes(row: Sequence[str], body: Sequence[Sequence[str]]) -> tuple[float, float]:
    """A heading is unlike the values below it; a value is like them."""
    for_header = for_data = 0.0
    for position, raw in enumerate(row):
        cell = tidy(raw).lower()
        below = [tidy(cells[position]).lower() for cells in body if position < len(cells)]
        below = [value for value in below if value and value not in NUMERIC_GAPS]
        if not cell or not below:
            continue
        is_numeric = all(map(is_number, below))
        if cell in below or cell == "?":
            for_data += 1
        elif is_numeric and (is_number(cell) or cell in NUMERIC_GAPS):
            for_data += NUMBER_VOTE
        elif is_numeric:
            for_header += 1
        elif len(set(below)) <= len(below) / 2:
            for_header += 1 - len(set(below)) / len(
                below
            )  # where values repeat, a new one stands out
    return for_header, for_data


def filled_positions(cells: Sequence[str]) -> set[int]:
    return {position for position, cell in enumerate(cells) if cell.strip()}
