"""Reading a table so that a failure still gives what was found, to be corrected."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from c45.errors import C45Error
from c45.learner.learn import Learned
from c45.progress import Progress
from c45.tables.guessing.infer import Reading, interpret
from c45.tables.guessing.target import ClassError
from c45.tables.labelled import counted_alike
from c45.tables.predictions import Predictions, predict, read_cases
from c45.tables.reader import read_table
from c45.tables.source import Overrides, Source, TextTable


class Refused(NamedTuple):
    table: TextTable | None
    problem: str
    other_classes: Sequence[str] = ()


def attempt(
    source: Source, overrides: Overrides, table: TextTable | None, progress: Progress
) -> Reading | Refused:
    """What is said of columns that this sheet or encoding lacks is kept, but has no effect."""
    try:
        table = table or read_table(source, overrides)
        progress(0.6)
        return replace(interpret(source, table, overrides.within(table.names)), overrides=overrides)
    except C45Error as error:
        return Refused(table, str(error), error.others if isinstance(error, ClassError) else ())


def attempt_cases(
    learned: Learned, source: Source, overrides: Overrides, progress: Progress
) -> Predictions | Refused:
    table = None
    try:
        table = read_cases(source, overrides, learned.dataset)
        progress(0.6)
        return predict(learned, counted_alike(table, learned.dataset), overrides.decimal)
    except C45Error as error:
        return Refused(table, str(error))
