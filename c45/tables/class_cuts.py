"""Where a class made of numbers is cut into ranges."""

import re

import numpy as np

from c45.errors import C45Error
from c45.tables.guessing.gaps import with_gaps
from c45.tables.guessing.numbers import to_number
from c45.tables.guessing.quantities import Quantities
from c45.tables.source import Overrides, TextTable


def middle_cut(table: TextTable, target: str, overrides: Overrides) -> float:
    """Some rows are always left above it."""
    table = with_gaps(table, overrides.missing_marks)[0]
    numbers, _ = Quantities(table, overrides.decimal).read(table.column(target))
    below_top = numbers[numbers < np.nanmax(numbers)]
    return float(min(np.nanquantile(numbers, 0.5, method="lower"), max(below_top, default=np.inf)))


def typed_cuts(text: str, table: TextTable, overrides: Overrides) -> list[float]:
    """Rising. A comma divides them, unless it is this table's decimal mark."""
    mark = overrides.decimal or ("," if table.separator == ";" else ".")
    words = re.split(r"[;\s]+|,(?!\d)" if mark == "," else r"[;,\s]+", text)
    cuts = {to_number(word.replace(",", "."), ".") for word in words if word}
    if not cuts or None in cuts:
        raise C45Error("The cuts must be numbers, with spaces between, such as 50 70.")
    return sorted(cut for cut in cuts if cut is not None)
