"""In the pseudo-language, no English is left but the notation and the tables' own words."""

import io
import re
import zipfile

import pytest

from c45 import C45Error
from c45.classroom.homework.files import homework_archive
from c45.classroom.homework.further import QUESTION_KINDS
from c45.classroom.homework.sampling import CLASSES, NUMERIC_NAME, TARGET, VOCABULARY
from c45.classroom.marking.files import marking_files
from c45.exports.paper import solution_file
from c45.exports.site import Site
from c45.language import current
from c45.learner.rules.rule_set import rule_set
from c45.progress import no_progress
from c45.state.exported_pages import exported_page
from c45.tables.reader import read_named
from c45.tables.source import Overrides
from c45.teach.lessons.syllabus import LESSONS
from c45.teach.rules.walk import RuleWalk
from c45.teach.solution.plan import Extent
from tests.classroom.test_marking import homework, marked
from tests.helpers import learned, request_for, words_of
from tests.language.pseudo import escaped, pseudo_language, readable, words_in
from tests.state.tab import Tab
from tests.tables.test_inputs import CASES, INPUTS
from tests.ui.driving import HtmlApp, StreamlitApp

# The fields of a frame that are not for reading.
KEYS = {"layout", "stage", "address", "key", "look", "fill", "python", "pattern", "boxes"}
LABELS = ("label", "body", "help", "placeholder", "options")
ADDRESSES = [
    "/build?table=weather-missing&preset=release8",
    "/build?table=play-tennis&preset=cart",
    "/build?table=weather-missing&preset=id3&criterion=error&max_depth=1",
    "/build?table=engine-costs&preset=c45&criterion=nunez",
    "/prune?table=seedlings&preset=j48&tab=estimates",
    "/prune?table=weather&preset=c45&estimate=witten&tab=estimates",
    "/prune?table=weather&preset=cart&alpha=0.05",
    "/prune?table=weather&preset=c45&pruning=reduced_error",
    "/prune?table=weather&preset=c45&pruning=early_stopping",
    "/compare?table=weather-missing&left=id3&right=release8",
    "/compare?table=height-hair-eyes&left=cart&right=c45&right.min_cases=3",
    "/build?table=weather-missing&preset=c45&branches=merged_groups&missing=commonest",
    "/compare?table=weather-missing&left=c45&left.missing=commonest_in_class&right=c45",
    "/prune?table=weather&preset=c45&pruning=chi_squared",
    "/prune?table=weather&preset=c45&estimate=penalty&tab=estimates",
]


@pytest.fixture(autouse=True)
def in_the_pseudo_language(monkeypatch):
    """As the default language, so that Streamlit's own thread has it too."""
    monkeypatch.setattr(current, "ENGLISH", pseudo_language())


def texts_in(part):
    if isinstance(part, str):
        yield readable(part)
    elif isinstance(part, dict):
        for key in part.keys() - KEYS:
            yield from texts_in(
                [line for _, line in part[key]] if key == "pseudocode" else part[key]
            )
    elif isinstance(part, list | tuple):
        for each in part:
            yield from texts_in(each)


@pytest.mark.parametrize("address", ADDRESSES)
def test_steps(address):
    tab = Tab(f"{address}&link=2")
    script = tab.script
    frames = [script.frame(number) for number in range(len(script.steps))]
    said = " ".join(texts_in([script.header(), frames, tab.line, tab.said]))
    assert escaped(said, tab.view.table) == set()


def test_lessons():
    script = Tab("/lessons").script
    for number, lesson in enumerate(LESSONS):
        assert escaped(" ".join(texts_in(script.frame(number))), lesson.table) == set()


@pytest.mark.parametrize("is_compact", [False, True])
def test_handouts(is_compact):
    extent = Extent(is_compact=is_compact)
    solution = solution_file(learned("weather-missing", "j48"), "", "html", extent)
    assert escaped(readable(solution.decode()), "weather-missing") == set()

    request = request_for(variants=1, numeric=True, missing=True, kinds=tuple(QUESTION_KINDS))
    archive = homework_archive(request, "html", is_compact, no_progress)
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        pages = [files.read(name).decode() for name in files.namelist() if name.endswith(".html")]
    invented = words_in(repr([VOCABULARY, NUMERIC_NAME, TARGET, CLASSES]))
    assert escaped(readable(" ".join(pages))) <= invented


@pytest.mark.parametrize("kind", ["docx", "xlsx"])
def test_word_and_excel(kind):
    file = solution_file(learned("weather-missing", "j48"), "", kind, Extent())
    with zipfile.ZipFile(io.BytesIO(file)) as parts:
        text = parts.read("word/document.xml" if kind == "docx" else "xl/sharedStrings.xml")
    assert escaped(readable(text.decode()), "weather-missing") == set()


def test_rules():
    result = learned("weather-missing")
    walk = RuleWalk(result, rule_set(result))
    said = " ".join(words_of(walk.blocks(number)) for number in range(len(walk)))
    assert escaped(said, "weather-missing") == set()


def test_marking():
    files = homework(variants=1, numeric=True, kinds=tuple(QUESTION_KINDS))
    marking = marked(files, ["1", "1", "0.1", "?", "0.5"], ["2", "7"], ["1", "1"])
    pages = (page.decode() for name, page in marking_files(marking).items() if "html" in name)
    assert escaped(readable(" ".join(pages))) == set()


def test_the_sites_front_page():
    front = Site(exported_page, {}, app_at=exported_page).front_page([], ()).decode()
    assert escaped(readable(front)) == set()


def test_the_readers_notices_and_refusals():
    for case in CASES:
        path = INPUTS / case["file"]
        try:
            reading = read_named(path, Overrides())
        except C45Error as error:
            said, own = str(error), path.read_text("latin-1")
        else:
            said = " ".join(reading.dataset.notices)
            own = repr([vars(reading.table), path.read_text("latin-1")])
        assert {word for word in escaped(said) if word not in own} <= {"Column", "Count"}, case


@pytest.mark.parametrize("start", [StreamlitApp, HtmlApp])
def test_pages(start):
    app = start(table="weather-missing", min_cases="2", preset="c45", link="2")
    for panel in ("main-settings", "download", "share"):
        app.open_panel(panel)
    tabs = {
        "predict": ["case", "file", "rules"],
        "evaluate": ["accuracy", "roc", "depth", "experiments"],
        "data": ["table", "paste", "type", "counts", "textbooks"],
        "practice": ["check", "build"],
        "handouts": ["solution", "homework", "exam", "marking", "site"],
    }
    for page in ("build", "compare", "prune", *tabs):
        for tab in tabs.get(page, [""]):
            said = [readable(app.go_to(page, tab).text)]
            for element in app.test.main if start is StreamlitApp else ():
                if element.type != "html":
                    said += [str(getattr(element.proto, name, "")) for name in LABELS]
            words = re.sub(r":material/\w+:|content:|\\n", " ", " ".join(said))
            assert escaped(words, "weather-missing") <= {"EN", "XA"}, page  # the language's code
