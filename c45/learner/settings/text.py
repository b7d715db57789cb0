"""Settings as text, for the command line and for links."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from c45.errors import C45Error
from c45.language import tr

COST_PREFIX = "costs."
WORDS = {
    "true": True,
    "on": True,
    "yes": True,
    "false": False,
    "off": False,
    "no": False,
    "none": None,
}


def parse_settings(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Read settings from text. `costs.NAME` sets one attribute's cost."""
    changes: dict[str, Any] = {}
    costs = {}
    for key, text in pairs:
        if key.startswith(COST_PREFIX):
            costs[key.removeprefix(COST_PREFIX)] = value_of(text)
        elif key == "choices":
            changes[key] = _choices(text)
        elif key == "costs":
            raise C45Error(tr("Give each cost on its own, as costs.NAME=NUMBER."))
        else:
            changes[key] = value_of(text)
    return changes | ({"costs": costs} if costs else {})


def spell_settings(changes: Mapping[str, Any]) -> dict[str, str]:
    flat = {key: value for key, value in changes.items() if key != "costs"}
    flat |= {COST_PREFIX + name: cost for name, cost in changes.get("costs", {}).items()}
    spelled = {key: str(value).lower() for key, value in flat.items()}
    if "choices" in changes:
        lists = [[*answers, test] for answers, test in changes["choices"].items()]
        spelled["choices"] = json.dumps(lists, ensure_ascii=False, separators=(",", ":"))
    return spelled


def _choices(text: str) -> dict[tuple[str, ...], Any]:
    try:
        return {tuple(answers): test for *answers, test in map(list.copy, json.loads(text))}
    except (ValueError, TypeError, RecursionError):
        raise C45Error(tr('The choices must be a JSON list, such as [["Sunny","Wind"]].')) from None


def value_of(text: str) -> Any:
    text = text.strip()
    for number in (int, float):
        with suppress(ValueError):
            return number(text)
    return WORDS.get(text.lower(), text)
