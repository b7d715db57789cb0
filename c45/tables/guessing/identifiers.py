"""Columns that only label the rows. They have the highest gain, and predict nothing."""

import re

from c45.tables.guessing.numbers import is_number
from c45.tables.source import TextColumn

ENOUGH_ROWS = 8  # with fewer, values can well be distinct by chance

_LABEL = re.compile(
    r"(?i:(.*[ _.-])?(id|uid|no|nr|nro|idx|index|name)\.?|#|№|n[º°]|l\.?p\.?|rid|tid|rowid|rownames"
    r"|unnamed: 0|nomor|nim|nama|nome|nombre|sıra|номер|编号|序号|学号|姓名)|.*[a-z]I[Dd]"
)
_COUNTER = re.compile(
    r"day|row|case|example|instance|sample|record|item|number|num|obs|d[ií]a|jour|tag|hari|день",
    re.IGNORECASE,
)
_MEASURE = re.compile(
    r"\b(age|years?|months?|weeks?|days|hours?|minutes?|time|score|level|size|rank|count|dose)\b",
    re.IGNORECASE,
)


def is_identifier(column: TextColumn, is_first: bool) -> bool:
    values = [cell for cell in column.cells if cell is not None]
    if len(values) < max(3, len(column.cells) * 0.9):
        return False
    if len(set(values)) < len(values):
        return False
    is_named_so = bool(_LABEL.fullmatch(column.name)) or (is_first and column.unnamed)
    if not any(map(is_number, values)):
        is_serial = len({value.rstrip("0123456789") for value in values}) == 1
        is_counter = _COUNTER.fullmatch(column.name) or (
            is_first and is_serial and values[0][0].isalpha()
        )
        return is_named_so or bool(is_counter) or len(values) >= ENOUGH_ROWS
    if not all(re.fullmatch(r"[0-9]{1,30}\.?", value) for value in values):
        return is_named_so and not all(map(is_number, values))
    numbers = [int(value.rstrip(".")) for value in values]
    if is_named_so or _COUNTER.fullmatch(column.name):
        return is_named_so or max(numbers) - min(numbers) == len(numbers) - 1
    counts_rows = numbers[0] in (0, 1) and numbers == list(
        range(numbers[0], numbers[-1] + 1)[: len(numbers) + 1]
    )
    is_measure = _MEASURE.search(column.name.replace("_", " "))
    return is_first and counts_rows and len(values) >= ENOUGH_ROWS and not is_measure
