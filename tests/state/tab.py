"""A browser tab without the browser: it has an address, a history and storage."""

from urllib.parse import urlsplit

from c45.errors import C45Error
from c45.migrations import tab_storage
from c45.state import actions, scripts, table_actions
from c45.state.departures import departures
from c45.state.links import link_of
from c45.state.results import run_here
from c45.state.storage import Shelf, Storage
from c45.state.visit import Visit
from c45.tables.source import Source
from c45.teach.algorithm import places_on

SHELF = Shelf(2**30)
STEPPED = ("build", "compare", "prune", "lessons")


class Tab:
    def __init__(self, address="/?table=play-tennis", stored=None, run=run_here):
        self.visit = Visit(run)
        self.storage = Storage(self.visit, SHELF)
        if stored:
            self.storage.restore(*stored)
            path, _, query = address.partition("?")
            address = f"{path}?{tab_storage.upgraded_query(stored[0], path.strip('/'), query)}"
        self.open(address)

    def open(self, address):
        parts = urlsplit(address)
        self.visit.open(parts.path.strip("/") or "build", parts.query)
        self.visit.settle()
        return self

    def do(self, action, *arguments):
        self.visit.do(action, *arguments)
        self.visit.settle()
        return self

    def change(self, correction, *arguments):
        correction(self.visit, *arguments)
        self.visit.settle()
        return self

    def table(self, key):
        return self.change(Visit.choose_table, key)

    def page(self, name):
        return self.do(actions.open_page, name)

    def set(self, name, value, place="main"):
        return self.do(actions.set_setting, place, name, value)

    def upload(self, name, content):
        return self.change(table_actions.upload, [Source(name, content)])

    def press(self, button):
        return self.do(scripts.press, self.script, button)

    def remove(self, words):
        (found,) = [each for each in self.departures if words in each.words]
        return self.do(found.remove)

    def paste(self, content):
        return self.change(table_actions.submit_new, Source("Pasted table", content, is_typed=True))

    def next_day(self, address="/"):
        """A new tab of the same browser."""
        return Tab(address, ("", {}, self.storage.save().records))

    def reloaded(self):
        return Tab(self.address, self.storage.save())

    @property
    def view(self):
        return self.visit.view

    @property
    def address(self):
        return f"/{self.view.page}?{link_of(self.view, self.visit.workspace)}"

    @property
    def script(self):
        return scripts.script_of(self.view, self.visit.results)[1]

    @property
    def step(self):
        """The address of the step on show."""
        script = self.script
        return str(script.steps.address(scripts.step_of(self.view, script)))

    @property
    def frame(self):
        return self.script.frame(scripts.step_of(self.view, self.script))

    @property
    def departures(self):
        return departures(self.view, self.visit.results.dataset, self.visit.workspace)

    @property
    def line(self):
        return [each.words for each in self.departures]

    @property
    def rows(self):
        return len(self.visit.results.dataset)

    @property
    def said(self):
        return " ".join(self.visit.messages)

    def screen(self):
        """All that a page is drawn from."""
        view, visit = self.view, self.visit
        algorithms = [view.algorithm(place) for place in places_on(view.page)]
        shown = [visit.title, visit.results.dataset.fingerprint, self.line, view.options]
        shown += [(each.name, each.settings) for each in algorithms]
        shown += [view.presenting, view.lesson, visit.draft and visit.draft.problem]
        if view.page in STEPPED and (view.page != "prune" or algorithms[0].settings.prune):
            try:
                shown.append(self.step)
            except C45Error as error:
                shown.append(str(error))
        return shown
