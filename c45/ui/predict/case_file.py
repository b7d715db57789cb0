"""Predicting a whole file of cases."""

import streamlit as st

from c45.document import words
from c45.document.blocks import Block, Table, heading, note, sentence
from c45.document.text import Percent, Sayable, counted
from c45.learner.learn import Learned
from c45.tables.cases import rows_of
from c45.tables.predictions import Predictions, answered, predict
from c45.tables.reader import read_table
from c45.tables.saving.writing import to_csv
from c45.tables.source import Overrides, Source
from c45.teach.rows import MAX_COLUMNS, MAX_ROWS
from c45.ui.blocks import show
from c45.ui.state.session import session


def case_file(learned: Learned) -> None:
    visitor = session()
    show([heading("What does the tree predict for a whole file?")])
    label = "A table whose columns have the same names. With the class too, you get the accuracy."
    if file := st.file_uploader(label, key="cases"):
        visitor.case_file = Source(file.name, file.getvalue())
    if visitor.case_file is None:
        return
    with st.spinner("Predicting…"):
        result = predict(learned, read_table(visitor.case_file, Overrides()))
    st.download_button(
        "Download the predictions",
        lambda: to_csv(rows_of(answered(learned, result))),
        "predictions.csv",
        "text/csv",
        type="primary",
        on_click="ignore",
    )
    show(_report(learned, result, visitor.case_file.name))


def _report(learned: Learned, result: Predictions, name: str) -> list[Block]:
    blocks: list[Block] = [sentence("{} has {}.", name, counted(len(result.labels), "case"))]
    if result.score:
        right, labelled = result.score
        template = "The tree is right on {} of the {} that have a class: {}."
        blocks.append(sentence(template, right, labelled, Percent(right / labelled)))
    blocks += [note("{}", notice) for notice in result.cases.notices]
    columns = result.cases.table.columns[:MAX_COLUMNS]
    rows: list[list[Sayable]] = [
        [
            words.class_name(learned.dataset, label),
            Percent(result.chances[row, label]),
            *(column.cells[row] or "?" for column in columns),
        ]
        for row, label in enumerate(result.labels[:MAX_ROWS].tolist())
    ]
    blocks.append(
        Table(["Predicted", "Probability", *(c.name for c in columns)], rows, marked_columns=[0])
    )
    if len(result.labels) > MAX_ROWS:
        blocks.append(note("The first {} cases. The download has all.", MAX_ROWS))
    return blocks
