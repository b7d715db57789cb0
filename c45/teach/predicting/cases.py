"""New cases: what to ask about one, and what a tree predicts for a whole file."""

from dataclasses import replace

import numpy as np

from c45.document import words
from c45.document.blocks import Block, Sentence, Table, heading, note, sentence
from c45.document.formula import Count
from c45.document.text import ClassName, Percent, Sayable, Text, say
from c45.language import Phrase, Plural, tr
from c45.learner.data import UNKNOWN
from c45.learner.learn import Learned
from c45.tables.counts import counts_of
from c45.tables.predictions import Predictions, predict
from c45.tables.source import TextTable
from c45.teach.evaluating.confusion import confusion_table
from c45.teach.rows import MAX_COLUMNS, MAX_ROWS

ALL_FIELDS = 9
MAX_FIELDS = 30


def attributes_to_ask_for(learned: Learned) -> list[int]:
    """The attributes for one case's form. Of many, it has only those that the tree tests most."""
    if len(learned.dataset.attributes) <= ALL_FIELDS:
        return list(range(len(learned.dataset.attributes)))
    tests = sorted((-node.weight, node.test.attribute) for node in learned.tree.nodes if node.test)
    return list(dict.fromkeys(attribute for _, attribute in tests))[:MAX_FIELDS]


def unlabelled_report(learned: Learned, rows: TextTable, decimal: str | None) -> list[Block]:
    """The predictions for the table's rows whose class is unknown."""
    columns = [column for column in rows.columns if column.name != learned.dataset.target]
    result = predict(learned, replace(rows, columns=columns, notices=()), decimal)
    _, *report = cases_report(learned, result, "")
    question = Plural(
        "What does the tree predict for the {count} row with no class?",
        "What does the tree predict for the {count} rows with no class?",
        len(rows.lines),
    )
    return [heading(question), *report]


def cases_report(learned: Learned, result: Predictions, name: str) -> list[Block]:
    dataset = learned.dataset
    cases = result.cases
    counts = counts_of(cases.table)
    size = len(result.labels) if counts is None else float(counts.sum())
    has = Plural("{file} has {count} case.", "{file} has {count} cases.", size)
    blocks: list[Block] = [sentence(has, file=name)]
    if tested := result.tested(dataset):
        blocks.append(
            sentence(
                "The tree is right on {right} of the {total} that have a class: {accuracy}.",
                right=Count(tested.right),
                total=Count(tested.rows.weight),
                accuracy=Percent(tested.accuracy),
            )
        )
    blocks += [Sentence((notice,), "note") for notice in cases.notices]
    given = result.labels if cases.labels is None else cases.labels
    is_wrong = (given != result.labels) & (given != UNKNOWN)
    shown = np.sort((~is_wrong).argsort(kind="stable")[:MAX_ROWS]).tolist()  # the wrong ones first
    columns = cases.table.columns[:MAX_COLUMNS]
    rows: list[list[Sayable]] = [
        [
            str(cases.table.lines[row]),
            _answer(words.class_name(dataset, result.labels.item(row)), is_wrong.item(row)),
            Percent(result.chances[row].max()),
            *(column.cells[row] or "?" for column in columns),
        ]
        for row in shown
    ]
    header = [tr("Line"), tr("Predicted"), tr("Probability"), *(column.name for column in columns)]
    blocks.append(Table(header, rows, np.flatnonzero(is_wrong[shown]).tolist()))
    if len(result.labels) > MAX_ROWS:
        message = Phrase("{shown} rows are listed. The download has all.")
        if is_wrong.any():
            message = Phrase(
                "{shown} rows are listed, the wrong ones above all. The download has all."
            )
        blocks.append(note(message, shown=MAX_ROWS))
    if tested:
        blocks += confusion_table(tested, say("The confusion matrix of these cases."))
    return blocks


def _answer(label: ClassName, is_wrong: bool) -> Text:
    return say("{label}, wrong", label=label) if is_wrong else (label,)
