"""A file of cases: reading it as the training table was read, and adding the tree's answers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from c45.errors import C45Error
from c45.language import counted, listed, tr
from c45.learner.data import UNKNOWN, UNSEEN, Dataset, Floats, Ints
from c45.learner.learn import Learned
from c45.learner.predicting.classify import classify
from c45.learner.predicting.evaluate import Tested
from c45.tables.cases import NewCases, loosely, match, rows_of
from c45.tables.finding.header import SAMPLE_ROWS
from c45.tables.finding.sheet import CaseHeader
from c45.tables.formats.decoding import decode
from c45.tables.formats.workbook import OLE, ZIP
from c45.tables.guessing.numbers import is_amount
from c45.tables.guessing.quantities import Quantities
from c45.tables.labelled import labelled_rows
from c45.tables.limits import MAX_CLASSES
from c45.tables.loaded import habits_of
from c45.tables.preparing import cuts_of, members_of
from c45.tables.reader import read_table
from c45.tables.saving.writing import to_csv
from c45.tables.source import Overrides, Source, TextColumn, TextTable, distinct_names, tidy


class Predictions(NamedTuple):
    cases: NewCases
    chances: Floats
    labels: Ints

    def tested(self, dataset: Dataset) -> Tested | None:
        """The cases whose class is given, if any is."""
        if self.cases.labels is None:
            return None
        has_class = self.cases.labels != UNKNOWN
        rows = labelled_rows(self.cases, dataset)
        return Tested(rows, self.labels[has_class], self.chances[has_class])

    def evaluated(self, dataset: Dataset) -> Tested:
        """The same, but a class that training never had gets its own place among the classes."""
        result = self.tested(dataset)
        if result is None:
            raise C45Error(
                tr(
                    "To be tested on, the cases need their classes, in a column named {target}.",
                    target=dataset.target,
                )
            )
        new = list(dict.fromkeys(self.cases.new_classes))
        if len(new) > MAX_CLASSES:
            raise C45Error(
                tr(
                    "The cases have more than {most} classes that the table lacks. "
                    "Check their column {target}.",
                    most=MAX_CLASSES,
                    target=dataset.target,
                )
            )
        labels = result.rows.labels.copy()
        labels[labels == UNSEEN] = [
            len(dataset.classes) + new.index(each) for each in self.cases.new_classes
        ]
        rows = replace(result.rows, classes=(*dataset.classes, *new), labels=labels)
        return Tested(rows, result.predicted, np.pad(result.chances, ((0, 0), (0, len(new)))))


def predict(learned: Learned, table: TextTable, decimal: str | None = None) -> Predictions:
    tested = {node.test.attribute for node in learned.tree.nodes if node.test}
    cases = match(table, learned.dataset, tested, decimal)
    labels, chances = classify(learned.tree, cases.cells, learned.settings)
    return Predictions(cases, chances, labels)


def read_cases(source: Source, overrides: Overrides, dataset: Dataset) -> TextTable:
    """Read a file of cases.

    The training table tells a header from a case, and names the columns if there is none.
    """
    known = _known_values(dataset)
    values = {value for its in known.values() for value in its or ()}
    names = {loosely(name) for name in (*known, *habits_of(dataset).columns)}

    def is_header(row: Sequence[str]) -> bool:
        cells = {loosely(tidy(cell)) for cell in row}
        has_value = cells & values or any(is_amount(cell) or cell == "?" for cell in row)
        return bool(cells & names - values or cells <= names or not has_value)

    if overrides.separator is None and not source.content.startswith((ZIP, OLE)):
        first = decode(source.content, overrides.encoding)[0].lstrip().partition("\n")[0]
        if loosely(tidy(first).strip('"')) in names | values:  # spaces in it are no separator
            overrides = replace(overrides, separator="\t")

    def is_class(heading: str) -> bool:
        return loosely(heading) == loosely(dataset.target)

    table = read_table(source, overrides, CaseHeader(is_header, is_class))
    return _named(table, dataset) if table.header is False else table


def _known_values(dataset: Dataset) -> dict[str, set[str | float] | None]:
    """Each column's training values, with the class last. None stands for any number."""
    columns = {a.name: None if a.numeric else a.categories for a in dataset.attributes}
    columns[dataset.target] = dataset.classes

    def known(values: Sequence[str] | None) -> set[str | float] | None:
        if values is None or cuts_of(values):
            return None
        return {loosely(each) for value in values for each in (value, *members_of(value))}

    return {name: known(values) for name, values in columns.items()}


def _named(table: TextTable, dataset: Dataset) -> TextTable:
    """Name the columns of a table with no header, in the order that its values fit best."""
    known = _known_values(dataset)
    in_file = habits_of(dataset).columns or tuple(known)
    orders = [list(in_file), [name for name in in_file if name in known], list(known)]
    orders += [[name for name in order if name != dataset.target] for order in orders]
    if not (possible := [order for order in orders if len(order) == len(table.columns)]):
        raise C45Error(
            tr(
                "The cases have no header and {columns}, "
                "but the tree was learned from {attributes}. "
                "Add a header that names their columns.",
                columns=counted.columns(len(table.columns)),
                attributes=listed(orders[-1], 12),
            )
        )

    def misfits(column: TextColumn, name: str) -> int:
        cells = filter(None, column.cells[:SAMPLE_ROWS])
        its = known.get(name, ())
        if its is None:
            return sum(not is_amount(cell) for cell in cells)
        return sum(loosely(cell) not in its for cell in cells) if its else 0

    names = min(possible, key=lambda order: sum(map(misfits, table.columns, order)))
    columns = [replace(c, name=name) for c, name in zip(table.columns, names, strict=True)]
    notice = tr(
        "With no header to match, the columns were taken as {names}.", names=listed(names, 12)
    )
    return replace(table, columns=columns, notices=[*table.notices, notice])


def predictions_file(learned: Learned, predictions: Predictions) -> bytes:
    table = predictions.cases.table
    classes = learned.dataset.classes
    added = [[classes[label] for label in predictions.labels.tolist()]]
    added += [[f"{chance:.6g}" for chance in column] for column in predictions.chances.T.tolist()]
    names = distinct_names([*table.names, "Predicted", *(f"P({name})" for name in classes)])
    columns = [_with_points(column, predictions.cases.quantities) for column in table.columns]
    columns += map(TextColumn, names[len(table.columns) :], added)
    return to_csv(rows_of(replace(table, columns=columns)))


def _with_points(column: TextColumn, quantities: Quantities) -> TextColumn:
    """A column of decimal commas gets points, as the probabilities beside it have."""
    with suppress(C45Error):  # the tree does not test it, and its mark is not clear
        if quantities.looks_numeric(column) and quantities.mark(column) == ",":
            swap = str.maketrans({",": ".", ".": None})
            return replace(column, cells=[cell and cell.translate(swap) for cell in column.cells])
    return column
