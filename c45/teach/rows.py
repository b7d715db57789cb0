"""The training rows as a table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from c45.document import words
from c45.document.blocks import Block, Table, note
from c45.document.formula import Count
from c45.document.text import Sayable
from c45.language import tr
from c45.learner.data import Dataset

MAX_ROWS = 25
MAX_COLUMNS = 10
PAPER_COLUMNS = 8
SCREEN_WIDTH = 130  # in characters


def whole_table(dataset: Dataset, rows: Sequence[int], columns: Sequence[int]) -> Iterator[Block]:
    """The rows for paper.

    A wide table is cut into several, each with the row numbers and the class.
    """
    for start in range(0, len(columns), PAPER_COLUMNS):
        yield _table(dataset, rows, columns[start : start + PAPER_COLUMNS], {})


def row_table(
    dataset: Dataset, rows: Sequence[int], extra: Mapping[str, Sequence[Sayable]]
) -> Iterator[Block]:
    """The rows for a screen, with as many attributes as leave the class and `extra` in view."""
    room = SCREEN_WIDTH - sum(map(len, [dataset.target, *extra]))
    used = accumulate(max(len(each.name), 6) + 2 for each in dataset.attributes[:MAX_COLUMNS])
    count = max(sum(total <= room for total in used), 1)
    yield _table(dataset, rows, range(count), extra)
    if count < len(dataset.attributes):
        yield note(
            "The table has {shown} of the {total} attributes.",
            shown=count,
            total=len(dataset.attributes),
        )


def _table(
    dataset: Dataset,
    rows: Sequence[int],
    columns: Sequence[int],
    extra: Mapping[str, Sequence[Sayable]],
) -> Table:
    if dataset.counts is not None:
        extra = {tr("Count"): [Count(dataset.counts.item(row)) for row in rows], **extra}
    heading = dataset.row_names.heading if dataset.row_names else "#"
    header = [heading, *(dataset.attributes[each].name for each in columns), dataset.target, *extra]
    cells: list[list[Sayable]] = [
        [
            dataset.name(row),
            *(words.value_name(dataset.attributes[a], dataset.cell(row, a)) for a in columns),
            words.class_name(dataset, int(dataset.labels[row])),
            *(column[position] for column in extra.values()),
        ]
        for position, row in enumerate(rows)
    ]
    return Table(header, cells)
