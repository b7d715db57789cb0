"""Own table 1: what `own.html` kept when it held one table. `own_table.js` finds it.

It is JSON. `table` has the `files` in Base64, their `overrides`, and whether it `isPasted`.
`lastUsable` may have an earlier `table`. `pasted` is the text in the box, `address` is where the
visitor was, and `answers` has the scores typed on Build: for each tree, by "step/box".
"""

import base64
import json
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs

from c45.errors import C45Error
from c45.player.growth.checks import asked_at
from c45.state.results import StoppedError
from c45.state.visit import Visit
from c45.state.workspace import OWN, Submission, new_key
from c45.tables.reader import paired
from c45.tables.saving.blobs import DAMAGE, overrides_from
from c45.tables.source import Overrides, Source


def restore(visit: Visit, text: str, page: str, query: str) -> tuple[str, str]:
    """Add the tables to the workspace, and return the page and the query to open."""
    with suppress(*DAMAGE, C45Error):
        stored = json.loads(text)
        if stored["pasted"] and not stored.get("table", {}).get("isPasted"):
            visit.workspace.set_field("pasted", stored["pasted"])
        if "lastUsable" in stored:
            visit.workspace.unread.append(_submission(new_key(), stored["lastUsable"]["table"]))
        visit.workspace.unread.append(_submission(OWN, stored["table"]))  # as its links name it
        if not query:
            query = f"table={OWN}&{stored.get('address', '')}"
            page = parse_qs(query).get("page", [page])[0]
    return page, query


def _submission(key: str, table: dict[str, Any]) -> Submission:
    files = [Source(each["name"], base64.b64decode(each["content"])) for each in table["files"]]
    source = replace(paired(files, None), is_typed=bool(table.get("isPasted")))
    overrides = overrides_from(table["overrides"]) if table["overrides"] else Overrides()
    return Submission(key, source, overrides, is_restored=True)


def restore_answers(visit: Visit, text: str) -> None:
    """Move the latest scores to Practice. A tree was named by a hash, so we take the open one."""
    with suppress(*DAMAGE, C45Error, StoppedError):
        latest = [each for each in json.loads(text)["answers"].values() if each][-1]
        visit.settle()
        if visit.view.table != OWN:
            return
        walk = visit.results.walk(visit.view.main.settings)
        for place, typed in latest.items():
            number, box = map(int, place.split("/"))
            here = walk.context(walk[number].node)
            attribute = walk[number].attribute
            scored = None if attribute is None else here.decision.candidates[attribute]
            _, asked = asked_at(walk, number, scored)
            if asked:
                key = asked[box]
                name = f"answer-{here.index}-{key.candidate.attribute}-{key.question.label}"
                visit.attempt.answer(name, typed)
