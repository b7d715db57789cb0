"""The third stage: which columns and rows under the header are the table's own."""

from collections.abc import Sequence
from itertools import compress, pairwise, zip_longest

from c45.errors import C45Error
from c45.plurals import count_of
from c45.tables.guessing.numbers import is_amount
from c45.tables.limits import check_shape
from c45.tables.saving.writing import unguard
from c45.tables.source import (
    Cell,
    Row,
    TextColumn,
    TextTable,
    distinct_names,
    filled,
    folded,
    narrowed,
    tidy,
)

Grid = Sequence[Sequence[Cell]]  # by column


def table_under(headings: Sequence[str] | None, body: Sequence[Row], may_trim: bool) -> TextTable:
    if not body:
        raise C45Error("The file has a header but no data rows.")
    check_shape(len(body), max(len(cells) for _, cells in body))
    top = [*map(unguard, headings or ())]
    grid = [_cells(column) for column in zip_longest(top, *(row for _, row in body), fillvalue="")]
    given = [*top, *[""] * (len(grid) - len(top))]
    kept, notices = _own_columns(given, grid, may_trim)
    given, grid = [given[at] for at in kept], [grid[at] for at in kept]

    is_own = _own_rows(given if headings else [], grid, body, kept, notices)
    if not all(is_own):
        body, grid = list(compress(body, is_own)), [list(compress(c, is_own)) for c in grid]
    if not body:
        raise C45Error("The file has a header but no data rows.")
    _check_widths(body, len(top or body[0][1]), kept[-1] + 1, "header" if top else "first row")

    names = distinct_names(given)
    if renamed := [new for old, new in zip(given, names, strict=True) if old and old != new]:
        notices.append(f"Repeated headings were numbered: {', '.join(renamed[:10])}.")
    columns = [
        TextColumn(name, cells, unnamed=bool(top) and not old)
        for name, old, cells in zip(names, given, grid, strict=True)
    ]
    return TextTable(columns, [line for line, _ in body], notices, header=bool(top))


def to_cell(text: str) -> Cell:
    text = unguard(tidy(text))
    if not text.isascii() and is_amount(narrow := narrowed(text)):
        return narrow
    return None if text in ("", "?", "？") else text


def _cells(column: Sequence[str]) -> list[Cell]:
    """Those under the heading. Each spelling is tidied once."""
    cell_of = {text: to_cell(text) for text in set(column)}
    return list(map(cell_of.__getitem__, column[1:]))


def _own_columns(
    headings: Sequence[str], grid: Grid, may_trim: bool
) -> tuple[list[int], list[str]]:
    """Empty columns divide a sheet into blocks. The table starts with the first full one."""
    fill = [len(cells) - cells.count(None) for cells in grid]
    used = [at for at, heading in enumerate(headings) if heading or fill[at]] or [0]
    blocks = [[used[0]]]
    for before, at in pairwise(used):
        names = [headings[each] for each in blocks[-1]]
        starts_again = (
            len(names) > 1 and all(names) and list(headings[at : at + len(names)]) == names
        )
        if at > before + 1 or starts_again:
            blocks.append([])
        blocks[-1].append(at)
    dense = {at for at in used if fill[at] > max(fill) / 2}
    named = {at for at in used if headings[at]}
    inside, *others = [b for b in blocks if dense & set(b) & (named or dense)] or blocks[:1]
    notices = []
    for block in others:
        if may_trim and _is_another_table(block, inside, headings):
            notices.append("A second table stands to the right, and was left out.")
            used = used[: used.index(block[0])]
            break
        if len(block) > 1 and len(inside) > 1 and headings[block[0]]:
            notices.append(
                f"The columns from {headings[block[0]]} on stand apart, but were read as part of "
                "the table. If they are a second table, leave them out."
            )
        inside = [*inside, *block]
    anchors = [at for at in inside if at in named or at in dense] or inside
    kept = [at for at in inside if anchors[0] <= at <= anchors[-1]]
    if len(kept) < len(used):
        notices.append("Notes in columns beside the table were left out.")
    return kept, notices


def _is_another_table(block: Sequence[int], first: Sequence[int], headings: Sequence[str]) -> bool:
    """It has a heading of the first one, or stands well apart from it."""
    ours, theirs = ({folded(headings[at]) for at in each} - {""} for each in (first, block))
    return len(first) > 1 and (bool(ours & theirs) or (len(block) > 1 and block[0] > first[-1] + 2))


def _own_rows(
    headings: Sequence[str],
    grid: Grid,
    body: Sequence[Row],
    kept: Sequence[int],
    notices: list[str],
) -> list[bool]:
    """False for a blank row, a repeat of the header, and a section's title. It adds notices."""
    wanted = [folded(each) for each in headings]
    anchor = next((at for at, heading in enumerate(wanted) if heading), 0)
    spellings = {
        cell for cell in set(grid[anchor]) if cell and [folded(cell)] == wanted[anchor:][:1]
    }
    repeats = {
        row
        for row, cell in enumerate(grid[anchor] if spellings else ())
        if cell in spellings and [folded(cells[row] or "") for cells in grid] == wanted
    }
    is_own = [True] * len(body)
    titles = 0
    # A blank row or a title has a gap in one of any two columns, so the others need no look.
    for row in reversed([r for r, pair in enumerate(zip(*grid[-2:], strict=True)) if None in pair]):
        count = len(filled(body[row][1]).intersection(kept))
        is_set_off = row > 0 and body[row][0] > body[row - 1][0] + 1 and len(kept) > 2
        following = (
            next((r for r in range(row + 1, len(body)) if is_own[r]), None) if count else None
        )
        is_title = count == 1 and (
            following in repeats or (is_set_off and grid[0][row] is not None)
        )
        is_own[row] = count > 0 and not is_title
        titles += is_title
    for row in repeats:
        is_own[row] = False
    if repeats:
        lines = count_of(len(repeats), "more line")
        notices.append(f"The header is repeated, and was skipped, on {lines}.")
    if titles:
        notices.append(f"A section's title was skipped, on {count_of(titles, 'line')}.")
    return is_own


def _check_widths(body: Sequence[Row], width: int, table_end: int, model: str) -> None:
    """A value too many or too few shifts the others into the wrong columns."""
    spill = min(width, table_end)
    for line, cells in (row for row in body if len(row[1]) != width):
        advice = "Write ? for a missing value." if len(cells) < spill else ""
        if len(cells) > width and cells[spill].strip():
            advice = "Put quotes around a value that holds the separator."
        if advice:
            found = count_of(len(cells), "value")
            raise C45Error(f"Line {line} has {found} but the {model} has {width}. {advice}")
