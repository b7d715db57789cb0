"""A file of cases with the tree's answers added."""

from dataclasses import replace
from typing import NamedTuple

from c45.learner.classify import most_probable, probabilities
from c45.learner.data import UNKNOWN, Floats, Ints
from c45.learner.learn import Learned
from c45.tables.cases import NewCases, match
from c45.tables.source import TextColumn, TextTable, distinct_names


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


def predict(learned: Learned, table: TextTable, decimal: str | None = None) -> Predictions:
    tested = {node.test.attribute for node in learned.tree.nodes if node.test}
    cases = match(_named(table, learned), learned.dataset, tested, decimal)
    chances = probabilities(learned.tree, cases.cells, learned.settings)
    return Predictions(cases, chances, most_probable(chances, learned.settings))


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
