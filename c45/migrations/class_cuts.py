"""Stored corrections from tab storage 1 and 2, and own table 1. Only the class could be cut."""

from typing import Any


def with_cuts_by_column(stored: dict[str, Any]) -> dict[str, Any]:
    others = {name: value for name, value in stored.items() if name != "class_cuts"}
    cuts = stored.get("class_cuts")
    return {"cuts": {stored["target"]: cuts} if cuts else {}} | others
