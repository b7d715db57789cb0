"""The second stage: telling the header from the data, and naming the columns by it."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from c45.language import tr
from c45.tables.guessing.numbers import GAP_LIKE, NUMERIC_GAPS, is_amount
from c45.tables.source import Row, filled, folded, tidy

SAMPLE_ROWS = 200
NUMBER_VOTE = 0.2  # headings can be numbers too, such as years
_NO_HEADINGS = GAP_LIKE | {"", "none", "missing", "unknown", "inf"}
_CODE = re.compile(r"|[A-Za-z]|(?i:[a-z]{1,3}|attr|field|column)[ _]?\d+([_.]\d+)*")
_UNIT = re.compile(
    r"[(\[].+[)\]]|.*[/°%²³µ].*|[kcm]?m|[km]?g|m?[ls]|min|h|k?Hz|[kM]?(Wh?|Pa)|bar|ppm|rpm|yrs?"
)


def split_header(
    rows: Sequence[Row], may_have_several: bool
) -> tuple[list[str], Sequence[Row], list[str]]:
    """The headings, the rows below them, and notices.

    Codes, names, units and survey questions may each have a line. One is kept, and the lines
    under it fill its blanks.
    """
    sample = [cells for _, cells in rows[:SAMPLE_ROWS]]
    top = [tidy(cell) for cell in sample[0]]
    codes = sum(bool(_CODE.fullmatch(cell)) for cell in top)
    are_codes = codes > len(top) / 2 and any(cell[-1:].isdigit() for cell in top)
    count = 1
    for tried in (2, 3) if may_have_several else ():
        body = sample[tried:]
        if len(body) > 2 and all(_are_headings(row, body, are_codes) for row in sample[1:tried]):
            count = tried
    kept = int(count > 1 and are_codes and len(filled(sample[1])) >= len(top) - 1)
    lines = zip_longest(*sample[kept:count], fillvalue="")
    headings = [next(filter(None, map(tidy, cells)), "") for cells in lines][: len(sample[kept])]
    notices = [
        tr(
            "Line {line} was skipped, as more headings; line {header_line} is the header.",
            line=str(line),
            header_line=str(rows[kept][0]),
        )
        for position, (line, _) in enumerate(rows[:count])
        if position != kept
    ]
    return headings, rows[count:], notices


def is_header(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    if len(row) > 2 and list(row) == [str(number) for number in range(len(row))]:
        return True  # what pandas writes for columns with no names
    body = [cells for cells in body if len(filled(cells)) > 1 or len(row) < 3]  # not titles
    others = [cells for cells in body if not _repeats(row, cells)]  # pasted tables have several
    tops = [top for top, below in columns_of(row, others) if are_numbers(below)]
    if sum(map(is_word, tops)) > len(tops) / 2:  # words above the numbers settle it
        return True
    return header_lead(row, others if len(others) >= 0.75 * len(body) else body) >= 0


def _repeats(row: Sequence[str], other: Sequence[str]) -> bool:
    """Whether a row repeats another in its first block of cells.

    Hand working may stand beside each.
    """
    used = filled(row)
    end = next((at for at in range(min(used) + 2, len(row)) if at not in used), len(row))
    ours, theirs = ([folded(tidy(cell)) for cell in cells[:end]] for cells in (row, other))
    return ours == theirs


def header_lead(row: Sequence[str], body: Sequence[Sequence[str]]) -> float:
    """By how much the signs that a row is the header outweigh the signs that it is data.

    A heading is unlike the values below it; a value is like them.
    """
    for_header = for_data = 0.0
    for cell, below in columns_of(row, body):
        if not cell or not below:
            continue
        is_numeric = all(map(is_amount, below))
        variety = len(set(below)) / len(below)
        if cell in below or cell == "?":
            for_data += 1
        elif is_numeric and not is_word(cell):
            for_data += NUMBER_VOTE
        elif is_numeric:
            for_header += 1
        elif variety <= 0.5:  # where values repeat, a new one stands out
            for_header += 1 - variety
    return for_header - for_data


def columns_of(
    row: Sequence[str], body: Sequence[Sequence[str]]
) -> Iterator[tuple[str, list[str]]]:
    """Each cell of the row, with the values of the body in its column, all in lower case."""
    for position, cell in enumerate(row):
        values = (tidy(cells[position]).lower() for cells in body if position < len(cells))
        yield tidy(cell).lower(), [each for each in values if each and each not in NUMERIC_GAPS]


def is_word(cell: str) -> bool:
    return cell not in _NO_HEADINGS and not is_amount(cell)


def are_units(row: Sequence[str], names: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Whether most of the row's cells that stand over numbers are units, each under a name."""
    columns = enumerate(columns_of(row, body))
    numeric = [at for at, (cell, below) in columns if cell and are_numbers(below)]
    named = [at for at in numeric if at in filled(names)]
    units = sum(bool(_UNIT.fullmatch(tidy(row[at]))) for at in named)
    return units > len(named) / 2 and len(filled(names)) >= len(row) / 2


def are_numbers(values: Sequence[str]) -> bool:
    return bool(values) and all(map(is_amount, values))


def _are_headings(row: Sequence[str], body: Sequence[Sequence[str]], is_expected: bool) -> bool:
    """Whether none of a row's cells is like those below.

    With no numbers to tell by, that must be expected.
    """
    if all(cell.startswith('{"ImportId"') for cell in row):  # Qualtrics
        return True
    columns = [(cell, below) for cell, below in columns_of(row, body) if cell and below]
    if any(
        cell in ("response", "open-ended response") and cell not in below for cell, below in columns
    ):
        return True  # SurveyMonkey
    over_numbers = [cell for cell, below in columns if all(map(is_amount, below))]
    if any(cell in below for cell, below in columns) or not all(map(is_word, over_numbers)):
        return False
    repeating = [below for _, below in columns if len(set(below)) <= len(below) / 2]
    return bool(over_numbers) or (is_expected and len(body) >= 6 and len(repeating) >= 2)
