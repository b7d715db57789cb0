"""ARFF notes of format 1, which had only "costs" and "ignore"."""

from typing import Any

from c45.learner.data import RowNames
from c45.tables.source import TextTable

START = "% c45 notes 1: "


def upgraded(notes: dict[str, Any], table: TextTable) -> dict[str, Any]:
    """The notes in today's format.

    Format 1 listed the rows' names among the columns that the user had left out. So the reader may
    only look for names there if all of those columns are harmless.
    """
    unused = (column for column in table.columns if column.name in notes["ignore"])
    is_harmless = all(RowNames(column.name, tuple(column.values)).are_short for column in unused)
    return {"row_names": None if is_harmless else "", "new_values": {}, **notes}
