"""Downloads.

A press only asks for a file. It is made when its button is drawn again, so it has every change that
came before the press, even one that the page did not show yet.
"""

from collections.abc import Iterator
from contextlib import contextmanager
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


def _asked_for() -> dict[str, Work[bytes] | None]:
    """The files to be made, by name. A small one has the work that its button was pressed with."""
    return per_session("downloads", dict)


def download_button(
    label: str,
    make: Work[bytes],
    file: str,
    about: object = None,
    *,
    is_large: bool = False,
    saved: Change | None = None,
    **looks: Looks,
) -> None:
    """Offer a file. `saved` is told of the download.

    A large file is made by a worker, which starts again if the table or `about` changes.
    """
    ui.button(label, _ask_for, file, None if is_large else make, key=file, **looks)
    if file in _asked_for():
        _make(file, partial(_by_a_worker, file, about, make) if is_large else make, saved)


@contextmanager
def no_download_forgotten() -> Iterator[None]:
    """Draw a page in this. A button may go away after its press, as when its panel is closed.

    A small file is then sent all the same. A large one is given up, with its progress bar.
    """
    asked_before = dict(_asked_for())
    yield
    for file, make in asked_before.items():
        if make is None:
            _asked_for().pop(file, None)
        elif file in _asked_for():
            _make(file, make, None)


def _ask_for(file: str, make: Work[bytes] | None) -> None:
    session().stopped.clear()
    _asked_for()[file] = make


def _by_a_worker(file: str, about: object, make: Work[bytes], _progress: Progress) -> bytes:
    results = visit().results
    activity = tr("Making {file}", file=file)
    content: bytes = results.run(results.name_of((file, about)), activity, make, True)
    return content


def _make(file: str, make: Work[bytes], saved: Change | None) -> None:
    try:
        report(_send, file, make(no_progress), saved)
    except (C45Error, StoppedError) as error:
        _asked_for().pop(file, None)
        ui.text(str(error), "error" if isinstance(error, C45Error) else "status")
    else:
        session().carry_out_now()


def _send(file: str, content: bytes, saved: Change | None) -> None:
    if file not in _asked_for():  # two runs can overlap, and both make it
        return
    del _asked_for()[file]
    session().send_file(file, content)
    if saved:
        saved()


def download_panel() -> None:
    if panel := ui.lazy_panel(tr("Download"), "download", icon=":material/download:"):
        from c45.ui.toolbar.tree_downloads import tree_downloads  # noqa: PLC0415 (every exporter)

        with panel, refusals_shown():
            tree_downloads()
