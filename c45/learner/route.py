"""Sending cases down the branches of a test."""

import numpy as np

from c45.learner.data import UNKNOWN, Cases, Cells, Dataset, Ints
from c45.learner.tree import Test, Tree

NO_CASES = Cases.every_row(0)


def branch_taken(cells: Cells, rows: Ints, test: Test) -> Ints:
    """Each row's branch, or a negative code where its value leads to none."""
    branches: Ints = cells.codes[:, test.attribute][rows]
    is_unknown = branches == UNKNOWN
    if test.threshold is not None:
        branches = (cells.numbers[:, test.attribute][rows] > test.bound).astype(np.int8)
    branches[is_unknown] = test.branches - 1 if test.unknown_branch else UNKNOWN
    return branches


def group(cases: Cases, branches: Ints) -> dict[int, Cases]:
    """The cases under each branch number that occurs."""
    order = branches.argsort(kind="stable")
    branches, rows, weights = branches[order], cases.rows[order], cases.weights[order]
    starts = [0, *((branches[1:] != branches[:-1]).nonzero()[0] + 1).tolist()]
    return {
        int(branches[start]): Cases(rows[start:end], weights[start:end])
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)
        if start < end
    }


def join(known: Cases, unknown: Cases, share: float) -> Cases:
    """A branch's own cases, and its share of every case whose value is unknown."""
    return Cases(
        np.concatenate([known.rows, unknown.rows]),
        np.concatenate([known.weights, unknown.weights * share]),
    )


def split(dataset: Dataset, cases: Cases, test: Test) -> list[Cases]:
    """The cases of each branch. An unknown value goes down all, in proportion to their sizes."""
    parts = group(cases, branch_taken(dataset.cells, cases.rows, test))
    if unknown := parts.pop(UNKNOWN, None):
        sizes = {branch: float(part.weights.sum()) for branch, part in parts.items()}
        known = sum(sizes.values())
        parts = {each: join(part, unknown, sizes[each] / known) for each, part in parts.items()}
    return [parts.get(branch, NO_CASES) for branch in range(test.branches)]


def cases_at(tree: Tree, dataset: Dataset, index: int) -> Cases:
    """The training cases that reach a node."""
    cases = dataset.all_cases()
    for test, branch in tree.conditions(index):
        cases = split(dataset, cases, test)[branch]
    return cases
