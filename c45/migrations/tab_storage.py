"""A browser tab's index of format 1 or 2.

Format 1 also had settings. They are not read, because only the address decides those.
"""

import json
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from c45.learner.data import Dataset
from c45.learner.growth.by_hand import answers_along, spell_test
from c45.learner.tree import Test, ThresholdTest, ValueTest
from c45.tables.saving.blobs import DAMAGE
from c45.teach.practice.attempt import Attempt

RENAMED_FIELDS = {
    "as-is": "as_is",
    "drawn": "is_drawn",
    "logarithms": "has_logarithms",
    "compact": "is_compact",
}


def upgraded(index: dict[str, Any] | None) -> dict[str, Any]:
    """The index in format 3. Format 1 wrote null when there was no work."""
    if not index:
        return {"format": 3}
    if index["format"] not in (1, 2):
        return index
    result = index | {"format": 3}
    with suppress(*DAMAGE):  # the reader of the index reports a damaged part
        result["fields"] = _with_homework_form(index.get("fields", {}) | index.get("unsent", {}))
    with suppress(*DAMAGE):
        result["tables"] = [
            each | {"isTyped": False, "isEdited": False} for each in index["tables"]
        ]
    with suppress(*DAMAGE):
        result["works"] = {
            key: {"thresholds": {}, **work, "choices": [], "unread_choices": work["choices"]}
            for key, work in index["works"].items()
        }
    return result


def _with_homework_form(fields: dict[str, Any]) -> dict[str, Any]:
    """Gather the homework form's fields, which each stood alone."""
    others = {}
    form: dict[str, Any] = {}
    for key, value in fields.items():
        name = key.removeprefix("homework-")
        if key.startswith("marks-"):
            form.setdefault("marks", {}).update({key[6:]: value} if value != 1 else {})
        elif name == key:
            others[key] = value
        elif not name.startswith("ask-"):
            form[RENAMED_FIELDS.get(name, name.lower())] = value
        elif value:
            form.setdefault("kinds", []).append(name.rpartition("-")[2])
    return others | ({"homework": form | {"format": fields.get("format", "html")}} if form else {})


def read_choices(attempt: Attempt, dataset: Dataset) -> None:
    """Spell the tests that were stored by numbers. That had to wait until their table was open."""
    english = dataset.in_english or dataset
    stored = attempt.unread_choices
    attempt.unread_choices = []
    tests: dict[tuple[int, ...], Test] = {}
    with suppress(*DAMAGE):
        for path, test in stored:
            way = [(tests[tuple(path[:depth])], branch) for depth, branch in enumerate(path)]
            spelled = None
            if test:
                tests[tuple(path)] = (
                    ThresholdTest(**test) if "threshold" in test else ValueTest(**test)
                )
                spelled = spell_test(tests[tuple(path)], english)
            attempt.keep(answers_along(way, english), spelled)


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
