"""Downloads. A large file is made on request, by a worker."""

from functools import partial
from pathlib import PurePath

from c45.document.shortening import as_file_name
from c45.language import tr
from c45.progress import Work, no_progress
from c45.ui.session import session, ui, visit
from c45.ui.shell import refusals_shown
from c45.ui.widgets import Change, Looks


def file_stem() -> str:
    return as_file_name(PurePath(visit().title).stem) or "table"


def download_button(
    label: str,
    make: Work[bytes],
    file: str,
    about: object,
    *,
    is_large: bool,
    saved: Change | None = None,
    **looks: Looks,
) -> None:
    """Offer a file.

    `about` is what the file depends on, beside the table. `saved` is told of the download.
    """
    results = visit().results.private
    name = results.name_of((file, about))
    if not is_large:
        ui.download(label, file, partial(make, no_progress), saved, **looks)
    elif session().kept.get("download-asked") != name:
        ask = partial(session().kept.update, {"download-asked": name})
        ui.button(label, ask, key=f"make-{file}", **looks)
    else:
        with refusals_shown():
            content = results.slowly(
                (file, about), tr("Making {file}", file=file), make, is_large=True
            )
            ui.download(tr("Save {file}", file=file), file, lambda: content, saved, type="primary")


def download_panel() -> None:
    if panel := ui.lazy_panel(tr("Download"), "download", icon=":material/download:"):
        from c45.ui.toolbar.tree_downloads import tree_downloads  # noqa: PLC0415 (every exporter)

        with panel, refusals_shown():
            tree_downloads()
