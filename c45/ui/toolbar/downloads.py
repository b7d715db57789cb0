"""Downloads. A large file is made on request, by a worker."""

import mimetypes
import re
from functools import partial
from pathlib import PurePath
from typing import Any

import streamlit as st

from c45.document.drawing import tree_file
from c45.document.folding import PAGE_NODES
from c45.plurals import count_of
from c45.progress import no_progress, without_progress
from c45.ui.shell import refusals_shown
from c45.ui.state import jobs, results
from c45.ui.state.session import session
from c45.worker import Work

MEDIA_TYPES = {"dot": "text/vnd.graphviz", "arff": "text/plain"}  # the others are well known
LARGE_TREE = 150  # nodes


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


def download_panel() -> None:
    panel = st.popover("Download", icon=":material/download:", key="download", on_change="rerun")
    if not panel.open:
        return
    with panel, refusals_shown():
        learned = results.learned()
        trees = {"tree": ("The tree as Build ends it", learned.unpruned)}
        if learned.was_pruned:
            trees["pruned-tree"] = ("The smaller tree after pruning", learned.tree)
        for name, (title, tree) in trees.items():
            st.caption(f"{title}: {count_of(len(tree), 'node')}")
            with st.container(horizontal=True):
                for kind in ("svg", "png", "dot"):
                    make = partial(
                        without_progress, partial(tree_file, tree, learned.dataset, kind)
                    )
                    file, is_large = f"{name}.{kind}", len(tree) > LARGE_TREE
                    download_button(kind.upper(), make, file, learned.settings, is_large=is_large)
        if len(learned.unpruned) > PAGE_NODES:
            st.caption(f"A picture holds the top {PAGE_NODES:,} nodes. The DOT file holds all.")
