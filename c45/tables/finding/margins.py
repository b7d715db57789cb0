"""The first stage: leaving out the titles above a table, and the totals and notes below it."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from c45.language import Phrase, Plural, tr
from c45.tables.finding.header import SAMPLE_ROWS, are_numbers, are_units, columns_of, header_lead
from c45.tables.finding.shape import COMMENT_MARKS, comment_lines, footer_length
from c45.tables.guessing.numbers import STYLES, is_amount, to_number, without_unit
from c45.tables.source import Row, filled, tidy

MAX_TITLE_LINES = 40
MAX_TOTALS = 6
TOTAL = re.compile(
    r"(grand |sub)?(totals?|sum|average|avg|mean|median|min|max|count|summe|gesamt|mittelwert|suma"
    r"|somme|moyenne|totale|m[eé]dia|promedio|jumlah|rata-rata|razem|toplam|итого|всего|среднее"
    r"|合计|总计|合計|平均|합계|평균|Σ|∑)s?[:.：]?",
    re.IGNORECASE,
)


def trimmed(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """The table's own lines, and a notice for each kind that was left out."""
    notices = []
    if footer := footer_length(rows):
        notices.append(
            tr("The notes from line {line} down were left out.", line=str(rows[-footer][0]))
        )
        rows = rows[:-footer]
    titles = _comment_count(rows)
    if titles := titles + _title_count(rows[titles:SAMPLE_ROWS]):
        first = str(rows[0][0])
        last = str(rows[titles - 1][0])
        message = Phrase(
            "Lines {first} to {last} were skipped: "
            "title lines and comments are not part of the table."
        )
        if titles == 1:
            message = Phrase(
                "Line {first} was skipped: title lines and comments are not part of the table."
            )
        notices.append(tr(message, first=first, last=last))
        rows = rows[titles:]
    if comments := set(comment_lines(rows)):
        skipped = Plural(
            "{count} comment among the rows was skipped, on line {line}.",
            "{count} comments among the rows were skipped, the first on line {line}.",
            len(comments),
            line=str(min(comments)),
        )
        notices.append(tr(skipped))
        rows = [(line, cells) for line, cells in rows if line not in comments]
    for line, cells in rows[len(rows) - (totals := _total_count(rows)) :]:
        notices.append(
            tr(
                "Line {line}, {label}, was left out as a summary of the rows above.",
                line=str(line),
                label=_label(cells),
            )
        )
    return rows[: len(rows) - totals], notices


def _comment_count(rows: Sequence[Row]) -> int:
    """How many first lines are comments, or are short, or give the size of the table."""
    sample = [cells for _, cells in rows[:SAMPLE_ROWS]]
    ((width, _),) = Counter(map(len, sample[len(sample) // 2 :])).most_common(1)
    marks = (*COMMENT_MARKS, "|")  # the bar is C4.5's
    plain = [cells for cells in sample if not cells[0].startswith(marks)] or sample
    # A header may begin with # too, but then no other stands under it.
    top, *below = plain
    is_over_header = header_lead(top, below) > 0 and not are_units(top, sample[0], below)
    for count, cells in enumerate(sample[:-2]):
        fits = len(cells) in (width, width - 1 or 1)
        is_comment = cells[0].startswith(marks) and (is_over_header or not fits)
        is_short = len(cells) <= width / 2
        gives_size = cells[:2] == [str(len(rows) - count - 1), str(width - 1)] and len(rows) > 20
        if not (is_comment or is_short or gives_size):
            return count
    return 0


def _title_count(sample: Sequence[Row]) -> int:
    """A spreadsheet pads its titles to the table's width, so they show by their empty cells."""
    rows = [filled(cells) for _, cells in sample]
    body = rows[len(rows) // 2 :]  # in a short file, titles may be half of the lines
    core = {p for p in set().union(*body) if sum(p in row for row in body) >= len(body) * 0.75}
    ends = [p for p in sorted(core) if p - 1 in core and p + 1 not in core]
    core = {p for p in core if p <= min(ends, default=p)}  # a second table may start lower down
    needed = core - {min(core)} if len(core) > 1 else core  # an index may have no heading
    for position, row in enumerate(rows[:MAX_TITLE_LINES]):
        if len(row) < 2 <= len(core) and not (row and row == needed):
            continue
        if needed <= row or _stands_over_units(sample[position:]):
            return position
        if not _is_header_below(rows, position, needed, sample):
            return position
    return 0


def _stands_over_units(sample: Sequence[Row]) -> bool:
    """Whether the first row stands over units.

    It then has the names, even if some are only beside the units.
    """
    if len(sample) < 3 or sample[1][0] != sample[0][0] + 1:
        return False
    names, units, *body = (cells for _, cells in sample)
    return are_units(units, names, body)


def _is_header_below(
    rows: Sequence[set[int]], position: int, needed: set[int], sample: Sequence[Row]
) -> bool:
    """A row with gaps is a title if the first full row is a header, or comes after a blank line."""
    for later in range(position + 1, min(len(rows), MAX_TITLE_LINES)):
        if needed <= rows[later]:
            body = [cells for _, cells in sample[later + 1 :]]
            is_header = header_lead(sample[later][1], body) > 0
            is_apart = sample[later][0] - sample[position][0] > later - position
            return is_header or (is_apart and len(rows[position]) <= len(needed) / 2)
    return False


def _total_count(rows: Sequence[Row]) -> int:
    """How many last rows are summaries. "Average" can be a value, so the rest must agree."""
    count = 0
    while count < min(MAX_TOTALS, len(rows) - 3) and TOTAL.fullmatch(_label(rows[-1 - count][1])):
        count += 1
    for tried in range(count, 0, -1):
        if _sums_up(rows[-tried][1], [cells for _, cells in rows[1:-tried]]):
            return tried
    return 0


def _sums_up(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Whether a row is a total.

    Its label must be new to its column, and it must have no other word, or a sum or a mean.
    """
    (label, others), *rest = (each for each in columns_of(row, body) if each[0])
    if label in others:
        return False
    has_gaps = len(rest) + 1 < len(row)
    if all(is_amount(cell) for cell, _ in rest) and (has_gaps or are_numbers(others)):
        return True
    return any(_is_sum_or_mean(cell, above, mark) for cell, above in rest for mark in STYLES)


def _is_sum_or_mean(cell: str, above: Sequence[str], mark: str) -> bool:
    (cell, *above), _ = without_unit([cell, *above])
    number = to_number(cell, mark)
    numbers = [n for t in above if (n := to_number(t, mark)) is not None]
    if number is None or len(set(numbers)) < 2 or cell in above:
        return False
    rounding = 0.51 * 10 ** -len(cell.partition(mark)[2])
    total = math.fsum(numbers)
    return any(abs(number - each) <= rounding for each in (total, total / len(numbers)))


def _label(cells: Sequence[str]) -> str:
    return next((tidy(cell) for cell in cells if cell.strip()), "")
