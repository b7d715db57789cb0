"""A visitor who does anything, in any order. The three promises of one view hold throughout."""

from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from c45.errors import C45Error
from c45.learner.settings import DECLARED
from c45.learner.settings.presets import PRESETS
from c45.state import actions, table_actions
from c45.state.links import view_of
from c45.state.view import PAGES, Validation
from c45.state.visit import Visit
from c45.state.workspace import origin_of
from c45.tables.catalogue import catalogue
from c45.tables.editing import edited
from c45.tables.saving.packing import pack
from c45.teach.algorithm import places_on
from c45.teach.lessons.syllabus import LESSONS, lesson_number
from c45.teach.steps import Address
from tests.state.tab import STEPPED, Tab

TABLES = ["weather", "weather-missing", "engine-costs", "tan-ab", "lihang-loan"]
TABLES += ["zhou-watermelon-2", "kelleher-vegetation", "witten-pruning"]
CHANGES = [
    *(("pruning", each) for each in DECLARED["pruning"].values.titles),
    *(("criterion", each) for each in ("gain", "gain_ratio", "gini")),
    *((name, each) for name in ("prune", "thresholds", "tie_prunes") for each in (True, False)),
    ("max_depth", 1),
    ("max_depth", None),
    ("min_cases", 0),
    ("confidence", 0.1),
    ("branches", "two_groups"),
]
FILES = [b"Fur,Legs,Pet\n" + b"yes,4,cat\nno,0,fish\nyes,2,dog\n" * 3, b"A,B\nx,y\nx,y,z\nx,y\n"]
SIDE = st.sampled_from([0, -1])


class Wandering(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.tab = Tab()
        self.history = []  # each address, with what the visitor had asked for by then
        self.asked = set()  # settings and their values, and "rows" for validation rows

    def place(self, side):
        return places_on(self.tab.view.page)[side]

    @rule(page=st.sampled_from(list(PAGES)))
    def open_page(self, page):
        self.tab.page(page)

    @rule(data=st.data())
    def choose_table(self, data):
        own = [key for key in self.tab.visit.workspace.titles if key not in catalogue()]
        tables = TABLES + own
        self.tab.table(tables[data.draw(st.integers(0, len(tables) - 1))])

    @rule(lesson=st.sampled_from(LESSONS))
    def start_lesson(self, lesson):
        self.tab.page("lessons").press(lesson.key)

    @rule(side=SIDE, preset=st.sampled_from(list(PRESETS)))
    def choose_preset(self, side, preset):
        self.tab.do(actions.choose_preset, self.place(side), preset)

    @rule(side=SIDE, change=st.sampled_from(CHANGES))
    def set_setting(self, side, change):
        self.tab.set(*change, self.place(side))
        self.asked.add(change)
        if change[0] == "pruning":  # to pick a method is to ask for pruning
            self.asked.add(("prune", True))

    @rule(side=SIDE)
    def set_cost(self, side):
        attribute = self.tab.visit.results.dataset.attributes[0]
        self.tab.do(actions.set_cost, self.place(side), attribute, 7.0)

    @rule(side=SIDE)
    def reset(self, side):
        self.tab.do(actions.reset, self.place(side))

    @rule(path=st.sampled_from([(), (0,), (1,)]), attribute=st.integers(-1, 3))
    def choose_test(self, path, attribute):
        with suppress(C45Error):  # the attribute may be used up there
            self.tab.page("build").press(f"use {Address(path, 'choice', attribute)}")

    @rule(validation=st.sampled_from([None, Validation(0.5, 3), Validation(0.99)]))
    def keep_rows_back(self, validation):
        if not self.tab.view.needs_validation:
            self.asked.add("rows")
        self.tab.do(actions.keep_rows_back, validation)

    @precondition(lambda self: self.tab.view.page in STEPPED)
    @rule(step=st.sampled_from(["choice", "0-score-1", "closing", "left", "gain"]))
    def step(self, step):
        self.tab.do(actions.go_to, self.tab.view.page, Address.read(step))

    @rule(is_on=st.booleans(), value=st.sampled_from([None, "Sunny", 2.5]))
    def set_options(self, is_on, value):
        attribute = self.tab.visit.results.dataset.attributes[0].name
        self.tab.do(actions.present, is_on).do(actions.set_case, attribute, value)

    @precondition(lambda self: len(self.tab.visit.workspace.titles) < len(catalogue()) + 4)
    @rule(content=st.sampled_from(FILES))
    def upload(self, content):
        self.tab.upload("pets.csv", content)

    @precondition(lambda self: self.tab.visit.edited.table)
    @precondition(lambda self: len(self.tab.visit.workspace.titles) < len(catalogue()) + 4)
    @rule()
    def edit_a_cell(self):
        table = self.tab.visit.edited.table
        before = self.tab.view.main.without("choices").without("costs")
        cell = {0: {1: table.columns[1].cells[2]}}
        self.tab.change(table_actions.replace_cells, edited(table, cell, [], ()))
        self.asked.add("rows")  # a copy has its book's validation rows as a file
        assert self.tab.view.main.without("choices").without("costs") == before

    @precondition(lambda self: self.tab.visit.is_own)
    @rule(is_closed=st.booleans())
    def pack_or_close(self, is_closed):
        visit = self.tab.visit
        if is_closed:
            self.tab.change(Visit.close, visit.view.table)
        else:
            visit.workspace.packed[visit.view.table] = pack(visit.reading)

    @precondition(lambda self: self.tab.departures)
    @rule(which=st.integers(0, 5))
    def one_click_removes_a_departure(self, which):
        departure = self.tab.departures[which % len(self.tab.departures)]
        assert departure.words not in self.tab.do(departure.remove).line

    @rule()
    def reload(self):
        self.tab = self.tab.reloaded()

    @precondition(lambda self: self.history)
    @rule(steps=st.integers(1, 4))
    def go_back(self, steps):
        self.tab.open(self.history[-min(steps, len(self.history))])

    @invariant()
    def a_view_is_its_link(self):
        tab = self.tab
        self.history.append(tab.address)
        query = dict(parse_qsl(urlsplit(tab.address).query))
        assert view_of(tab.view.page, query, tab.visit.workspace) == tab.view

    @invariant()
    def the_same_address_and_own_tables_give_the_same_screen(self):
        other = self.tab.reloaded()
        assert other.screen() == self.tab.screen()
        assert other.address == self.tab.address

    @invariant()
    def nothing_outlives_its_cause(self):
        view = self.tab.view
        book = catalogue().get(origin_of(view.table))
        for place in places_on(view.page):
            given = set(book.settings.items()) if book else set()
            if view.lesson:
                for _, changes in LESSONS[lesson_number(view.lesson)].algorithms.values():
                    given |= set(changes.items())
            if view.main.conventions in catalogue() and self.tab.visit.is_own:  # a packed copy
                given |= set(catalogue()[view.main.conventions].settings.items())
            changes = view.algorithm(place).without("choices").without("costs").changes
            assert set(changes.items()) <= self.asked | given
        is_whole = self.tab.visit.results.dataset is self.tab.visit.reading.dataset
        assert is_whole or view.needs_validation or "rows" in self.asked

    @invariant()
    def whatever_is_in_force_is_named(self):
        tab = self.tab
        line = " ".join(tab.line)
        is_plain = tab.visit.results.dataset is tab.visit.reading.dataset
        assert is_plain != ("validation" in line.lower())
        for place in places_on(tab.view.page):
            algorithm = tab.view.algorithm(place)
            for name in DECLARED:
                if getattr(algorithm.settings, name) == getattr(PRESETS[algorithm.preset], name):
                    continue
                if ("Chosen by hand" if name == "choices" else str(DECLARED[name].label)) in line:
                    is_plain = False
                else:  # it may go unnamed only if it does nothing
                    with suppress(C45Error):
                        both = algorithm, algorithm.without(name)
                        one, other = (tab.visit.results.learned(each.settings) for each in both)
                        assert one.tree.nodes == other.tree.nodes, name
        assert is_plain == (not line)


TestWandering = Wandering.TestCase
# Shrinking a failure would take minutes, and its steps are printed anyway.
TestWandering.settings = settings(max_examples=60, stateful_step_count=25, phases=[Phase.generate])
