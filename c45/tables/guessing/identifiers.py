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
_WHOLE = re.compile(r"([0-9]{1,30})(?:[.,]0?)?")


def is_identifier(column: TextColumn, is_first: bool, is_counted: bool) -> bool:
    """In a table of counts each row is meant to be different, so that alone proves nothing."""
    distinct = column.texts
    present = sum(map(column.values.__getitem__, distinct))
    is_sparse = present < len(column.cells) / 2 and len(distinct) < MANY_VALUES
    if len(distinct) < 3 or is_sparse:
        return False
    is_named_so = bool(_LABEL.fullmatch(column.name)) or (is_first and column.unnamed)
    is_counter = bool(_COUNTER.fullmatch(column.name))
    if not (is_first or is_counter) and len(distinct) <= present / 2:
        return False
    # How many values may be repeats. A name such as ID allows more of them.
    slips = present * REPEATS
    if (is_named_so or is_counter) and present >= ENOUGH_ROWS:
        slips = present / 3 if is_named_so else max(slips, 1)
    is_distinct = present - len(distinct) <= slips

    if all(map(_WHOLE.fullmatch, distinct)):
        is_measure = _MEASURE.search(column.name.replace("_", " "))
        if is_measure and (column.name.lower().endswith("index") or not is_named_so):
            return False
        is_long = len(distinct) >= ENOUGH_ROWS or (is_counter and is_distinct)
        may_count = is_long and (is_first or is_counter or is_named_so)
        return (is_named_so and is_distinct) or (may_count and _counts_rows(column, is_counter))
    if sum(map(is_amount, distinct)) > 0.8 * len(distinct):
        return is_named_so and is_distinct and not all(map(is_amount, distinct))
    stems = {value.rstrip("0123456789") for value in distinct}
    is_serial = is_first and len(stems) == 1 and distinct[0][0].isalpha()
    if is_distinct and (is_named_so or is_counter or is_serial):
        return True
    is_varied = len(distinct) >= MANY_VALUES and len(distinct) > present / 2
    return not is_counted and (is_varied or (is_distinct and present >= ENOUGH_ROWS))


def _counts_rows(column: TextColumn, may_be_shuffled: bool) -> bool:
    """From any start. It may begin again, or leave a few numbers out."""
    numbers = [int(found[1]) for cell in column.cells if (found := _WHOLE.fullmatch(cell or ""))]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    is_run = len(set(numbers)) >= 0.85 * max(max(numbers) - min(numbers) + 1, len(numbers))
    return steps >= 0.75 * (len(numbers) - 1) or (is_run and may_be_shuffled)


def row_names(column: TextColumn) -> tuple[str, ...]:
    """Empty unless they tell every row from every other."""
    names = [found[1] if (found := _WHOLE.fullmatch(v)) else v for v in column.values]
    return tuple(names) if len(set(names)) == len(column.cells) else ()
