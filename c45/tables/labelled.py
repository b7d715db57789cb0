"""Other rows with their classes, in the codes of the training table: to score, or to prune by."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from c45.errors import C45Error
from c45.language import either, tr
from c45.learner.data import UNKNOWN, UNSEEN, Dataset
from c45.tables.cases import NewCases, match
from c45.tables.counts import counts_of, with_counts
from c45.tables.guessing.identifiers import row_names
from c45.tables.loaded import habits_of
from c45.tables.source import TextTable

D = TypeVar("D", bound=Dataset)


def counted_alike(table: TextTable, dataset: Dataset) -> TextTable:
    """Take the training table's columns of counts as counts here too, if this table has them."""
    names = habits_of(dataset).count_columns
    return with_counts(table, names if names and set(names) <= set(table.names) else None)[0]


def labelled_rows(cases: NewCases, dataset: Dataset) -> Dataset:
    """The cases that have a class. A class that training never had is UNSEEN."""
    if cases.labels is None:
        raise C45Error(
            tr("These rows need their classes, in a column named {target}.", target=dataset.target)
        )
    known = Dataset(dataset.attributes, dataset.target, dataset.classes, cases.cells, cases.labels)
    if (label := dataset.row_names) and label.heading in cases.table.names:
        names = row_names(cases.table.column(label.heading))
        known = replace(known, row_names=replace(label, names=names) if names else None)
    known = replace(known, counts=counts_of(cases.table))
    return known.subset(np.flatnonzero(cases.labels != UNKNOWN))


def rows_to_test(table: TextTable, dataset: Dataset) -> Dataset:
    """Rows that can test any tree of this table, so they need every attribute."""
    cases = match(counted_alike(table, dataset), dataset, range(len(dataset.attributes)))
    return labelled_rows(cases, dataset)


def with_validation(dataset: D, table: TextTable) -> D:
    rows = rows_to_test(table, dataset)
    if (rows.labels == UNSEEN).any():
        lines = counted_alike(table, dataset).lines
        line = lines[rows.number(int(np.argmax(rows.labels == UNSEEN))) - 1]
        classes = either(dataset.classes)
        raise C45Error(
            tr(
                "The class on line {line} of the validation rows is not {classes}.",
                line=str(line),
                classes=classes,
            )
        )
    return replace(dataset, validation=rows)
