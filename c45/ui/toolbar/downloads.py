"""Downloads.

A press only asks for a file. It is made when its button is drawn again, so it has every change that
came before the press, even one that the page did not show yet.
"""

from functools import partial
from pathlib import PurePath

from c45.document.shortening import as_file_name
from c45.errors import C45Error
from c45.language import tr
from c45.progress import Progress, Work, no_progress
from c45.state.results import StoppedError
from c45.ui.session import per_session, report, session, ui, visit
from c45.ui.shell import refusals_shown
from c45.ui.widgets import Change, Looks


def file_stem() -> str:
    return as_file_name(PurePath(visit().title).stem) or "table"


def _pressed() -> dict[str, Change | None]:
    """The buttons that wait for their file, by key, each with what to do if it goes away."""
    return per_session("downloads", dict)


def download_button(
    label: str,
    make: Work[bytes],
    file: str,
    about: object = None,
    *,
    is_large: bool = False,
    is_in_panel: bool = False,
    saved: Change | None = None,
    **looks: Looks,
) -> None:
    """Offer a file. `saved` is told of the download.

    A large file is made by a worker, which starts again if the table or `about` changes.
    """
    key = looks.setdefault("key", label)  # not the file's name, which a change of settings changes
    if is_large:
        make = partial(_by_a_worker, file, about, make)
    answer = partial(_make, key, file, make, saved)
    # Closing its panel does not stop a file, unless that hides a progress bar.
    if_gone = answer if is_in_panel and not is_large else None
    ui.button(label, _note_press, key, if_gone, **looks)
    if key in _pressed():
        answer()


def finish_downloads() -> None:
    """End every run with this, so that no press waits for a button that has gone."""
    for if_gone in list(_pressed().values()):
        if if_gone:
            if_gone()
    _pressed().clear()


def _note_press(key: str, if_gone: Change | None) -> None:
    session().stopped.clear()
    _pressed()[key] = if_gone


def _by_a_worker(file: str, about: object, make: Work[bytes], _progress: Progress) -> bytes:
    results = visit().results
    activity = tr("Making {file}", file=file)
    content: bytes = results.run(results.name_of((file, about)), activity, make, True)
    return content


def _make(key: str, file: str, make: Work[bytes], saved: Change | None) -> None:
    try:
        content = make(no_progress)
    except (C45Error, StoppedError) as error:
        del _pressed()[key]
        ui.text(str(error), "error" if isinstance(error, C45Error) else "status")
    else:
        report(_send, key, file, content, saved)
        session().carry_out_now()


def _send(key: str, file: str, content: bytes, saved: Change | None) -> None:
    del _pressed()[key]
    session().send_file(file, content)
    if saved:
        saved()


def download_panel() -> None:
    if panel := ui.lazy_panel(tr("Download"), "download", icon=":material/download:"):
        from c45.ui.toolbar.tree_downloads import tree_downloads  # noqa: PLC0415 (every exporter)

        with panel, refusals_shown():
            tree_downloads()
