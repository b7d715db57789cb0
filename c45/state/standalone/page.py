"""What `own.html` asks of Python. `player/browser/standalone/` has the other end.

The page keeps the table and the address, and names both in every request. So Python can be
stopped and started again, and nothing is lost.
"""

import base64
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from html import escape
from pathlib import PurePath
from typing import Any

from c45.document.words import PAGE_NAMES
from c45.errors import C45Error
from c45.language import tr
from c45.language.catalogues import language_of_the_page
from c45.language.current import language, write_in
from c45.learner.settings import DECLARED
from c45.player.comparing import ComparisonScript
from c45.player.growth.recorded import CheckedGrowth
from c45.player.script import NoSuchPartError, Script
from c45.player.working import on_screen
from c45.progress import Work
from c45.state import actions, links, scripts
from c45.state.departures import departures
from c45.state.links import LINK_FORMAT
from c45.state.scripts.build import on_to_prune
from c45.state.standalone.controls import button, menu, refusal_of, settings_form
from c45.state.standalone.table import LEFT_OUT, guesses_in_brief, read_within_limits, table_form
from c45.state.table_actions import class_of
from c45.state.view import View
from c45.state.visit import Visit
from c45.state.workspace import OWN, Submission
from c45.tables.class_cuts import middle_cut
from c45.tables.reader import paired
from c45.tables.saving.blobs import overrides_from
from c45.tables.source import Overrides, Source
from c45.teach.algorithm import MAIN, SIDE_NAMES, places_on
from c45.teach.comparing.summary import summary
from c45.teach.presets import PRESET_NAMES
from c45.teach.pruning.summary import pruning_is_off
from c45.teach.solution.plan import Extent

PAGES = ("data", "build", "compare", "prune")
PLAIN_ACTIONS: dict[str, Callable[..., View]] = {
    "open_page": actions.open_page,
    "choose_preset": actions.choose_preset,
    "set_setting": actions.set_setting,
    "set_option": actions.set_option,
}

WorkListener = Callable[
    [str, float], object
]  # is told what is being done, and the finished fraction
Message = dict[str, Any]


class StandalonePage:
    def __init__(self, report: WorkListener) -> None:
        write_in(language_of_the_page())
        self._language = language()
        self._report = report
        self._visit = Visit(self._run, has_history=False)
        self._source = Source("", b"")
        self._read_as: Overrides | None = None
        self._script: tuple[str, Script] | None = None

    def answer(self, text: str) -> str:
        """Answer the page.

        A request and its reply are JSON. `standalone/types.d.ts` describes them.
        """
        write_in(self._language)
        request = json.loads(text)
        try:
            if request["verb"] == "bundle":
                return json.dumps({"bundle": self._bundle(request["script"], request["name"])})
            self._restore(request)
            if request["verb"] == "solution":
                return json.dumps(self._solution())
            return json.dumps(self._screen_after(*request["action"]))
        except C45Error as error:
            return json.dumps({"error": str(error)})

    def _run(self, name: str, activity: str, work: Work[Any], is_large: bool) -> Any:
        self._report(activity, 0.0)
        return work(partial(self._report, activity))

    def _restore(self, request: Message) -> None:
        """Take the table and the address from a request.

        The files come only with the first request about them.
        """
        if files := request.get("files"):
            self._read_as = None
            given = [Source(each["name"], base64.b64decode(each["content"])) for each in files]
            self._source = paired(given, None)
        stored = request["overrides"]
        self._read(overrides_from(stored) if stored else Overrides())
        page = request["page"] if request["page"] in PAGES else "build"
        self._visit.messages.clear()
        self._visit.open(page, f"{request['query']}&table={OWN}&link={LINK_FORMAT}")
        self._visit.view = replace(self._visit.view, table=OWN)
        self._settle()

    def _read(self, overrides: Overrides) -> None:
        if overrides == self._read_as:
            return
        work = partial(read_within_limits, self._source, overrides)
        outcome = self._run("", tr("Reading the table"), work, False)
        view = self._visit.view
        self._visit = Visit(self._run, has_history=False)
        self._visit.workspace.take(Submission(OWN, self._source, overrides), outcome)
        self._visit.view = view
        self._read_as = overrides

    def _settle(self) -> None:
        """A table that cannot be used has only the page on which it is corrected."""
        if self._visit.draft:
            self._visit.do(actions.open_page, "data")
        else:
            self._visit.settle()

    def _screen_after(self, action: str, *arguments: Any) -> Message:
        try:
            self._act(action, arguments)
        except C45Error as error:
            self._visit.messages.append(str(error))
        self._settle()
        visit = self._visit
        screen: Message = {"title": self._source.name, "isUsable": not visit.draft}
        screen |= self._toolbar() | self._content()
        if action == "new_table" and not visit.draft:
            screen["banner"] += guesses_in_brief(visit.reading)
        return screen | {
            "overrides": asdict(visit.edited.overrides),
            "page": visit.view.page,
            "query": links.link_of(visit.view, visit.workspace),
            "problem": " ".join(dict.fromkeys(visit.messages)),
        }

    def _act(self, action: str, arguments: tuple[Any, ...]) -> None:
        visit = self._visit
        overrides = visit.edited.overrides
        match action, arguments:
            case "set_setting", (_, name, value) if not DECLARED[name].values.accepts(value):
                raise C45Error(refusal_of(name))
            case _ if action in PLAIN_ACTIONS:
                visit.do(PLAIN_ACTIONS[action], *arguments)
            case "new_table", earlier:
                self._keep_column_choices(*earlier)
                visit = self._visit
                visit.messages.clear()  # they are about the last table's tree
                visit.view = replace(visit.view, page="build", table="")
                visit.do(actions.open_table, OWN)
            case "set_cost", (place, name, cost):
                (attribute,) = (a for a in visit.reading.dataset.attributes if a.name == name)
                visit.do(
                    actions.set_cost, place, attribute, attribute.cost if cost is None else cost
                )
            case "remove", (words,):
                for each in departures(visit.view, visit.results.dataset, visit.workspace):
                    if each.words == words:
                        visit.do(each.remove)
            case "press", (pressed,):
                visit.do(scripts.press, self._current_script()[1], pressed)
            case "correct", (name, value):
                self._read(overrides.corrected(name, tuple(value) if name == "count" else value))
            case "use", (column, use):
                self._read(overrides.with_use(column, use, is_used=use != LEFT_OUT))
            case "mark_as_missing", marks:
                self._read(overrides.corrected("missing_marks", marks))
            case "cut_class", () if table := visit.edited.table:
                target = class_of(visit.edited, table)
                cut = middle_cut(table, target, overrides)
                self._read(overrides.corrected("target", target).corrected("class_cuts", (cut,)))

    def _keep_column_choices(self, earlier: Message | None = None) -> None:
        """Keep the columns' uses from the last version of this file.

        How it is written is guessed afresh.
        """
        if earlier:
            self._read(overrides_from(earlier).about_columns())

    def _toolbar(self) -> Message:
        visit = self._visit
        view = visit.view
        if visit.draft:
            return {"tabs": "", "presets": "", "settings": "", "banner": ""}
        tabs = ""
        for page in PAGES:
            state = 'aria-current="page"' if page == view.page else ""
            tabs += button(tr(PAGE_NAMES[page]), ["open_page", page], state)
        presets = ""
        forms = ""
        for place in places_on(view.page):
            algorithm = view.algorithm(place)
            label = tr("Algorithm") if place == MAIN else tr(SIDE_NAMES[place])
            names = PRESET_NAMES | {algorithm.preset: algorithm.name}
            presets += menu(label, ["choose_preset", place], names, algorithm.preset)
            form = settings_form(place, algorithm.settings, visit.results.dataset)
            title = "" if place == MAIN else f"<h2>{escape(label)}</h2>"
            forms += f"<div>{title}{form}</div>"
        return {"tabs": tabs, "presets": presets, "settings": forms, "banner": self._in_force()}

    def _in_force(self) -> str:
        visit = self._visit
        found = departures(visit.view, visit.results.dataset, visit.workspace)
        buttons = "".join(button(f"{each.words} ✕", ["remove", each.words]) for each in found)
        label = escape(tr("In force:"))
        return f'<p class="in-force">{label} {buttons}</p>' if found else ""

    def _content(self) -> Message:
        visit = self._visit
        view = visit.view
        if draft := visit.draft:
            visit.messages += [
                tr("{name} cannot be used yet.", name=draft.source.name),
                draft.problem,
            ]
        if view.page == "data":
            return {"report": table_form(visit.edited)}
        if view.page == "prune" and not view.main.settings.prune:
            turn_on = button(tr("Turn pruning on"), ["set_setting", MAIN, "prune", True])
            return {"report": on_screen(pruning_is_off(view.main.name)) + turn_on}
        try:
            return self._playing()
        except C45Error as error:
            visit.messages.append(str(error))
            return {"report": ""}

    def _playing(self) -> Message:
        visit = self._visit
        name, script = self._current_script()
        self._script = name, script
        player = scripts.start_of(visit.view, script) | {"script": name}
        report = self._comparison(script) if isinstance(script, ComparisonScript) else ""
        return {"player": player, "report": report}

    def _current_script(self) -> tuple[str, Script]:
        visit = self._visit
        if visit.view.page == "build":  # there is no Practice here, so the steps check answers
            walk = visit.results.walk(visit.view.main.settings)
            make = partial(CheckedGrowth, walk, on_to_prune(walk), offers_tests=True)
            name, script = scripts.remembered(visit.results, walk.learned.settings, make)
        else:
            name, script = scripts.script_of(visit.view, visit.results)
        return hashlib.sha256(name.encode()).hexdigest()[:16], script

    def _comparison(self, script: ComparisonScript) -> str:
        trees = [side.learned for side in script.sides]
        if not (self._visit.view.compare.validate or scripts.is_quick_to_validate(trees)):
            offer = button(tr("Cross-validate both"), ["set_option", "validate", True])
            return on_screen(summary(script.sides, None)) + offer
        validated = None
        with suppress(C45Error):  # too few rows
            validated = [self._visit.results.validated(each.settings) for each in trees]
        return on_screen(summary(script.sides, validated))

    def _bundle(self, script_name: str, name: str) -> str:
        """A bundle of the current script, or nothing for a script that the page has left."""
        if self._script and self._script[0] == script_name:
            with suppress(NoSuchPartError):
                return self._script[1].bundle(name)
        return ""

    def _solution(self) -> Message:
        from c45.exports.paper import solution_file  # noqa: PLC0415 (the start is quicker without)

        algorithm = self._visit.view.main
        name = self._source.name
        title = tr("{table}, by {algorithm}", table=name, algorithm=algorithm.title)
        work = partial(solution_file, self._visit.learned, title, "html", Extent())
        content = self._run("", tr("Writing the solution"), work, True)
        file = f"solution-{PurePath(name).stem}-{algorithm.preset}.html"
        return {"file": file, "content": content.decode()}
