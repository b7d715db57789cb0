"""A browser tab's index of format 1 or 2.

Format 1 also had settings. They are not read, because only the address decides those.
"""

import json
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from c45.tables.saving.blobs import DAMAGE


def upgraded(index: dict[str, Any] | None) -> dict[str, Any]:
    """The index in format 3. Format 1 wrote null when there was no work."""
    if not index:
        return {"format": 3}
    if index["format"] not in (1, 2):
        return index
    result = index | {"format": 3}
    with suppress(*DAMAGE):  # the reader of the index reports a damaged part
        fields = index.get("fields", {}) | index.get("unsent", {})
        if fields.pop("homework-ask-balanced-pruning", False):
            fields["homework-ask-pruning"] = True
        result["fields"] = fields
    with suppress(*DAMAGE):
        result["tables"] = [
            each | {"isTyped": False, "isEdited": False} for each in index["tables"]
        ]
    return result


def upgraded_query(index: str, page: str, query: str) -> str:
    """The address, with what format 1 kept in the index: the table, and the place in Practice."""
    keys = dict(parse_qsl(query))
    with suppress(*DAMAGE):
        stored = json.loads(index)
        if stored["format"] != 1:
            return query
        if keys.get("table") == "own":
            keys["table"] = stored["current"]
        prefix = "" if page == "practice" else "practice."
        for work in stored["works"].values():
            places = {prefix + name: work[name] for name in ("node", "attribute") if work[name]}
            keys = places | keys
    return urlencode(keys)
