"""The third stage: which columns and rows under the header are the table's own."""

from collections.abc import Sequence
from itertools import compress, pairwise, zip_longest

from c45.errors import C45Error
from c45.language import Phrase, Plural, counted, tr
from c45.language.lists import with_commas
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
        raise C45Error(tr("The file has a header but no data rows."))
    check_shape(len(body), max(len(cells) for _, cells in body))
    top = [*map(unguard, headings or ())]
    grid = [_cells(column) for column in zip_longest(top, *(row for _, row in body), fillvalue="")]
    given = [*top, *[""] * (len(grid) - len(top))]
    kept, notices = _own_columns(given, grid, may_trim)
    given = [given[at] for at in kept]
    grid = [grid[at] for at in kept]

    repeats = _header_repeats(given, grid)
    titles, blanks = _titles_and_blanks(body, kept, grid, repeats)
    if repeats:
        skipping = Plural(
            "The header is repeated, and was skipped, on {count} more line.",
            "The header is repeated, and was skipped, on {count} more lines.",
            len(repeats),
        )
        joining = tr("All sections were read as one table. Test cases need a file of their own.")
        notices.append(f"{tr(skipping)} {joining}")
    if titles:
        notices.append(
            tr("A section's title was skipped, on {lines}.", lines=counted.lines(len(titles)))
        )
    if skipped := repeats | titles | blanks:
        is_own = [row not in skipped for row in range(len(body))]
        body = list(compress(body, is_own))
        grid = [list(compress(cells, is_own)) for cells in grid]
    if not body:
        raise C45Error(tr("The file has a header but no data rows."))
    _check_widths(body, len(top or body[0][1]), kept[-1] + 1, has_header=bool(top))

    names = distinct_names(given)
    if renamed := [new for old, new in zip(given, names, strict=True) if old and old != new]:
        notices.append(
            tr("Repeated headings were numbered: {names}.", names=with_commas(renamed[:10]))
        )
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
    """The cells under the heading. Each spelling is tidied once."""
    cell_of = {text: to_cell(text) for text in set(column)}
    return list(map(cell_of.__getitem__, column[1:]))


def _own_columns(headings: list[str], grid: Grid, may_trim: bool) -> tuple[list[int], list[str]]:
    """Find the table's columns.

    Empty columns divide a sheet into blocks. The table starts with the first full one.
    """
    fill = [len(cells) - cells.count(None) for cells in grid]
    used = [at for at, heading in enumerate(headings) if heading or fill[at]] or [0]
    blocks = [[used[0]]]
    for before, at in pairwise(used):
        names = [headings[each] for each in blocks[-1]]
        starts_again = len(names) > 1 and all(names) and headings[at : at + len(names)] == names
        if at > before + 1 or starts_again:
            blocks.append([])
        blocks[-1].append(at)
    dense = {at for at in used if fill[at] > max(fill) / 2}
    named = {at for at in used if headings[at]}
    inside, *others = [b for b in blocks if dense & set(b) & (named or dense)] or blocks[:1]
    notices = []
    for block in others:
        if may_trim and _is_another_table(block, inside, headings, grid):
            notices.append(tr("A second table stands to the right, and was left out."))
            used = used[: used.index(block[0])]
            break
        if len(block) > 1 and len(inside) > 1:
            notices.append(
                tr(
                    "The columns from {column} on stand apart, but were read as part of the table. "
                    "If they are a second table, leave them out.",
                    column=distinct_names([headings[at] for at in (*inside, block[0])])[-1],
                )
            )
        inside = [*inside, *block]
    anchors = [at for at in inside if at in named or at in dense] or inside
    kept = [at for at in inside if anchors[0] <= at <= anchors[-1]]
    if len(kept) < len(used):
        notices.append(tr("Notes in columns beside the table were left out."))
    return kept, notices


def _is_another_table(
    block: Sequence[int], first: Sequence[int], headings: Sequence[str], grid: Grid
) -> bool:
    """Whether a block has a heading of the first one, or stands well apart from it.

    With no headings, the same width or a class in common shows it.
    """
    ours, theirs = ({folded(headings[at]) for at in each} - {""} for each in (first, block))
    is_apart = block[0] > first[-1] + 2
    shares_classes = bool(set(grid[first[-1]]) & set(grid[block[-1]]) - {None})
    is_alike = not (ours or theirs) and (len(block) == len(first) or shares_classes)
    return len(first) > 1 and (bool(ours & theirs) or (len(block) > 1 and (is_apart or is_alike)))


def _header_repeats(headings: Sequence[str], grid: Grid) -> set[int]:
    """The rows that say the same as the header, whatever their spacing and letter case."""
    rows = set(range(len(grid[0]))) if any(headings) else set()
    for heading, cells in zip(headings, grid, strict=True):
        if rows:
            alike = {cell for cell in set(cells) if folded(cell or "") == folded(heading)}
            rows = {row for row in rows if cells[row] in alike}
    return rows


def _titles_and_blanks(
    body: Sequence[Row], kept: Sequence[int], grid: Grid, repeats: set[int]
) -> tuple[set[int], set[int]]:
    """Find the rows that are titles or blank.

    A title ends early. It has one cell and follows a blank line, or stands over a header.
    """
    titles = set()
    blanks = set()
    leading = set(repeats)
    for row in reversed([row for row, cell in enumerate(grid[-1]) if cell is None]):
        used = filled(body[row][1]).intersection(kept)
        is_alone = used == {kept[0]} and grid[0][row] is not None
        is_set_off = row > 0 and body[row][0] > body[row - 1][0] + 1 and len(kept) > 2
        if not used:
            blanks.add(row)
        elif row + 1 in leading and (is_alone or is_set_off):
            titles.add(row)
            leading.add(row)
        elif is_alone and is_set_off:
            titles.add(row)
    return titles, blanks


def _check_widths(body: Sequence[Row], width: int, table_end: int, *, has_header: bool) -> None:
    """A value too many or too few shifts the others into the wrong columns."""
    spill = min(width, table_end)
    for line, cells in (row for row in body if len(row[1]) != width):
        is_short = len(cells) < spill
        if is_short or (len(cells) > width and cells[spill].strip()):
            is_usual = len(body) > 1 and all(len(other) == len(cells) for _, other in body)
            advice = _advice(len(cells), width, is_usual)
            message = Phrase("Line {line} has {values} but the first row has {width}.")
            if has_header:
                message = Phrase("Line {line} has {values} but the header has {width}.")
            problem = tr(message, line=str(line), values=counted.values(len(cells)), width=width)
            raise C45Error(f"{problem} {advice}")


def _advice(values: int, width: int, is_usual: bool) -> str:
    if is_usual and values < width:
        return tr("So have all rows. A heading has no column, or holds the separator unquoted.")
    if is_usual:
        return tr("So have all rows. A column has no heading, or its values hold the separator.")
    if values > width:
        return tr(
            "Remove any note after the row. Put quotes around a value that holds the separator."
        )
    if values <= width / 2:
        return tr("If it is a note, begin it with #. If it is a row, write ? for a missing value.")
    return tr("Write ? for a missing value.")
