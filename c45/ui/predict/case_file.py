"""Predicting a whole file of cases."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, sentence
from c45.document.formula import Count
from c45.document.text import Percent, Sayable, counted, say
from c45.errors import C45Error
from c45.learner.data import UNKNOWN
from c45.learner.learn import Learned
from c45.progress import without_progress
from c45.tables.attempt import Refused, attempt_cases
from c45.tables.predictions import Predictions, predictions_file
from c45.tables.source import Overrides, Source
from c45.teach.predicting.accuracy import confusion
from c45.teach.rows import MAX_COLUMNS, MAX_ROWS
from c45.ui.blocks import show
from c45.ui.data.guesses import Guesses
from c45.ui.state import results
from c45.ui.state.attempts import LARGE_FILE
from c45.ui.state.session import new_key, session
from c45.ui.state.work import Submission
from c45.ui.toolbar.downloads import download_button
from c45.ui.widgets import file_drop, literal


def case_file(learned: Learned) -> None:
    visitor = session()
    show([heading("What does the tree predict for a whole file?")])
    label = "A table whose columns have the same names. With the class too, you get the accuracy."
    file_drop(label, "cases", _receive, is_single=True)
    if (given := visitor.case_file) is None:
        return
    training = visitor.reading
    key = ("cases", given.key, given.overrides, training.dataset.habits, learned.settings)
    work = partial(attempt_cases, learned, given.source, given.overrides)
    is_large = len(given.source.content) > LARGE_FILE
    st.button(
        f"Remove {literal(given.source.name)}",
        icon=":material/close:",
        on_click=setattr,
        args=(visitor, "case_file", None),
    )
    result = results.remember(
        key, partial(results.in_time, key, "Predicting", work, is_large=is_large), is_private=True
    )
    table = result.table if isinstance(result, Refused) else result.cases.table
    with st.container(horizontal=True, gap="xsmall"):
        no_mark = "As in the table" if training.overrides.decimal else "Guess"
        Guesses(given.source, given.overrides, table, _correct).of_the_file(no_mark)
    if isinstance(result, Refused):
        raise C45Error(result.problem)
    make = partial(without_progress, partial(predictions_file, learned, result))
    download_button(
        "Download the predictions", make, "predictions.csv", key, is_large=is_large, type="primary"
    )
    show(_report(learned, result, given.source.name))


def _receive(files: list[Source]) -> None:
    session().case_file = Submission(new_key(), files[0], Overrides())


def _correct(name: str, value: Any) -> None:
    if given := session().case_file:
        session().case_file = given._replace(overrides=replace(given.overrides, **{name: value}))


def _report(learned: Learned, result: Predictions, name: str) -> list[Block]:
    blocks: list[Block] = [sentence("{} has {}.", name, counted(len(result.labels), "case"))]
    dataset, cases = learned.dataset, result.cases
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
                "{}{}",
                words.class_name(dataset, result.labels.item(row)),
                ", wrong" * bool(is_wrong[row]),
            ),
            Percent(result.chances[row].max()),
            *(column.cells[row] or "?" for column in columns),
        ]
        for row in shown
    ]
    header = ["Line", "Predicted", "Probability", *(column.name for column in columns)]
    blocks.append(Table(header, rows, np.flatnonzero(is_wrong[shown]).tolist()))
    if len(result.labels) > MAX_ROWS:
        which = ", the wrong ones above all" * bool(is_wrong.any())
        blocks.append(note("{} cases are listed{}. The download has all.", MAX_ROWS, which))
    return [*blocks, *confusion(tested, "these cases")] if tested else blocks
