"""Downloads. A large file is made on request, by a worker."""

import mimetypes
import re
from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import Any

import streamlit as st

from c45.document.drawing import tree_file
from c45.document.folding import PAGE_NODES
from c45.handouts.interactive import comparison_player, tree_player
from c45.learner.learn import Learned
from c45.player.recording import MAX_STEPS
from c45.plurals import count_of
from c45.progress import no_progress, without_progress
from c45.teach.comparing.comparison import Side
from c45.teach.comparing.steps import SIDES
from c45.ui.compare import both_sides
from c45.ui.shell import refusals_shown
from c45.ui.state import jobs, results
from c45.ui.state.session import session
from c45.worker import Work

MEDIA_TYPES = {"dot": "text/vnd.graphviz", "arff": "text/plain"}  # the others are well known
LARGE_TREE = 150  # nodes
QUICK_STEPS, QUICK_ROWS = 80, 30  # a larger interactive page is made by a worker


def file_stem(title: str) -> str:
    return "-".join(re.findall(r"\w+", PurePath(title).stem))[:60] or "table"


def download_button(
    label: str, make: Work[bytes], file: str, about: object, *, is_large: bool, **looks: Any
) -> None:
    """`about` is what the file depends on, beside the table."""
    visitor = session()
    media_type = MEDIA_TYPES.get(file.rpartition(".")[2]) or mimetypes.guess_type(file)[0]
    offer = partial(
        st.download_button, file_name=file, mime=media_type, key=file, on_click="ignore"
    )
    name = results.name_of((file, about))
    if not is_large:
        offer(label, partial(make, no_progress), **looks)
    elif visitor.prepared is None or visitor.prepared[0] != name:
        st.button(
            label,
            key=f"make-{file}",
            on_click=setattr,
            args=(visitor, "prepared", (name, None)),
            **looks,
        )
    else:
        forget = partial(setattr, visitor, "prepared", None)
        content = visitor.prepared[1] or jobs.finish(
            name, f"Making {file}", make, is_large=True, cancel=forget
        )
        visitor.prepared = name, content
        offer(f"Save {file}", lambda: content, type="primary")


def download_panel(page: str) -> None:
    panel = st.popover("Download", icon=":material/download:", key="download", on_change="rerun")
    if panel.open:
        with panel, refusals_shown():
            (_comparison if page == "compare" else _one_tree)()


def _page_button(make: Work[bytes], suffix: str, trees: Sequence[Learned]) -> None:
    dataset = trees[0].dataset
    steps = sum(len(each.grown) for each in trees) * len(dataset.attributes)
    download_button(
        "Download as an interactive page",
        make,
        f"{file_stem(session().title)}-{suffix}.html",
        [each.settings for each in trees],
        is_large=steps > QUICK_STEPS or len(dataset) > QUICK_ROWS,
    )
    st.caption(f"One file that plays up to {MAX_STEPS:,} steps, with no server or network.")


def _comparison() -> None:
    visitor, sides = session(), [each for each in both_sides() if isinstance(each, Side)]
    if len(sides) < len(SIDES):
        st.caption("There is nothing to download until both sides have a tree.")
        return
    make = partial(comparison_player, sides, visitor.title, visitor.table)
    suffix = "-".join(visitor.setups[key].preset for key in SIDES)
    _page_button(make, suffix, [each.learned for each in sides])


def _one_tree() -> None:
    visitor, learned = session(), results.learned()
    title = f"{visitor.title}, by {visitor.setup.title}"
    make_page = partial(tree_player, learned, title, visitor.table)
    _page_button(make_page, visitor.setup.preset, [learned])
    trees = {"tree": ("The tree as Build ends it", learned.unpruned)}
    if learned.was_pruned:
        trees["pruned-tree"] = ("The smaller tree after pruning", learned.tree)
    for name, (title, tree) in trees.items():
        st.caption(f"{title}: {count_of(len(tree), 'node')}")
        with st.container(horizontal=True):
            for kind in ("svg", "png", "dot"):
                make = partial(without_progress, partial(tree_file, tree, learned.dataset, kind))
                file, is_large = f"{name}.{kind}", len(tree) > LARGE_TREE
                download_button(kind.upper(), make, file, learned.settings, is_large=is_large)
    if len(learned.unpruned) > PAGE_NODES:
        st.caption(f"A picture holds the top {PAGE_NODES:,} nodes. The DOT file holds all.")
