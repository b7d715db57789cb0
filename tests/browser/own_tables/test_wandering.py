"""A visitor who does anything, in any order, sees what a simple model of the app says."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from random import Random

import pytest
from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.actions import choose_preset, go_to, nodes, pick, upload
from tests.browser.own_tables import grid
from tests.helpers import as_csv

HEADER = ["Sky", "Wind", "Play"]
VALUES = [["sun", "rain"], ["calm", "gale"], ["go", "stay"]]
PAGES = ["Build", "Predict", "Data"]
BUNDLED = {"Play tennis": {"No": 5, "Yes": 9}, "Height, hair, eyes": {"No": 5, "Yes": 3}}


@dataclass(frozen=True)
class View:
    page: str = "Build"
    table: str = "Play tennis"
    preset: str = "C4.5"


class Visitor:
    def __init__(self, page, random):
        self.page, self.random = page, random
        self.history, self.rows, self.targets = [View()], {}, {}

    @property
    def view(self):
        return self.history[-1]

    def see(self, **changes):
        self.history[-1] = replace(self.view, **changes)

    def upload(self):
        name = f"table{len(self.rows)}.csv"
        rows = [[self.random.choice(each) for each in VALUES] for _ in range(4)]
        self.rows[name], self.targets[name] = [*map(list, zip(*VALUES, strict=True)), *rows], "Play"
        upload(self.page, name, as_csv([HEADER, *self.rows[name]]).encode())
        expect(self.page.get_by_role("combobox", name="Table")).to_have_value(name)
        self.page.keyboard.press("Escape")
        self.history.append(replace(self.view, table=name))

    def upload_a_bad_file_and_discard_it(self):
        upload(self.page, "bad.csv", b"A,B\nx,y\nx,y,z\nx,y\n")
        self.page.keyboard.press("Escape")
        self.page.get_by_role("button", name="Discard it").click()

    def correct(self):
        self.open_own_on_data()
        target = self.random.choice([n for n in HEADER if n != self.targets[self.view.table]])
        pick(self.page, "Class column", target)
        self.targets[self.view.table] = target

    def edit(self):
        rows = self.open_own_on_data()
        row, column = self.random.randrange(len(rows)), self.random.randrange(len(HEADER))
        rows[row][column] = self.random.choice(["fog", "hail", "rest"])
        grid.type_in_cell(self.page, column, row, rows[row][column])

    def add_row(self):
        rows = self.open_own_on_data()
        grid.add_row(self.page, len(rows))
        grid.type_in_cell(self.page, 2, len(rows), "late")
        rows.append(["", "", "late"])

    def delete_row(self):
        rows = self.open_own_on_data()
        del rows[row := self.random.randrange(len(rows))]
        grid.delete_row(self.page, row)

    def change_page(self, name=None):
        name = name or self.random.choice([each for each in PAGES if each != self.view.page])
        go_to(self.page, name)
        self.history.append(replace(self.view, page=name))

    def change_table(self, among=()):
        names = [each for each in among or [*self.rows, *BUNDLED] if each != self.view.table]
        pick(self.page, "Table", name := self.random.choice(names))
        self.history.append(replace(self.view, table=name))

    def change_preset(self):
        choose_preset(self.page, name := "ID3" if self.view.preset == "C4.5" else "C4.5")
        self.see(preset=name)

    def reload(self):
        self.page.reload()

    def go_back(self):
        if len(self.history) > 1:
            self.page.go_back()
            self.history.pop()

    def open_own_on_data(self):
        if self.view.table not in self.rows:
            self.change_table(among=list(self.rows))
        if self.view.page != "Data":
            self.change_page("Data")
        self.check()
        return self.rows[self.view.table]

    def check(self):
        page, view = self.page, self.view
        expect(page.locator("[data-testid=stTopNavLink][aria-current=page]").first).to_have_text(
            view.page
        )
        expect(page.get_by_role("combobox", name="Table")).to_have_value(view.table)
        expect(page.get_by_role("radio", name=view.preset, exact=True)).to_be_checked()
        counts = BUNDLED.get(view.table)
        if rows := self.rows.get(view.table):
            column = HEADER.index(self.targets[view.table])
            counts = Counter(row[column] for row in rows if row[column])
        each = "".join(rf"(?=.*\b{count} {name}\b)" for name, count in counts.items())
        whole = re.compile(rf"\({each}(\d+ \w+(, | and )?){{{len(counts)}}}\)$")
        expect(nodes(page).first).to_have_attribute("aria-label", whole)
        for column in range(len(HEADER)) if rows and view.page == "Data" else ():
            grid.expect_column(page, column, [row[column] for row in rows])
        expect(page.get_by_text("cannot be")).to_have_count(0)


ACTIONS = [
    *("upload", "upload_a_bad_file_and_discard_it", "correct", "edit", "add_row", "delete_row"),
    *("change_page", "change_table", "change_preset", "reload", "go_back"),
]


@pytest.mark.parametrize("seed", [3])
def test_the_screen_agrees_with_the_model_after_every_action(visit, seed):
    random = Random(seed)
    visitor = Visitor(visit(height=1100), random)
    for action in ["upload", *random.sample(ACTIONS, len(ACTIONS))]:
        print(action, visitor.view)  # shown if the test fails
        getattr(visitor, action)()
        settle(visitor.page)
        visitor.check()
