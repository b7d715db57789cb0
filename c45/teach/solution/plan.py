"""How much of a solution is worked out, so that a large tree's can still be opened and read.

The table, the finished tree and its rules are always there. The pages that they leave go to the
working: the top of the tree in full, the next nodes compactly, and one line for each other test.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from c45.document.blocks import Block, Drawing
from c45.document.length import pages
from c45.document.numbers import DECIMALS
from c45.language import Phrase, counted, tr
from c45.teach.growth.walk import GrowthWalk
from c45.teach.pruning.walk import PruningWalk
from c45.teach.solution import compact, full

WHOLE_PAGES = 66  # a few pages more are better than leaving anything out
PAGES = 55  # so that a solution stays under 60, although its length is only estimated
LEAST_PAGES = 12  # for the working, however long the rules are
FEW_STEPS = 60  # of growth. They always fit, so nothing need be measured
TESTS_ON_A_PAGE = 35  # in the table that has one line for each
MAX_STEPS = 10_000  # of growth, however many nodes are asked for

# The most that each part may take of the pages that are still free.
FULL_SHARE = 0.7
VERDICTS_SHARE = 0.2
ONE_LINE_SHARE = 0.4
BRIEF_VERDICTS_SHARE = 0.75


class Extent(NamedTuple):
    """How much a solution is asked to say."""

    nodes: int | None = None  # how many nodes and verdicts to work out; None for as many as fit
    is_compact: bool = False
    has_whole_table: bool = False
    decimals: int = DECIMALS
    has_table: bool = True


class Plan(NamedTuple):
    """What a solution does say. Nodes are those of the grown tree."""

    in_full: Sequence[int] = ()
    compactly: Sequence[int] = ()
    in_one_line: Sequence[int] = ()  # tests, with those above them
    verdicts_in_full: int = 0  # the first so many
    verdicts_in_brief: int = 0  # the next so many
    is_whole: bool = False


def plan_of(
    growth: GrowthWalk, pruning: PruningWalk, extent: Extent, other_pages: Callable[[], float]
) -> Plan:
    """Decide how much a solution says. `other_pages` measures all that is not working."""
    planner = _Planner(growth, pruning, extent.is_compact)
    if extent.nodes:
        return planner.as_asked(extent.nodes, other_pages)
    if len(growth) <= FEW_STEPS:
        return planner.whole()
    taken = other_pages()
    if planner.fits_whole(WHOLE_PAGES - taken):
        return planner.whole()
    return planner.shortened(max(PAGES - taken, LEAST_PAGES))


class _Planner:
    def __init__(self, growth: GrowthWalk, pruning: PruningWalk, is_compact: bool) -> None:
        tree = growth.tree
        self._growth = growth
        self._is_compact = is_compact
        self._nodes = sorted(range(len(tree)), key=tree.depths.__getitem__)  # level by level
        self._tests = [index for index in self._nodes if tree.nodes[index].test]
        self._verdicts = range(len(pruning.starts))
        self._node_in_full = partial(full.node, growth)
        self._node_compactly = partial(compact.node, growth)
        self._verdict_in_full = partial(full.verdict, pruning)
        self._verdict_in_brief = partial(compact.verdict, pruning)
        self._free = 0.0  # pages

    def whole(self) -> Plan:
        if self._is_compact:
            return Plan(compactly=self._nodes, verdicts_in_brief=len(self._verdicts), is_whole=True)
        return Plan(in_full=self._nodes, verdicts_in_full=len(self._verdicts), is_whole=True)

    def fits_whole(self, room: float) -> bool:
        self._free = room - pages([Drawing(self._growth.tree, self._growth.learned.dataset)])
        node = self._node_compactly if self._is_compact else self._node_in_full
        verdict = self._verdict_in_brief if self._is_compact else self._verdict_in_full
        if self._take(self._nodes, node) < len(self._nodes):
            return False
        return self._take(self._verdicts, verdict) == len(self._verdicts)

    def as_asked(self, count: int, other_pages: Callable[[], float]) -> Plan:
        """Work out so many nodes and verdicts, however long they are.

        The rest gets the usual room.
        """
        steps = accumulate(len(self._growth.steps_at(index)) for index in self._nodes[:count])
        worked = self._nodes[: max(sum(total <= MAX_STEPS for total in steps), 1)]
        verdicts = min(count, len(self._verdicts))
        if len(worked) == len(self._nodes) and verdicts == len(self._verdicts):
            return self.whole()
        self._free = max(PAGES - other_pages(), LEAST_PAGES)
        listed = self._one_line_each(worked)
        brief = self._take(self._verdicts[verdicts:], self._verdict_in_brief, BRIEF_VERDICTS_SHARE)
        if self._is_compact:
            return Plan((), worked, listed, 0, verdicts + brief)
        return Plan(worked, (), listed, verdicts, brief)

    def shortened(self, room: float) -> Plan:
        """Fit the working into so many pages.

        Each part takes its share of the pages that are still free, the most useful first.
        """
        self._free = room
        nodes = self._nodes
        in_full = verdicts = 0
        if not self._is_compact:
            in_full = self._take(nodes, self._node_in_full, FULL_SHARE)
            verdicts = self._take(self._verdicts, self._verdict_in_full, VERDICTS_SHARE)
        listed = self._one_line_each(nodes[:in_full])
        brief = self._take(self._verdicts[verdicts:], self._verdict_in_brief, BRIEF_VERDICTS_SHARE)
        worked = max(in_full + self._take(nodes[in_full:], self._node_compactly), 1)
        if set(self._tests) <= set(nodes[:worked]):
            listed = []
        return Plan(nodes[:in_full], nodes[in_full:worked], listed, verdicts, brief)

    def _one_line_each(self, worked: Sequence[int]) -> list[int]:
        if set(self._tests) <= set(worked):
            return []
        listed = self._tests[: int(self._free * ONE_LINE_SHARE * TESTS_ON_A_PAGE)]
        self._free -= len(listed) / TESTS_ON_A_PAGE
        return listed

    def _take(
        self, items: Sequence[int], blocks_of: Callable[[int], Iterable[Block]], share: float = 1.0
    ) -> int:
        """How many of the items fit into this share of the free pages. They use those pages up."""
        left_for_others = self._free * (1 - share)
        for count, item in enumerate(items):
            length = pages(blocks_of(item))
            if self._free - length < left_for_others:
                return count
            self._free -= length
        return len(items)


def about_growth(plan: Plan, growth: GrowthWalk) -> list[str]:
    """What is shortened, in sentences."""
    tree = growth.tree
    tests = len(tree) - len(tree.leaves)
    if len(plan.in_full) == len(tree) or plan.is_whole:
        return []
    said = [
        tr(
            "This solution is shortened. The grown tree has {nodes}. "
            "From the top down, it works out {in_full} in full and {compactly} compactly.",
            nodes=counted.nodes(len(tree)),
            in_full=len(plan.in_full),
            compactly=len(plan.compactly),
        )
    ]
    if listed := len(plan.in_one_line):
        message = Phrase("A table then has one line for each of the top {shown} of {total} tests.")
        if listed == tests:
            message = Phrase("A table then has one line for each test.")
        said.append(tr(message, shown=listed, total=tests))
    return said


def about_pruning(plan: Plan, pruning: PruningWalk) -> list[str]:
    """What is shortened, in sentences."""
    total = len(pruning.starts)
    if plan.verdicts_in_full == total or plan.is_whole:
        return []
    said = [
        tr(
            "Pruning judges {total} tests. "
            "This solution works out the first {in_full}, and gives the next {in_brief} in brief.",
            total=total,
            in_full=plan.verdicts_in_full,
            in_brief=plan.verdicts_in_brief,
        )
    ]
    if left_out := total - plan.verdicts_in_full - plan.verdicts_in_brief:
        said.append(tr("It leaves out the last {count}.", count=left_out))
    return said
