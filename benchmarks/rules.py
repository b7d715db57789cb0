"""Rules, merged groups and CART's groupings, each beside the plain C4.5 tree of the same table."""

from collections.abc import Iterator
from functools import partial

import c45
from benchmarks.report import Row, beside
from benchmarks.tables import mixed

CATEGORIES = ["c2", "c3", "c4"]  # with four, five and six values


def measure() -> Iterator[Row]:
    for rows in (1000, 10_000):
        data = c45.load(mixed(rows))
        tree = partial(c45.fit, data, "release8")
        merged = partial(tree, branches="merged_groups")
        yield beside(f"Merged groups, {rows:,} × 20", merged, tree, "without them")
        yield beside(f"Rules, {rows:,} × 20", tree().rule_set, tree, "their tree")
    table = mixed(100_000)
    numbers = list(table.select_dtypes("number"))
    for name, columns in (("alone", CATEGORIES), ("and 10 numbers", numbers + CATEGORIES)):
        fit = partial(c45.fit, c45.load(table[[*columns, "class"]]))
        work = f"`cart`, 100,000 rows, 3 categories {name}"
        yield beside(work, partial(fit, "cart"), fit, "`c45`")._replace(target=2)
