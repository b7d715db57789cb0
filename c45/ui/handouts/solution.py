"""A worked solution, as one file."""

from collections.abc import Iterable
from functools import partial

import streamlit as st

from c45.document.blocks import heading, note, sentence
from c45.document.numbers import DECIMAL_RANGE, DECIMALS
from c45.exports.paper import SOLUTION_SUFFIXES, solution_file
from c45.language import Phrase, tr
from c45.learner.data import Dataset
from c45.learner.learn import Learned
from c45.state import table_actions
from c45.teach.solution.plan import FEW_STEPS, Extent
from c45.teach.solution.whole import MAX_COLUMNS, MAX_ROWS
from c45.ui.blocks import show
from c45.ui.figures import show_finished_tree
from c45.ui.session import visit
from c45.ui.shell import two_columns
from c45.ui.toolbar.downloads import download_button, file_stem
from c45.ui.toolbar.sharing import NAMES_THE_ROWS
from c45.ui.widgets import Change, bound, button, field, literal, number_field

FORMATS = {
    "html": "HTML",
    "markdown": "Markdown",
    "latex": "LaTeX",
    "docx": "Word",
    "xlsx": "Excel",
}
COMPACT = Phrase("Compact working: one table for each node, as by hand")
# A larger solution is made by a worker.
QUICK_STEPS = 160
QUICK_ROWS = 1000


def choose_format(kinds: Iterable[str], value: str, change: Change) -> str:
    options = list(kinds)
    position = options.index(value) if value in options else 0
    binding = bound(f"format-{len(options)}", options[position], change, "index")
    binding["index"] = position
    st.radio(tr("Format"), options, format_func=FORMATS.__getitem__, horizontal=True, **binding)
    return options[position]


def choose_whole_table(dataset: Dataset) -> bool:
    if len(dataset) <= MAX_ROWS and len(dataset.attributes) <= MAX_COLUMNS:
        return False
    label = tr(
        "Print the whole table, past {rows} rows and {attributes} attributes",
        rows=MAX_ROWS,
        attributes=MAX_COLUMNS,
    )
    return st.checkbox(label, **field("whole-table", False))


def about_row_names() -> None:
    """Say that a solution or an exam shows long names of rows, and offer to leave them out."""
    names = visit().reading.dataset.row_names
    if names and not names.are_short and visit().is_own:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(tr(NAMES_THE_ROWS, column=literal(names.heading)), width="content")
            leave_out = partial(table_actions.set_use, visit(), names.heading, "categorical", False)
            button(tr("Use numbers instead"), leave_out)


def choose_nodes(learned: Learned) -> int | None:
    """How many nodes to work out, or None for as many as fit."""
    if len(visit().results.walk(learned.settings)) <= FEW_STEPS:
        return None
    label = tr("Choose how many nodes to work out, in place of about 60 pages")
    if not st.checkbox(label, **field("chooses-nodes", False)):
        return None
    nodes = len(learned.grown)
    label = tr("Nodes to work out, of {nodes}. A test takes a page or more", nodes=nodes)
    return number_field(label, f"nodes-of-{nodes}", min(nodes, 10), 1, nodes, width=380)


def worked_solution() -> None:
    learned = visit().learned
    algorithm = visit().view.main
    left, right = two_columns()
    with left:
        show_finished_tree("handout-tree", learned)
    with right:
        title = tr("{table}, by {algorithm}", table=visit().title, algorithm=algorithm.title)
        contents = sentence(
            "One file for {title}: the table, the working and the tree.",
            title=title,
        )
        show([heading("Want the working on paper?"), contents])
        about_row_names()
        workspace = visit().workspace
        nodes = choose_nodes(learned)
        dataset = learned.dataset
        kind = choose_format(
            SOLUTION_SUFFIXES,
            workspace.fields.get("format", ""),
            partial(workspace.set_field, "format"),
        )
        decimals = number_field(tr("Decimals"), "decimals", DECIMALS, *DECIMAL_RANGE, width=125)
        extent = Extent(nodes, decimals=decimals)
        if kind != "xlsx":  # a workbook is always compact, and has the whole table
            is_compact = st.checkbox(tr(COMPACT), **field("solution-compact", False))
            extent = Extent(nodes, is_compact, choose_whole_table(dataset), decimals)
        steps = len(learned.grown) * len(dataset.attributes)
        download_button(
            tr("Download the solution"),
            partial(solution_file, learned, title, kind, extent),
            f"solution-{file_stem()}-{algorithm.preset}.{SOLUTION_SUFFIXES[kind]}",
            (learned.settings, extent),
            is_large=steps > QUICK_STEPS or len(dataset) > QUICK_ROWS,
            type="primary",
        )
        show(
            [
                note(
                    "HTML has the pictures, works offline and prints to PDF. "
                    "Word has equations that you can edit. Excel has live formulas for the growth, "
                    "and leaves out the working of pruning. "
                    "LaTeX needs xelatex only for text outside the Latin alphabet."
                )
            ]
        )
