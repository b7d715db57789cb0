"""Where a class made of numbers is cut into ranges."""

import re
from collections.abc import Collection

import numpy as np

from c45.errors import C45Error
from c45.language import tr
from c45.tables.guessing.gaps import with_gaps
from c45.tables.guessing.numbers import NUMERIC_GAPS, are_amounts, is_number, typed_number
from c45.tables.guessing.quantities import Quantities
from c45.tables.source import Overrides, TextTable

SAMPLE_ROWS = 500


def can_be_cut(table: TextTable, target: str, missing_marks: Collection[str]) -> bool:
    cells = set(table.column(target).cells[:SAMPLE_ROWS]) - set(missing_marks)
    values = [cell for cell in cells if cell and cell.lower() not in NUMERIC_GAPS]
    return len(values) > 2 and are_amounts(values)


def middle_cut(table: TextTable, target: str, overrides: Overrides) -> float:
    """A cut near the median of the class. Some rows are always left above it."""
    table = with_gaps(table, overrides.missing_marks)[0]
    numbers, _ = Quantities(table, overrides.decimal).read(table.column(target))
    below_top = numbers[numbers < np.nanmax(numbers)]
    return float(min(np.nanquantile(numbers, 0.5, method="lower"), max(below_top, default=np.inf)))


def typed_cuts(text: str, table: TextTable, overrides: Overrides) -> list[float]:
    """Read typed cuts, and sort them.

    A comma divides them only where it cannot be part of one number.
    """
    mark = overrides.decimal or ("," if table.separator == ";" else ".")
    words = re.split(r"[;\s]+(?!0\d)|,(?!\d)", text)
    words = [part for word in words for part in ([word] if is_number(word) else word.split(","))]
    cuts = {typed_number(word, mark) for word in words if word}
    if not cuts or None in cuts:
        raise C45Error(tr("The cuts must be numbers, with spaces between, such as 50 70."))
    return sorted(cut for cut in cuts if cut is not None)
