"""Columns that only label the rows. They have the highest gain, and predict nothing."""

import re

from c45.tables.guessing.numbers import NUMERIC_GAPS, is_amount
from c45.tables.source import TextColumn

ENOUGH_ROWS = 8  # with fewer, values can well be distinct by chance
REPEATS = 0.1  # of the values: names recur, and IDs get typed twice

_LABEL = re.compile(
    r"(?i:(.*[ _.-])?(id|uid|no|nr|nro|idx|index|name)\.?|#|№|n[º°]|l\.?p\.?|rid|tid|rowid|rownames"
    r"|unnamed: 0|nomor|nim|nama|nome|nombre|sıra|номер|编号|序号|学号|姓名"
    r"|time ?stamp)|.*[a-z]I[Dd]"
)
_COUNTER = re.compile(
    r"day|row|case|example|instance|sample|record|item|number|num|obs|d[ií]a|jour|tag|hari|день",
    re.IGNORECASE,
)
_MEASURE = re.compile(
    r"\b(age|years?|months?|weeks?|days|hours?|minutes?|time|score|level|size|rank|count|dose"
    r"|(?<!row )(?<=\w )index)\b",
    re.IGNORECASE,
)


def is_identifier(column: TextColumn, is_first: bool) -> bool:
    distinct = [v for v in dict.fromkeys(column.cells) if v and v.lower() not in NUMERIC_GAPS]
    if len(distinct) < 3:
        return False
    kept = set(distinct)
    count = sum(map(kept.__contains__, column.cells))
    is_named_so = bool(_LABEL.fullmatch(column.name)) or (is_first and column.unnamed)
    is_counter = bool(_COUNTER.fullmatch(column.name))
    slips = max(count * REPEATS, (is_named_so or is_counter) and count >= ENOUGH_ROWS)
    if not any(map(is_amount, distinct)):
        stems = {value.rstrip("0123456789") for value in distinct}
        is_serial = is_first and len(stems) == 1 and distinct[0][0].isalpha()
        is_label = is_named_so or is_counter or is_serial or count >= ENOUGH_ROWS
        return is_label and count - len(distinct) <= slips * (2 if is_named_so else 1)
    if count - len(distinct) > slips:
        return False
    if not all(re.fullmatch(r"[0-9]{1,30}\.?", value) for value in distinct):
        return is_named_so and not all(map(is_amount, distinct))
    is_measure = _MEASURE.search(column.name.replace("_", " "))
    if is_named_so and not (is_measure and column.name.lower().endswith("index")):
        return True
    numbers = [int(value.rstrip(".")) for value in distinct]
    is_run = max(numbers) - min(numbers) < len(column.cells) + int(slips)
    counts_rows = is_first and numbers[0] in (0, 1) and numbers == sorted(numbers)
    return is_run and (is_counter or (counts_rows and count >= ENOUGH_ROWS and not is_measure))
