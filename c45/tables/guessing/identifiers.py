"""Columns that only label the rows. They have the highest gain, and predict nothing."""

import re
from itertools import pairwise

from c45.tables.guessing.numbers import is_amount
from c45.tables.source import TextColumn

ENOUGH_ROWS = 8  # with fewer, values can well be distinct by chance
MANY_VALUES = 20  # with so many, even values that recur are no categories
REPEATS = 0.1  # of the values: IDs get typed twice

# Three kinds of heading: one that surely labels rows, one that may number them, and one that
# names something measured.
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


class Signs:
    """What a column's place, heading and values say about it."""

    def __init__(self, column: TextColumn, is_first: bool) -> None:
        self.is_first = is_first
        is_index = is_first and column.unnamed
        self.is_named_as_label = is_index or bool(_LABEL.fullmatch(column.name))  # "ID" or "Name"
        self.is_named_as_counter = bool(_COUNTER.fullmatch(column.name))  # "Day" or "Row"
        self.is_named = self.is_named_as_label or self.is_named_as_counter

        self.filled = sum(column.values[text] for text in column.texts)  # cells that have a value
        self.different = len(column.texts)  # how many different values they have
        self.allowed_repeats = self.filled * REPEATS
        if self.is_named and self.filled >= ENOUGH_ROWS:
            self.allowed_repeats = max(self.allowed_repeats, 1)
        self.is_distinct = self.filled - self.different <= self.allowed_repeats
        self.is_mostly_distinct = self.different > self.filled / 2


def is_identifier(column: TextColumn, is_first: bool, is_counted: bool) -> bool:
    """Whether a column only labels the rows.

    `is_counted` says that the table has a column of counts.
    """
    signs = Signs(column, is_first)
    is_mostly_empty = signs.filled < len(column.cells) / 2
    if signs.different < 3 or (is_mostly_empty and signs.different < MANY_VALUES):
        return False
    if not (is_first or signs.is_named or signs.is_mostly_distinct):
        return False
    if all(_WHOLE.fullmatch(text) for text in column.texts):
        return _numbers_label_rows(column, signs)
    return _texts_label_rows(column, signs, is_counted)


def _numbers_label_rows(column: TextColumn, signs: Signs) -> bool:
    """Whether a column of whole numbers labels the rows. They could as well be ages or prices."""
    is_measure = _MEASURE.search(column.name.replace("_", " "))
    is_an_index = column.name.lower().endswith("index")  # as in "Body mass index"
    if is_measure and (is_an_index or not signs.is_named_as_label):
        return False
    matches = (_WHOLE.fullmatch(cell or "") for cell in column.cells)
    numbers = [int(match[1]) for match in matches if match]
    if signs.is_named_as_label:
        return signs.is_distinct or (signs.different > 4 and _rises_by(numbers, (0, 1)))
    if signs.is_named_as_counter and signs.is_distinct:  # its rows may have been shuffled
        return max(numbers) - min(numbers) < len(column.cells) + signs.allowed_repeats
    if signs.is_first or signs.is_named_as_counter:
        return signs.different >= ENOUGH_ROWS and _rises_by(numbers, (1,))
    return False


def _texts_label_rows(column: TextColumn, signs: Signs, is_counted: bool) -> bool:
    texts = column.texts
    words = sum(not is_amount(text) for text in texts)
    if words < min(3, len(texts) / 5):  # numbers, perhaps with a slip that a notice names
        return signs.is_named_as_label and signs.is_distinct and words > 0
    stems = {text.rstrip("0123456789") for text in texts}
    is_serial = signs.is_first and len(stems) == 1 and texts[0][0].isalpha()  # D1, D2, D3
    if signs.is_distinct and (signs.is_named or is_serial):
        return True
    # In a table of counts each row is meant to be different, so that alone proves nothing.
    if is_counted or signs.filled < ENOUGH_ROWS:
        return False
    may_recur = signs.is_named_as_label or signs.different >= MANY_VALUES
    return signs.is_distinct or (may_recur and signs.is_mostly_distinct)


def _rises_by(numbers: list[int], steps: tuple[int, ...]) -> bool:
    """Whether the numbers mostly rise by these steps.

    A counter may begin again, or leave a few out.
    """
    usual = sum(after - before in steps for before, after in pairwise(numbers))
    return usual >= 0.75 * (len(numbers) - 1)


def row_names(column: TextColumn) -> tuple[str, ...]:
    """A column's values as the rows' names, or nothing if two rows share one."""
    names = [_without_decimals(value) for value in column.values]
    return tuple(names) if len(set(names)) == len(column.cells) else ()


def _without_decimals(text: str) -> str:
    """A whole number without its decimals. A spreadsheet may have saved row 7 as 7.0."""
    match = _WHOLE.fullmatch(text)
    return match[1] if match else text
