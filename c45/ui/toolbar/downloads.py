"""Downloads. A large file is made on request, by a worker."""

import mimetypes
import re
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

import streamlit as st

from c45.app.exports import exported_file
from c45.document.trees.drawing import tree_file
from c45.document.trees.folding import PAGE_NODES
from c45.handouts.site import CourseTable
from c45.language import counted, tr
from c45.language.catalogues import in_this_language
from c45.language.phrases import with_colon
from c45.player.recording import MAX_STEPS
from c45.progress import Work, no_progress, without_progress
from c45.tables.saving.sharing import for_sharing
from c45.teach.setup import setups_on
from c45.ui.session import report, visit
from c45.ui.shell import refusals_shown
from c45.ui.toolbar.sharing import wants_row_names
from c45.ui.widgets import button, panel

MEDIA_TYPES = {"dot": "text/vnd.graphviz", "arff": "text/plain"}  # the others are well known
LARGE_TREE = 150  # nodes
# A larger interactive page is made by a worker.
QUICK_STEPS = 80
QUICK_ROWS = 30


def file_stem() -> str:
    return "-".join(re.findall(r"\w+", PurePath(visit().title).stem))[:60] or "table"


def download_button(
    label: str,
    make: Work[bytes],
    file: str,
    about: object,
    *,
    is_large: bool,
    saved: Callable[[], object] | None = None,
    **looks: Any,
) -> None:
    """`about` is what the file depends on, beside the table. `saved` is told of the download."""
    mime = MEDIA_TYPES.get(file.rpartition(".")[2]) or mimetypes.guess_type(file)[0]
    on_click: Any = partial(report, saved) if saved else "ignore"
    offer = partial(st.download_button, file_name=file, mime=mime, key=file, on_click=on_click)
    results = visit().results.private
    name = results.name_of((file, about))
    if not is_large:
        offer(label, in_this_language(partial(make, no_progress)), **looks)
    elif st.session_state.get("download-asked") != name:
        ask = partial(st.session_state.update, {"download-asked": name})
        button(label, ask, key=f"make-{file}", **looks)
    else:
        with refusals_shown():
            content = results.slowly(
                (file, about), tr("Making {file}", file=file), make, is_large=True
            )
            offer(tr("Save {file}", file=file), lambda: content, type="primary")


def download_panel() -> None:
    downloads = panel(tr("Download"), "download", icon=":material/download:")
    if downloads.open:
        with downloads, refusals_shown():
            _interactive_page()
            if visit().view.page != "compare":
                _pictures()


def _interactive_page() -> None:
    view = visit().view
    results = visit().results
    setups = [view.setup(place) for place in setups_on(view.page)]
    nodes = sum(len(results.learned(each.settings).grown) for each in setups)
    with_row_names = wants_row_names(results.dataset, "page")
    dataset = for_sharing(results.dataset, with_row_names=with_row_names)
    download_button(
        tr("Download as an interactive page"),
        partial(exported_file, CourseTable(visit().title, dataset, view.table), setups),
        f"{file_stem()}-{'-'.join(each.preset for each in setups)}.html",
        (setups, with_row_names),
        is_large=nodes * len(dataset.attributes) > QUICK_STEPS or len(dataset) > QUICK_ROWS,
    )
    st.caption(
        tr("One file that plays up to {most} steps, with no server or network.", most=MAX_STEPS)
    )


def _pictures() -> None:
    learned = visit().learned
    trees = {"tree": (tr("The tree as Build ends it"), learned.unpruned)}
    if learned.was_pruned:
        trees["pruned-tree"] = (tr("The smaller tree after pruning"), learned.tree)
    for name, (title, tree) in trees.items():
        st.caption(with_colon(title, counted.nodes(len(tree))))
        with st.container(horizontal=True):
            for kind in ("svg", "png", "dot"):
                make = partial(without_progress, partial(tree_file, tree, learned.dataset, kind))
                file = f"{name}.{kind}"
                is_large = len(tree) > LARGE_TREE
                download_button(kind.upper(), make, file, learned.settings, is_large=is_large)
    if len(learned.unpruned) > PAGE_NODES:
        st.caption(
            tr("A picture holds the top {most} nodes. The DOT file holds all.", most=PAGE_NODES)
        )
