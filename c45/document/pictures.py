"""The pictures inside a step, as plain figures. `player/pictures.py` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from c45.document.formula import Number
from c45.document.text import Text


class Area(NamedTuple):
    name: Text
    width: float  # a share of the rows
    height: float  # in bits
    key: str = ""
    swatch: int | None = None  # of the class whose colour it has
    caption: str = ""  # on the bar, where there is room, in place of its bare height


@dataclass(frozen=True)
class Areas:
    """An entropy as an area. A gain is the difference between two."""

    before: Area | None
    parts: Sequence[Area]
    results: Sequence[Text]  # the last is the step's answer
    reading: str  # how to read the picture


class Bar(NamedTuple):
    name: str
    score: Number | None
    standing: Literal["chosen", "eligible", "ruled out"]
    remark: Text
    key: str


@dataclass(frozen=True)
class Ranking:
    measure: str
    bars: Sequence[Bar]


Picture = Areas | Ranking
