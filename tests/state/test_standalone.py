"""`own.html` without the browser."""

import base64
import io
import json
import random
import re
from html import unescape

import pytest
from openpyxl import Workbook

from c45.learner.settings import DECLARED
from c45.state.standalone import table
from c45.state.standalone.page import StandalonePage
from c45.tables.catalogue import catalogue
from tests.helpers import DATA, awkward_csv, unpacked

WEATHER = catalogue()["weather"].path.read_bytes()
HTML = ("tabs", "presets", "settings", "banner", "report")


class Visitor:
    """It keeps what the page keeps."""

    def __init__(self, content, name="mine.csv"):
        self.files = [{"name": name, "content": base64.b64encode(content).decode()}]
        self.screen = {"overrides": None, "page": "", "query": ""}
        self.restart()
        self.act("new_table")

    def give(self, content):
        """A new version of the same file."""
        earlier = self.screen["overrides"]
        self.files = [self.files[0] | {"content": base64.b64encode(content).decode()}]
        self.unsent, self.screen["overrides"] = self.files, None
        return self.act("new_table", earlier)

    def restart(self):
        self.python, self.unsent = StandalonePage(lambda activity, fraction: None), self.files
        return self

    def ask(self, **request):
        state = {name: self.screen[name] for name in ("overrides", "page", "query")}
        text, self.unsent = json.dumps(request | state | {"files": self.unsent}), None
        return json.loads(self.python.answer(text))

    def act(self, *action):
        self.screen = self.ask(verb="screen", action=action)
        return self.screen

    @property
    def frame(self):
        (frame,) = unpacked(self.screen["player"]["bundle"]).values()
        return frame

    def offers(self):
        """Every action that the controls on show could report."""
        html = "".join(self.screen[name] for name in HTML)
        for tag, before, doing, inside in re.findall(
            r'<(button|select|input)([^>]*?)data-do="([^"]*)"(.*?)</(?:button|label)>', html
        ):
            action = json.loads(unescape(doing))
            values = [
                json.loads(unescape(each)) for each in re.findall(r'<option value="(.*?)"', inside)
            ]
            if tag == "input":
                values = [True, False] if "checkbox" in before else [0, 0.3, 2, -1, None]
            yield from [[*action, value] for value in values] if values else [action]


def test_a_new_table_opens_on_build_with_its_guesses_and_marking():
    visitor = Visitor((DATA / "inputs" / "semicolon_decimal_comma.csv").read_bytes())
    assert visitor.screen["page"] == "build"
    assert "read as decimal marks" in visitor.screen["banner"]
    assert [each["label"] for each in visitor.frame["checks"]] == ["H(S)"]


def test_the_form_offers_every_setting():
    visitor, offered = Visitor(WEATHER), set()
    visitor.act("set_setting", "main", "criterion", "nunez")
    for method in DECLARED["pruning"].values.titles:
        visitor.act("set_setting", "main", "pruning", method)
        offered |= {each[2] if each[0] == "set_setting" else each[0] for each in visitor.offers()}
    visitor.act("set_setting", "main", "pruning", "pessimistic")
    visitor.act("set_setting", "main", "estimate", "penalty")
    offered |= {each[2] for each in visitor.offers() if each[0] == "set_setting"}
    assert set(DECLARED) - offered == {"choices", "costs"}
    assert "set_cost" in offered


def test_a_bad_value_is_refused_and_changes_nothing():
    visitor = Visitor(WEATHER)
    before = visitor.screen["query"]
    screen = visitor.act("set_setting", "main", "confidence", 7)
    assert "“Confidence” must be above 0 and at most 1, so it has not changed." in screen["problem"]
    assert screen["query"] == before


def test_a_class_of_numbers_can_be_corrected():
    visitor = Visitor(b"Kind,Price\n" + b"".join(b"%d,%d.25\n" % (n % 3, n) for n in range(40)))
    assert (visitor.screen["isUsable"], visitor.screen["page"]) == (False, "data")
    assert "Price is a continuous number" in visitor.screen["problem"]
    assert "up to 19.25" in visitor.act("cut_class")["report"]
    assert "The class is Kind" in visitor.act("correct", "target", "Kind")["report"]


def test_a_table_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(table, "BROWSER_ROWS", 10)
    problem = Visitor(WEATHER).screen["problem"]
    assert "It has 14 rows and 5 columns, and this page takes up to 10 rows" in problem


def test_a_script_that_was_left_gives_no_steps():
    visitor = Visitor(WEATHER)
    old = visitor.screen["player"]["script"]
    assert visitor.ask(verb="bundle", script=old, name="step/3")["bundle"]
    visitor.act("choose_preset", "main", "id3")
    assert visitor.ask(verb="bundle", script=old, name="step/3") == {"bundle": ""}


def test_the_solution_has_the_settings_in_force():
    visitor = Visitor(WEATHER)
    visitor.act("choose_preset", "main", "j48")
    solution = visitor.ask(verb="solution")
    assert solution["file"] == "solution-mine-j48.html"
    assert "Worked solution: mine.csv, by J48" in solution["content"]


@pytest.mark.parametrize("content", [WEATHER, awkward_csv().encode()], ids=["weather", "awkward"])
def test_after_any_actions_a_restart_gives_the_same_screen(content):
    visitor, draw = Visitor(content), random.Random(1)
    for _ in range(20):
        by_kind = {}
        for action in visitor.offers():
            by_kind.setdefault(action[0], []).append(action)
        visitor.act(*draw.choice(by_kind[draw.choice(sorted(by_kind))]))
        screen = visitor.act("redraw")
        assert visitor.restart().act("redraw") == screen
        assert not re.search("<i>Class|<b><b>", "".join(screen[name] for name in HTML))


def test_a_table_that_cannot_be_used_for_a_while_keeps_the_settings():
    visitor = Visitor(WEATHER)
    visitor.act("choose_preset", "main", "id3")
    chosen = visitor.act("set_setting", "main", "max_depth", 1)["query"]
    assert not visitor.act("use", "Outlook", "numeric")["isUsable"]
    assert "link" not in visitor.act("redraw")["problem"]
    assert visitor.act("use", "Outlook", "categorical")["query"] == chosen


def test_a_corrected_file_keeps_the_choices_for_its_columns_and_no_others():
    text = "Pass;Slept;Coffee\nyes;yes;no\nno;no;yes\nyes;yse;yes\nno;no;no\n"
    visitor = Visitor(text.encode())
    visitor.act("correct", "separator", ";")
    visitor.act("correct", "target", "Pass")
    visitor.act("use", "Coffee", "ignore")
    screen = visitor.give(text.replace("yse", "yes").replace(";", ",").encode())
    assert "The class is Pass." in screen["banner"]
    assert "earlier choices for the columns were kept" in screen["banner"]
    assert "Coffee" not in visitor.frame["rows"]
    assert "were kept" not in visitor.give(WEATHER)["banner"]


def test_a_choice_by_hand_that_goes_promises_no_way_back():
    visitor = Visitor(WEATHER)
    visitor.act("press", "use choice-3")
    assert "choices=" in visitor.screen["query"]
    assert visitor.act("use", "Wind", "ignore")["problem"].endswith("so it went.")
    visitor.act("press", "use choice-1")
    assert "choices=" in visitor.screen["query"]
    assert visitor.give(b"A,B\nx,p\ny,q\n")["problem"] == ""


def test_a_missing_mark_outlasts_a_new_version_and_can_be_taken_back():
    rows = b"Sky,Play\nsun,yes\nn/a,no\nrain,no\nsun,yes\n"
    visitor = Visitor(rows)
    before = visitor.act("open_page", "data")["report"]
    assert "1 cell is missing" in visitor.act("mark_as_missing", "n/a")["report"]
    assert "1 cell is missing" in visitor.give(rows + b"rain,no\n")["banner"]
    visitor.act("open_page", "data")
    assert ["mark_as_missing"] in list(visitor.offers())
    assert "1 cell is missing" not in before + visitor.act("mark_as_missing")["report"]


def test_a_sheet_with_no_table_leaves_a_way_to_the_others():
    workbook, file = Workbook(), io.BytesIO()
    workbook.active.title = "Notes"
    rows = workbook.create_sheet("Rows")
    for row in [["Sky", "Play"], *[["sun", "yes"], ["rain", "no"]] * 2]:
        rows.append(row)
    workbook.save(file)
    visitor = Visitor(file.getvalue(), "mine.xlsx")
    screen = visitor.act("correct", "sheet", "Notes")
    assert not screen["isUsable"]
    assert "Separator" not in screen["report"]
    assert ["correct", "sheet", None] in list(visitor.offers())
    assert visitor.act("correct", "sheet", None)["isUsable"]


def test_a_class_that_no_two_rows_share_is_doubted():
    rows = b"Pass,Slept,Score\nyes,yes,81\nno,no,40\nyes,no,77\nno,yes,35\nyes,yes,60\n"
    banner = Visitor(rows).screen["banner"]
    assert "No two rows have the same class" in banner
    assert "may be meant" in banner
