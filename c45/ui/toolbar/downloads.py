"""Downloads. A large file is made on request, by a worker."""

import mimetypes
import re
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

import streamlit as st

from c45.language import tr
from c45.language.catalogues import in_this_language
from c45.progress import Work, no_progress
from c45.ui.session import report, visit
from c45.ui.shell import refusals_shown
from c45.ui.widgets import button, panel

MEDIA_TYPES = {"dot": "text/vnd.graphviz", "arff": "text/plain"}  # the others are well known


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
    """Offer a file.

    `about` is what the file depends on, beside the table. `saved` is told of the download.
    """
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
        from c45.ui.toolbar.tree_downloads import tree_downloads  # noqa: PLC0415 (every exporter)

        with downloads, refusals_shown():
            tree_downloads()
