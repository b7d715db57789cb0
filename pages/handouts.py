"""Handouts: a worked solution, and homework in many variants."""

from functools import partial

import streamlit as st

from c45.document.blocks import heading, note, sentence
from c45.document.printers.files import SUFFIXES
from c45.player.trees import pane
from c45.progress import part_of
from c45.teach.homework.files import homework_files, zipped
from c45.teach.homework.sampling import ATTRIBUTE_RANGE, ROW_RANGE, VARIANT_RANGE, Request
from c45.teach.homework.sheets import question_sheet
from c45.teach.homework.variants import make_variants
from c45.teach.presets import PRESET_NAMES
from c45.teach.solution import DEFAULT_NODES, solution_file
from c45.teach.walk import View
from c45.ui.blocks import show
from c45.ui.player import show_trees
from c45.ui.pruned import say_which_tree
from c45.ui.shell import enter, two_columns
from c45.ui.state import results
from c45.ui.state.session import session
from c45.ui.widgets import open_tab

TABS = {"solution": "Worked solution", "homework": "Homework"}
FORMATS = {"html": "HTML", "markdown": "Markdown", "latex": "LaTeX"}
SMALL_TREE = 25


def choose_format() -> str:
    return st.radio("Format", list(FORMATS), format_func=FORMATS.__getitem__, horizontal=True)


def worked_solution() -> None:
    visitor, learned = session(), results.learned()
    left, right = two_columns()
    with left:
        say_which_tree(learned)
        show_trees("handout-tree", pane(View(learned.tree, None), learned.dataset), height=410)
    with right:
        title = f"{visitor.title}, by {visitor.setup.title}"
        contents = "One file for {}: the table, every step, any pruning, the tree and its rules."
        show([heading("Want the whole working on paper?"), sentence(contents, title)])
        nodes = len(learned.grown)
        if nodes > SMALL_TREE:
            label = f"Nodes to work out, of {nodes:,}. A test takes a page or more"
            nodes = st.number_input(label, 1, min(nodes, DEFAULT_NODES), 10, width=380)
        kind = choose_format()
        content = partial(solution_file, learned, title, kind, nodes)
        st.download_button(
            "Download the solution",
            content,
            f"solution.{SUFFIXES[kind]}",
            type="primary",
            on_click="ignore",
        )
        show(
            [
                note(
                    "HTML works offline and prints to PDF. LaTeX needs xelatex only for text "
                    "outside the Latin alphabet."
                )
            ]
        )


def homework_form() -> tuple[Request, str] | None:
    visitor = session()
    with st.form("homework"):
        with st.container(horizontal=True):
            variants = st.number_input("Variants", *VARIANT_RANGE, Request.variants, width=125)
            rows = st.number_input("Rows", *ROW_RANGE, Request.rows, width=125)
            attributes = st.number_input(
                "Attributes", *ATTRIBUTE_RANGE, Request.attributes, width=125
            )
            seed = st.number_input("Seed", 0, 10**9, Request.seed, width=125)
        numeric = st.checkbox("One attribute is numeric")
        missing = st.checkbox("One value is missing")
        disagree = st.checkbox("ID3 and C4.5 choose different roots")
        is_drawn = st.checkbox("Draw the rows from the current table, instead of inventing them")
        kind = choose_format()
        if not st.form_submit_button(
            f"Make {PRESET_NAMES[visitor.setup.preset]} homework", type="primary"
        ):
            return None
    source = visitor.dataset if is_drawn else None
    return Request(
        variants, seed, rows, attributes, numeric, missing, disagree, visitor.setup.preset, source
    ), kind


def homework() -> None:
    work = session().work
    left, right = two_columns("homework")
    with left:
        show([heading("What should the homework be like?")])
        wish = homework_form()
        show(
            [
                note(
                    "It follows the preset in the toolbar, without changed settings. For C4.5 it "
                    "sets Minimum cases to 0. The same seed and choices always give the same "
                    "homework."
                )
            ]
        )
    with right:
        if wish:
            request, kind = wish
            with results.progress_bar("Making the homework") as progress:
                variants = make_variants(request, part_of(progress, 0, 2))
                files = homework_files(variants, request, kind, part_of(progress, 1, 2))
            work.homework = zipped(files), list(question_sheet(variants[0].learned, request))
        if work.homework is None:
            contents = (
                "Each variant has its own table, question sheet and worked solution. One "
                "answer key and one Moodle quiz cover them all."
            )
            show([heading("What do you get?"), sentence(contents)])
            return
        archive, first_sheet = work.homework
        st.download_button(
            "Download the homework", archive, "homework.zip", type="primary", on_click="ignore"
        )
        show([heading("What does variant 1 ask?"), *first_sheet])


enter()
if open_tab("handouts", TABS) == "solution":
    worked_solution()
else:
    homework()
