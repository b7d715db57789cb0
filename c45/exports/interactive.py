"""The player as a page that needs no server."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from c45.document.printers.html import inline
from c45.document.words import PAGE_NAMES
from c45.exports.paper import filled
from c45.language import Phrase, tr
from c45.language.current import language
from c45.learner.data import Dataset
from c45.parallel import Mapper
from c45.player.assets import BROWSER, page_script, styles
from c45.player.recording import Recording, ScriptFactory
from c45.player.script import Part
from c45.progress import Progress, no_progress, part_of
from c45.tables.catalogue import catalogue

HINT = Phrase("With Ask first on, you can type each score before you see it.")


class Page(NamedTuple):
    title: str
    scripts: Mapping[str, ScriptFactory]  # by the name of their tab
    notes: Sequence[str] = ()  # under the player
    report: str = ""  # HTML, under the player too
    links: Mapping[str, str] | None = None  # where the scripts' buttons lead, if not to a tab
    home: tuple[str, str] | None = None  # in a site: the label and the address of the way back


def page_file(page: Page, progress: Progress = no_progress, mapper: Mapper | None = None) -> bytes:
    return finish_page(page, start_page(page, mapper), progress)


def start_page(page: Page, mapper: Mapper | None) -> dict[str, Recording]:
    return {name: Recording(factory, mapper) for name, factory in page.scripts.items()}


def finish_page(page: Page, recordings: Mapping[str, Recording], progress: Progress) -> bytes:
    """Write the page, once its steps are recorded. In a site, the pages share `shared_files()`."""
    tabs = {
        name: recording.finish(part_of(progress, at, len(recordings)))
        for at, (name, recording) in enumerate(recordings.items())
    }
    data = {
        "tabs": {name: tab | {"note": _note(name, tab["header"])} for name, tab in tabs.items()},
        "links": page.links or {},
        "language": language().for_browser(),
    }
    style = '<link rel="stylesheet" href="player.css">'
    code = '<script src="player.js"></script>'
    if not page.home:
        files = shared_files()
        style = f"<style>{files['player.css']}</style>"
        code = f"<script>{files['player.js']}</script>"
    buttons = (
        f'<button name="{name}">{inline(PAGE_NAMES[name])}</button>'
        for name in tabs
        if tr(PAGE_NAMES[name]) != page.title
    )
    home = ""
    if page.home:
        label, address = page.home
        home = f'<a href="{address}">← {escape(label)}</a>'
    return filled(
        "player.html",
        title=escape(page.title),
        home=home,
        tabs="".join(buttons),
        report=page.report + "".join(f'<p class="note">{escape(n)}</p>' for n in page.notes),
        data=script_literal(data),
        style=style,
        code=code,
        parts=escape(tr("Parts")),
        no_script=escape(
            tr("The steps need JavaScript. Save this file, and open it in a browser.")
        ),
    )


def shared_files() -> dict[str, str]:
    """The styles and the code that pages share.

    The code is a plain script, since a browser will not load a module from a disk.
    """
    licence = (BROWSER / "font" / "OFL.txt").read_text(encoding="utf-8")
    page = (BROWSER / "page" / "page.css").read_text(encoding="utf-8")
    return {
        "player.css": f"/* The maths font:\n{licence}*/\n{styles()}\n{page}",
        "player.js": page_script(),
    }


def script_literal(value: object) -> str:
    """Write JSON in which no text can close the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _note(name: str, header: Part) -> str:
    kept = len(header["recorded"])
    count = header["count"]
    if kept < count:
        return tr(
            "This page holds only the top of the tree: {kept} of the {total} steps.",
            kept=kept,
            total=count,
        )
    return tr(HINT) if name == "build" else ""


def about_table(dataset: Dataset, table: str) -> list[str]:
    """The notes under the player. `table` is the key of a bundled table, for its credit."""
    entry = catalogue().get(table)
    credit = [str(entry.notes), tr("Source: {credit}", credit=entry.credit)] if entry else []
    return [*filter(None, credit), tr("The class is {target}.", target=dataset.target)]
