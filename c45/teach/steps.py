"""Steps in order, each with an address that stays true when other steps are added."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from c45.errors import C45Error
from c45.language import tr
from c45.learner.tree import Path

SIDES = ("left", "right")  # of Compare. Its stages and its keys in a link start with these
_SPELLING = re.compile(
    r"(?:(\d{1,6}(?:\.\d{1,6})*)-)?([a-z_]{1,30})(?:-(\d{1,6}))?(?:-again(\d{1,6}))?", re.ASCII
)


class Address(NamedTuple):
    """A step's address.

    `1.0-score-2` goes down branch 1 and then branch 0, and scores attribute 2.
    """

    path: Path
    stage: str
    attribute: int = -1
    repeat: int = 0  # pruning may come back to a place

    def __str__(self) -> str:
        parts = [".".join(map(str, self.path))] if self.path else []
        parts.append(self.stage)
        parts += [str(self.attribute)] if self.attribute >= 0 else []
        parts += [f"again{self.repeat}"] if self.repeat else []
        return "-".join(parts)

    @classmethod
    def read(cls, text: str) -> "Address":
        if not (match := _SPELLING.fullmatch(text)):
            raise C45Error(tr("Its step is cut short or damaged."))
        path = tuple(map(int, match[1].split("."))) if match[1] else ()
        return cls(path, match[2], int(match[3] or -1), int(match[4] or 0))


class Steps(ABC):
    """What a page steps through, numbered from 0."""

    starts: Sequence[int] = ()  # where "Next node" stops

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def address(self, number: int) -> Address: ...

    @abstractmethod
    def find(self, address: Address) -> int:
        """The step with this address; or, if there is none, one near where it would be."""
