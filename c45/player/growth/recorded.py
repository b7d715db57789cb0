"""The script of Build, for a page with no Python. It is made in advance, and marks answers."""

from collections.abc import Hashable, Mapping
from functools import cached_property

from c45.learner.tree import Test
from c45.player.growth.checks import checks, reading
from c45.player.growth.frames import GrowthScript
from c45.player.growth.rows import RowTable
from c45.player.script import Part
from c45.player.slots import Slots
from c45.teach.context import NodeContext
from c45.teach.walk import Stage

MAX_ROWS = 40  # every step and every cut carries its own


class RecordedGrowth(GrowthScript):
    """The steps of growth, where a student can type each score and have it marked."""

    def header(self) -> Part:
        return super().header() | {"reading": reading()}

    def frame(self, number: int) -> Part:
        asked = checks(self.walk, number, self._tried(self.walk[number]), self._lists_of_marks)
        return super().frame(number) | {"checks": asked}

    def extras(self, number: int) -> Mapping[str, Mapping[str, Part]]:
        step = self.walk[number]
        bundles = {"plot/0": self.extra("plot", 0)} if number == 0 and self._axes else {}
        if number == 0 and self._grows_like_plain:
            bundles["python/0"] = self.extra("python", 0)
        if step.stage is Stage.THRESHOLDS and self._tried(step):
            bundles[f"cuts/{number}"] = self.extra("cuts", number)
        return bundles

    def count_cuts(self, number: int) -> int:
        step = self.walk[number]
        has_cuts = step.stage is Stage.THRESHOLDS and self._tried(step)
        return len(self._cuts(number).shown) if has_cuts else 0

    @cached_property
    def _lists_of_marks(self) -> dict[Hashable, list[Part]]:
        return {}

    def _rows(self, here: NodeContext, test: Test | None, name: str, slots: Slots) -> str:
        return RowTable(here, test, at_once=MAX_ROWS, slots=slots).html()
