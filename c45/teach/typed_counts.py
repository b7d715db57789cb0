"""Typed counts as they were understood, and all that follows from them at one node."""

from collections.abc import Iterator, Sequence

import numpy as np

from c45.document.blocks import Block, Table, heading, note, paragraph
from c45.document.formula import Count, Number
from c45.document.text import Sayable
from c45.language import tr
from c45.learner.data import UNKNOWN_TEXT, Dataset, Floats
from c45.learner.growth.decision import Candidate
from c45.learner.growth.splits import candidates_at
from c45.learner.settings.presets import PRESETS
from c45.tables.counts import counts_in
from c45.tables.typed.cross_tables import CrossTable
from c45.teach.growth.working import (
    gain_formula,
    impurity_formula,
    ratio_formula,
    split_info_formula,
)


def as_understood(typed: CrossTable) -> Iterator[Block]:
    """A cross-table with its totals."""
    counts = np.nan_to_num(counts_in(typed.table, typed.classes))
    attributes = [column.name for column in typed.attributes]
    rows: list[list[Sayable]] = [
        [*(column.cells[row] or UNKNOWN_TEXT for column in typed.attributes), *_with_sum(its)]
        for row, its in enumerate(counts)
    ]
    if len(rows) == 1:
        yield Table([*typed.classes, tr("Total")], [_with_sum(counts[0])])
    else:
        rows.append([tr("Total"), *[""] * (len(attributes) - 1), *_with_sum(counts.sum(axis=0))])
        yield Table([*attributes, *typed.classes, tr("Total")], rows, [len(rows) - 1])
    for doubt in typed.doubts():
        yield paragraph(doubt, tone="remark")
    if typed.sums:
        yield paragraph(*typed.sums, tone="note")


def _with_sum(counts: Floats) -> list[Sayable]:
    return [*map(Count, counts.tolist()), Count(float(counts.sum()))]


def scores(datasets: Sequence[Dataset]) -> Iterator[Block]:
    """The entropy, and each attribute's gain. The tables all have the same rows."""
    tests = [test for dataset in datasets for test in _tests(dataset)]
    first = datasets[0]
    yield heading("What do the counts give?")
    yield impurity_formula(np.bincount(first.labels, first.counts).astype(float))
    for name, candidate in tests:
        yield gain_formula(candidate, name)
        yield split_info_formula(candidate, name)
        yield ratio_formula(candidate, name)
    if len(tests) > 1:
        tests.sort(key=lambda test: -test[1].gain)
        gains = tuple(candidate.gain for _, candidate in tests)
        ratios = tuple(candidate.ratio for _, candidate in tests)
        rows: list[list[Sayable]] = [
            [name, Number(each.gain, gains), Number(each.ratio, ratios)] for name, each in tests
        ]
        yield heading("Which attribute has the highest gain?")
        yield Table([tr("Attribute"), "IG", tr("Gain ratio")], rows)
    if len(datasets) > 1:
        yield note(
            "Separate counts do not say how the attributes go together, "
            "so the tree cannot grow below its root."
        )


def _tests(dataset: Dataset) -> Iterator[tuple[str, Candidate]]:
    candidates = candidates_at(dataset, dataset.all_cases(), PRESETS["id3"])
    for attribute, candidate in zip(dataset.attributes, candidates, strict=True):
        if attribute.value_count > 1:
            yield attribute.name, candidate
