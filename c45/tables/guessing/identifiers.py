"""Columns that only label the rows. They have the highest gain, and predict nothing."""

import re
from itertools import pairwise

from c45.tables.guessing.numbers import is_amount
from c45.tables.source import TextColumn

ENOUGH_ROWS = 8  # with fewer, values can well be distinct by chance
MANY_VALUES = 20  # with so many, even values that recur are no categories
REPEATS = 0.1  # of the values: IDs get typed twice

_LABEL = re.compile(
    r"(?i:(.*[ _.-])?(id|uid|no|nr|nro|idx|index)\.?|.*name|#|№|n[º°]|l\.?p\.?|rid|tid|rowid"
    r"|rownames|unnamed: 0|nomor|nim|nama|nome|nombre|sıra|номер|编号|序号|学号|姓名"
    r"|time ?stamp)|.*[a-z]I[Dd]"
)
_COUNTER = re.compile(
    r"day|row|case|example|instance|sample|record|item|number|num|obs|d[ií]a|jour|tag|hari|день",
    re.IGNORECASE,
)
_MEASURE = re.compile(
    r"\b(age|years?|months?|weeks?|days|hours?|minutes?|time|score|level|size|rank|count|dose"
    r"|height|weight|length|temp(erature)?|price|(?<!row )(?<=\w )index)\b",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"([0-9]{1,30})(?:[.,]0{0,2})?")


def is_identifier(column: TextColumn, is_first: bool, is_counted: bool) -> bool:
    """In a table of counts each row is meant to be different, so that alone proves nothing."""
    distinct = column.texts
    present = sum(map(column.values.__getitem__, distinct))
    if len(distinct) < 3 or (present < len(column.cells) / 2 and len(distinct) < MANY_VALUES):
        return False
    is_named_so = bool(_LABEL.fullmatch(column.name)) or (is_first and column.unnamed)
    is_counter = bool(_COUNTER.fullmatch(column.name))
    if not (is_first or is_named_so or is_counter or len(distinct) > present / 2):
        return False
    slips = present * REPEATS
    if (is_named_so or is_counter) and present >= ENOUGH_ROWS:
        slips = max(slips, 1)
    is_distinct = present - len(distinct) <= slips

    if all(map(_WHOLE.fullmatch, distinct)):
        is_measure = _MEASURE.search(column.name.replace("_", " "))
        if is_measure and (column.name.lower().endswith("index") or not is_named_so):
            return False
        numbers = [
            int(found[1]) for cell in column.cells if (found := _WHOLE.fullmatch(cell or ""))
        ]
        if is_named_so:
            return is_distinct or (len(distinct) > 4 and _rises_by(numbers, (0, 1)))
        if is_counter and is_distinct:  # its rows may have been shuffled
            return max(numbers) - min(numbers) < len(column.cells) + slips
        return (
            (is_first or is_counter) and len(distinct) >= ENOUGH_ROWS and _rises_by(numbers, (1,))
        )
    words = len(distinct) - sum(map(is_amount, distinct))
    if words < min(3, len(distinct) / 5):  # numbers, perhaps with a slip that a notice names
        return is_named_so and is_distinct and words > 0
    stems = {value.rstrip("0123456789") for value in distinct}
    is_serial = is_first and len(stems) == 1 and distinct[0][0].isalpha()
    if is_distinct and (is_named_so or is_counter or is_serial):
        return True
    may_recur = is_named_so or len(distinct) >= MANY_VALUES
    is_varied = is_distinct or (may_recur and len(distinct) > present / 2)
    return is_varied and present >= ENOUGH_ROWS and not is_counted


def _rises_by(numbers: list[int], steps: tuple[int, ...]) -> bool:
    """From any start. A counter may begin again, or leave a few numbers out."""
    usual = sum(after - before in steps for before, after in pairwise(numbers))
    return usual >= 0.75 * (len(numbers) - 1)


def row_names(column: TextColumn) -> tuple[str, ...]:
    """Empty unless they tell every row from every other."""
    names = [found[1] if (found := _WHOLE.fullmatch(v)) else v for v in column.values]
    return tuple(names) if len(set(names)) == len(column.cells) else ()
