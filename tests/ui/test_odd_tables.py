"""Tables at the edges of what can be learned open on every page, under every kind of preset."""

import pytest

from c45.state import actions
from c45.state.view import PAGES
from tests.helpers import as_csv
from tests.ui.driving import HtmlApp, StreamlitApp

ARFF = "@relation r\n@attribute n real\n@attribute a {x,y,z}\n@attribute c {p,q,r}\n@data\n"
ODD = {
    "one row": "A,C\nx,yes\n",
    "one class": "A,N,C\nx,1,yes\ny,2,yes\n",
    "constant columns": "A,N,C\nx,1,yes\nx,1,no\nx,1,yes\n",
    "a column of gaps": ARFF + "?,x,p\n?,y,q\n?,?,p\n",
    "huge numbers": as_csv([["N", "C"], *([f"{n}e307", "ab"[n % 2]] for n in range(-8, 9))]),
    "100 classes": as_csv([["N", "C"], *([n % 150, f"c{n % 100}"] for n in range(300))]),
    "300 columns": as_csv(
        [[*map("A{}".format, range(300)), "C"]]
        + [[*(row * c % 5 for c in range(300)), "ab"[row % 2]] for row in range(8)]
    ),
}


@pytest.mark.parametrize("name", ODD)
def test_a_figure_can_be_looked_for_and_a_curve_drawn(name):
    app = HtmlApp().give("odd.csv", ODD[name].encode()).go_to("practice")
    if name not in ("100 classes", "300 columns"):  # their searches take seconds
        app.visit.workspace.set_field(f"why-{app.visit.view.table}", "0.5")
    app.visit.do(actions.set_evaluation, "test", "training")
    app.visit.do(actions.set_evaluation, "repeats", 1)
    assert not app.go_to("evaluate").said("error")
    assert "highest at" in app.go_to("evaluate", "experiments").press("Learning curve").text


@pytest.mark.parametrize("name", ODD)
@pytest.mark.parametrize("start", [HtmlApp, pytest.param(StreamlitApp, marks=pytest.mark.slow)])
def test_every_page_opens(start, name):
    app = start().give("odd.csv", ODD[name].encode())
    assert app.visit.is_own
    for preset, tabs in (
        ("c45", {"predict": "case", "practice": "check"}),
        ("id3", {"evaluate": "depth", "practice": "build"}),
        ("j48", {"predict": "rules", "evaluate": "roc", "practice": "build"}),
    ):
        app.visit.do(actions.choose_preset, "main", preset)
        for page in PAGES:
            if page in ("build", "compare", "prune", "lessons"):
                app.visit.do(actions.set_option, "step", 3, page)
            assert "<h3>" in app.go_to(page, tabs.get(page)).text or app.said("error"), page
            assert all("two rows" in error for error in app.said("error")), page
