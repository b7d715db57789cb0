"""Drawing a small table at random, from nothing or from the instructor's own."""

from dataclasses import replace
from itertools import chain
from random import Random

import numpy as np

from c45.classroom.homework.request import Request
from c45.errors import C45Error
from c45.language import counted, tr
from c45.learner.data import UNKNOWN, Dataset
from c45.tables.columns import Column, assemble, categorical_column, numeric_column
from c45.tables.saving.sharing import for_sharing
from c45.tables.translating import table_word

VOCABULARY = {
    "Sky": ("Sunny", "Cloudy", "Rainy"),
    "Wind": ("Calm", "Breezy"),
    "Season": ("Spring", "Summer", "Autumn", "Winter"),
    "Company": ("Alone", "Friends"),
    "Crowd": ("Low", "Medium", "High"),
    "Travel": ("Bike", "Bus"),
}
NUMERIC_NAME = "Temperature"
TARGET = "Picnic"
CLASSES = ("Yes", "No")
INVENTED_WORDS = [*VOCABULARY, *chain(*VOCABULARY.values()), NUMERIC_NAME, TARGET, *CLASSES]
LEVELS = 5  # different temperatures in a table, so four thresholds to try
MAX_DRAWN = 250_000

Values = list[str | None]


def invented(request: Request, random: Random) -> Dataset:
    """Invent a table of random values. A hidden tree of two levels gives the classes."""
    domains = dict(list(VOCABULARY.items())[: request.attributes - request.numeric])
    if request.numeric:
        domains[NUMERIC_NAME] = tuple(map(str, sorted(random.sample(range(8, 33), LEVELS))))
    cells: dict[str, Values] = {
        name: [random.choice(values) for _ in range(request.rows)]
        for name, values in domains.items()
    }

    def branches(name: str) -> list[str]:
        if name != NUMERIC_NAME:
            return list(map(str, cells[name]))
        low = domains[name][: random.randrange(1, LEVELS)]
        return [str(value in low) for value in cells[name]]

    root = random.choice(list(domains))
    top = branches(root)
    labels = [""] * request.rows
    for branch in dict.fromkeys(top):
        is_split = random.randrange(2)
        second = branches(random.choice([name for name in domains if name != root]))
        leaves: dict[str, str] = {}
        for row in (row for row in range(request.rows) if top[row] == branch):
            leaf = second[row] if is_split else ""
            labels[row] = leaves.setdefault(leaf, random.choice(CLASSES))
    named: dict[str, Values] = {
        table_word(name): values if name == NUMERIC_NAME else [table_word(str(v)) for v in values]
        for name, values in cells.items()
    }
    classes = list(map(table_word, labels))
    return _table(named, {table_word(NUMERIC_NAME)}, table_word(TARGET), classes, request, random)


def sampled(request: Request, source: Dataset, random: Random) -> Dataset | None:
    """Draw some of the source's rows and attributes. None, if those have too few complete rows."""
    source = for_sharing(source, with_row_names=request.with_row_names)
    numbers = [at for at, each in enumerate(source.attributes) if each.numeric]
    categories = [at for at, each in enumerate(source.attributes) if not each.numeric]
    # A table with too few categorical attributes has to lend numeric ones.
    numeric_count = max(request.numeric, request.attributes - len(categories))
    chosen = sorted(
        random.sample(numbers, numeric_count)
        + random.sample(categories, request.attributes - numeric_count)
    )
    complete = np.flatnonzero((source.cells.codes[:, chosen] != UNKNOWN).all(axis=1))
    if source.counts is not None:  # as from the expanded table
        complete = complete.repeat(
            np.ceil(source.counts[complete] * min(MAX_DRAWN / source.weight, 1)).astype(int)
        )
    if len(complete) < request.rows:
        return None
    rows = complete[sorted(random.sample(range(len(complete)), request.rows))]
    cells: dict[str, Values] = {
        source.attributes[each].name: list(
            map(source.attributes[each].value, source.cells.codes[rows, each].tolist())
        )
        for each in chosen
    }
    labels = [source.classes[label] for label in source.labels[rows].tolist()]
    numeric = {source.attributes[each].name for each in numbers}
    table = _table(cells, numeric, source.target, labels, request, random)
    names = tuple(map(source.name, rows.tolist()))
    if source.row_names and len(set(names)) == len(names):  # a counted row may be drawn twice
        return replace(table, row_names=replace(source.row_names, names=names))
    return table


def check_source(request: Request, source: Dataset) -> None:
    if max(len(source), source.weight) < request.rows:
        raise C45Error(
            tr(
                "The table has only {rows}, and each variant needs {needed}.",
                rows=counted.rows(max(len(source), int(source.weight))),
                needed=request.rows,
            )
        )
    if len(source.attributes) < request.attributes:
        raise C45Error(
            tr(
                "The table has only {attributes}, and each variant needs {needed}.",
                attributes=counted.attributes(len(source.attributes)),
                needed=request.attributes,
            )
        )
    if request.numeric and not any(source.numeric_flags):
        raise C45Error(tr("A numeric attribute is asked for, but the table has none."))


def _table(
    cells: dict[str, Values],
    numeric: set[str],
    target: str,
    labels: list[str],
    request: Request,
    random: Random,
) -> Dataset:
    if request.missing:
        cells[random.choice(list(cells))][random.randrange(request.rows)] = None

    def column(name: str, values: Values) -> Column:
        if name in numeric:
            return numeric_column(name, np.array([float(value or "nan") for value in values]))
        return categorical_column(name, values)

    return assemble([column(*each) for each in cells.items()], categorical_column(target, labels))
