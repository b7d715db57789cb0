"""A file of cases with the tree's answers added."""

from dataclasses import replace
from typing import NamedTuple

from c45.learner.classify import most_probable, probabilities
from c45.learner.data import UNKNOWN, Dataset, Floats, Ints
from c45.learner.learn import Learned
from c45.tables.cases import NewCases, match, rows_of
from c45.tables.formats.decoding import decode
from c45.tables.formats.workbook import OLE, ZIP
from c45.tables.guessing.infer import Reading
from c45.tables.reader import read_table
from c45.tables.saving.writing import to_csv
from c45.tables.source import Overrides, Source, TextColumn, TextTable, distinct_names, tidy


class Predictions(NamedTuple):
    cases: NewCases
    chances: Floats
    labels: Ints

    @property
    def score(self) -> tuple[int, int] | None:
        """How many are right, of those whose class is given."""
        if self.cases.labels is None:
            return None
        return int((self.cases.labels == self.labels).sum()), int(
            (self.cases.labels != UNKNOWN).sum()
        )


def predict(
    learned: Learned, table: TextTable, decimal: str | None = None, usual: str | None = None
) -> Predictions:
    tested = {node.test.attribute for node in learned.tree.nodes if node.test}
    cases = match(_named(table, learned), learned.dataset, tested, decimal, usual)
    chances = probabilities(learned.tree, cases.cells, learned.settings)
    return Predictions(cases, chances, most_probable(chances, learned.settings))


def read_cases(source: Source, overrides: Overrides, dataset: Dataset) -> TextTable:
    """Cases may have just one column, where spaces or commas must not pass for a separator."""
    if overrides.separator is None and not source.content.startswith((ZIP, OLE)):
        first = decode(source.content, overrides.encoding)[0].lstrip().partition("\n")[0]
        if tidy(first).strip('"').lower() in {each.name.lower() for each in dataset.attributes}:
            overrides = replace(overrides, separator="\t", header=overrides.header is not False)
    return read_table(source, overrides, least_columns=1)


class Marks(NamedTuple):
    """How the training table wrote its numbers. Its cases are likely to do the same."""

    corrected: str | None
    guessed: str | None
    separator: str | None

    @classmethod
    def of(cls, reading: Reading) -> "Marks":
        return cls(reading.overrides.decimal, reading.decimal, reading.table.separator)


def predict_like(
    learned: Learned, marks: Marks, table: TextTable, decimal: str | None
) -> Predictions:
    is_alike = len(table.columns) == 1 or table.separator == marks.separator
    return predict(learned, table, decimal or marks.corrected, marks.guessed if is_alike else None)


def predictions_file(learned: Learned, predictions: Predictions) -> bytes:
    return to_csv(rows_of(answered(learned, predictions)))


def answered(learned: Learned, predictions: Predictions) -> TextTable:
    table, classes = predictions.cases.table, learned.dataset.classes
    added = [[classes[label] for label in predictions.labels.tolist()]]
    added += [[f"{chance:.6g}" for chance in column] for column in predictions.chances.T.tolist()]
    names = distinct_names([*table.names, "Predicted", *(f"P({name})" for name in classes)])
    columns = map(TextColumn, names[len(table.columns) :], added)
    return replace(table, columns=[*table.columns, *columns])


def _named(table: TextTable, learned: Learned) -> TextTable:
    """A file with no header has no names to match, so its columns are taken in order."""
    names = [*(each.name for each in learned.dataset.attributes), learned.dataset.target]
    if (
        table.header is not False
        or len(names) - len(table.columns) not in (0, 1)
        or set(names) & set(table.names)
    ):
        return table
    columns = [
        column._replace(name=name) for column, name in zip(table.columns, names, strict=False)
    ]
    notice = "With no header to match, the columns were taken in the order of the training table."
    return replace(table, columns=columns, notices=[*table.notices, notice])
