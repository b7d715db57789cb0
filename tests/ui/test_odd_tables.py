"""Tables at the edges of what can be learned open on every page, under every kind of preset."""

import pytest

from c45.ui.shell import PAGES
from tests.helpers import as_csv
from tests.ui.test_pages import start, text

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
def test_every_page_opens(name):
    app = start()
    app.file_uploader[0].set_value([("odd.csv", ODD[name].encode(), "text/csv")]).run()
    visitor = app.session_state.session
    assert visitor.is_own
    for preset, tabs in (
        ("c45", ("case", "check")),
        ("id3", ("accuracy", "build")),
        ("j48", ("rules", "build")),
    ):
        visitor.choose_setup("main", visitor.setup.with_preset(preset))
        visitor.tabs |= dict(zip(("predict", "practice"), tabs, strict=True))
        for page in PAGES:
            visitor.steps[page] = 2
            assert "<h3>" in text(app.switch_page(f"pages/{page}.py").run()) or app.error, page
            assert all("two rows" in error.value for error in app.error), page
