"""A script: the frames of a page's steps, made on demand and handed over in bundles.

A *part* is a JSON object with a name, such as "step/7"; `browser/types.d.ts` describes them.
A *bundle* is some parts, compressed. Its name is that of one part, "steps/4/5/7" for those steps,
or "chunk/0" for the first twelve steps and their companions.
"""

import base64
import gzip
import json
import re
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, ClassVar

from c45.language.current import language, writing_in
from c45.teach.steps import Steps

CHUNK = 12
BUNDLES_KEPT = 48
COMPRESSION = 5  # level 6 saves a twentieth of the bytes, and takes half as long again

_NAME = re.compile(r"[a-z]+/\d{1,9}(/(-|-?\d{1,30}(\.\d{1,30})?(e[-+]\d{1,3})?)){0,3}", re.ASCII)
_STEPS = re.compile(rf"steps?(/\d{{1,9}}){{1,{CHUNK}}}", re.ASCII)

_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode

Part = dict[str, Any]


class NoSuchPartError(LookupError):
    """The name of a bundle that the script does not have."""


class Script(ABC):
    layout: ClassVar[str]  # which arrangement in `player.css` shows it

    def __init__(self, steps: Steps) -> None:
        self.steps = steps
        self._language = language()  # visitors share a script, so it must never mix two
        self.bundle = lru_cache(BUNDLES_KEPT)(self._bundle)
        self._drawings = lru_cache(BUNDLES_KEPT)(self._drawings_of)

    @abstractmethod
    def frame(self, number: int) -> Part: ...

    def companions(self, number: int) -> Mapping[str, Part]:
        """A step's small parts, which a site's page holds in case Python is slow to start."""
        return {}

    def extra(self, kind: str, number: int, *details: str) -> Mapping[str, Part]:
        """The parts of a bundle that belongs to a step, and is fetched only when it is wanted."""
        raise NoSuchPartError(kind)

    def extras(self, number: int) -> Mapping[str, Mapping[str, Part]]:
        """Every bundle that the step could ask for, by name. A recording needs these."""
        return {}

    def count_cuts(self, number: int) -> int:
        """How many places the step's cut can be dragged to. Each adds to a recording."""
        return 0

    def header(self) -> Part:
        """What a player must know before the first frame."""
        count = len(self.steps)
        has_nodes = bool(self.steps.starts)
        return {
            "layout": self.layout,
            "count": count,
            "chunk": CHUNK,
            "hasNodes": has_nodes,
        }

    def parts(self, name: str) -> Mapping[str, Part]:
        if _STEPS.fullmatch(name):
            return self._frames(map(int, name.split("/")[1:]))
        if name == "chunk/0":
            parts = self._frames(range(CHUNK))
            for step in range(len(parts)):
                parts |= self.companions(step)
            return parts
        if not _NAME.fullmatch(name):
            raise NoSuchPartError(name)
        kind, number, *details = name.split("/")
        if int(number) >= len(self.steps):
            raise NoSuchPartError(name)
        return self.extra(kind, int(number), *details)

    def placed(self, number: int) -> Part:
        starts = self.steps.starts
        last = len(self.steps) - 1
        following = bisect_right(starts, number)
        return self.frame(number) | {
            "address": str(self.steps.address(number)),
            "nextNode": starts[following] if following < len(starts) else last,
        }

    def _frames(self, numbers: Iterable[int]) -> dict[str, Part]:
        return {f"step/{each}": self.placed(each) for each in numbers if each < len(self.steps)}

    def _bundle(self, name: str, drawn: int | None = None) -> str:
        """The browser has the drawings of the step `drawn`. They would be half of the bytes."""
        with writing_in(self._language):
            parts = self.parts(name)
            known = self._drawings(drawn) if drawn in range(len(self.steps)) else None
        for part in parts.values():
            if known and part.get("drawings") == known:
                part["drawings"] = None
        return packed(parts)

    def _drawings_of(self, number: int) -> object:
        return self.frame(number).get("drawings")


def packed(parts: Mapping[str, Part]) -> str:
    """Compress some parts.

    Neighbouring frames repeat most of their values, so each is sent once. The items of a tuple
    count as values of their own.
    """
    values: dict[str, int] = {}
    latest: dict[str, tuple[object, int]] = {}  # by field. Comparing is quicker than writing

    def place_of(field: str, value: object) -> int:
        if field not in latest or latest[field][0] != value:
            latest[field] = value, values.setdefault(_json(value), len(values))
        return latest[field][1]

    def places_of(field: str, value: object) -> int | list[int]:
        if isinstance(value, tuple):
            return [place_of(f"{field} {at}", item) for at, item in enumerate(value)]
        return place_of(field, value)

    fields = {
        key: {field: places_of(field, value) for field, value in part.items()}
        for key, part in parts.items()
    }
    text = f'{{"values":[{",".join(values)}],"parts":{_json(fields)}}}'
    return base64.b64encode(gzip.compress(text.encode(), COMPRESSION, mtime=0)).decode()
