"""The training rows as a table, with those at a node picked out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from c45.document import words
from c45.document.blocks import Block, Table, note
from c45.document.formula import Count
from c45.document.text import Sayable, Text, say
from c45.learner.data import Cases, Dataset

SMALL_TABLE = 10  # up to here, rows that do not reach the node stay in view, faded
MAX_ROWS = 25
MAX_COLUMNS = 10
BESIDE_A_TREE, FULL_WIDTH = 78, 130  # in characters


def rows_at(dataset: Dataset, cases: Cases, attribute: int = -1) -> Iterator[Block]:
    order = cases.rows.argsort()[:MAX_ROWS]
    weights = dict(zip(cases.rows[order].tolist(), cases.weights[order].tolist(), strict=True))
    rows = list(range(len(dataset)) if len(dataset) <= SMALL_TABLE else weights)
    extra: dict[str, list[Sayable]] = {}
    if (cases.weights < 1).any():
        extra["Weight"] = [Count(weights[row]) if row in weights else "" for row in rows]
    faded = [position for position, row in enumerate(rows) if row not in weights]
    remarks: Text = ()
    if extra:
        remarks += say(" With their weights they count as {}.", Count(float(cases.weights.sum())))
    if len(cases.rows) > MAX_ROWS:
        remarks += say(" The first {} are listed.", MAX_ROWS)
    yield note("{} of {} rows reach this node.{}", len(cases.rows), len(dataset), remarks)
    if rows:
        yield from row_table(dataset, rows, extra, attribute, faded, BESIDE_A_TREE)


def row_table(
    dataset: Dataset,
    rows: Sequence[int],
    extra: Mapping[str, Sequence[Sayable]] | None = None,
    attribute: int = -1,
    faded: Sequence[int] = (),
    width: int = FULL_WIDTH,
) -> Iterator[Block]:
    """Some rows, numbered from 1, with any `extra` columns after the class."""
    count, extra = len(dataset.attributes), extra or {}
    columns = _columns_that_fit(dataset, attribute, width - sum(map(len, extra)))
    header = ["#", *(dataset.attributes[each].name for each in columns), dataset.target, *extra]
    cells: list[list[Sayable]] = [
        [
            str(row + 1),
            *(dataset.attributes[a].value(int(dataset.cells.codes[row, a])) for a in columns),
            words.class_name(dataset, int(dataset.labels[row])),
            *(column[position] for column in extra.values()),
        ]
        for position, row in enumerate(rows)
    ]
    marked = [columns.index(attribute) + 1] if attribute >= 0 else []
    yield Table(header, cells, marked_columns=marked, faded_rows=faded)
    if count > len(columns):
        yield note("{} of the {} attributes are shown.", len(columns), count)


def _columns_that_fit(dataset: Dataset, attribute: int, width: int) -> list[int]:
    """The attribute in question and its nearest neighbours, so that the class stays in view."""
    nearest = sorted(range(len(dataset.attributes)), key=lambda each: abs(each - attribute))
    used = accumulate(
        max(len(dataset.attributes[each].name), 6) + 2 for each in nearest[:MAX_COLUMNS]
    )
    fitting = sum(total <= width - len(dataset.target) for total in used)
    return sorted(nearest[: max(fitting, 1)])
