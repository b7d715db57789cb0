"""Many nodes' cases in one set of arrays, and their class counts value by value."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from c45.learner.data import Cases, Dataset, Flags, Floats, Ints

DENSE = 3  # counting into a full grid beats sorting while it has at most this many cells a case


class Batch(NamedTuple):
    """Open nodes of one depth. Their cases lie node after node."""

    places: Ints  # of the nodes, in the tree
    sizes: Ints  # how many cases each node has
    cases: Cases
    depth: int

    def owners(self) -> Ints:
        """Each case's node."""
        return np.arange(len(self.sizes)).repeat(self.sizes)

    def spans(self) -> list[slice]:
        """Where each node's cases lie."""
        return [slice(*ends) for ends in pairwise([0, *self.sizes.cumsum().tolist()])]

    def only(self, nodes: Flags) -> "Batch":
        cases = self.cases.where(nodes.repeat(self.sizes))
        return Batch(self.places[nodes], self.sizes[nodes], cases, self.depth)


class ValueCounts(NamedTuple):
    """The values that occur, in one run for each attribute and node.

    Classes come first in every array of counts, because sums over a short inner axis are slow.
    """

    runs: Ints  # attribute × number of nodes + node; it never falls
    codes: Ints  # rising within a run, so UNKNOWN is first
    counts: Floats  # class by value


def count_values(dataset: Dataset, batch: Batch, attributes: list[int]) -> ValueCounts:
    (rows, weights) = batch.cases
    nodes = len(batch.sizes)
    classes = len(dataset.classes)
    width = 1 + max(dataset.value_counts[each] for each in attributes)
    keys = np.empty((len(attributes), len(rows)), dtype=np.int64)
    for position, attribute in enumerate(attributes):
        keys[position] = dataset.cells.codes[:, attribute].take(rows)
    # In a browser, NumPy's usual whole numbers have 32 bits, and these products need more.
    keys += batch.owners().astype(np.int64) * width + 1
    keys += np.arange(len(attributes), dtype=np.int64)[:, None] * (nodes * width)
    labels = dataset.labels.take(rows)
    grid = len(attributes) * nodes * width

    if grid * classes <= DENSE * keys.size:
        keys += labels * grid
        counts = np.bincount(keys.ravel(), np.tile(weights, len(attributes)), classes * grid)
        found = np.flatnonzero(counts.reshape(classes, grid).any(axis=0))
        counts = counts.reshape(classes, grid).take(found, axis=1)
    else:
        # With the case's position in its low bits, a plain sort does the work of a slower argsort.
        bits = len(rows).bit_length()
        packed = np.sort((keys << bits | np.arange(len(rows))).ravel())
        positions = packed & (1 << bits) - 1
        ordered = packed >> bits
        is_new = starts_run(ordered)
        found = ordered[is_new]
        cells = labels.take(positions) * len(found) + is_new.cumsum() - 1
        counts = np.bincount(cells, weights.take(positions), classes * len(found))
        counts = counts.reshape(classes, -1)
    runs = found // width
    return ValueCounts(runs, found - runs * width - 1, np.asarray(counts, np.float64))


def starts_run(keys: Ints) -> Flags:
    """Where a key differs from the one before it."""
    is_new = np.ones(len(keys), dtype=bool)
    np.not_equal(keys[1:], keys[:-1], out=is_new[1:])
    return is_new


def running_totals(counts: Floats, starts: Ints, lengths: Ints) -> Floats:
    """The running totals within each run, as `cumsum` gives them for one.

    The sum is brought back to 0 at each start. Else a large node's rounding would swamp the
    fractional weights of a small node after it.
    """
    steps = counts.copy()
    steps[:, starts[1:]] -= np.add.reduceat(counts, starts, axis=1)[:, :-1]
    totals = steps.cumsum(axis=1)
    totals -= totals[:, starts].repeat(lengths, axis=1)
    totals += counts[:, starts].repeat(lengths, axis=1)
    return totals
