"""A worked solution, as one file."""

from collections.abc import Iterable
from functools import partial

from c45.document.blocks import heading, paragraph, sentence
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
from c45.ui.forms import checkbox, from_to, number_field, stored
from c45.ui.session import available, ui, visit
from c45.ui.shell import two_columns
from c45.ui.toolbar.downloads import download_button, file_stem
from c45.ui.toolbar.sharing import NAMES_THE_ROWS
from c45.ui.widgets import Change

FORMATS = {
    "html": "HTML",
    "markdown": "Markdown",
    "latex": "LaTeX",
    "docx": "Word",
    "xlsx": "Excel",
}
ABOUT_FORMATS = {
    "html": Phrase("HTML has the pictures, works offline and prints to PDF."),
    "docx": Phrase("Word has equations that you can edit."),
    "xlsx": Phrase(
        "Excel has live formulas for the growth, and leaves out the working of pruning."
    ),
    "latex": Phrase("LaTeX needs xelatex only for text outside the Latin alphabet."),
}
COMPACT = Phrase("Compact working: one table for each node, as by hand")
# A larger solution is made by a worker.
QUICK_STEPS = 160
QUICK_ROWS = 1000


def choose_format(kinds: Iterable[str], value: str, change: Change) -> str:
    titles = {kind: FORMATS[kind] for kind in available(kinds)}
    kind = value if value in titles else next(iter(titles))
    ui.menu(tr("Format"), "format", titles, kind, change, style="radio", horizontal=True)
    return kind


def choose_whole_table(dataset: Dataset) -> bool:
    if len(dataset) <= MAX_ROWS and len(dataset.attributes) <= MAX_COLUMNS:
        return False
    label = tr(
        "Print the whole table, past {rows} rows and {attributes} attributes",
        rows=MAX_ROWS,
        attributes=MAX_COLUMNS,
    )
    return checkbox(label, "whole-table")


def about_row_names() -> None:
    """Say that a solution or an exam shows long names of rows, and offer to leave them out."""
    names = visit().reading.dataset.row_names
    if names and not names.are_short and visit().is_own:
        with ui.container(horizontal=True, vertical_alignment="center"):
            ui.text(tr(NAMES_THE_ROWS, column=names.heading), "caption", width="content")
            leave_out = partial(table_actions.set_use, visit(), names.heading, "categorical", False)
            ui.button(tr("Use numbers instead"), leave_out)


def choose_nodes(learned: Learned) -> int | None:
    """How many nodes to work out, or None for as many as fit."""
    if len(visit().results.walk(learned.settings)) <= FEW_STEPS:
        return None
    label = tr("Choose how many nodes to work out. Otherwise, there are at most about 60 pages")
    if not checkbox(label, "chooses-nodes"):
        return None
    nodes = len(learned.grown)
    label = tr("Nodes to work out, of {nodes}. A test takes a page or more", nodes=nodes)
    return number_field(label, f"nodes-of-{nodes}", min(nodes, 10), from_to(1, nodes), width=380)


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

        nodes = choose_nodes(learned)
        dataset = learned.dataset
        field = stored("format", "")
        kind = choose_format(SOLUTION_SUFFIXES, field.value, field.change)
        allowed = from_to(*DECIMAL_RANGE)
        decimals = number_field(tr("Decimals"), "decimals", DECIMALS, allowed, width=125)
        extent = Extent(nodes, decimals=decimals)
        if kind != "xlsx":  # a workbook is always compact, and has the whole table
            is_compact = checkbox(tr(COMPACT), "solution-compact")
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
        show([paragraph(*(ABOUT_FORMATS[each] for each in available(ABOUT_FORMATS)), tone="note")])
