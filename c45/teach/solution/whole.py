"""A whole worked solution: the table, growth, pruning, the tree and its rules."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from c45.document.blocks import Block, Drawing, Section, Sentence, note
from c45.document.length import pages
from c45.errors import C45Error
from c45.language import tr
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.progress import Progress, no_progress
from c45.teach.growth.walk import GrowthWalk
from c45.teach.predicting.rules import rule_list
from c45.teach.pruning.walk import PruningWalk
from c45.teach.rows import whole_table
from c45.teach.solution import compact, full
from c45.teach.solution.plan import Extent, about_growth, about_pruning, plan_of

MAX_ROWS = 60
MAX_COLUMNS = 24
MAX_CELLS = 200_000  # of a table that is printed whole
MAX_COLLAPSES = 40  # in a solution that is shortened

Piece = Callable[[], Iterable[Block]]


class Solution:
    """A worked solution in small pieces, which are written only when they are asked for."""

    def __init__(self, learned: Learned, extent: Extent) -> None:
        self.learned = learned
        self.extent = extent
        self._growth = GrowthWalk(learned)
        self._pruning = PruningWalk(learned, in_detail=True)
        self._plan = plan_of(self._growth, self._pruning, extent, self._pages_without_working)
        self.pieces: list[Piece] = [
            partial(_tables, learned.dataset, extent),
            *self._growth_pieces(),
            *self._pruning_pieces(),
            self._ending,
        ]

    @property
    def shortenings(self) -> list[str]:
        """The sentences in which it says what working it leaves out."""
        return about_growth(self._plan, self._growth) + about_pruning(self._plan, self._pruning)

    def blocks(self, progress: Progress = no_progress) -> Iterator[Block]:
        for done, piece in enumerate(self.pieces):
            progress(done / len(self.pieces))
            yield from piece()

    def _pages_without_working(self) -> float:
        """A table that was asked for whole comes on top of the usual length."""
        tables = _tables(self.learned.dataset, self.extent._replace(has_whole_table=False))
        return pages(tables) + pages(self._ending())

    def _growth_pieces(self) -> Iterator[Piece]:
        plan = self._plan
        walk = self._growth
        in_full = set(plan.in_full)
        is_all_in_full = len(in_full) == len(walk.tree)
        yield partial(_opening, tr("Growing the tree"), about_growth(plan, walk))
        for index in sorted([*plan.in_full, *plan.compactly]):
            if index in in_full:
                yield partial(full.node, walk, index, looks_back=is_all_in_full)
            else:
                yield partial(compact.node, walk, index)
        if plan.in_one_line:
            yield partial(compact.every_test, walk, sorted(plan.in_one_line))
        if not is_all_in_full:
            yield partial(compact.collapses, self.learned, None if plan.is_whole else MAX_COLLAPSES)

    def _pruning_pieces(self) -> Iterator[Piece]:
        plan = self._plan
        walk = self._pruning
        learned = self.learned
        if not walk.starts:
            return
        yield partial(_opening, tr("Pruning"), about_pruning(plan, walk))
        if learned.was_pruned and plan.is_whole:
            yield lambda: [Drawing(learned.unpruned, learned.dataset)]
        if not self.extent.is_compact:
            yield partial(walk.blocks, walk[0])
        for turn in range(plan.verdicts_in_full + plan.verdicts_in_brief):
            verdict = full.verdict if turn < plan.verdicts_in_full else compact.verdict
            yield partial(verdict, walk, turn)
        if not self.extent.is_compact:
            yield partial(walk.blocks, walk[len(walk) - 1])

    def _ending(self) -> Iterator[Block]:
        learned = self.learned
        yield Section(tr("The tree after pruning") if learned.was_pruned else tr("The tree"))
        yield Drawing(learned.tree, learned.dataset)
        if not self.extent.is_compact:
            yield from rule_list(learned.tree, learned.dataset)


def _opening(title: str, shortenings: list[str]) -> Iterator[Block]:
    yield Section(title)
    yield from (Sentence((each,), "remark") for each in shortenings)


def _tables(dataset: Dataset, extent: Extent) -> Iterator[Block]:
    if extent.has_table:
        yield Section(tr("The table"))
        yield from _table(dataset, extent)
    if extent.has_table and dataset.validation:
        yield Section(tr("The validation rows"))
        yield from _table(dataset.validation, extent)


def _table(dataset: Dataset, extent: Extent) -> Iterator[Block]:
    rows = range(len(dataset))
    columns = range(len(dataset.attributes))
    if extent.has_whole_table and len(rows) * len(columns) > MAX_CELLS:
        raise C45Error(
            tr("A table of more than {most} cells is too large to print whole.", most=MAX_CELLS)
        )
    if not extent.has_whole_table:
        rows = rows[:MAX_ROWS]
        columns = columns[:MAX_COLUMNS]
    yield from whole_table(dataset, rows, columns)
    if len(rows) < len(dataset):
        yield note("The first {shown} of {total} rows.", shown=len(rows), total=len(dataset))
    if len(columns) < len(dataset.attributes):
        yield note(
            "The first {shown} of {total} attributes.",
            shown=len(columns),
            total=len(dataset.attributes),
        )
