"""Downloads. Every press ends in its file, or in a message that says why not.

A press is answered when its button is drawn again. So the file has every change that came before
the press, even one that the page did not show yet, and none that comes after.
"""

from pathlib import PurePath
from typing import NamedTuple

from c45.document.shortening import as_file_name
from c45.errors import C45Error
from c45.language import listed, tr
from c45.language.catalogues import in_this_language
from c45.progress import Work, no_progress
from c45.state.results import StoppedError
from c45.ui.session import per_session, report, session, ui, visit
from c45.ui.shell import refusals_shown
from c45.ui.widgets import Change, Looks

IN_THE_PANEL = "panel-"  # the keys of its buttons start with this


class Download(NamedTuple):
    file: str
    make: Work[bytes]
    saved: Change | None


def file_stem() -> str:
    return as_file_name(PurePath(visit().title).stem) or "table"


def _pressed() -> dict[str, str]:
    """The name of the file that each pressed button offered, by the button's key."""
    return per_session("pressed", dict)


def _for_a_worker() -> dict[str, Download]:
    """The large files that are still to be made, by the name of their work."""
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

    `about` is what a large file depends on, beside the table, so that none is made twice at once.
    """
    key = looks.setdefault("key", label)  # not the file's name, which changes with the settings
    ui.button(label, _note_press, key, file, **looks)
    if not _pressed().pop(key, None):
        return
    download = Download(file, in_this_language(make), saved)
    if is_large:
        name = visit().results.name_of((file, about))
        session().stopped.pop(name, None)
        _for_a_worker()[name] = download
    else:
        report(_send, download)
        session().run_again()


def finish_downloads() -> None:
    """End every run with this. A large file is made last, so the visitor can use the page."""
    while _pressed():  # their buttons have gone
        _, file = _pressed().popitem()
        words = tr(
            "{file} was not downloaded, because the page has changed. Ask for it again.", file=file
        )
        report(visit().messages.append, words)
    if _for_a_worker() and not session().reported:
        name, download = next(iter(_for_a_worker().items()))
        with ui.container(key="making", gap="xsmall"):
            if later := [each.file for each in _for_a_worker().values()][1:]:
                ui.text(tr("Also waiting: {files}", files=listed(later)), "caption")
            ui.text(tr("Changes that you make now will not be in the file."), "caption")
            _make_by_a_worker(name, download)
        del _for_a_worker()[name]
    if session().reported:
        session().run_again()


def _note_press(key: str, file: str) -> None:
    visit().messages.clear()  # one may say that this file was cancelled
    _pressed()[key] = file


def _make_by_a_worker(name: str, download: Download) -> None:
    activity = tr("Making {file}", file=download.file)
    try:
        content = visit().results.run(name, activity, download.make, True)
    except (C45Error, StoppedError) as error:
        report(visit().messages.append, str(error))
    else:
        report(_send, download._replace(make=lambda _: content))


def _send(download: Download) -> None:
    session().send_file(download.file, download.make(no_progress))
    if download.saved:
        download.saved()


def download_panel() -> None:
    was_pressed = any(key.startswith(IN_THE_PANEL) for key in _pressed())  # and perhaps closed
    icon = ":material/download:"
    if panel := ui.lazy_panel(tr("Download"), "download", is_needed=was_pressed, icon=icon):
        from c45.ui.toolbar.tree_downloads import tree_downloads  # noqa: PLC0415 (every exporter)

        with panel, refusals_shown():
            tree_downloads()
