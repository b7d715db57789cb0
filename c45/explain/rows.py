"""The training rows as a table, with those at a node picked out."""

from collections.abc import Iterator, Mapping, Sequence

from c45.core.dataset import Cases, Dataset
from c45.explain import words
from c45.explain.blocks import Block, Table, note
from c45.explain.formula import Count
from c45.explain.text import Sayable

SMALL_TABLE = 24  # up to here, rows that do not reach the node stay in view, faded
MAX_ROWS = 25
MAX_COLUMNS = 10


def rows_at(dataset: Dataset, cases: Cases, attribute: int = -1) -> Iterator[Block]:
    order = cases.rows.argsort()[:MAX_ROWS]
    weights = dict(zip(cases.rows[order].tolist(), cases.weights[order].tolist(), strict=True))
    rows = list(range(len(dataset)) if len(dataset) <= SMALL_TABLE else weights)
    extra: dict[str, list[Sayable]] = {}
    if (cases.weights < 1).any():
        extra["Weight"] = [Count(weights[row]) if row in weights else "" for row in rows]
    faded = [position for position, row in enumerate(rows) if row not in weights]
    cut_short = f" The first {MAX_ROWS} are listed." if len(cases.rows) > MAX_ROWS else ""
    yield note("{} of {} rows reach this node.{}", len(cases.rows), len(dataset), cut_short)
    if rows:
        yield from row_table(dataset, rows, extra, attribute, faded)


def row_table(
    dataset: Dataset,
    rows: Sequence[int],
    extra: Mapping[str, Sequence[Sayable]] | None = None,
    attribute: int = -1,
    faded: Sequence[int] = (),
) -> Iterator[Block]:
    """Some rows, numbered from 1, with any `extra` columns after the class."""
    count, extra = len(dataset.attributes), extra or {}
    start = max(min(attribute - MAX_COLUMNS // 2, count - MAX_COLUMNS), 0)
    columns = range(count)[start : start + MAX_COLUMNS]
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
    marked = [attribute - start + 1] if attribute >= 0 else []
    yield Table(header, cells, marked_columns=marked, faded_rows=faded)
    if count > MAX_COLUMNS:
        yield note("{} of the {} attributes are shown.", MAX_COLUMNS, count)
