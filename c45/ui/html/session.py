"""A session in the browser. `assets/own.js` passes it the messages, and takes what it sends.

A browser can only stop work by ending Python. So the visitor's work and the address are sent before
anything slow, and a new session starts from them, as it would after a restart of a server.
"""

import base64
import json
import runpy
import time
from collections.abc import Callable, Mapping
from contextvars import copy_context
from typing import Any, TypeVar

from c45.document.words import PAGE_NAMES
from c45.language import tr
from c45.language.catalogues import language_named
from c45.language.current import language, write_in
from c45.migrations import own_table
from c45.paths import ROOT
from c45.progress import Work
from c45.state import actions
from c45.state.storage import Storage
from c45.state.view import PAGES
from c45.state.workspace import Published
from c45.ui.channel import Message, channel
from c45.ui.html.limits import LACKS, attempt_within_limits
from c45.ui.html.widgets import HtmlWidgets
from c45.ui.session import CURRENT, Session, doing, report
from c45.ui.shell import refusals_shown
from c45.ui.toolbar.bar import top_of_every_page
from c45.ui.toolbar.downloads import finish_downloads

REPORT_INTERVAL = 0.1  # seconds
SITE_FILE = "site.json"  # beside the pages, in the browser only: the site's language and tables

T = TypeVar("T")


class HtmlSession(Session):
    widgets: HtmlWidgets
    lacks = LACKS

    def __init__(self, post: Callable[[str], object], published: Mapping[str, Published]) -> None:
        super().__init__()
        self.storage = Storage(self.visit)
        self.visit.read = attempt_within_limits
        self.visit.workspace.published = published
        self._post = post
        self._opened: dict[str, Any] = {}
        self._address = ""
        self._context = copy_context()
        self._context.run(CURRENT.set, self)

    def answer(self, messages: str) -> None:
        """Take a list of messages, in JSON. `assets/types.d.ts` describes what is sent back."""
        self._context.run(self._answer, json.loads(messages))

    def _answer(self, messages: list[Message]) -> None:
        has_run = False
        for message in channel().news(messages):
            self._take(message)
            while self.reported:  # the next message may be about the screen that this one leads to
                self._run()
                has_run = True
        if has_run:
            screen = str(self.widgets.screen)
            self._send("screen", html=screen, components=self.widgets.components)
        self._send("done", **channel().about_view())

    def _take(self, message: Message) -> None:
        match message:
            case {"kind": "use", "key": key, "value": value}:
                # The widget may have gone meanwhile. The browser still waits for a screen.
                report(self.widgets.actions.get(key, lambda _: None), value)
            case {"kind": "open"} if not channel().is_open:
                self._start(message)
            case _:
                channel().take(message)

    def _start(self, message: Message) -> None:
        self._address = message.get("url", "")
        self.visit.browsers_languages = message.get("languages", "")
        if cancelled := message.get("cancelled"):
            self.cancel(cancelled["name"], cancelled["activity"])
        if earlier := message.get("ownTable"):
            page, query = own_table.restore(self.visit, earlier, message["page"], message["query"])
            channel().take(message | {"page": page, "query": query})
            report(own_table.restore_answers, self.visit, earlier)
        else:
            channel().take(message)

    def _run(self) -> None:
        self.carry_out()
        write_in(self.visit.language)
        self.widgets = HtmlWidgets(self._opened)
        with self.widgets.screen:
            pages = self.widgets.container(key="pages")
            top_of_every_page()
            page = self.visit.view.page
            with pages:
                titles = {name: PAGE_NAMES[name] for name in PAGES}
                change = doing(actions.open_page)
                for style in ("pages", "list"):  # a phone has room only for the list
                    looks = {"style": style, "label_visibility": "collapsed"}
                    self.widgets.menu(tr("Pages"), f"as-{style}", titles, page, change, **looks)
            with self.widgets.container(key="content"), refusals_shown():
                runpy.run_path(str(ROOT / "pages" / f"{page}.py"))
            finish_downloads()

    def _send(self, kind: str, **content: object) -> None:
        self._post(json.dumps({"kind": kind, **content}))

    def finish(self, name: str, activity: str, work: Work[T], is_large: bool) -> T:
        due = 0.0

        def progress(fraction: float) -> None:
            nonlocal due
            if time.monotonic() >= due:
                due = time.monotonic() + REPORT_INTERVAL
                self._send("progress", name=name, activity=activity, fraction=fraction)

        progress(0.0)
        return work(progress)

    def reply(self) -> None:
        words = language().for_browser()
        self._send("work", language=words, **channel().receipt(), **channel().to_keep())

    def reply_with_view(self) -> None:
        self._send("view", **channel().about_view(), **channel().to_keep())

    def send_file(self, name: str, content: bytes) -> None:
        self._send("file", name=name, content=base64.b64encode(content).decode())

    def address(self) -> str:
        return self._address


def start(post: Callable[[str], object]) -> HtmlSession:
    """Start the session of a published site. `assets/worker.js` calls this."""
    site = json.loads((ROOT / SITE_FILE).read_bytes())
    write_in(language_named(site["locale"]))
    return HtmlSession(post, {key: Published(content) for key, content in site["tables"].items()})
