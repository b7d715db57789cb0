"""For an exam with no calculator: a table of just the logarithms that a sheet needs."""

import math
from collections.abc import Iterable, Iterator

from c45.document.blocks import Block, Table, sentence
from c45.document.formula import Count
from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Floats
from c45.teach.context import NodeContext
from c45.teach.growth.scoring import can_be_scored
from c45.teach.measures import ENTROPY

MAX_LOGARITHMS = 120
IN_A_ROW = 10


def log_error(has_logarithms: bool) -> float:
    """How far off log₂(a/b) can be, as the difference of two entries with three decimals."""
    return 0.001 if has_logarithms else 0.0


def logarithm_table(nodes: Iterable[NodeContext]) -> Iterator[Block]:
    """The logarithms of the counts.

    Those of the fractions would be more, and give the counts away.
    """
    needed: set[float] = set()
    for here in nodes:
        needed |= {round(count, 9) for count in _counts_at(here)} - {0, 1}
        if len(needed) > MAX_LOGARITHMS:
            raise C45Error(
                tr(
                    "This sheet would need more than {most} logarithms. "
                    "Use a smaller table, or allow calculators.",
                    most=MAX_LOGARITHMS,
                )
            )
    if not needed:
        return
    yield sentence(
        "You need no other logarithms than these. Use log₂(a/b) = log₂ a − log₂ b, and log₂ 1 = 0."
    )
    counts = sorted(needed)
    for start in range(0, len(counts), IN_A_ROW):
        some = counts[start : start + IN_A_ROW]
        yield Table(["n", *map(Count, some)], [["log₂ n", *map(math.log2, some)]])


def _counts_at(here: NodeContext) -> Iterator[float]:
    for candidate in filter(can_be_scored, here.candidates):
        if candidate.gap and candidate.penalty:
            yield candidate.gap.tried
        if here.measure is not ENTROPY:
            continue
        yield from (here.node.weight, *here.node.counts, candidate.unknown)
        tables = [candidate.table]
        if candidate.gap:
            search = here.thresholds(candidate.attribute)
            tables = list(search.branch_counts(search.cuts))
        elif candidate.test.is_merged:
            tables = list(here.merging(candidate.attribute).every_table())
        elif candidate.test.is_grouped:
            groups = here.groupings(candidate.attribute)
            tables = [groups.test_and_table(groups.groupings.side(at))[1] for at in groups.allowed]
        for table in tables:
            yield from _with_totals(table)


def _with_totals(table: Floats) -> Iterator[float]:
    for counts in (table.ravel(), table.sum(axis=0), table.sum(axis=1)):
        yield from counts.tolist()
    yield float(table.sum())
