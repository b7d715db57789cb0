"""Making a course site. With own tables, its pages are the whole app.

Such a page holds its first screen, drawn here, so that it shows at once while Python starts.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from c45.exports.interactive import script_literal
from c45.exports.paper import filled
from c45.exports.site import FRONT_PAGE, CourseTable, Site, stems_of
from c45.language import Phrase, tr
from c45.language.current import language
from c45.learner.predicting.dealing import with_needed_validation
from c45.parallel import Mapper
from c45.progress import Progress, no_progress
from c45.state import actions
from c45.state.exported_pages import exported_page
from c45.state.links import link_of
from c45.state.results import Results
from c45.state.view import PAGES, View
from c45.state.workspace import Published, Workspace, bundled
from c45.tables.limits import BROWSER_BYTES
from c45.tables.saving.packing import content_of
from c45.teach.algorithm import Algorithm
from c45.ui.html.session import SITE_FILE, HtmlSession
from c45.ui.shell import asset

WORDS = {
    "title": FRONT_PAGE["title"],
    "contents": Phrase("Contents"),
    "private": Phrase("Your tables and answers never leave this computer."),
    "licences": Phrase("Licences"),
    "no_script": Phrase("This page needs JavaScript."),
}


def site_files(
    tables: Sequence[CourseTable],
    changes: Mapping[str, Any],
    takes_own_tables: bool,
    progress: Progress,
    mapper: Mapper | None = None,
) -> tuple[dict[str, bytes], list[str]]:
    """A site's files, and a sentence about each page that could not be made."""
    app = App(tables) if takes_own_tables else None
    site = Site(exported_page, changes, app.page_of if app else None)
    files = site.files(tables, progress, mapper)
    return files | (app.files() if app else {}), site.problems


class App:
    """The app as files of a site."""

    def __init__(self, tables: Sequence[CourseTable]) -> None:
        from c45.exports.standalone import parcels, runtime  # noqa: PLC0415 (they need a downloader)

        self._published: dict[str, Published] = {}
        self._keys: dict[int, str] = {}  # in the app's menu, by the identity of the table
        for table, stem in zip(tables, stems_of(tables), strict=True):
            key = table.key
            if not _is_as_bundled(table):
                key = f"site-{stem}"
                self._published[key] = Published(content_of(table.dataset, table.title))
            self._keys[id(table)] = key
        contents = {key: each.content for key, each in self._published.items()}
        site = json.dumps({"locale": language().locale, "tables": contents}).encode()
        runtime.download(runtime.missing(), no_progress)
        self._runtime, self._about_runtime = parcels.runtime_files({SITE_FILE: site})

    def files(self) -> dict[str, bytes]:
        first_screens = {"": self._drawn("build", ""), "#page=data": self._drawn("data", "")}
        return self._runtime | {
            "own.html": self._page("", first_screens),
            "own.js": asset("html/assets/own.min.js").encode(),
            "own.css": (asset("assets/app.css") + asset("html/assets/own.css")).encode(),
        }

    def page_of(self, table: CourseTable, algorithms: Sequence[Algorithm]) -> bytes:
        """The app, open at one tree or at two side by side. A tree that is too large is refused."""
        for each in algorithms:
            Results(with_needed_validation(table.dataset, each.settings)).learned(each.settings)
        view = actions.open_table(View(), self._keys[id(table)])
        if len(algorithms) == 1:
            view = replace(view, main=algorithms[0])
        else:
            view = replace(view, page="compare", sides=tuple(algorithms))
        query = link_of(view, Workspace())
        return self._page(f"page={view.page}&{query}", {"": self._drawn(view.page, query)})

    def _drawn(self, page: str, query: str) -> object:
        """A first screen, with its player's first steps."""
        sent: list[str] = []
        session = HtmlSession(sent.append, self._published)
        session.answer(json.dumps([{"number": 1, "kind": "open", "page": page, "query": query}]))
        screen, done = map(json.loads, sent[-2:])
        want = {"number": 2, "kind": "want", "script": done["script"], "names": ["chunk/0"]}
        session.answer(json.dumps([want]))
        for name, data in screen["components"].values():
            if name == "player":
                data["bundle"] = json.loads(sent[-1])["bundles"]["chunk/0"]
                data["session"] = ""  # so that the same tables give the same files
        return screen

    def _page(self, address: str, first_screens: Mapping[str, object]) -> bytes:
        setup = self._about_runtime | {
            "worker": asset("html/assets/worker.min.js"),
            "maxBytes": BROWSER_BYTES,
            "language": language().for_browser(),
            "pages": PAGES,
            "address": address,
            "firstScreens": first_screens,
        }
        words = {name: escape(tr(phrase)) for name, phrase in WORDS.items()}
        return filled("own.html", setup=script_literal(setup), **words)


def _is_as_bundled(table: CourseTable) -> bool:
    """Whether this is a bundled table, which no option for reading has changed."""
    return bool(table.key) and table.dataset.fingerprint == bundled(table.key).dataset.fingerprint
