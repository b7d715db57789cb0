"""A homework's `marking.json` of format 1."""

from typing import Any

from c45.migrations import packed_tables

UNASKED_APP = "http://localhost:8501"  # it stood there when the teacher had named no app


def upgraded(key: dict[str, Any]) -> dict[str, Any]:
    """The key in format 2."""
    if key["format"] != 1:
        return key
    variants = [each | {"table": packed_tables.upgraded(each["table"])} for each in key["variants"]]
    app = "" if key["app"] == UNASKED_APP else key["app"]
    return key | {"format": 2, "app": app, "variants": variants}
