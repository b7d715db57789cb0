"""Packed tables of formats 1 to 3.

Format 2 added "count", format 3 "missing_marks", and format 4 "row_names".
"""

from typing import Any

VERSIONS = ("1", "2", "3")


def upgraded(content: dict[str, Any]) -> dict[str, Any]:
    """The JSON in today's format. The reader must guess which column names the rows."""
    return {"count": None, "missing_marks": [], "row_names": None, **content}
