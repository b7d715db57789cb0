"""The tree as a file."""

from functools import partial

import streamlit as st

from c45.document.drawing import tree_file
from c45.document.folding import PAGE_NODES
from c45.errors import C45Error
from c45.ui.state import results
from c45.ui.widgets import literal

MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "dot": "text/vnd.graphviz"}


def download_panel() -> None:
    panel = st.popover("Download", icon=":material/download:", key="download", on_change="rerun")
    if not panel.open:
        return
    with panel:
        try:
            learned = results.learned()
        except C45Error as error:
            st.error(literal(error))
            return
        trees = {"tree": ("The tree as Build ends it", learned.unpruned)}
        if learned.was_pruned:
            trees["pruned-tree"] = ("The smaller tree after pruning", learned.tree)
        for name, (title, tree) in trees.items():
            st.caption(f"{title}: {len(tree):,} nodes")
            with st.container(horizontal=True):
                for kind, media_type in MEDIA_TYPES.items():
                    content, file = (
                        partial(tree_file, tree, learned.dataset, kind),
                        f"{name}.{kind}",
                    )
                    st.download_button(
                        kind.upper(), content, file, media_type, file, on_click="ignore"
                    )
        if len(learned.unpruned) > PAGE_NODES:
            st.caption(f"A picture holds the top {PAGE_NODES:,} nodes. The DOT file holds all.")
