"""New cases: what to ask about one, and what a tree predicts for a whole file."""

from dataclasses import replace

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, sentence
from c45.document.formula import Count
from c45.document.text import Percent, Sayable, counted, say
from c45.learner.data import UNKNOWN
from c45.learner.learn import Learned
from c45.tables.counts import counts_of
from c45.tables.predictions import Predictions, predict
from c45.tables.source import TextTable
from c45.teach.predicting.accuracy import confusion
from c45.teach.rows import MAX_COLUMNS, MAX_ROWS

ALL_FIELDS = 9
MAX_FIELDS = 30


def attributes_to_ask_for(learned: Learned) -> list[int]:
    """For one case's form. Of many attributes, only those that the tree tests most."""
    if len(learned.dataset.attributes) <= ALL_FIELDS:
        return list(range(len(learned.dataset.attributes)))
    tests = sorted((-node.weight, node.test.attribute) for node in learned.tree.nodes if node.test)
    return list(dict.fromkeys(attribute for _, attribute in tests))[:MAX_FIELDS]


def unlabelled_report(learned: Learned, rows: TextTable, decimal: str | None) -> list[Block]:
    """For the table's own rows whose class is unknown."""
    columns = [column for column in rows.columns if column.name != learned.dataset.target]
    result = predict(learned, replace(rows, columns=columns, notices=()), decimal)
    _, *report = cases_report(learned, result, "")
    size = counted(len(rows.lines), "row")
    return [heading("What does the tree predict for the {} with no class?", size), *report]


def cases_report(learned: Learned, result: Predictions, name: str) -> list[Block]:
    dataset = learned.dataset
    cases = result.cases
    counts = counts_of(cases.table)
    size = counted(len(result.labels) if counts is None else float(counts.sum()), "case")
    blocks: list[Block] = [sentence("{} has {}.", name, size)]
    if tested := result.tested(dataset):
        template = "The tree is right on {} of the {} that have a class: {}."
        blocks.append(
            sentence(
                template, Count(tested.right), Count(tested.rows.weight), Percent(tested.accuracy)
            )
        )
    blocks += [note("{}", notice) for notice in cases.notices]
    given = result.labels if cases.labels is None else cases.labels
    is_wrong = (given != result.labels) & (given != UNKNOWN)
    shown = np.sort((~is_wrong).argsort(kind="stable")[:MAX_ROWS]).tolist()  # the wrong ones first
    columns = cases.table.columns[:MAX_COLUMNS]
    rows: list[list[Sayable]] = [
        [
            str(cases.table.lines[row]),
            say(
                "{}, wrong" if is_wrong[row] else "{}",
                words.class_name(dataset, result.labels.item(row)),
            ),
            Percent(result.chances[row].max()),
            *(column.cells[row] or "?" for column in columns),
        ]
        for row in shown
    ]
    header = ["Line", "Predicted", "Probability", *(column.name for column in columns)]
    blocks.append(Table(header, rows, np.flatnonzero(is_wrong[shown]).tolist()))
    if len(result.labels) > MAX_ROWS:
        template = "{} rows are listed. The download has all."
        if is_wrong.any():
            template = "{} rows are listed, the wrong ones above all. The download has all."
        blocks.append(note(template, MAX_ROWS))
    return [*blocks, *confusion(tested, "these cases")] if tested else blocks
